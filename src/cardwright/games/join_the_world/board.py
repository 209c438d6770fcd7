# Not compiled: it runs once a page view or less.
"""The board: two routes leaving the yellow centre, the meters, the supply and each Laboratory."""

from __future__ import annotations

from cardwright.engine.display.board import Badge, Board, Face, Obstacle
from cardwright.engine.messages import Json
from cardwright.engine.zones import NO_CARD
from cardwright.games.join_the_world.designs import CATEGORIES, COLOURS, METER_LENGTH, Card
from cardwright.games.join_the_world.state import World
from cardwright.games.join_the_world.turn import RESEARCH_COST
from cardwright.games.join_the_world.vocabulary import DECK, GRAVEYARD, HAND, LABORATORY


def face(card: Card) -> Face:
    colour = COLOURS[card.colour]
    value = Badge(
        "Value", f"{'+' if card.positive else '−'}{card.strength}", "hope" if card.positive else "resignation"
    )
    return Face(
        kind=f"{'Idea' if card.positive else 'Dogma'} · {CATEGORIES[card.colour]}",
        style=f"{'free' if card.positive else 'current'} {colour}",
        stats=(value, Badge(colour.title(), "", colour, colour)),
    )


def draw(world: World, board: Board) -> Json:
    return board.page(
        f"Turn {world.turn}",
        table=[
            _routes(world, board),
            board.group(
                "Supply",
                *(
                    board.counter(name.title(), world.supply[colour], name, style=name)
                    for colour, name in enumerate(COLOURS)
                ),
                board.pile(DECK),
                board.pile(GRAVEYARD),
                style="supply",
            ),
            board.group("", *(_player(world, board, seat) for seat in board.seats()), style="players"),
        ],
        hand=[] if board.viewer is None else [_hand(world, board, board.viewer)],
        result=[_result(world, board)] if world.over else [],
    )


def _routes(world: World, board: Board) -> Json:
    spaces = ["Start", *map(str, range(1, world.route + 1))]
    return board.group(
        "",
        board.track("Current Society", world.current.position, spaces, "resignation", style="current"),
        board.track("Free Society", world.free.position, spaces, "hope", style="free"),
        board.meter("Resignation", world.current.meter, METER_LENGTH, "resignation", style="current"),
        board.meter("Hope", world.free.meter, METER_LENGTH, "hope", style="free"),
        style="routes",
    )


def _player(world: World, board: Board, seat: int) -> Json:
    slots = []
    for colour, name in enumerate(COLOURS):
        idea = world.idea(seat, colour)
        cards = []
        if idea != NO_CARD:
            pawns = Badge(f"{name.title()} pawns", world.pawns[idea], "pawn", name)
            cards.append(
                board.card(idea, badges=[pawns], why=_no_research(world, seat, idea) if seat == board.viewer else None)
            )
        slots.append(board.row(name.title(), cards, slots=1, style=name))
    return board.player(
        seat,
        board.group(LABORATORY[seat].title, *slots, style="laboratory"),
        board.fan(HAND[seat]),
    )


def _hand(world: World, board: Board, seat: int) -> Json | None:
    def ideas_first(card: int) -> tuple[bool, int, int]:
        design = world.design(card)
        return (not design.positive, design.colour if design.positive else 0, design.strength)

    return board.hand(
        HAND, lambda card: board.card(card, why=_unplayable(world, seat, world.design(card))), ideas_first
    )


def _unplayable(world: World, seat: int, card: Card) -> Obstacle | None:
    if not card.positive or world.can_publish(seat) or world.can_develop(seat, card.colour):
        return None
    colour = COLOURS[card.colour]
    if world.idea(seat, card.colour) != NO_CARD:
        return Obstacle(f"Your Laboratory already has a {colour} card, and needs all three colours to Publish.", "J-14")
    return Obstacle(f"The supply has no {colour} pawns.", "J-16")


def _no_research(world: World, seat: int, idea: int) -> Obstacle | None:
    if world.pawns[idea] < RESEARCH_COST:
        return Obstacle("Research takes 2 pawns from one card.", "J-20")
    if world.must_give_in(seat):
        return Obstacle("With no positive card you must play a negative one.", "J-28")
    return None if world.count(HAND[seat]) else Obstacle("With an empty hand you lose your turn.", "J-31")


def _result(world: World, board: Board) -> Json:
    rows: list[list[int | str]] = [
        [society.title, f"{society.position} of {world.route}", society.meter]
        for society in (world.free, world.current)
    ]
    return board.sums("Progress", ["", "Steps", "Meter"], rows)
