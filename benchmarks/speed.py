"""Whole random games on one core, ours beside peers', in one run. See docs/performance.md.

python benchmarks/speed.py [--seconds 3] [--only GAME]..
"""

import argparse
import gc
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

import cardwright
from cardwright.bots.playouts import play_at_random
from cardwright.builds import is_compiled
from cardwright.engine.chance import Rng, digest

PLAYERS = 4
ROUNDS = 25
MID_GAMES = 20

Work = Callable[[], int]  # does a little work, and says how many things it did


def rates(works: dict[Any, Work], seconds: float) -> dict[Any, float]:
    """Things a second of processor time: the median of rounds in which all take turns, so that drift hits all alike."""
    found: dict[Any, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            done, began = 0, time.process_time()
            while (spent := time.process_time() - began) < seconds / ROUNDS:
                done += work()
            found[name].append(done / spent)
    return {name: statistics.median(each) for name, each in found.items()}


def table(name: str) -> Any:
    fewest = cardwright.load(name)
    return cardwright.load(name, min(PLAYERS, fewest.rules.player_counts(fewest.options)[-1]))


def ours_from_python(game: Any) -> Work:
    rng = random.Random(0)

    def work() -> int:
        state, choices = game.start(rng.getrandbits(32)), 0
        while not state.over:
            seat = state.to_act[0]
            moves = state.moves(seat)
            choices += len(moves) > 1
            state.play(seat, rng.choice(moves))
        return choices

    return work


def ours_in_own_loop(game: Any) -> Work:
    rng = Rng(digest("benchmark"))
    return lambda: play_at_random(game.start(rng.word()), rng)


def mid_game(game: Any, seed: int) -> Any:
    state, player = game.start(seed), cardwright.bot("random", seed)
    while not state.over:
        state.play(state.to_act[0], player.choose(state, state.to_act[0]))
    deeds, state = state.deeds(), game.start(seed)
    for deed in deeds[: len(deeds) // 2]:
        state.redo(deed)
    return state


def copying(states: list[Any]) -> Work:
    def work() -> int:
        for state in states:
            state.copy()
        return len(states)

    return work


def kilobytes(game: Any) -> float:
    """All that a mid-game state keeps alive, history included, beyond the card set that every state shares."""
    mid_game(game, 0)
    gc.collect()
    tracemalloc.start()
    states = [mid_game(game, seed) for seed in range(MID_GAMES)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(states) / 1000


def open_spiel_from_python(name: str) -> Work:
    import pyspiel

    game, rng = pyspiel.load_game(name), random.Random(0)

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            # Chance is uniform in both games, so its legal actions serve, and are quicker than its outcomes.
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return work


def open_spiel_in_own_loop(name: str) -> Work:
    import pyspiel

    game, rng = pyspiel.load_game(name), random.Random(0)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> Any:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, rng.getrandbits(31))
        return state

    # Counting a game's decisions from Python would be timed too, so the mean length is found beforehand.
    length = statistics.mean(sum(step.player >= 0 for step in play().full_history()) for _ in range(2000))
    return lambda: round(length * len([play() for _ in range(20)]))


def rlcard_from_python(name: str) -> Work:
    import rlcard

    game, rng = rlcard.make(name, {"seed": 0}).game, random.Random(0)
    legal = game.get_legal_actions if name == "uno" else lambda: game.judge.get_legal_actions()

    def work() -> int:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(rng.choice(legal()))
            decisions += 1
        return decisions

    return work


def catan(decisions: int | None) -> Any:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=random.getrandbits(32))
    if decisions is None:
        game.play()
    for _ in range(decisions or 0):
        game.play_tick()
    return game


def peers() -> dict[tuple[str, str], Work]:
    random.seed(0)
    return {
        ("OpenSpiel hearts", "python"): open_spiel_from_python("hearts"),
        ("OpenSpiel hearts", "loop"): open_spiel_in_own_loop("hearts"),
        ("OpenSpiel gin_rummy", "python"): open_spiel_from_python("gin_rummy"),
        ("OpenSpiel gin_rummy", "loop"): open_spiel_in_own_loop("gin_rummy"),
        ("RLCard uno", "python"): rlcard_from_python("uno"),
        ("RLCard gin-rummy", "python"): rlcard_from_python("gin-rummy"),
        ("Catanatron", "python"): lambda: len(catan(None).state.actions),
        ("Catanatron", "copies"): copying([catan(400) for _ in range(MID_GAMES)]),
    }


def help_seconds() -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "cardwright", "--help"], capture_output=True, check=True)
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(ROUNDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    parser.add_argument("--only", action="append", metavar="GAME", help="these games, beside the yardsticks alone")
    arguments = parser.parse_args()
    yardsticks = [("OpenSpiel hearts", "python"), ("OpenSpiel hearts", "loop"), ("Catanatron", "copies")]
    works = {name: work for name, work in peers().items() if name in yardsticks or not arguments.only}
    games = {name: table(name) for name in arguments.only or [*cardwright.game_names(), "hearts"]}
    for name, game in games.items():
        works[name, "python"], works[name, "loop"] = ours_from_python(game), ours_in_own_loop(game)
        works[name, "copies"] = copying([mid_game(game, seed) for seed in range(MID_GAMES)])
    found = rates(works, arguments.seconds)

    def ratios(name: str) -> list[float]:
        return [found[name, kind] / found[peer, kind] for peer, kind in yardsticks]

    print(f"Cardwright is {'compiled' if is_compiled() else 'INTERPRETED'}. --help takes {help_seconds():.2f} s.\n")
    print(
        "| Game | Decisions a second, from Python | In its own loop | Copies a second | State |\n|---|---|---|---|---|"
    )
    for name, game in games.items():
        cells = [
            f"{found[name, kind]:,.0f} ({ratio:.2f}×)"
            for (_, kind), ratio in zip(yardsticks, ratios(name), strict=True)
        ]
        print(f"| {name} | {' | '.join(cells)} | {kilobytes(game):.0f} kB |")
    if in_python := [ratios(name) for name in games if name in cardwright.game_names()]:
        means = [f"{statistics.geometric_mean(column):.2f}×" for column in zip(*in_python, strict=True)]
        print(f"| Geometric mean of the games in Python | {' | '.join(means)} | |")
    for name in dict.fromkeys(name for name, _ in found if name not in games):
        cells = [f"{found[name, kind]:,.0f}" if (name, kind) in found else "" for _, kind in yardsticks]
        print(f"| {name} | {' | '.join(cells)} | |")


if __name__ == "__main__":
    main()
