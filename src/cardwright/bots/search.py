"""Information-set Monte Carlo tree search, for every game. It sees only resampled states.

A few hundred iterations cannot tell close moves apart by their separate averages. So at the root, all the moves still
in the running are tried in the same worlds, and the worse half drops out after each round. Below the root, one tree
for each move is keyed by what moves mean in every world, and widens from the policy's choice as it is visited.
"""

from __future__ import annotations

from math import inf, log, sqrt
from time import monotonic
from typing import Any, Final

from cardwright.bots.playouts import Playouts, ranked
from cardwright.bots.simple import Bot
from cardwright.engine.moves import PASS
from cardwright.engine.state import State
from cardwright.engine.zones import MAX_SEATS, NOBODY

_FEWEST_CANDIDATES: Final = 3
_CANDIDATES_IN_A_HURRY: Final = 6
_VISITS_TO_WIDEN: Final = 16
_FEWEST_WORLDS: Final = 3
_EXPLORATION: Final = 0.3
# A move displaces greedy's only when it leads by this many standard errors.
_DOUBT: Final = 0.75


class Node:
    def __init__(self, mover: int) -> None:
        self.mover = mover
        self.visits = 0
        self.chances = 0  # how often its move was on offer
        self.total = 0.0
        self.children: dict[int, Node] = {}

    def promise(self) -> float:
        if self.visits == 0:
            return inf
        return self.total / self.visits + _EXPLORATION * sqrt(log(self.chances) / self.visits)


class Candidate:
    def __init__(self, seat: int, move: int) -> None:
        self.move = move
        self.tree = Node(seat)
        self.worths: list[float] = []  # one for each world, in an order that all candidates share

    def lead_over(self, other: Candidate) -> float:
        """The mean advantage over the worlds that both were tried in, less the benefit of the doubt."""
        gaps = [mine - theirs for mine, theirs in zip(self.worths, other.worths, strict=True)]
        if len(gaps) < _FEWEST_WORLDS:
            return 0.0
        mean = sum(gaps) / len(gaps)
        return mean - _DOUBT * sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)


class SearchBot(Bot):
    def __init__(self, seed: int, iterations: int, seconds: float = inf) -> None:
        super().__init__(seed)
        self.iterations = iterations
        self.seconds = seconds

    def pick(self, state: State[Any], seat: int, places: list[int]) -> int:
        began = monotonic()
        root = state.resample(seat, self.rng.word())
        width = min(max(_FEWEST_CANDIDATES, int(sqrt(self.iterations) / 2)), self.iterations)
        if self.seconds < inf:
            width = min(width, _CANDIDATES_IN_A_HURRY)
        offered = [root.legal(seat)[place] for place in places]
        moves = ranked(root, seat, offered, root.game.rules.appraise, began + self.seconds)[:width]
        if moves[0] == PASS.move and not root.worth_asking(seat):
            return root.legal(seat).index(PASS.move)
        favourite = Candidate(seat, moves[0])
        rivals = [Candidate(seat, move) for move in moves[1:]]
        playouts = Playouts(root, began + self.seconds)
        rounds = len(rivals).bit_length()
        left = self.iterations
        for done in range(rounds):
            running = [favourite] + rivals
            for _ in range(left // (rounds - done) // len(running) or min(left // len(running), 1)):
                if monotonic() - began > self.seconds * (done + 1) / rounds:
                    break
                _try_all(playouts, root.resample(seat, self.rng.word()), seat, running)
                left -= len(running)
            order = sorted([(-rival.lead_over(favourite), place) for place, rival in enumerate(rivals)])
            rivals = [rivals[place] for _, place in order[: max(len(rivals) // 2, 1)]]
        best = rivals[0] if rivals and rivals[0].lead_over(favourite) > 0 else favourite
        return root.legal(seat).index(best.move)


def _try_all(playouts: Playouts, world: State[Any], seat: int, candidates: list[Candidate]) -> None:
    worths = [_iterate(playouts, world.copy(), seat, candidate) for candidate in candidates]
    if not playouts.out_of_time():  # or some were cut short, and the comparison is unfair
        for candidate, worth in zip(candidates, worths, strict=True):
            candidate.worths.append(worth)


def _iterate(playouts: Playouts, world: State[Any], seat: int, candidate: Candidate) -> float:
    world.make(seat, candidate.move)
    node = candidate.tree
    path = [node]
    while node.visits > 0 and (mover := playouts.next_chooser(world)) != NOBODY:
        node = _descend(playouts, world, mover, node)
        path.append(node)
    playouts.finish(world)
    worths = [playouts.worth(world, each) for each in range(world.players)]
    for node in path:
        node.visits += 1
        node.total += worths[node.mover]
    return worths[seat]


def _descend(playouts: Playouts, world: State[Any], mover: int, node: Node) -> Node:
    best, best_move, best_promise = node, 0, -inf
    for move in playouts.ranked(world, mover)[: 1 + int(sqrt(node.visits / _VISITS_TO_WIDEN))]:
        key = world.key_of(move) * MAX_SEATS + mover
        child = node.children.get(key)
        if child is None:
            child = node.children[key] = Node(mover)
        child.chances += 1
        promise = child.promise()
        if promise > best_promise:
            best, best_move, best_promise = child, move, promise
    world.make(mover, best_move)
    return best
