"""Where a cast's Profits go."""

from __future__ import annotations

from cardwright.engine.zones import NOBODY
from cardwright.language.cast import Cast


class Earner:
    """A cast's context. `holder` is the card that takes its VP; with no context, that is the cast's own card.

    When another card's production is being borrowed, `judge` is that card's owner, for whom its conditions are read,
    and `trail` lists the Locations passed through so far. `in_step` marks a Location's own turn to produce.
    """

    def __init__(self, holder: int, judge: int = NOBODY, trail: tuple[int, ...] = (), in_step: bool = False) -> None:
        self.holder = holder
        self.judge = judge
        self.trail = trail
        self.in_step = in_step
        self.is_bonus = False  # for gaining something, and so sets off no further such bonus


def earner_of(cast: Cast) -> Earner:
    context = cast.context
    return context if isinstance(context, Earner) else Earner(cast.source)


def as_bonus(cast: Cast) -> Cast:
    earner = Earner(earner_of(cast).holder)
    earner.is_bonus = True
    twin = cast.twin()
    twin.context = earner
    return twin
