"""Text that says where a card is played."""

from __future__ import annotations

from cardwright.engine.zones import Zone
from cardwright.language.abilities import Ability


class Placement(Ability):
    """All the zones, for a Record that is not bound for the Archive, or the only one for any card."""

    def __init__(self, zones: list[Zone]) -> None:
        super().__init__()
        self.zones = zones

    def said(self) -> str:
        return (
            "this Record enters a zone" if len(self.zones) > 1 else f"play this card only in the {self.zones[0].title}"
        )
