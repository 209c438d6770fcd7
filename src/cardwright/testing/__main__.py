"""Runs the conformance suite on installed games, those of the library, and workbooks."""

import argparse

from cardwright.engine.errors import UserError
from cardwright.library import game_names, open_rules
from cardwright.testing.conformance import SAMPLES, check_game, check_hash_seeds, describe, tables


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cardwright.testing", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="a name or a file; default: every installed game")
    parser.add_argument("--seeds", type=int, default=3, help="random games at each table")
    parser.add_argument("--samples", type=int, default=SAMPLES, help="decisions checked closely in each game")
    arguments = parser.parse_args()
    try:
        chosen = [(name, tables(open_rules(name))) for name in arguments.games or game_names()]
    except UserError as error:
        parser.error(str(error))
    for name, games in chosen:
        for number, game in enumerate(games):
            check_game(game, range(number * arguments.seeds, (number + 1) * arguments.seeds), arguments.samples)
            print("ok", describe(game), flush=True)
        check_hash_seeds(games[0].rules)
        print("ok", name, "under any PYTHONHASHSEED")


if __name__ == "__main__":
    main()
