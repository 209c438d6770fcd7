"""The lab's scaling and memory, the reader, the press and the adapters. See docs/performance.md.

python benchmarks/tools.py
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cardwright.cards.export import exported
from cardwright.cards.rows import Row
from cardwright.library import rules_of, schema_of, starter_cards

ROUNDS = 5
ROWS = 10_000


def command(words: str, folder: str) -> tuple[float, float, str]:
    """Its seconds, the megabytes of its largest process, and what it printed."""
    began = time.perf_counter()
    run = subprocess.Popen([sys.executable, "-m", "cardwright", *words.split()], cwd=folder, stdout=subprocess.PIPE)
    printed = run.stdout.read().decode()
    _, status, usage = os.wait4(run.pid, 0)
    assert status == 0, words
    return time.perf_counter() - began, usage.ru_maxrss / 1000, printed


def median(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(ROUNDS))


def lab(folder: str) -> None:
    def seconds(jobs: int) -> float:
        return json.loads(command(f"simulate sleeper-archive --games 400 --jobs {jobs} --json", folder)[2])["seconds"]

    print(f"Two cores play {median(lambda: seconds(1) / seconds(2)):.2f} times as fast as one")
    for games in (10_000, 100_000):
        flags = f"--games {games} --bots random --test seed-swap --csv raw.csv"
        print(f"A report on {games:,} games takes {command(f'report join-the-world {flags}', folder)[1]:.0f} MB")


def sheets(folder: str) -> None:
    """The starter rows over and over, each under its own name, and with no copies beyond the first of each."""
    rules = rules_of("sleeper-archive")
    starter = starter_cards(rules).sheet
    cards = [dict(zip(starter.columns, row, strict=True)) for row in starter.rows]
    cards += [
        cards[at % len(cards)] | {"id": f"id-{at}", "name": f"Card {at}", "copies": "0"}
        for at in range(ROWS - len(cards))
    ]
    sheet = starter._replace(rows=tuple(tuple(card.values()) for card in cards))
    for kind in ("csv", "xlsx"):
        Path(folder, f"large.{kind}").write_bytes(exported(sheet, schema_of(rules), starter, kind))
        seconds = median(
            lambda kind=kind: command(f"simulate {rules.name} --games 1 --jobs 1 --cards large.{kind}", folder)[0]
        )
        print(f"Starting, loading {ROWS:,} rows of {kind} and playing a game take {seconds:.2f} s")
    print(f"Printing 180 cards takes {median(lambda: command('print culturecapital', folder)[0]):.2f} s")


def parsing() -> None:
    """Cells of one repeated phrase, up to the longest allowed. Each is read once, since meanings are remembered."""
    repeats = {
        "sleeper-archive": ("Event", "", "move a Figure and exhaust it and ", "draw a card"),
        "winter": ("Leader", "Action: ", "1 VP and ", "1 VP"),
    }
    for name, (kind, opening, phrase, closing) in repeats.items():
        schema, seconds = schema_of(rules_of(name)), []
        for length in (100, 250, 500, 1000):
            text = opening + phrase * ((length - len(opening + closing)) // len(phrase)) + closing
            row = Row(
                {"name": "Long", "type": kind, "text": text, "faction": "neutral", "cost": "1", "box": "winter"}, 0
            )
            began = time.process_time()
            schema.design(row)
            seconds.append(f"{length} characters in {(time.process_time() - began) * 1000:.0f} ms")
            assert not row.problems, row.problems
        print(f"{name} reads a cell of {', '.join(seconds[1:])}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lab(scratch)
        sheets(scratch)
    parsing()
