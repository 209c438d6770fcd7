"""The emblem drawn from a card's name. It is the twin of the browser's emblem.js, and a test holds them alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

_WORD = 0xFFFFFFFF

# Each draws one spoke, pointing up, from radius n to radius f, and w wide.
_SPOKES: list[Callable[[float, float, float], str]] = [
    lambda n, f, w: f"M0 {-n}Q{w * 1.6} {-(n + f) / 2} 0 {-f}Q{-w * 1.6} {-(n + f) / 2} 0 {-n}",
    lambda n, f, w: f"M0 {-n}L{w} {-(n * 0.4 + f * 0.6)} 0 {-f} {-w} {-(n * 0.4 + f * 0.6)}Z",
    lambda n, f, w: f"M{-w} {-n}L0 {-f} {w} {-n}Z",
    lambda n, f, w: f"M0 {-f}a{w * 0.7} {w * 0.7} 0 1 0 .01 0Z",
    lambda n, f, w: f"M{-w * 0.3} {-n}L{-w} {-f}H{w}L{w * 0.3} {-n}Z",
    lambda n, f, w: f"M0 {-n}C{w * 2.4} {-n} {w * 2} {-f} {-w} {-f}C{w} {-f * 0.8} {w} {-n * 1.4} 0 {-n}",
    lambda n, f, w: f"M0 {-n}C{w * 2.2} {-f * 1.1} {-w * 2.2} {-f * 1.1} 0 {-n}",
]


class Emblem(NamedTuple):
    rays: int
    halo: int
    outer: tuple[int, str]  # how many spokes, and the path of one
    inner: tuple[int, str]
    heart: int


def name_hash(name: str) -> int:
    value = 2166136261
    for letter in name:
        value = (value ^ ord(letter)) * 16777619 & _WORD
    return value


def emblem(name: str) -> Emblem:
    state = name_hash(name)

    def roll(low: int, high: int) -> int:
        nonlocal state
        state = ((state ^ state >> 15) * 2246822507 + 3266489909) & _WORD
        return low + (state >> 8) % (high - low + 1)

    def ring(near: int, far: int, count: int) -> tuple[int, str]:
        return count, _SPOKES[roll(0, len(_SPOKES) - 1)](near, far, min(roll(5, 11), far * 2.2 / count))

    order = roll(3, 8)
    outer = order * roll(1, 2)
    rays = order * roll(2, 3)
    return Emblem(
        rays, roll(30, 44), ring(roll(12, 22), roll(40, 46), outer), ring(roll(3, 9), roll(25, 34), order), roll(4, 9)
    )


def emblem_svg(name: str, glow: str, low_ink: bool) -> str:
    """It is four times as wide as the emblem, so that the rays reach the edges of any card."""

    def ring(count: int, path: str, offset: float, opacity: float) -> str:
        spokes = "".join(
            f'<path d="{path}" transform="rotate({(at + offset) * 360 / count:.2f})"/>' for at in range(count)
        )
        return f'<g fill-opacity="{opacity}">{spokes}</g>'

    drawn = emblem(name)
    parts = [
        "" if low_ink else ring(drawn.rays, f"M0 0L{-300 / drawn.rays:.2f} -200H{300 / drawn.rays:.2f}Z", 0, 0.1),
        ""
        if low_ink
        else f'<circle r="{drawn.halo}" fill="#000" fill-opacity=".2" stroke="{glow}" stroke-opacity=".45"/>',
        ring(*drawn.outer, 0, 0.6),
        ring(*drawn.inner, 0.5, 1),
        f'<circle r="{drawn.heart}" fill="{"#fff" if low_ink else "#000"}" fill-opacity=".67" stroke="{glow}"/>',
    ]
    paint = f'fill="none" stroke="{glow}" stroke-width=".6"' if low_ink else f'fill="{glow}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-200 -200 400 400" {paint}>{"".join(parts)}</svg>'
