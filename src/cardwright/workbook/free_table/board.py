# Not compiled: people set the pace.
"""The board of a table that is played by hand."""

from __future__ import annotations

from typing import Any

from cardwright.engine.display.board import Board
from cardwright.engine.display.faces import Badge
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.engine.zones import NOBODY, Sight, Zone
from cardwright.workbook.free_table.layout import desk_of


def draw(state: State[Any], board: Board) -> Json:
    desk = desk_of(state)
    layout = desk.layout

    def card(card: int) -> Json:
        hidden = state.is_face_down(card) and board.sees(card)
        return board.card(card, badges=[Badge("Face down")] * hidden, turned=card in desk.sideways)

    def place(zone: Zone) -> Json | None:
        if zone.sight is Sight.PRIVATE:
            return board.fan(zone, zone.title)
        return board.row(zone.title, board.cards(zone, card), zone=zone) if layout.is_area(zone) else board.pile(zone)

    def parts(owner: int) -> list[Json | None]:
        tallies = [tally for tally in layout.tallies if tally.shared == (owner == NOBODY)]
        counters = [board.counter(tally.title, tally.get(state, owner)) for tally in tallies]
        return [*counters, *(place(zone) for zone in layout.zones if zone.owner == owner)]

    hands = [] if board.viewer is None else [layout.aside[board.viewer], *layout.hands(board.viewer)]
    return board.page(
        f"Turn {desk.turns}",
        [board.group("", *parts(NOBODY)), *(board.player(seat, *parts(seat)) for seat in board.seats())],
        [board.row(zone.title, board.cards(zone), size="large") for zone in hands if state.count(zone)],
    )
