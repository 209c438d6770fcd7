# Not compiled: it runs once for each workbook.
"""From Place and Number rows to the zones and numbers of a table."""

from __future__ import annotations

import re

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NOBODY, Sight, Zone, Zones
from cardwright.workbook.language.declarations import MOST_PILES, NumberRow, PlaceRow, Seating
from cardwright.workbook.language.names import either_number, key_of, phrase_for
from cardwright.workbook.ruled.words import (
    EACH_PLAYER,
    EACH_TEAM,
    NAMES,
    SHARED,
    THIS_ROUND,
    THIS_TURN,
    Column,
    Spot,
    Tally,
)

MOST_ZONES = 500
_USUAL_NAMES = {
    "hand": ("hand",),
    "deck": ("deck", "stock", "draw pile", "draw deck", "library", "draw"),
    "discards": ("discard", "discard pile", "graveyard", "waste", "waste pile"),
}


class Layout:
    """With `existing` zones, it is a second reading of the same rules, and must come to the same zones."""

    def __init__(self, seating: Seating, columns: list[Column], existing: Zones | None) -> None:
        self.seating = seating
        self.columns = columns
        self.zones = Zones(seating.players[-1])
        self.spots: list[Spot] = []
        self.tallies: list[Tally] = []
        self._existing = existing

    def _holders(self, sharing: str) -> int:
        if sharing == EACH_TEAM and not self.seating.teams:
            raise PhraseError("There are no teams.", "Add a Teams row, such as “2 teams”.")
        return {SHARED: 1, EACH_PLAYER: self.seating.players[-1], EACH_TEAM: self.seating.teams}[sharing]

    def _zone(self, key: str, title: str, sight: Sight, owner: int) -> Zone:
        zone = self.zones._add(key, title, sight, owner)
        earlier = [] if self._existing is None else self._existing.all[zone.index : zone.index + 1]
        if self._existing is not None and [each.key for each in earlier] != [key]:
            raise PhraseError("These cards need other piles than the game's own do.", "Put them in the workbook.")
        return earlier[0] if earlier else zone

    def column(self, name: str) -> Column:
        key = key_of(re.sub(r"(?i)^(the|their|its) ", "", name.strip()))
        if key not in [column.name for column in self.columns]:
            key = {"card": NAMES, "number": "rank"}.get(key, key)
        for column in self.columns:
            if key in map(key_of, column.phrase.split("|")):
                return column
        there = listed([column.name for column in self.columns if column.name != NAMES]) or "none"
        raise PhraseError(f"The cards have no column “{name.strip()}”.", f"They have {there}.")

    def spot(self, name: str) -> Spot:
        for spot in self.spots:
            if key_of(name) in (key_of(spot.title), key_of(f"{spot.title} pile")):
                return spot
        raise PhraseError(
            f"There is no place called “{name}”.", f"There is {listed([each.title for each in self.spots])}."
        )

    def add_place(self, row: PlaceRow, values: list[int], hidden: bool = False) -> Spot:
        """`values` are those of the column that it is divided by. A `hidden` place is the engine's own."""
        column = self.column(row.given("divided")) if row.given("divided") else None
        count = len(values) if column else int(row.given("piles") or 1)
        holders = self._holders(row.sharing)
        if not 1 <= count <= MOST_PILES or len(self.zones.all) + count * holders > MOST_ZONES:
            raise PhraseError(f"A place has at most {MOST_PILES} piles, and a game {MOST_ZONES} in all.")
        labels = [column.worded(value) for value in values] if column else [str(at + 1) for at in range(count)]
        stem = ("the " if hidden else "") + key_of(row.name)
        piles = [
            [
                self._zone(
                    "-".join(
                        [*stem.split(), *[f"pile{at + 1}"] * (count > 1), *[str(holder)] * (row.sharing != SHARED)]
                    ),
                    f"{row.name} {label}" if count > 1 else row.name,
                    row.sight,
                    NOBODY if row.sharing == SHARED else holder,
                )
                for at, label in enumerate(labels)
            ]
            for holder in range(holders)
        ]
        spot = Spot(f"{phrase_for(row.name)} [pile]", row.name, row.sharing, piles)
        spot.face_down, spot.stacked, spot.in_play = row.face_down, row.stacked, "in play" in row.options
        spot.width, spot.divided_by, spot.pile_values = int(row.given("width") or 0), column, values
        if not hidden:
            self.spots.append(spot)
        return spot

    def finish_place(self, spot: Spot, row: PlaceRow) -> None:
        """Once every place and column is known."""
        names = re.split(r",? (?:and then|and|then) (?:by )?", row.given("sorted")) if row.given("sorted") else []
        spot.sorted_by = tuple(map(self.column, names))
        if row.given("refill"):
            self.refill(spot, self.spot(row.given("refill")), "keeps top" in row.options)

    def refill(self, pile: Spot, source: Spot, leaves_top: bool) -> None:
        if pile.sight is not Sight.BLIND or pile.several or source is pile or (source.personal and not pile.personal):
            raise PhraseError("Only one face-down pile can be refilled, from another place with the same owner.")
        pile.refill, pile.leaves_top = source, leaves_top

    def usual(self, which: str) -> Spot | None:
        """The hand, the deck or the discards."""
        called = [spot for name in _USUAL_NAMES[which] for spot in self.spots if key_of(spot.title) == name]
        sight = {"hand": Sight.PRIVATE, "deck": Sight.BLIND}.get(which)
        likely = [spot for spot in self.spots if spot.sight is sight and not (which == "deck" and spot.personal)]
        return next(iter(called + likely), None)

    def add_number(self, row: NumberRow) -> Tally:
        tally = Tally(
            either_number(phrase_for(row.name)), row.name, len(self.tallies), row.sharing, self._holders(row.sharing)
        )
        tally.is_role = row.kind == "player"
        tally.column = None if row.kind in ("", "player") else self.column(row.kind)
        if tally.is_role and row.sharing != SHARED:
            raise PhraseError("A marker that is a player is shared.")
        tally.start, tally.least, tally.most, tally.on_board = row.start, row.least, row.most, row.shown
        tally.resets = {"round": THIS_ROUND, "turn": THIS_TURN}.get(row.resets)
        self.tallies.append(tally)
        return tally
