# Not compiled: people set the pace.
"""Playing any table by hand: the free table, and a game whose rules go no further than its setup."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardwright.engine.rules import Rules
from cardwright.engine.state import State
from cardwright.workbook.free_table import turn
from cardwright.workbook.free_table.board import draw
from cardwright.workbook.free_table.layout import Desk, Layout, Tally
from cardwright.workbook.free_table.turn import Turn

__all__ = ["Desk", "Layout", "MovedByHand", "Tally", "Turn", "played_by_hand"]

HOW_TO_PLAY = """\
## Playing by hand

No rules are enforced here. Anyone may move anything at any time, and the log says who did what. Hands stay secret.

- **Tap a card** to play, flip, discard, give or show it.
- **Tap a deck** to deal, turn up, look at the top, search or shuffle. The button under it draws a card.
- **Tap a counter** to change it, and **Dice** to roll.
- **Tap a player** to see their counters, or to take a card at random from their hand.
- **Pass the turn** moves the turn marker, which only says whose turn it is. A bot does nothing else.
- **Table** has the rest: taking the turn, gathering the cards, and ending the game.
"""


class MovedByHand(State[Any]):
    """The first base of a state that sets `desk` in its `__init__`, and pushes a `Turn` once its cards are laid out."""

    desk: Desk

    def interjections(self, seat: int) -> list[int]:
        return turn.moves_by_hand(self, seat)

    def interject(self, seat: int, move: int) -> None:
        turn.move_by_hand(self, seat, move)

    def unaided(self, seat: int) -> list[int]:
        return turn.moves_for_a_bot(self, seat) if self.desk.begun else super().unaided(seat)

    def marks_on(self, card: int) -> list[tuple[str, int]]:
        return self.desk.marks_on(card) + super().marks_on(card)


def played_by_hand(rules: Rules, layout: Layout) -> Rules:
    """These rules with the verbs, messages, endings and board of moves by hand. Their state is a `MovedByHand`."""
    turn.declare(layout, rules.verbs, rules.messages)
    return replace(
        rules,
        max_moves=turn.MOST_MOVES,
        endings=rules.endings | turn.ENDINGS,
        stalls=(*rules.stalls, "idle"),
        board=draw,
        explain=turn.explain,
        files={**rules.files, "rules.md": f"{rules.files['rules.md']}\n{HOW_TO_PLAY}"},
    )
