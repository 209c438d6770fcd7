"""The train command."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from time import monotonic

from cardwright.bots.kept_networks import fits, kept_networks, own_file
from cardwright.bots.network import Network, read_network
from cardwright.builds import is_compiled
from cardwright.cli.arguments import check_writable, write_file
from cardwright.cli.drawing import show
from cardwright.cli.progress import open_runner, sign_off
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.training import Trial, nearest_network, train, try_out
from cardwright.library import require_rules

NOT_KEPT = 1


def run_training(
    game: Game,
    minutes: float,
    games: int,
    seed: int,
    out: Path | None,
    afresh: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    require_rules(game.rules)
    file = _writable(out or own_file(game), is_own=out is None)
    teacher = None if afresh else nearest_network(game)
    start = "from nothing" if teacher is None else "from the nearest network that there is"
    show(f"{game.rules.title}, {game.summary()}: training for {minutes:g} min, {start}.", "bold")
    if not is_compiled():
        show("The engine is interpreted, so that is far fewer games. In a checkout, run `cardwright compile` first.")
    with open_runner(jobs, cluster) as runner:
        began = monotonic()
        network = train(game, runner, lambda: (monotonic() - began) / (60 * minutes), seed, teacher)
        if runner.stopped:
            show("Stopped training. The trial follows, unless you press Ctrl-C again.")
            runner.stopped = False
        trial = try_out(game, network, runner, games, seed)
    show(_verdict(game, trial))
    why_not = _reason_to_drop(trial, None if out else _in_use(game))
    if why_not is None and trial.edge is not None:
        about = network.about | {"edge": trial.edge.value, "trial": str(trial.learned)}
        write_file(file, replace(network, about=about).to_bytes())
        show(f"Kept in {file}. Play it with --bots {'learned' if out is None else f'learned:{out}'}")
    sign_off(runner)
    if why_not:
        print(f"Not kept: {why_not}", file=sys.stderr)
        sys.exit(NOT_KEPT)


def _writable(file: Path, is_own: bool) -> Path:
    if is_own:
        file.parent.mkdir(parents=True, exist_ok=True)
    check_writable(file)
    if not is_own and file.is_file() and file.stat().st_size:
        try:
            read_network(file.read_bytes(), str(file))
        except UserError:
            raise UserError(f"{file} has something other than a network in it. Choose another name.") from None
    return file


def _in_use(game: Game) -> Network | None:
    return next((network for network in kept_networks(game) if fits(network, game)), None)


def _verdict(game: Game, trial: Trial) -> str:
    who = "a team of it" if game.rules.cooperative else "against `greedy` it"
    edge = "" if trial.edge is None else f" That is {trial.edge.in_points()}."
    return f"On new deals, {who} won {trial.learned}. In its place, `greedy` won {trial.greedy}.{edge}"


def _reason_to_drop(trial: Trial, in_use: Network | None) -> str | None:
    if trial.edge is None or not trial.passed():
        return "it did not clearly beat `greedy`. More --minutes may help, or more --games to show a small gain."
    if in_use is not None and (edge := in_use.about.get("edge", 0)) > trial.edge.value:
        return f"the network that `learned` has now did better in its own trial, by {100 * edge:+.1f} points."
    return None
