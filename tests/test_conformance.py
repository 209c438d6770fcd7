"""Every registered game gets the conformance suite."""

import pytest

import cardwright
from cardwright.testing import check_game, check_hash_seeds, tables
from cardwright.testing.conformance import describe

TABLES = [game for name in cardwright.game_names() for game in tables(name)]


@pytest.mark.parametrize("number", range(len(TABLES)), ids=[describe(game) for game in TABLES])
def test_conforms(number):
    check_game(TABLES[number], seeds=[number], samples=5)


@pytest.mark.parametrize("name", cardwright.game_names())
def test_one_seed_gives_one_game_under_any_hash_seed(name):
    check_hash_seeds(name)
