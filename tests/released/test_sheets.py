"""Sheets that the release accepted are still accepted."""

import csv

import pytest

import cardwright
from tests.released import GAMES, starter_sheet, stored

pytestmark = pytest.mark.filterwarnings("error::cardwright.CardWarning")


@pytest.mark.parametrize("game", GAMES)
def test_a_released_starter_sheet_loads_and_deals(game, tmp_path):
    state = cardwright.load(game, cards=starter_sheet(game, tmp_path)).start(seed=1)
    assert state.moves(state.to_act[0])


@pytest.mark.parametrize("game", [game for game in GAMES if game != "join-the-world"])
def test_every_released_wording_is_accepted(game, tmp_path):
    """The rows have no copies, and join the starter cards, so that the set as a whole is sound."""
    path, corpus = starter_sheet(game, tmp_path), stored(f"rows-{game}")
    _, columns, *_ = csv.reader(path.read_text(encoding="utf-8").splitlines())
    with path.open("a", encoding="utf-8", newline="") as file:
        rows = [dict(zip(corpus["columns"], row, strict=True)) for row in corpus["rows"]]
        csv.DictWriter(file, columns, lineterminator="\n").writerows(rows)
    designs = cardwright.load(game, cards=path).cards.designs
    assert [design.id for design in designs[-len(rows) :]] == [row["id"] for row in rows]
