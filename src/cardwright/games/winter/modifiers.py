"""The game's own modifiers: rules that a card bends for a player."""

from __future__ import annotations

from typing import Final

from cardwright.games.winter.goods import CONTACT_TOKENS, NAMES, RESOURCES
from cardwright.language.effects import at_least_one
from cardwright.language.lasting import Modifier
from cardwright.language.players import You

STORAGE: Final = "storage"
PLUNDER: Final = "you may cash a Location at once when you conquer it from your hand"
REPEAT: Final = "once per turn, you may repeat a faction action"
FREE_SUCCESSION: Final = "changing your Leader is free"


class Storage(Modifier):
    def __init__(self, room: int, wares: tuple[tuple[int, ...], ...]) -> None:
        super().__init__(STORAGE, who=You())
        self.room = at_least_one(room)
        self.wares = wares
        self.goods = [good for ware in wares for good in ware]

    def said(self) -> str:
        names = [
            "resources" if ware == RESOURCES else "Contact tokens" if ware == CONTACT_TOKENS else NAMES[ware[0]]
            for ware in self.wares
        ]
        return f"store up to {self.room} {' or '.join(names)}"


class Privilege(Modifier):
    """A rule with no numbers in it. Its standard words are its topic."""

    def __init__(self, rule: str) -> None:
        super().__init__(rule, who=You())
        self.rule = rule

    def said(self) -> str:
        return self.rule
