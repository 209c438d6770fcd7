"""Games that are not in the library. Models wrote them from the manual alone, without seeing the code."""

from pathlib import Path

import pytest

import cardwright
from cardwright.testing.conformance import check_game
from cardwright.workbook.files import read_workbook
from cardwright.workbook.games import read

TRIALS = sorted((Path(__file__).parent / "trials").glob("*.csv"))
every_game = pytest.mark.parametrize("path", TRIALS, ids=lambda path: path.stem)
# Played at random, these go on for thousands of moves.
TOO_LONG = ("rummy", "gin", "three-thirteen", "forty-thieves")


@every_game
def test_it_is_understood(path):
    workbook = read(read_workbook(path.read_bytes(), path.name).sound_sheet())
    assert workbook.problems + workbook.cards.problems == []


@pytest.mark.long
@every_game
def test_it_has_no_mistakes_and_conforms(path):
    game = cardwright.load(path)
    check_game(game, seeds=[0] if path.stem in TOO_LONG else [0, 1], samples=1 if path.stem in TOO_LONG else 6)
