"""The cells that are not card text: a cost, an Influence, and a Resource's families."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.games.commons.families import FAMILIES, FAMILY_COUNT, total
from cardwright.language.phrasebook import Phrasebook, Several

MOST_IN_AN_AMOUNT: Final = 30


class Share:
    phrase: ClassVar[str] = "{number} {family}"

    def __init__(self, number: int, family: int) -> None:
        self.number = number
        self.family = family


class Amount:
    phrase: ClassVar[str] = "{shares} | 0"

    def __init__(self, shares: tuple[Share, ...] = ()) -> None:
        self.points = [0] * FAMILY_COUNT
        for share in shares:
            if self.points[share.family]:
                raise PhraseError(f"it names {FAMILIES[share.family]} twice")
            self.points[share.family] = share.number
        if total(self.points) > MOST_IN_AN_AMOUNT:
            raise PhraseError(f"it may add up to {MOST_IN_AN_AMOUNT} at most")


PHRASEBOOK: Final = Phrasebook(
    amount=Amount,
    shares=Several("share", "[and]"),
    share=Share,
    family_list=Several("family", "[or|/]"),
    family={name: family for family, name in enumerate(FAMILIES)},
)
