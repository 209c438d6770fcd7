"""The lab's pages, each of which needs no other file."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Sequence
from itertools import cycle

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from cardwright.lab import charts
from cardwright.lab.batch import Batch
from cardwright.lab.comparison import Comparison
from cardwright.lab.runner import Runner
from cardwright.lab.sweep import Sweep
from cardwright.lab.tuning.results import Tuning
from cardwright.lab.wording import by_hand_note
from cardwright.library import package_text

TEMPLATES = Environment(loader=PackageLoader("cardwright.lab"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
TEMPLATES.globals["inline"] = lambda name: Markup(package_text("cardwright.lab", f"templates/{name}"))


def _labelled(rows: Markup, headings: Sequence[str]) -> Markup:
    """Each cell gets its column's heading, which a narrow screen shows above it."""
    labels = cycle(headings[1:])
    return Markup(re.sub("<td", lambda _: f'<td data-label="{escape(next(labels))}"', str(rows)))


TEMPLATES.filters["labelled"] = _labelled


def download(text: str, kind: str = "application/json") -> str:
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"


def comparison_page(runner: Runner, batch: Batch, comparison: Comparison) -> str:
    return TEMPLATES.get_template("comparison.html").render(
        runner=runner, game=batch.game, batch=batch, comparison=comparison
    )


def sweep_page(runner: Runner, batch: Batch, sweep: Sweep) -> str:
    return TEMPLATES.get_template("sweep.html").render(
        runner=runner,
        game=batch.game,
        batch=batch,
        sweep=sweep,
        by_hand=by_hand_note(batch.game),
        chart=Markup(charts.sweep_chart(sweep.lines, sweep.ticks(), sweep.fair)),
    )


def tuning_page(runner: Runner, batch: Batch, tuning: Tuning) -> str:
    return TEMPLATES.get_template("tuning.html").render(
        runner=runner, game=batch.game, batch=batch, tuning=tuning, by_hand=by_hand_note(batch.game)
    )
