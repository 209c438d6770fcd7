# Not compiled: it runs once a page view.
"""A board that is laid out from a workbook's places and numbers."""

from __future__ import annotations

from cardwright.engine.display.board import Board
from cardwright.engine.display.faces import Badge, Obstacle
from cardwright.engine.messages import Json
from cardwright.engine.moves import aims_at_card, target_of
from cardwright.engine.zones import Sight, Zone
from cardwright.workbook.ruled.asking import Question, Sealed
from cardwright.workbook.ruled.state import Table
from cardwright.workbook.ruled.values import as_seat
from cardwright.workbook.ruled.words import SHARED, Spot, Tally


def draw(state: Table, board: Board) -> Json:
    return _Drawing(state, board).page()


def obstacles(state: Table, seat: int | None) -> dict[int, Obstacle]:
    """Why this seat cannot pick each card that a rule bars now."""
    asked = None if seat is None else state.voice_for(seat)
    if seat is None or not isinstance(asked, (Question, Sealed)):
        return {}
    offered = {target_of(move) for move in state.legal(seat) if aims_at_card(move)}
    zones = [zone for zone in state.game.rules.zones.all if zone.audience >> seat & 1]
    cards = [card for zone in zones for card in state.cards_in(zone) if card not in offered]
    work, found = state.work, {}
    for card in cards:
        state.work = 0
        state.watch(seat)
        found[card] = asked.asking.obstacle(state, as_seat(asked.cast, seat), card)
        state.unwatch()
    state.work = work
    return {card: obstacle for card, obstacle in found.items() if obstacle is not None}


class _Drawing:
    def __init__(self, state: Table, board: Board) -> None:
        self.state = state
        self.board = board
        self.program = state.program
        self.obstacles = obstacles(state, board.viewer)
        self.sealed = {target_of(move) for move in board.sealed if aims_at_card(move)}

    def page(self) -> Json:
        state, board = self.state, self.board
        shared = [self.place(spot, 0) for spot in self.program.spots if spot.sharing == SHARED]
        counters = [self.counter(tally, 0) for tally in self.program.tallies if tally.sharing == SHARED]
        hands = [spot for spot in self.program.spots if spot.sight is Sight.PRIVATE]
        return board.page(
            f"Round {state.round}" if state.round else f"Turn {state.turns}",
            [board.group("", *counters, *shared), *map(self.player, board.seats())],
            [] if board.viewer is None else [self.hand(spot, board.viewer) for spot in hands],
        )

    def card(self, card: int) -> Json:
        hidden = self.state.is_face_down(card) and self.board.sees(card)
        badges = [Badge("Face down")] * hidden + [Badge("Chosen")] * (card in self.sealed)
        return self.board.card(card, badges=badges, why=self.obstacles.get(card))

    def in_order(self, spot: Spot, zone: Zone) -> list[int]:
        cards = self.state.cards_in(zone)
        if not spot.sorted_by or not all(map(self.board.sees, cards)):
            return cards
        return sorted(cards, key=lambda card: [column.on_design(self.state.design(card)) for column in spot.sorted_by])

    def hand(self, spot: Spot, seat: int) -> Json | None:
        cards = self.in_order(spot, spot.zone(seat))
        if not cards and spot is not self.program.hand:
            return None
        return self.board.row(f"Your {spot.title}", map(self.card, cards), size="large", slots=1)

    def place(self, spot: Spot, seat: int) -> Json | None:
        parts = [self.pile(spot, zone) for zone in spot.zones_of(seat)]
        return self.board.group(spot.title, *parts) if spot.several else parts[0]

    def pile(self, spot: Spot, zone: Zone) -> Json | None:
        if spot.sight is Sight.PRIVATE:
            return self.board.fan(zone, spot.title)
        if spot.sight is Sight.BLIND or spot.stacked:
            return self.board.pile(zone)
        return self.board.row(zone.title, map(self.card, self.in_order(spot, zone)), zone=zone, slots=1)

    def counter(self, tally: Tally, seat: int) -> Json | None:
        value = tally.of(self.state, seat)
        if tally.is_role or not tally.on_board or (tally.column is not None and not value):
            return None
        return self.board.counter(tally.title, value if tally.column is None else tally.column.worded(value))

    def player(self, seat: int) -> Json:
        state, program = self.state, self.program
        counters = [self.counter(tally, seat) for tally in program.tallies if tally.sharing != SHARED]
        places = [self.place(spot, seat) for spot in program.spots if spot.sharing != SHARED]
        roles = [each.title for each in program.tallies if each.is_role and each.of(state, 0) == seat + 1]
        team = [f"Team {seat % program.teams + 1}"] if program.teams else []
        out = ["Out"] if state.gone >> seat & 1 else ["Out of the round"] if state.out >> seat & 1 else []
        return self.board.player(seat, *counters, *places, subtitle=" · ".join([*team, *roles, *out]))
