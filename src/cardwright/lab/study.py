"""All the batches behind one report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from rapidfuzz import process

from cardwright.bots.kept_networks import fitting_network
from cardwright.bots.roster import learned_with
from cardwright.engine.designs import Design
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import Batch, Outcome
from cardwright.lab.card_tally import CardFigures, CardTally
from cardwright.lab.runner import Runner
from cardwright.lab.tally import Share, Tally
from cardwright.lab.trials import Worth, run_trials, trial_of

SEARCHER = "search:20"
_SUSPECTS = 4  # at each end
# The lesser batches, as fractions of the main one.
_FOR_OTHER_COUNTS = _FOR_THE_LADDER = 5
_FOR_SEARCH = 25
_FOR_TRIALS = 2
_MOST_SEARCHED = 200


@dataclass(frozen=True)
class Rung:
    """How one bot does against a table of a weaker one, or how a team of it does."""

    bot: str
    against: str | None
    share: Share


@dataclass
class Study:
    batch: Batch
    tally: Tally
    card_tally: CardTally
    cards: list[CardFigures] = field(default_factory=list)
    worths: dict[int, Worth] = field(default_factory=dict)
    by_count: dict[int, Tally] = field(default_factory=dict)
    refused_counts: dict[int, str] = field(default_factory=dict)
    ladder: list[Rung] = field(default_factory=list)


def named_designs(game: Game, names: Sequence[str]) -> list[Design]:
    designs: list[Design] = game.cards.designs
    found = []
    for name in names:
        matching = [each for each in designs if name.casefold() in ("all", each.id.casefold(), each.name.casefold())]
        if not matching:
            nearest = process.extractOne(name, [design.name for design in designs], processor=str.casefold)
            raise UserError(f"There is no card {name!r}. The nearest is {nearest and nearest[0]!r}.")
        found += matching
    return found


def study_cards(
    runner: Runner, batch: Batch, tested: Sequence[Design] | None, keep: Callable[[Outcome], None]
) -> Study:
    """The main batch, and trials of the `tested` cards or else of those that it makes look strongest and weakest."""
    study = Study(batch, Tally(batch.game.rules.cooperative), CardTally(batch.game))
    for outcome in runner.play("Playing", batch, watched=True):
        study.tally.add(outcome)
        study.card_tally.add(outcome)
        keep(outcome)
    study.cards = study.card_tally.figures()
    suspects = _suspects(study.cards) if tested is None else [card for card in study.cards if card.design in tested]
    if trials := [trial for card in suspects if (trial := trial_of(batch.game, card))]:
        # On fresh deals, or the luck that made a card a suspect would be counted again.
        study.worths = run_trials(runner, _lesser(batch, "trials", _FOR_TRIALS), trials)
    return study


def study_counts(runner: Runner, study: Study) -> None:
    game = study.batch.game
    for players in game.rules.player_counts(game.options):
        try:
            seated = Game(game.rules, game.cards, players, game.options, game.revision)
        except UserError as error:
            study.refused_counts[players] = str(error)
            continue
        lesser = replace(_lesser(study.batch, "count", _FOR_OTHER_COUNTS), game=seated)
        learned = [name for name in lesser.bots if name.partition(":")[0] == "learned"]
        if learned and players != game.players:  # a network is for one table
            if (network := fitting_network(seated)) is None:
                study.refused_counts[players] = "No network fits that table, so `learned` could not play it."
                continue
            lesser = replace(lesser, makers=lesser.makers | dict.fromkeys(learned, partial(learned_with, network)))
        tally = study.tally if players == game.players else _tallied(runner, f"With {players} players", lesser)
        if tally.games:
            study.by_count[players] = tally


def study_skill(runner: Runner, study: Study) -> None:
    game = study.batch.game
    rungs: list[tuple[str, str | None]] = [("greedy", "random"), (SEARCHER, "greedy")]
    if game.rules.cooperative:
        rungs = [("random", None), ("greedy", None), (SEARCHER, None)]
    for name, against in rungs:
        lesser = _lesser(study.batch, "ladder", _FOR_SEARCH if name == SEARCHER else _FOR_THE_LADDER)
        lesser = replace(lesser, games=min(lesser.games, _MOST_SEARCHED)) if name == SEARCHER else lesser
        bots = (name,) if against is None else (name, *[against] * (game.players - 1))
        tally = _tallied(runner, f"The ladder: {name}", replace(lesser, bots=bots))
        if tally.games:
            study.ladder.append(Rung(name, against, tally.bots[name]))


def _suspects(cards: list[CardFigures]) -> list[CardFigures]:
    clarity = {card.design: card.effect.value / card.effect.error for card in cards if card.effect}
    ranked = sorted((card for card in cards if card.effect), key=lambda card: clarity[card.design])
    return ranked if len(ranked) <= 2 * _SUSPECTS else ranked[:_SUSPECTS] + ranked[-_SUSPECTS:]


def _lesser(batch: Batch, purpose: str, divisor: int) -> Batch:
    return replace(batch, games=max(batch.games // divisor, 2), purpose=purpose)


def _tallied(runner: Runner, stage: str, batch: Batch) -> Tally:
    tally = Tally(batch.game.rules.cooperative)
    for outcome in runner.play(stage, batch):
        tally.add(outcome)
    return tally
