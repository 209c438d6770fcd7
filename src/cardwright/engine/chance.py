"""Chance that is the same on every platform, compiled or not: sfc32 on plain masked integers."""

from __future__ import annotations

from hashlib import blake2b
from struct import unpack
from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF
_WARM_UP_ROUNDS: Final = 15
_RANK_ROUNDS: Final = 6

Seed = tuple[int, int, int, int]


def digest(text: str) -> Seed:
    """Spread any text evenly over 128 bits."""
    a, b, c, d = unpack("<4I", blake2b(text.encode(errors="replace"), digest_size=16).digest())
    return (a, b, c, d)


class Rng:
    """One stream of chance. Streams that differ in `stream` or `use` are independent."""

    def __init__(self, seed: Seed, stream: int = 0, use: int = 0) -> None:
        # No value here passes 53 bits, so i64 never wraps, and it agrees with the interpreter's ints.
        self._a: i64 = seed[0] ^ stream
        self._b: i64 = seed[1] ^ use
        self._c: i64 = seed[2]
        self._d: i64 = seed[3]
        for _ in range(_WARM_UP_ROUNDS):
            self.word()

    def word(self) -> int:
        """The next 32 bits."""
        b, c = self._b, self._c
        result = (self._a + b + self._d) & _WORD
        self._d = (self._d + 1) & _WORD
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _WORD
        self._c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def position(self) -> Seed:
        return (self._a, self._b, self._c, self._d)

    def go_to(self, position: Seed) -> None:
        self._a, self._b, self._c, self._d = position

    def seed(self) -> Seed:
        return (self.word(), self.word(), self.word(), self.word())

    def below(self, limit: int) -> int:
        return self.word() % limit

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def rank(self, salt: Seed, copy: i64) -> int:
        """A card's lot in a shuffle, leaving the stream as it is.

        A lot depends on no other card, so two card sets shuffled from one seed keep their common cards in one order.
        """
        a = self._a ^ salt[0]
        b = (self._b + salt[1] + copy * 0x1E3779B9) & _WORD
        c = ((self._c ^ salt[2]) + copy * 0x05EBCA6B) & _WORD
        d = self._d ^ salt[3]
        result: i64 = 0
        for _ in range(_RANK_ROUNDS):
            result = (a + b + d) & _WORD
            a = b ^ (b >> 9)
            b = (c + (c << 3)) & _WORD
            c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result
