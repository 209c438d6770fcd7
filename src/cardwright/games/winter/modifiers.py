"""What a card does simply by being in play, each beside the phrase that means it."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.errors import PhraseError
from cardwright.games.winter.vocabulary import ANY_ICON


def at_least_one(number: int) -> int:
    if number < 1:
        raise PhraseError("the number must be at least 1")
    return number


class Sentence:
    """One paragraph of a card in play."""


class Modifier(Sentence):
    """In force for the owner of a Location, a Leader or a Base."""


class Storage(Modifier):
    phrase: ClassVar[str] = "(store|keep) [up to] {room:number} {wares} [through Clean-up]"

    def __init__(self, room: int, wares: tuple[tuple[int, ...], ...]) -> None:
        self.room = at_least_one(room)
        self.goods = [good for ware in wares for good in ware]


class Shortcut(Modifier):
    phrase: ClassVar[str] = "[{icon}] Locations are {steps:number} [Distance] closer for Incorporation"

    def __init__(self, steps: int, icon: int = ANY_ICON) -> None:
        self.steps = at_least_one(steps)
        self.icon = icon


class Plunder(Modifier):
    phrase: ClassVar[str] = "you may cash a Location at once when you conquer it from [your] hand"


class Repeat(Modifier):
    phrase: ClassVar[str] = "once per turn, you may repeat a faction action"
