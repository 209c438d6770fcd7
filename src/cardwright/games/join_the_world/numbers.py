"""The numbers of a position, for `features`. A change to their names or meanings is a new version of those."""

from __future__ import annotations

from cardwright.engine.zones import NO_CARD
from cardwright.games.join_the_world.designs import COLOURS
from cardwright.games.join_the_world.state import World


def of_table(world: World) -> dict[str, int]:
    return {
        "turn": world.turn,
        "passes": world.passes,
        "free position": world.free.position,
        "hope": world.free.meter,
        "current position": world.current.position,
        "resignation": world.current.meter,
        "green supply": world.supply[0],
        "blue supply": world.supply[1],
        "red supply": world.supply[2],
    }


def of_seat(world: World, seat: int) -> dict[str, int]:
    ideas = [world.idea(seat, colour) for colour in range(len(COLOURS))]
    pawns = [0 if idea == NO_CARD else world.pawns[idea] for idea in ideas]
    return {"green pawns": pawns[0], "blue pawns": pawns[1], "red pawns": pawns[2], "publications left": min(pawns)}
