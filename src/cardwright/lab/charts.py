"""Charts, as SVG to be set into a page. They take the page's own text colour."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from textwrap import fill
from typing import Any
from warnings import catch_warnings

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cardwright.lab.tally import Share

_INK, _BAR = "#010101", "#4f9d94"
_WIDTH = 5.4
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "cardwright",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
} | dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"], _INK)


@contextmanager
def _drawing(height: float, svg: io.StringIO) -> Iterator[Any]:
    # The browser sets the text, so a glyph that Matplotlib's font lacks does no harm.
    with matplotlib.rc_context(_STYLE), catch_warnings(action="ignore"):
        figure = Figure((_WIDTH, height), layout="constrained")
        yield figure.subplots()
        figure.savefig(
            svg, format="svg", transparent=True, metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
        )


def _inline(svg: io.StringIO) -> str:
    text = svg.getvalue()
    return text[text.index("<svg") :].replace(_INK, "currentColor")


def share_chart(shares: Mapping[str, Share], fair: float | None = None) -> str:
    """A bar with its interval for each share, and a dashed line at the fair one."""
    with _drawing(0.55 + 0.42 * len(shares), svg := io.StringIO()) as axes:
        intervals = [share.interval() for share in shares.values()]
        places = range(len(shares))
        axes.barh(places, [share.rate for share in shares.values()], 0.6, color=_BAR)
        axes.hlines(places, *zip(*intervals, strict=True), color=_INK)
        axes.set_yticks(places, [fill(name, 26, max_lines=2) for name in shares])
        if fair is not None:
            axes.axvline(fair, color=_INK, linestyle="--", linewidth=0.8)
        figures = [f"{share.rate:.1%} of {share.games:,}" for share in shares.values()]
        right = axes.secondary_yaxis("right")
        right.set_yticks(places, figures)
        right.tick_params(length=0)
        right.spines[:].set_visible(False)
        axes.xaxis.set_major_locator(MaxNLocator(4))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.invert_yaxis()
    return _inline(svg)


def histogram(counts: Counter[int], label: str) -> str:
    with _drawing(2.2, svg := io.StringIO()) as axes:
        axes.bar(list(counts), [times / counts.total() for times in counts.values()], color=_BAR)
        axes.set_xlabel(f"{label}, in {counts.total():,} games")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _inline(svg)
