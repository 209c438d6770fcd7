"""Whole `greedy` games in this installation and in another, taking turns on the same seeds. See docs/performance.md.

python benchmarks/against.py OTHER_PYTHON [--games 200]
"""

import argparse
import lzma
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cardwright

# Both installations play the first release's cards, so that a change of starter set is not taken for one of speed.
SHEETS = Path(__file__).parent.parent / "tests" / "released" / "data"
PLAYERS = 4


def serve(name: str, sheet: str) -> None:
    """Plays a game for each seed that it reads, and prints its seconds and its decisions."""
    fewest = cardwright.load(name, cards=sheet)
    game = cardwright.load(name, min(PLAYERS, fewest.rules.player_counts(fewest.options)[-1]), cards=sheet)
    for seed in map(int, sys.stdin):
        began = time.process_time()
        state, player, decisions = game.start(seed), cardwright.bot("greedy", seed), 0
        while not state.over:
            seat = state.to_act[0]
            state.play(seat, player.choose(state, seat))
            decisions += 1
        print(time.process_time() - began, decisions, flush=True)


def totals(pythons: list[str], name: str, sheet: Path, games: int) -> list[tuple[float, int]]:
    """Each installation's seconds and decisions. They alternate game by game, so that drift hits both alike."""
    workers = [
        subprocess.Popen(
            [python, __file__, "--serve", name, sheet], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        for python in pythons
    ]
    found = [(0.0, 0) for _ in workers]
    for seed in range(games):
        for index, worker in enumerate(workers):
            print(seed, file=worker.stdin, flush=True)
            seconds, decisions = worker.stdout.readline().split()
            found[index] = (found[index][0] + float(seconds), found[index][1] + int(decisions))
    for worker in workers:
        worker.communicate()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="OTHER_PYTHON", help="a Python that has another version installed")
    parser.add_argument("--games", type=int, default=200, help="of each game")
    arguments = parser.parse_args()
    print("| Game | A game here | In the other | Time for a game | Time for a decision |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for packed in sorted(SHEETS.glob("starter-*.csv.xz")):
            name, sheet = packed.name.removeprefix("starter-").removesuffix(".csv.xz"), Path(folder) / packed.stem
            sheet.write_bytes(lzma.decompress(packed.read_bytes()))
            here, other = totals([sys.executable, arguments.other], name, sheet, arguments.games)
            each = " | ".join(f"{1000 * seconds / arguments.games:.1f} ms" for seconds, _ in (here, other))
            ratio = here[0] / other[0]
            print(f"| {name} | {each} | {ratio:.2f}× | {ratio * other[1] / here[1]:.2f}× |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve(*sys.argv[2:])
    else:
        main()
