"""Runs the conformance suite on installed games."""

import argparse

from cardwright.library import game_names
from cardwright.testing.conformance import SAMPLES, check_game, check_hash_seeds, describe, tables


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cardwright.testing", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: every installed game")
    parser.add_argument("--seeds", type=int, default=3, help="random games at each table")
    parser.add_argument("--samples", type=int, default=SAMPLES, help="decisions checked closely in each game")
    arguments = parser.parse_args()
    for name in arguments.games:
        if name not in game_names():
            parser.error(f"there is no game called {name!r}; there are {', '.join(game_names())}")
    for name in arguments.games or game_names():
        for number, game in enumerate(tables(name)):
            check_game(game, range(number * arguments.seeds, (number + 1) * arguments.seeds), arguments.samples)
            print("ok", describe(game), flush=True)
        check_hash_seeds(name)
        print("ok", name, "under any PYTHONHASHSEED")


if __name__ == "__main__":
    main()
