"""Record games of a game's present revision for tests/released. Existing records are never replaced.

python -m scripts.record_games GAME
"""

import sys

import cardwright
from cardwright.testing import tables
from cardwright.testing.playing import play_through
from tests.released import store
from tests.released.digests import recording_of


def main(name: str) -> None:
    games = tables(name)
    by_bots = games[0].start(1)
    greedy = cardwright.bot("greedy", 1)
    while not by_bots.over:
        by_bots.play(by_bots.to_act[0], greedy.choose(by_bots, by_bots.to_act[0]))
    stem = f"{name}-r{by_bots.game.revision}"
    played = {"greedy": by_bots, "random": play_through(games[-1], 1)[0]}
    store(f"records-{stem}", {f"{stem}-{style}": recording_of(state.record()) for style, state in played.items()})


if __name__ == "__main__":
    main(sys.argv[1])
