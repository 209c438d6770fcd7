# Not compiled: it runs once a page view or less.
"""Which cards have changed a number, for a board to say."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from cardwright.engine.display.narration import listed
from cardwright.engine.zones import NO_CARD
from cardwright.language.lasting import Lasting
from cardwright.language.modifiers import BLANK, Change, CostChange
from cardwright.language.state import TextState

S = TypeVar("S", bound=TextState[Any])


def change(state: S, title: str, printed: object, read: Callable[[S], object], otherwise: str) -> str:
    """A sentence that names each card without whose effects `read` would differ, or else gives `otherwise`."""
    now, names = read(state), []
    if suspects := dict.fromkeys(each.cast.design for each in state.lasting if _may_have_done_it(state, each)):
        trial = state.copy()
        for design in suspects:
            trial.keep_in_force([each for each in state.lasting if each.cast.design is not design])
            if read(trial) != now:
                names.append(design.name)
    return f"{title} is {now}, not {printed}, because of {listed(names) or otherwise}."


def _may_have_done_it(state: TextState[Any], lasting: Lasting) -> bool:
    alters = isinstance(lasting.modifier, (Change, CostChange)) or lasting.modifier._topic == BLANK
    return alters and (lasting.cast.source == NO_CARD or state.is_public(lasting.cast.source))
