"""Record games of a game's present revision for tests/test_records.py. Existing records are never replaced.

python -m scripts.record_games GAME
"""

import sys

import cardwright
from cardwright.testing import tables
from cardwright.testing.playing import play_through
from tests.test_records import FOLDER, course


def main(name: str) -> None:
    games = tables(name)
    by_bots = games[0].start(1)
    greedy = cardwright.bot("greedy", 1)
    while not by_bots.over:
        by_bots.play(by_bots.to_act[0], greedy.choose(by_bots, by_bots.to_act[0]))
    for style, state in (("greedy", by_bots), ("random", play_through(games[-1], 1)[0])):
        record = state.record()
        path = FOLDER / f"{name}-r{state.game.revision}-{style}.json"
        with path.open("x", encoding="utf-8") as file:
            file.write(record.replace("{\n", f'{{\n"course": "{course(record)[0]}",\n', 1))


if __name__ == "__main__":
    main(sys.argv[1])
