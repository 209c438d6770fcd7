"""A seat's view as numbers. It reads nothing else, so it cannot hold what the seat could not see."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.display import views
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.state import State

BUCKETS = 2048
BOUND = 10.0
_NUMBER = re.compile(r"[-−]?[0-9]+")


class Observations:
    """For each design, the copies in hand and the copies elsewhere in sight; then the rest, hashed by its place.

    Every figure x is given as sign(x) log(1 + |x|).
    """

    def __init__(self, game: Game) -> None:
        self._designs = {design.id: design.index for design in game.cards.designs}
        self.size = 2 * len(self._designs) + BUCKETS

    def of(self, state: State[Any], seat: int) -> NDArray[np.float32]:
        # Seats are named by how far they sit to the left, so that one policy serves them all.
        names = ["seat " + "i" * ((other - seat) % state.players) for other in range(state.players)]
        return self.encoded(views.view(state, seat, names))

    def encoded(self, view: Json) -> NDArray[np.float32]:
        reader, board = _Reader(self._designs), view["board"]
        reader.words("prompt", view["prompt"])
        reader.words("status", board["status"])
        reader.parts(board["table"], "table")
        reader.parts(board.get("purse", ()), "purse")
        reader.parts(board["hand"], "hand")
        sums = np.bincount(reader.places, reader.values, self.size)
        observation: NDArray[np.float32] = np.clip(np.sign(sums) * np.log1p(np.abs(sums)), -BOUND, BOUND).astype(
            np.float32
        )
        return observation


@lru_cache(maxsize=100_000)
def _bucket(feature: str) -> int:
    return crc32(feature.encode()) % BUCKETS


@lru_cache(maxsize=100_000)
def _features(place: str, text: str) -> list[tuple[int, int]]:
    """That a wording is there, and each number in it."""
    wording = f"{place}/{_NUMBER.sub('#', text)}"
    numbers = [int(number[:9].replace("−", "-")) for number in _NUMBER.findall(text)]
    return [(_bucket(wording), 1), *((_bucket(f"{wording}/{at}"), number) for at, number in enumerate(numbers))]


class _Reader:
    def __init__(self, designs: dict[str, int]) -> None:
        self.places: list[int] = []
        self.values: list[int] = []
        self._designs = designs
        self._offset = 2 * len(designs)

    def words(self, place: str, text: str) -> None:
        for bucket, value in _features(place, text):
            self.places.append(self._offset + bucket)
            self.values.append(value)

    def parts(self, parts: Iterable[Json], within: str) -> None:
        for part in parts:
            place = f"{within}/{part['title']}.{part.get('style', '').partition(' ')[0]}"
            for name in ("value", "limit", "count", "position", "text", "subtitle", "rows"):
                if name in part:
                    self.words(f"{place}/{name}", str(part[name]))
            self.parts(part.get("parts", ()), place)
            for card in part.get("cards", ()):
                self._card(card, place)

    def _card(self, card: Json, place: str) -> None:
        design = card.get("design")
        name = design or f"back {card['back']}"
        features = [place, f"{place}/{name}"] + [f"{mark}/{name}" for mark in ("picked", "turned") if mark in card]
        self.places += [self._offset + _bucket(feature) for feature in features]
        self.values += [1] * len(features)
        if design:
            self.places.append(self._designs[design] + len(self._designs) * (not place.startswith("hand")))
            self.values.append(1)
        now = card.get("now", {})
        for badge in (*card.get("badges", ()), *now.get("cost", ()), *now.get("stats", ())):
            self.words(f"{place}/{name}", f"{badge['label']} {badge['value']}")
        for under in card.get("tucked", ()):
            self._card(under, f"{place}/{name}")
