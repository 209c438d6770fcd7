"""What a study shows, in plain words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Literal

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Game
from cardwright.lab.card_tally import THIN, CardFigures
from cardwright.lab.inference import Estimate, mean_of, quantile, standing_out
from cardwright.lab.study import Study
from cardwright.lab.tally import Share, Tally
from cardwright.lab.watching import EARLY
from cardwright.lab.wording import brought_title, ending_title, periods, seat_title

SELDOM = 0.5  # of the rate at which the middling card is played when held
LITTLE = 0.01  # of a win
_MOST_NAMED = 5


@dataclass(frozen=True)
class Finding:
    tone: Literal["alarm", "calm", "plain"]
    headline: str
    evidence: str
    example: int | None = None  # a game of the main batch


def findings(study: Study) -> list[Finding]:
    found = [*_fairness(study), *_effects(study), *_unplayed(study), *_shape(study), *_skill(study)]
    return sorted(found, key=lambda finding: finding.tone != "alarm")


def fair_share(tally: Tally) -> float:
    """Of all games, since some have no winner."""
    return sum(share.rate for share in tally.seats.values()) / len(tally.seats)


def flagged_cards(study: Study) -> list[CardFigures]:
    """Those whose effect stands out: the strongest first, and the weakest last."""
    effects = {index: card.effect for index, card in enumerate(study.cards) if card.effect}
    return [study.cards[index] for index in sorted(standing_out(effects), key=lambda index: -effects[index].value)]


def proven_cards(study: Study) -> list[int]:
    return standing_out({design: worth.estimate for design, worth in study.worths.items()})


def _excess(share: Share, fair: float) -> Estimate:
    return Estimate(share.rate - fair, sqrt(fair * (1 - fair) / share.games), share.games, max(share.games - 1, 1))


def _fairness(study: Study) -> Iterator[Finding]:
    game, tally = study.batch.game, study.tally
    if game.rules.cooperative:
        counts = [f"with {players} players {each.seats['0']}" for players, each in study.by_count.items()]
        evidence = f"It wins {listed(counts or [str(tally.seats['0'])])}."
        yield Finding(
            "plain",
            f"The team wins {tally.seats['0'].rate:.0%} of games.",
            evidence,
            tally.examples.get(("seat won", "0")),
        )
        return
    fair, choice = fair_share(tally), game.rules.seat_choice
    families: list[tuple[str, str, Mapping[str, Share], Callable[[Game, str], str]]] = [
        ("seat", "seat", tally.seats, seat_title)
    ]
    if choice and len(tally.brought) >= game.players:
        families.append(("brought", choice.key, tally.brought, brought_title))
    for kind, noun, shares, title in families:
        unfair = standing_out({name: _excess(share, fair) for name, share in shares.items()})
        # Of two, the one that wins too seldom is the same finding again.
        for name in [name for name in unfair if len(shares) > 2 or shares[name].rate > fair]:
            strong = shares[name].rate > fair
            yield Finding(
                "alarm",
                f"{title(game, name)} wins too {'often' if strong else 'seldom'}.",
                f"It wins {shares[name]}, where a fair share is {fair:.1%}.",
                tally.examples.get((f"{kind} {'won' if strong else 'lost'}", name)),
            )
        if not unfair:
            best = max(shares, key=lambda name: shares[name].rate)
            evidence = f"{title(game, best)} does best, with {shares[best]}. A fair share is {fair:.1%}."
            yield Finding("calm", f"No {noun} has a clear advantage.", evidence)


def _effects(study: Study) -> Iterator[Finding]:
    game, flagged = study.batch.game, flagged_cards(study)
    strong = [card for card in flagged if card.effect and card.effect.value > 0]
    weak = flagged[len(strong) :][::-1]
    who = "teams that meet" if game.rules.cooperative else "hands that hold"
    for cards, more, kind in ((strong, "more", "won"), (weak, "less", "lost")):
        for card in cards[:_MOST_NAMED]:
            assert card.effect is not None
            evidence = (
                f"Compared with like {who.split()[0]} in the first {EARLY} {periods(game)}: {card.effect.in_points()}."
            )
            yield Finding(
                "alarm",
                f"{who.capitalize()} {card.design.name} early win {more} often.",
                f"{evidence} {_trial(study, card) or 'This is a correlation.'}",
                study.card_tally.example(card.design, kind),
            )
        if rest := [card.design.name for card in cards[_MOST_NAMED:]]:
            yield Finding("alarm", f"Other cards that go with winning {more} often: {len(rest)}.", f"{listed(rest)}.")
    yield from _trials(study, named=strong[:_MOST_NAMED] + weak[:_MOST_NAMED])
    measured = [card.effect for card in study.cards if card.effect]
    if not measured:
        yield Finding(
            "plain",
            "There are too few games to judge the cards.",
            f"Each needs {THIN} early hands with it and {THIN} without.",
        )
    elif not flagged:
        margin = sorted(effect.interval()[1] - effect.value for effect in measured)[len(measured) // 2]
        evidence = (
            f"{len(measured)} were measured, most to within {margin * 100:.0f} points. More games would narrow that."
        )
        yield Finding("calm", "No card has a clear effect on winning.", evidence)


def _trials(study: Study, named: list[CardFigures]) -> Iterator[Finding]:
    """What the replays show of the cards that no finding has named yet."""
    tried = [card for card in study.cards if card.design.index in study.worths and card not in named]
    tried.sort(key=lambda card: -study.worths[card.design.index].estimate.value)
    proven = proven_cards(study)
    causes = [card for card in tried if card.design.index in proven]
    idle = [card for card in tried if card not in causes and _is_idle(study, card)]
    for cards, one, many in (
        (causes, "makes a difference", "make a difference"),
        (idle, "adds little or nothing", "add little or nothing"),
    ):
        if len(cards) == 1:
            yield Finding("plain", f"{cards[0].design.name} {one}.", _trial(study, cards[0]))
        elif cards:
            worths = [f"{card.design.name}, {study.worths[card.design.index].estimate.in_points()}" for card in cards]
            evidence = f"Each one's worth, against the same deals without it: {'; '.join(worths)}."
            yield Finding("plain", f"{len(cards)} cards {many}.", evidence)


def _is_idle(study: Study, card: CardFigures) -> bool:
    worth = study.worths.get(card.design.index)
    return worth is not None and worth.method == "forbidden" and worth.estimate.interval()[1] < LITTLE


def _trial(study: Study, card: CardFigures) -> str:
    worth = study.worths.get(card.design.index)
    if worth is None:
        return ""
    verdict = (
        "That is a cause" if card.design.index in proven_cards(study) else "That is not clearly different from nothing"
    )
    return f"Against the same deals with it {worth.method}, it is worth {worth.estimate.in_points()}. {verdict}."


def _unplayed(study: Study) -> Iterator[Finding]:
    rates = {index: card.played for index, card in enumerate(study.cards) if card.played}
    usual = median(share.rate for share in rates.values()) if rates else 0.0
    shortfalls = {index: _excess(share, usual * SELDOM) for index, share in rates.items()}
    idle = [study.cards[index] for index in standing_out(shortfalls, below=True)]
    for card in idle[:_MOST_NAMED]:
        assert card.played is not None
        yield Finding(
            "alarm",
            f"{card.design.name} is {'seldom' if card.played.wins else 'never'} played.",
            f"It is played in {card.played} of the cases where it is held, and the middling card in {usual:.0%}. "
            "It may be weak, or the bots may not know its use.",
            study.card_tally.example(card.design, "unplayed"),
        )
    if rest := [card.design.name for card in idle[_MOST_NAMED:]]:
        yield Finding("alarm", f"Seldom or never played: {len(rest)} more.", f"{listed(rest)}.")
    thin = [card.design.name for card in study.cards if card not in idle and card.played and not card.played.wins]
    if thin:
        yield Finding("plain", f"Not yet played, in too few hands to judge: {len(thin)}.", f"{listed(thin)}.")
    if unseen := [card.design.name for card in study.cards if not card.seen.wins]:
        yield Finding("plain", f"Never came into play: {len(unseen)}.", f"{listed(unseen)}.")
    if not idle and not thin and (held := [card for card in study.cards if card.played]):
        least = min(held, key=lambda card: card.played.rate if card.played else 1)
        yield Finding(
            "calm", "Every card that is held gets played.", f"The least played is {least.design.name}: {least.played}."
        )


def _shape(study: Study) -> Iterator[Finding]:
    game, tally = study.batch.game, study.tally
    ending, times = tally.endings.most_common(1)[0]
    evidence = f"That ends {Share.of(times, tally.games)}. Draws are {Share.of(tally.draws, tally.games)}."
    yield Finding(
        "plain", f"The usual ending: {ending_title(game, ending)}", evidence, tally.examples["ending", ending]
    )
    if not tally.lengths:
        return
    short, usual, long = (quantile(tally.lengths, fraction) for fraction in (0.05, 0.5, 0.95))
    evidence = f"Nine in ten last {short} to {long}. The mean is {mean_of(tally.lengths)}."
    yield Finding("plain", f"A typical game lasts {usual} {periods(game)}.", evidence, tally.examples["length", usual])
    if game.rules.gauge and tally.comebacks.games:
        behind = "at some point" if game.rules.cooperative else "at the halfway point"
        yield Finding(
            "plain",
            f"{tally.comebacks.rate:.0%} of wins are comebacks.",
            f"The winner was behind {behind} in {tally.comebacks}. Changes of lead: {mean_of(tally.lead_changes)}.",
            tally.examples.get(("comeback", True)),
        )


def _skill(study: Study) -> Iterator[Finding]:
    ladder, game = study.ladder, study.batch.game
    if len(ladder) < (2 if game.rules.cooperative else 1):
        return
    if game.rules.cooperative:
        matters = ladder[1].share.interval()[0] > ladder[0].share.interval()[1]
        evidence = f"A team of {listed([f'{rung.bot} wins {rung.share}' for rung in ladder], 'and of')}."
    else:
        matters = ladder[0].share.interval()[0] > 1 / game.players
        rungs = [f"{rung.bot} against {rung.against} wins {rung.share}" for rung in ladder]
        evidence = f"Equal skill would give {1 / game.players:.0%}. One {listed(rungs, 'and one')}."
    yield (
        Finding("calm", "Skill matters.", evidence)
        if matters
        else Finding("plain", "Skill makes no clear difference.", evidence)
    )
