"""Charts, as SVG to be set into a page. They take the page's own text colour."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import cycle
from textwrap import fill
from typing import Any
from warnings import catch_warnings

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cardwright.lab.tally import Share

_INK, _BAR = "#010101", "#4f9d94"
_SERIES = (_BAR, "#d9822b", "#8073c9", "#c2527d", "#7a8b2e", "#3d86c6")
_MARKERS = "osD^vP"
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


def cost_curves(curves: Mapping[str, Counter[int]], label: str) -> str:
    with _drawing(2.5, svg := io.StringIO()) as axes:
        width = 0.8 / len(curves)
        bars = [
            axes.bar([cost - 0.4 + (place + 0.5) * width for cost in curve], list(curve.values()), width, color=colour)
            for (place, curve), colour in zip(enumerate(curves.values()), cycle(_SERIES))
        ]
        axes.set(xlabel=label, ylabel="Cards")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        _legend(axes, bars, curves)
    return _inline(svg)


def sweep_chart(lines: Mapping[str, Mapping[int, Share]], ticks: Mapping[int, str], fair: float | None) -> str:
    """A line with its intervals for each measure, and a dashed one at the fair share."""
    with _drawing(3.8, svg := io.StringIO()) as axes:
        drawn, nudge = [], (max(ticks) - min(ticks)) / 100
        for (place, line), colour, marker in zip(enumerate(lines.values()), cycle(_SERIES), cycle(_MARKERS)):
            across = [value + (place - (len(lines) - 1) / 2) * nudge for value in line]
            drawn += axes.plot(across, [share.rate for share in line.values()], color=colour, marker=marker)
            axes.vlines(across, *zip(*(share.interval() for share in line.values()), strict=True), color=colour)
        if fair is not None:
            axes.axhline(fair, color=_INK, linestyle="--", linewidth=0.8)
        axes.set_xticks(list(ticks), list(ticks.values()))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        _legend(axes, drawn, lines)
    return _inline(svg)


def _legend(axes: Any, drawn: list[Any], titles: Iterable[str]) -> None:
    labels = [fill(title, 28, max_lines=2) for title in titles]
    axes.figure.legend(drawn, labels, loc="outside upper left", ncols=2, frameon=False)


def histogram(counts: Counter[int], label: str) -> str:
    with _drawing(2.2, svg := io.StringIO()) as axes:
        axes.bar(list(counts), [times / counts.total() for times in counts.values()], color=_BAR)
        axes.set_xlabel(f"{label}, in {counts.total():,} {'game' if counts.total() == 1 else 'games'}")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _inline(svg)
