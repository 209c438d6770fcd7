"""Where cards go on the page. All lengths are in millimetres."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError

SIZES = {
    "poker": (63.0, 88.0),
    "poker-inch": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "american": (56.0, 87.0),
    "euro": (59.0, 92.0),
    "tarot": (70.0, 120.0),
    "mini-euro": (44.0, 68.0),
    "mini-american": (41.0, 63.0),
}
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BACKS = ("duplex", "fold", "none")
BLEED = 3.175
_MARGIN = 5.0
_MARK_GAP, _MARK, _CLEAR_OF_EDGE = 0.8, 4.0, 2.5  # a mark that reached the edge would make viewers shrink the page

Size = tuple[float, float]


class Place(NamedTuple):
    card: int
    x: float  # of its trimmed corner
    y: float
    upside_down: bool = False


@dataclass
class Page:
    size: Size
    places: list[Place] = field(default_factory=list)
    marks: list[tuple[float, float, float, float]] = field(default_factory=list)
    fold: float | None = None
    ruler: tuple[float, float] | None = None


@dataclass(frozen=True)
class Format:
    size: str = "poker"
    paper: str = "a4"
    bleed: bool = False
    backs: str = "duplex"
    offset: tuple[float, float] = (0.0, 0.0)  # of the backs, to the right and down
    low_ink: bool = False

    def __post_init__(self) -> None:
        for name, value, choices in (("paper", self.paper, list(PAPERS)), ("backs", self.backs, BACKS)):
            if value not in choices:
                raise UserError(f"The {name} cannot be {value!r}. Choose {listed(choices, 'or')}.")
        if not all(30 <= length <= 200 for length in self.card):
            raise UserError(f"A card's sides are from 30 to 200 mm, not {self.size}.")
        if not all(abs(length) <= _MARGIN for length in self.offset):
            raise UserError(f"The backs can be offset by at most {_MARGIN:.0f} mm.")

    @property
    def card(self) -> Size:
        if match := re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?)[x×]([0-9]{1,4}(?:\.[0-9]+)?)", self.size):
            return float(match[1]), float(match[2])
        if self.size not in SIZES:
            raise UserError(
                f"There is no size {self.size!r}. Choose {listed([*SIZES, 'millimetres such as 70x70'], 'or')}."
            )
        return SIZES[self.size]

    @property
    def margin(self) -> float:
        return BLEED if self.bleed else 0.0


def impose(form: Format, cards: Sequence[tuple[int, int]]) -> Iterator[Page]:
    """`cards` has each copy's front and back. Duplex pages are for turning on the long edge."""
    (width, height), bleed = form.card, form.margin
    across, down = width + 2 * bleed, height + 2 * bleed

    def fit(paper: Size) -> tuple[int, int]:
        columns, rows = int((paper[0] - 2 * _MARGIN) // across), int((paper[1] - 2 * _MARGIN) // down)
        return columns, 2 * (rows >= 2) if form.backs == "fold" else rows

    upright = PAPERS[form.paper]
    paper = max(upright, upright[::-1], key=lambda paper: fit(paper)[0] * fit(paper)[1])
    columns, rows = fit(paper)
    if not columns * rows:
        raise UserError(f"A card of {width:g} by {height:g} mm does not fit on {form.paper} paper that way.")
    xs = [(paper[0] - columns * across) / 2 + column * across + bleed for column in range(columns)]
    ys = [(paper[1] - rows * down) / 2 + row * down + bleed for row in range(rows)]
    spots = [(x, y) for y in ys[: 1 if form.backs == "fold" else rows] for x in xs]
    marks = list(_crop_marks(paper, xs, ys, form))
    for start in range(0, len(cards), len(spots)):
        placed = list(zip(cards[start : start + len(spots)], spots, strict=False))
        page = Page(paper, [Place(front, x, y) for (front, _), (x, y) in placed], marks, ruler=(xs[0] - bleed, ys[0]))
        if form.backs == "fold":
            page.places += [Place(back, x, ys[1], upside_down=True) for (_, back), (x, _) in placed]
            page.fold = paper[1] / 2
        yield page
        if form.backs == "duplex":
            right, lower = form.offset
            if paper == upright:
                yield Page(
                    paper, [Place(back, paper[0] - x - width + right, y + lower) for (_, back), (x, y) in placed]
                )
            else:
                # A landscape page turns top over bottom, so its backs are also set upside down.
                turned = [Place(back, x + right, paper[1] - y - height + lower, True) for (_, back), (x, y) in placed]
                yield Page(paper, turned)


def _crop_marks(
    paper: Size, xs: list[float], ys: list[float], form: Format
) -> Iterator[tuple[float, float, float, float]]:
    def beyond(edge: float, extent: float) -> list[tuple[float, float]]:
        near = edge - form.margin - _MARK_GAP
        far = max(near - _MARK, _CLEAR_OF_EDGE)
        return [(far, near), (extent - near, extent - far)]

    for x in sorted({round(x + side, 3) for x in xs for side in (0, form.card[0])}):
        yield from ((x, start, x, end) for start, end in beyond(ys[0], paper[1]))
    for y in sorted({round(y + side, 3) for y in ys for side in (0, form.card[1])}):
        yield from ((start, y, end, y) for start, end in beyond(xs[0], paper[0]))
