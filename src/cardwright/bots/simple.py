"""The bots that do not search."""

from __future__ import annotations

from math import inf
from time import monotonic
from typing import Any, SupportsIndex

from cardwright.bots.playouts import appraised
from cardwright.engine.chance import Rng, digest
from cardwright.engine.errors import IllegalMove
from cardwright.engine.moves import aims_at_card
from cardwright.engine.state import State


def places_for_a_bot(state: State[Any], seat: int) -> list[int]:
    """Where among the seat's moves are those that a bot may make. It takes a card that is by hand for blank."""
    moves, unaided = state.legal(seat), state.unaided(seat)
    if len(unaided) in (0, len(moves)):
        return list(range(len(moves)))
    return [place for place, move in enumerate(moves) if move in unaided]


class Bot:
    """Given `seconds` for a choice, it also stops at that time, and then no longer repeats from its seed."""

    def __init__(self, seed: int) -> None:
        self.seconds = inf
        self.rng = Rng(digest(f"bot {seed}"))

    def choose(self, state: State[Any], seat: SupportsIndex) -> int:
        """One of `state.moves(seat)`. The state is left as it was."""
        moves = state.moves(seat)
        if not moves:
            raise IllegalMove("The game is over." if state.over else f"Seat {seat} has no move now.")
        places = places_for_a_bot(state, seat.__index__())
        return moves[self.pick(state, seat.__index__(), places) if len(places) > 1 else places[0]]

    def pick(self, state: State[Any], seat: int, places: list[int]) -> int:
        """Which move to make, of those at these places among the seat's moves."""
        raise NotImplementedError


class RandomBot(Bot):
    def pick(self, state: State[Any], seat: int, places: list[int]) -> int:
        return self.rng.pick(places)


class GreedyBot(Bot):
    """Makes the move that the game's own judgement rates best, with ties broken at random."""

    def pick(self, state: State[Any], seat: int, places: list[int]) -> int:
        deadline = monotonic() + self.seconds
        world = state.resample(seat, self.rng.word())
        moves = world.legal(seat)
        worths = appraised(world, seat, [moves[place] for place in places], state.game.rules.appraise, deadline)
        best = max(worths)
        return self.rng.pick([places[index] for index, worth in enumerate(worths) if worth == best])


def reaction(state: State[Any], seat: int, seed: int) -> int | None:
    """An any-time move that plays no card, such as rewarding a story, if the game's judgement finds it worth making."""
    world = state.resample(seat, seed)
    for inner, outer in zip(world.legal(seat), state.moves(seat), strict=True):
        if not aims_at_card(inner) and state.game.rules.appraise(world, seat, inner) > 0:
            return outer
    return None
