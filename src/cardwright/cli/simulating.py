"""The simulate command."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from math import inf

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from cardwright.cli.drawing import console, show
from cardwright.engine import flow
from cardwright.engine.messages import Json
from cardwright.lab.batch import Batch
from cardwright.lab.pool import all_cores, play_batch
from cardwright.lab.tally import Share, Tally

INTERRUPTED = 130
COMPILED = not str(flow.__file__).endswith(".py")


def run_batch(batch: Batch, jobs: int | None, as_json: bool) -> None:
    tally = Tally(batch.game.rules.cooperative)
    began, ended = inf, -inf
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
            bar = progress.add_task("Playing", total=batch.games)
            for chunk in play_batch(batch, jobs or all_cores()):
                for outcome in chunk.outcomes:
                    tally.add(outcome)
                began, ended = min(began, chunk.began), max(ended, chunk.ended)
                progress.update(bar, completed=tally.games)
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games} of {batch.games} games.", file=sys.stderr)
    if tally.games and as_json:
        print(json.dumps(_results(batch, tally, ended - began), indent=2))
    elif tally.games:
        _summarise(batch, tally, ended - began)
    if tally.games < batch.games:
        sys.exit(INTERRUPTED)


def _wins(shares: Mapping[str, Share]) -> dict[str, float]:
    return {name: float(share.wins) if share.wins % 1 else int(share.wins) for name, share in sorted(shares.items())}


def _results(batch: Batch, tally: Tally, seconds: float) -> Json:
    game = batch.game
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "seed": batch.seed,
        "games": tally.games,
        "seat_wins": list(_wins(tally.seats).values()),
        "bot_wins": _wins(tally.bots),
        "setup_wins": _wins(tally.brought),
        "draws": tally.draws,
        "endings": dict(sorted(tally.endings.items())),
        "moves": tally.moves,
        "choices": tally.choices,
        "seconds": seconds,
        "compiled": COMPILED,
    }


def _summarise(batch: Batch, tally: Tally, seconds: float) -> None:
    game = batch.game
    rules = game.rules
    show(f"{rules.title}, {game.summary()}: {tally.games:,} games of {' and '.join(batch.bots)}", "bold")
    rows = {"The team": tally.seats["0"]}
    if not rules.cooperative:
        rows = {f"Seat {seat}{' (goes first)' if seat == '0' else ''}": share for seat, share in tally.seats.items()}
    if len(tally.bots) > 1:
        rows |= {f"Bot {name}": share for name, share in sorted(tally.bots.items())}
    if rules.seat_choice:
        titles = rules.seat_choice.choices(game)
        rows |= {
            f"{rules.seat_choice.key.title()} {titles[name]}": share for name, share in sorted(tally.brought.items())
        }
    wins = _table("Who", "Wins", "95% interval", "Games")
    for name, share in rows.items():
        low, high = share.interval()
        wins.add_row(
            name, f"{float(share.wins) / share.games:.1%}", f"{abs(low):.1%} to {high:.1%}", f"{share.games:,}"
        )
    endings = _table("How games ended", "Share", "Games")
    for ending, count in sorted(tally.endings.items(), key=lambda item: (-item[1], item[0])):
        endings.add_row(rules.endings[ending], f"{count / tally.games:.1%}", f"{count:,}")
    console.print("", wins, "", endings, "")
    show(f"{tally.draws / tally.games:.1%} were drawn. The average game had {tally.choices / tally.games:.0f} choices.")
    show(f"Playing took {seconds:.1f} s, {'compiled' if COMPILED else 'interpreted'}.", "dim")


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=None, pad_edge=False)
    for heading in others:
        table.add_column(heading, justify="right")
    return table
