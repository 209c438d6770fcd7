import pytest

import cardwright
from cardwright.bots.search import SearchBot
from cardwright.engine.shapes import Window
from tests.engine.bazaar import Answer, Bid
from tests.engine.test_flow import scene


def choice(table, seat, bot):
    return table.state.describe(seat, cardwright.bot(bot, 1).choose(table.state, seat))


def test_search_finds_a_winning_chain_that_the_games_judgement_cannot_see():
    table = scene(Bid(), [1, 99, 2], [], [])
    table.state.points = [0, 50, 0]
    table.play(0, choice(table, 0, "search:200"))
    table.play(0, choice(table, 0, "search:200"))
    assert table.state.winners == [0]


def test_search_leaves_the_state_alone_and_repeats_from_its_seed():
    state = cardwright.load("join-the-world").start(4, first=0)
    record = state.record()
    assert len({cardwright.bot("search:30", 5).choose(state, 0) for _ in range(3)}) == 1
    assert state.record() == record


@pytest.mark.parametrize("iterations", [1, 2, 3, 7, 50])
def test_search_keeps_within_its_iterations(monkeypatch, iterations):
    table = scene(Window(Answer(), 0), [3, 6, 9, 12], [1], [])
    ends = []
    finish = type(table.state).finish
    monkeypatch.setattr(type(table.state), "finish", lambda *arguments: ends.append(finish(*arguments)))
    assert choice(table, 0, f"search:{iterations}") in table.labels(0)
    assert iterations // 3 <= len(ends) <= iterations


def test_search_with_no_time_still_moves():
    state = cardwright.load("sleeper-archive").start(4, first=0)
    assert SearchBot(1, 1_000_000, seconds=0.0).choose(state, 0) in state.moves(0)


@pytest.mark.parametrize("name", ["search:0", "search:", "search:-1", "search:1e3", "search:999999999"])
def test_a_senseless_number_of_iterations_is_refused(name):
    with pytest.raises(cardwright.UserError, match="search"):
        cardwright.bot(name)
