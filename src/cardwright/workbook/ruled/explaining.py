# Not compiled: it runs once a page view.
"""What a move will do, for the table to say beside it."""

from __future__ import annotations

from cardwright.engine.display.faces import Explanation
from cardwright.engine.display.narration import Narrator, capitalised
from cardwright.engine.moves import target_of
from cardwright.language.abilities import Immediate
from cardwright.language.cast import NONE
from cardwright.workbook.ruled import verbs
from cardwright.workbook.ruled.asking import Question, options_seen
from cardwright.workbook.ruled.choices import Choice
from cardwright.workbook.ruled.picking import OnCards
from cardwright.workbook.ruled.state import Table


def explain(state: Table, narrator: Narrator, move: int) -> Explanation | None:
    seat = narrator.viewer
    asked = None if seat is None else state.question_for(seat)
    if seat is None or not isinstance(asked, Question):
        return None
    if verbs.OPTION.matches(move) and isinstance(asked.asking, Choice) and (row := asked.asking.step_of(move)):
        return Explanation(detail=capitalised(row.text.partition(":")[2].strip()))
    if verbs.PLAY.matches(move) and _has_no_target(state, seat, target_of(move)):
        return Explanation(warning="Its text would have no card to act on.")
    return None


def _has_no_target(state: Table, seat: int, card: int) -> bool:
    text = state.design(card).meaning
    first = text.on_play().effects[0] if text.on_play().effects else None
    if (
        not isinstance(first, OnCards)
        or not first.asks()
        or not all(isinstance(each, Immediate) for each in text.abilities)
    ):
        return False
    return not options_seen(state, first, state.cast_of(seat, card), NONE)
