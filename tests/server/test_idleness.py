"""Someone keeps the table waiting with the page open."""

import random
from contextlib import ExitStack, contextmanager

import pytest

import cardwright
from cardwright.server.tables.seats import HUMAN, automatic_move
from cardwright.server.tables.seats import Seat as StoredSeat
from tests.seeding import store_table, token
from tests.server.conftest import Seat, pushed, serve

PATIENCE = 60


@pytest.fixture
def sit(tmp_path, clock):
    with ExitStack() as stack:

        def seats(players=("human", "human"), state=None, patience=PATIENCE):
            state = state or cardwright.load("sleeper-archive").start(1, first=0)
            store_table(tmp_path, "here", state, players, patience=patience)
            client = stack.enter_context(serve(tmp_path))
            return [Seat(client, "here", token(seat)) for seat, player in enumerate(players) if player == "human"]

        yield seats


@contextmanager
def connected(*seats, **greeting):
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket(**greeting)) for seat in seats]
        for socket in sockets:
            socket.receive_json()
        yield sockets


def idleness(seat):
    seen = seat.view()
    return seen["warned"], seen["idle"]


def test_someone_idle_is_warned_then_a_bot_can_be_seated_and_they_get_the_seat_back(sit, clock):
    ann, bo = sit()
    with connected(ann, bo):
        clock(ann.client, PATIENCE - 5)
        assert idleness(ann) == ([], [])
        clock(ann.client, 5)
        assert idleness(ann) == ([0], [])
        assert bo.post("stand-in", away=True, seat=0).status_code == 409
        clock(ann.client, 15)
        assert (idleness(bo), bo.view()["bots"]) == (([0], [0]), [None, None])
        assert bo.post("stand-in", away=True, seat=0).json()["bots"] == ["greedy", None]
        with connected(ann):
            assert ann.view()["you"]["away"], "a page that reconnects by itself is no sign of life"
        assert ann.post("stand-in", away=False).json()["bots"] == [None, None]


def test_any_input_ends_the_warning_and_begins_the_time_again(sit, clock):
    ann, bo = sit()
    with connected(ann, bo) as (hers, his):
        clock(ann.client, PATIENCE + 15)
        pushed(his, lambda seen: seen["idle"])
        hers.send_json({"input": True})
        pushed(his, lambda seen: not seen["warned"])
        clock(ann.client, PATIENCE - 5)
        assert idleness(bo) == ([], [])


def test_a_table_that_waits_for_days_warns_after_five_minutes_and_seats_no_bot_by_itself(sit, clock):
    ann, bo = sit(patience=None)
    with connected(ann, bo):
        clock(ann.client, 290)
        assert idleness(bo) == ([], [])
        clock(ann.client, 86_400)
        assert (idleness(bo), bo.view()["bots"]) == (([0], [0]), [None, None])


def test_nobody_is_hurried_when_alone_with_bots(sit, clock):
    (ann,) = sit(["human", "greedy"])
    with connected(ann):
        clock(ann.client, 3600)
        assert idleness(ann) == ([], [])


def test_nobody_is_hurried_when_all_share_one_device(sit, clock):
    ann, bo = sit()
    with connected(ann, beside=[bo.token]):
        clock(ann.client, 3600)
        assert idleness(ann) == ([], [])


def test_a_program_that_only_looks_is_idle_unless_it_says_otherwise(sit, clock):
    program, bo = sit()
    with connected(bo):
        for _ in range(4):
            program.view()
            clock(bo.client, 20)
        assert idleness(program) == ([0], [0])
        assert program.post("here").json()["warned"] == []


def test_a_take_back_does_not_wait_for_ever_for_an_idle_persons_answer(sit, clock):
    ann, bo = sit()
    with connected(ann, bo):
        ann.play("Done")
        bo.play("Done")
        bo.until(lambda seen: seen["you"]["can_ask_undo"] or seen["you"]["can_undo"])
        assert ann.post("undo", ask=True).json()["take_back"] == {"seat": 0, "waiting": [1]}
        clock(ann.client, PATIENCE + 15)
        assert idleness(ann) == ([1], [1])
        ann.post("stand-in", away=True, seat=1)
        assert ann.until(lambda seen: not seen["take_back"])["take_backs"] == [1, 0]


def test_a_game_is_not_played_out_by_bots_before_an_idle_persons_open_page(sit, clock):
    ann, bo = sit()
    with connected(bo):
        bo.post("stand-in", away=True)
        ann.view()
        clock(bo.client, 3600)
        assert bo.view()["bots"] == [None, "greedy"]


def window_with_an_answer():
    game, rng = cardwright.load("culturecapital", 3), random.Random(1)
    for seed in range(20):
        state = game.start(seed)
        while not state.over:
            asked = [seat for seat in state.to_act if automatic_move(state, seat, StoredSeat(HUMAN, "")) is None]
            if state.asking.manner == "window" and len(asked) == 1:
                return state
            state.play(state.to_act[0], rng.choice(state.moves(state.to_act[0])))
    pytest.fail("No window was found.")


def test_who_is_shown_as_idle_does_not_tell_who_holds_an_answer(sit, clock):
    people = sit(["human"] * 3, window_with_an_answer())
    with connected(*people):
        (holder,) = [number for number, person in enumerate(people) if person.view()["you"]["asked"]]
        clock(people[0].client, PATIENCE + 15)
        assert idleness(people[0]) == ([0, 1, 2], [0, 1, 2])
        assert people[holder].post("here").json()["idle"] == [number for number in range(3) if number != holder]
