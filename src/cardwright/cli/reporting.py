"""The report and compare commands."""

from __future__ import annotations

import json
from pathlib import Path

from cardwright.cli.arguments import check_writable, write_file
from cardwright.cli.drawing import console, show
from cardwright.cli.progress import figures_table, open_runner, sign_off
from cardwright.engine.messages import Json
from cardwright.lab.batch import Batch
from cardwright.lab.comparison import Comparison, compare
from cardwright.lab.exports import game_rows
from cardwright.lab.report import make_report
from cardwright.lab.study import named_designs
from cardwright.lab.wording import by_hand_names, by_hand_note


def run_report(
    batch: Batch,
    tested: list[str] | None,
    jobs: int | None,
    cluster: str | None,
    csv: Path | None,
    out: Path,
    as_json: bool,
) -> None:
    designs = named_designs(batch.game, tested) if tested else None
    check_writable(out)
    with game_rows(csv, batch.game) as keep, open_runner(jobs, cluster) as runner:
        report = make_report(runner, batch, designs, keep)
    write_file(out, report.page.encode())
    if as_json:
        found = [{"tone": each.tone, "headline": each.headline, "evidence": each.evidence} for each in report.findings]
        results = {"games": report.study.tally.games, "crashes": runner.crashes, "findings": found}
        print(json.dumps(results | {"by_hand": by_hand_names(batch.game)}, indent=2))
    else:
        for finding in report.findings:
            show(f"{'!' if finding.tone == 'alarm' else ' '} {finding.headline}", "bold" * (finding.tone == "alarm"))
        if note := by_hand_note(batch.game):
            show(note)
        show(f"The figures, charts and example games are in {out}.", "dim")
    sign_off(runner)


def run_comparison(old: Batch, new: Batch, jobs: int | None, cluster: str | None, as_json: bool) -> None:
    with open_runner(jobs, cluster) as runner:
        comparison = compare(runner, old, new)
    if as_json:
        more = {"crashes": runner.crashes, "by_hand": by_hand_names(old.game, new.game)}
        print(json.dumps(_results(comparison) | more, indent=2))
    else:
        table = figures_table("Measure", "Old", "New", "Change", "95% interval", "Pairs")
        for difference in comparison.differences:
            table.add_row(
                difference.title + " *" * difference.clear, *difference.cells(), style="bold" * difference.clear
            )
        for line in filter(None, [*comparison.edits(), comparison.by_hand]):
            show(line)
        console.print(
            table, "* A clear change, allowing for the number of measures. Rates change in points.", "", sep="\n"
        )
        for line in comparison.verdict():
            show(line, "bold")
    sign_off(runner)


def _results(comparison: Comparison) -> Json:
    return {
        "games": comparison.games,
        "clear": any(each.clear for each in comparison.differences),
        "verdict": " ".join(comparison.verdict()),
        "cards": {"changed": comparison.changed, "added": comparison.added, "removed": comparison.removed},
        "rules": comparison.rules,
        "measures": [
            {
                "measure": each.title,
                "old": each.old,
                "new": each.old + each.change.value,
                "change": each.change.value,
                "interval": each.change.interval(),
                "pairs": each.change.samples,
                "clear": each.clear,
            }
            for each in comparison.differences
        ],
    }
