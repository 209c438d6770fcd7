"""Every registered game gets the conformance suite."""

import pytest

import cardwright
from cardwright.testing import check_game, check_hash_seeds, tables
from cardwright.testing.conformance import describe
from tests.quick import GAMES_LONG_BUT_ONE

TABLES = [game for name in cardwright.game_names() for game in tables(name)]
QUICK = {game.name: number for number, game in enumerate(TABLES)}.values()  # each game's last table


@pytest.mark.parametrize(
    "number",
    [
        pytest.param(at, marks=[pytest.mark.long] * (at not in QUICK), id=describe(game))
        for at, game in enumerate(TABLES)
    ],
)
def test_conforms(number):
    check_game(TABLES[number], seeds=[number], samples=5)


@pytest.mark.parametrize("name", GAMES_LONG_BUT_ONE)
def test_one_seed_gives_one_game_under_any_hash_seed(name):
    check_hash_seeds(name)
