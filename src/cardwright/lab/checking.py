"""Everything that is wrong with a card set: its cells, the tables that it cannot serve, and games that do not end."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from time import process_time
from typing import Any

from cardwright.bots.roster import bot
from cardwright.cards.problems import Problem
from cardwright.cards.schema import Examined
from cardwright.engine.designs import CardSet, Sheet, column_key
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.rules import Rules
from cardwright.language.phrasebook import NEAREST_PHRASES
from cardwright.library import schema_of, starter_cards

_TRIAL_BOTS = ("greedy", "random", "greedy", "random", "greedy", "random")
_ENDLESS = 20_000  # moves; over ten times the longest starter game
TRIAL_SECONDS = 10  # of the processor's time


class _OutOfTime(Exception):
    def __init__(self, finished: int) -> None:
        super().__init__(
            f"Only {finished} of {len(_TRIAL_BOTS)} trial games ended in the {TRIAL_SECONDS} s that they are given, so "
            "bots and reports will be slow. Look for cards that make very large hands or very long turns."
        )


@dataclass
class Check:
    examined: Examined[Any]
    problems: list[Problem]
    warnings: list[str] = field(default_factory=list)


def check_cards(rules: Rules, sheet: Sheet, trials: bool = True) -> Check:
    examined = schema_of(rules).examine(sheet)
    check = Check(examined, with_suggestions(rules, examined))
    if check.problems or not trials:
        return check
    playable, refusals = _tables(rules, CardSet(examined.designs, sheet))
    check.warnings = [f"{sheet.source}: {refusal}" for refusal in refusals if playable]
    try:
        faults = list(_trial_faults(playable[0])) if playable else [(refusals[0], "Add cards, or copies.")]
    except _OutOfTime as slow:
        faults = []
        check.warnings.append(f"{sheet.source}: {slow}")
    check.problems = [Problem(sheet.source, what, suggestion) for what, suggestion in faults]
    return check


def with_suggestions(rules: Rules, examined: Examined[Any]) -> list[Problem]:
    return [_with_suggestion(rules, examined, problem) for problem in examined.problems]


def _with_suggestion(rules: Rules, examined: Examined[Any], problem: Problem) -> Problem:
    """Failing better, and in place of bare grammar, how the starter set fills that cell."""
    advice, is_grammar, _ = problem.suggestion.partition(NEAREST_PHRASES)
    if advice and (not is_grammar or problem.column == "text"):
        return problem
    if problem.place is None:
        spare = " A card with 0 copies is in no starter deck, and can still go in a deck that you build."
        return replace(
            problem, suggestion=f"The game's manual ends with what a set needs.{spare * bool(rules.deck_building)}"
        )
    kind = column_key(examined.rows[problem.place].text("type"))
    starter = starter_cards(rules).sheet
    cards = [dict(zip(starter.columns, row, strict=True)) for row in starter.rows]
    alike = [card for card in cards if column_key(card.get("type", "")) == kind] or cards
    card = next((card for card in alike if card.get(problem.column)), None)
    like = f"{card['name']}, in the starter set, has “{card[problem.column]}”." if card else "Try leaving it blank."
    return replace(problem, suggestion=advice + like)


def _tables(rules: Rules, cards: CardSet[Any]) -> tuple[list[Game], list[str]]:
    """Each player count under the usual options, and under each other value of one. Also why any is refused."""
    usual = next((dict(preset.options) for preset in rules.presets if preset.recommended), {})
    variants = [{option.name: value} for option in rules.options for value in list(option.values)[1:]]
    playable, refusals = [], []
    for variant in [{}, *variants]:
        for players in rules.player_counts(rules.settle_options(usual | variant)):
            try:
                playable.append(Game(rules, cards, players, usual | variant))
            except UserError as error:
                refusals.append(str(error).removeprefix(f"{cards.sheet.source}: "))
                break
    return playable, list(dict.fromkeys(refusals))


def _trial_faults(game: Game) -> Iterator[tuple[str, str]]:
    endings: list[str] = []
    deadline = process_time() + TRIAL_SECONDS
    for seed, name in enumerate(_TRIAL_BOTS):
        try:
            state, player = game.start(seed), bot(name, seed)
            for _ in range(_ENDLESS):
                if state.over:
                    break
                player.seconds = deadline - process_time()
                if player.seconds < 0:
                    raise _OutOfTime(len(endings))
                state.play(state.to_act[0], player.choose(state, state.to_act[0]))
        except _OutOfTime:
            raise
        except Exception as error:
            yield f"A trial game crashed: {error!r}.", "A simulation saves such a game as a record."
            return
        if not state.over:
            yield f"A trial game had not ended after {_ENDLESS:,} moves.", "Look for cards that pay for each other."
            return
        endings.append(state.ending or "")
    if all(ending in game.rules.stalls for ending in endings):
        why = game.rules.endings[endings[0]]
        yield f"None of {len(endings)} trial games reached a real end. {why}", "Add cards with which a player can win."
