# Not compiled: people set the pace.
"""The game of a sheet with no rules."""

from __future__ import annotations

import re
from functools import partial
from pathlib import PurePath

from cardwright.engine.designs import Sheet, every_copy
from cardwright.engine.game import Opening
from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import Verbs
from cardwright.engine.rules import Rules
from cardwright.engine.state import State
from cardwright.engine.zones import MAX_SEATS, Sight, Zone, Zones
from cardwright.workbook.faces import face_of
from cardwright.workbook.free_table import turn
from cardwright.workbook.free_table.board import draw
from cardwright.workbook.free_table.cards import FreeCard, free_cards
from cardwright.workbook.free_table.layout import Desk, Layout, Tally

_COUNTERS = (("Points", False), ("Coins", False), ("Tokens", False), ("Pot", True), ("Round", True))
HOW_TO_PLAY = """\
# A free table

No rules are enforced here. Anyone may move anything at any time, and the log says who did what. Hands stay secret.

- **Tap a card** to play, flip, discard, give or show it.
- **Tap a deck** to deal, turn up, look at the top, search or shuffle. The button under it draws a card.
- **Tap a counter** to change it, and **Dice** to roll.
- **Tap a player** to see their cards on the table, or to take one at random from their hand.
- **Pass the turn** moves the turn marker, which only says whose turn it is. A bot does nothing else.
- **Table** has the rest: taking the turn, gathering the cards, and ending the game.
"""


class FreeTable(State[FreeCard]):
    def __init__(self, layout: Layout, decks: dict[str, Zone], opening: Opening) -> None:
        super().__init__(opening)
        self.desk = Desk(layout)
        self.counts: dict[tuple[str, int], int] = {}
        for name, deck in decks.items():
            self.add_cards(deck, every_copy([design for design in self.game.cards.designs if design.deck == name]))
            self.shuffle(deck)
        self.then(turn.Turn(self.first))

    def interjections(self, seat: int) -> list[int]:
        return turn.moves_by_hand(self, seat)

    def interject(self, seat: int, move: int) -> None:
        turn.move_by_hand(self, seat, move)

    def unaided(self, seat: int) -> list[int]:
        return turn.moves_for_a_bot(self, seat)

    def marks_on(self, card: int) -> list[tuple[str, int]]:
        return self.desk.marks_on(card)


def _tally(title: str, shared: bool) -> Tally:
    return Tally(
        title,
        shared,
        lambda table, seat: table.counts.get((title, seat), 0),
        lambda table, seat, value: table.counts.update({(title, seat): value}),
    )


def free_table(sheet: Sheet) -> Rules:
    sheet = sheet._replace(rules=())
    cards, zones = free_cards(sheet), Zones(MAX_SEATS)
    decks, discards = {}, {}
    for number, name in enumerate(cards.decks, 1):
        decks[name] = zones.shared(f"deck-{number}", name, Sight.BLIND)
        title = "Discards" if len(cards.decks) == 1 else f"{name} discards"
        discards[decks[name]] = zones.shared(f"discards-{number}", title, Sight.OPEN)
    zones.shared("middle", "Middle", Sight.OPEN)
    zones.each("hand", "Hand", Sight.PRIVATE)
    zones.each("area", "Area", Sight.OPEN)
    piles = zones.each("pile", "Pile", Sight.OPEN)
    layout = Layout(
        zones=zones.all.copy(),
        aside=zones.each("aside", "Looking at", Sight.PRIVATE),
        piles={*piles, *discards.values()},
        discards=discards,
        home=lambda table, card: decks[table.design(card).deck],
        tallies=[_tally(title, shared) for title, shared in _COUNTERS],
        keeps_decks_apart=True,
    )
    turn.declare(layout, verbs := Verbs(), messages := Catalogue())
    title = " ".join(re.findall(r"[^\W_]+", PurePath(sheet.source).stem)) or "Free table"
    return Rules(
        name="-".join(re.findall(r"[a-z0-9]+", title.casefold())) or "free-table",
        title=title[0].upper() + title[1:],
        summary="A free table: the cards, counters and dice are moved by hand.",
        credit="",
        package="cardwright.workbook",
        players=range(1, MAX_SEATS + 1),
        max_moves=turn.MOST_MOVES,
        endings=dict(turn.ENDINGS),
        stalls=("idle",),
        zones=zones,
        verbs=verbs,
        messages=messages,
        cards=cards,
        state=partial(FreeTable, layout, decks),
        board=draw,
        face=face_of,
        appraise=lambda table, seat, move: 0.0,
        explain=turn.explain,
        sheet=sheet,
        files={"rules.md": HOW_TO_PLAY},
    )
