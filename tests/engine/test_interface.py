"""The public interface, as a program that uses Cardwright sees it."""

import copy
import json
import pickle

import pytest

import cardwright
from cardwright import IllegalMove, RecordError, UserError
from cardwright.testing.playing import play_on, stream
from cardwright.testing.snapshots import with_logs


def sleeper(moves=0):
    state = cardwright.load("sleeper-archive").start(7, first=0)
    play_on(state, stream("interface", 0), moves)
    return state


def do(state, seat, label):
    state.play(seat, next(move for move in state.moves(seat) if state.describe(seat, move).startswith(label)))


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: cardwright.load("chess"), "no game called 'chess'"),
        (lambda: cardwright.load("join-the-world", "3"), "2 to 4 players, not '3'"),
        (lambda: cardwright.load("join-the-world", options={"drw": 1}), "no option 'drw'. It has draw"),
        (lambda: cardwright.load("join-the-world", options={"track_length": 9}), "It can be 5, 3, 4, 6 or 7"),
        (lambda: cardwright.load("join-the-world", options={"preset": "easy"}), "It has balanced"),
        (lambda: cardwright.load("join-the-world", options=["draw"]), "must map names to values"),
        (lambda: cardwright.load("join-the-world", cards="missing.csv"), "Cannot read missing.csv"),
        (lambda: cardwright.load("join-the-world").start(first=2), "seat from 0 to 1"),
        (lambda: cardwright.load("join-the-world").start(seed=1.5), "whole number"),
        (lambda: cardwright.load("join-the-world").start(setup=[{"deck": "x"}, {}]), "takes nothing"),
        (lambda: cardwright.load("sleeper-archive").start(setup=[{}]), "each of the 2 seats"),
        (lambda: cardwright.load("sleeper-archive").start(setup=[{"deck": "x"}, {}]), "Choose order or people"),
        (lambda: cardwright.bot("clever"), "no bot called 'clever'"),
        (lambda: sleeper().view(2), "no seat 2"),
        (lambda: sleeper().moves(-1), "no seat -1"),
        (lambda: sleeper().say(0, " "), "nothing to say"),
        (lambda: sleeper().say(0, "x" * 2001), "limit is 2000"),
        (lambda: cardwright.bot("greedy").choose(sleeper(), 1), "Seat 1 has no move"),
    ],
)
def test_a_mistake_is_named(attempt, message):
    with pytest.raises(UserError, match=message):
        attempt()


@pytest.mark.parametrize("move", [-1, 10**30, None, "0", 1.0, True])
def test_only_an_offered_int_is_a_move(move):
    state = sleeper()
    before = state.record()
    with pytest.raises(IllegalMove):
        state.play(0, move)
    assert state.record() == before


def test_integers_of_other_libraries_serve_as_seats_and_moves():
    class Integer:
        def __init__(self, value):
            self.value = value

        def __index__(self):
            return self.value

    state = sleeper()
    state.play(Integer(0), Integer(cardwright.bot("greedy", 1).choose(state, Integer(0))))
    assert len(json.loads(state.record())["history"]) == 1


def test_lists_handed_out_are_the_callers_own():
    state = sleeper()
    before = with_logs(state.copy())
    for handed_out in (state.moves(0), state.to_act, state.log(0), state.view(0)["options"]):
        handed_out.clear()
    assert with_logs(state) == before


def test_an_option_given_outright_beats_its_preset():
    options = cardwright.load(
        "join-the-world", options={"draw": "paid_only", "preset": "balanced", "track_length": "3"}
    ).options
    assert (options["draw"], options["track_length"]) == ("paid_only", 3)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_states_copy_and_pickle(clone):
    state = sleeper(40)
    twin = clone(state)
    assert with_logs(twin) == with_logs(state)
    play_on(twin, stream("on", 0), 5)
    assert twin.record() != state.record()


def test_undo_goes_back_one_move_at_a_time_until_something_is_learned():
    state = sleeper()
    start = state.record()
    do(state, 0, "Replace")
    do(state, 0, "Replace")
    with pytest.raises(IllegalMove, match="nothing to take back"):
        state.undo(1)
    state.undo(0)
    state.undo(0)
    assert state.record() == start
    do(state, 0, "Replace")
    do(state, 0, "Done")
    with pytest.raises(IllegalMove, match="nothing to take back"):
        state.undo(0)


def test_another_seats_move_bars_undo():
    state = sleeper()
    do(state, 0, "Done")
    assert state.undoable(0) == 1
    do(state, 1, "Replace")
    assert state.undoable(0) == 0


def test_a_resampled_state_has_no_history():
    world = sleeper(20).resample(0, seed=1)
    assert world.log(0) == []
    for attempt in (world.record, lambda: world.undo(0)):
        with pytest.raises(RecordError, match="no history"):
            attempt()


def test_a_team_plays_on_until_everyone_has_conceded():
    state = cardwright.load("join-the-world").start(1, first=0)
    state.concede(0)
    assert (state.over, state.conceded, state.to_act) == (False, [0], [0])
    with pytest.raises(IllegalMove, match="already conceded"):
        state.concede(0)
    state.concede(1)
    restored = cardwright.restore(state.record())
    assert (restored.ending, restored.winners) == ("concession", [])


def test_a_record_carries_its_cards(tmp_path):
    sheet = tmp_path / "mine.csv"
    sheet.write_text("name,colour,value,copies\nMy Idea,green,3,20\nMy Dogma,red,-2,20\n")
    state = cardwright.load("join-the-world", cards=sheet).start(2**100)
    play_on(state, stream("mine", 0), 5)
    state.say(1, "“Hello” \\ {seat}")
    sheet.unlink()
    record = json.loads(state.record())
    assert (record["version"], record["seed"]) == (1, str(2**100))
    assert "My " in record["history"][0]["comment"]
    assert with_logs(cardwright.restore(state.record())) == with_logs(state)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "other"}, "not a Cardwright record"),
        ({"version": 2}, "format version 2"),
        ({"revision": 99}, "revision 99"),
        ({"seed": 7}, "'seed' is missing or of the wrong type"),
        ({"game": "chess"}, "no game called"),
        ({"cards": {"columns": ["name"], "rows": [[1]]}}, "'rows' of text"),
        ({"history": [{"seat": 0, "move": "fly"}]}, "Entry 1 .* no move called 'fly'"),
        ({"history": [{"seat": 0, "move": "done"}, {"seat": 0, "move": "done"}]}, "Entry 2 .* no move now"),
        ({"history": [{"seat": 0, "move": "choose-zone", "target": "moon"}]}, "'moon' is not a target"),
        ({"history": [7]}, "names no seat"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(changes, message):
    with pytest.raises(UserError, match=message):
        cardwright.restore(json.dumps(json.loads(sleeper().record()) | changes))


def test_text_that_is_no_record():
    with pytest.raises(RecordError, match="not JSON"):
        cardwright.restore("{")


def test_table_talk_neither_bars_undo_nor_is_undone():
    state = sleeper()
    do(state, 0, "Replace")
    state.say(1, "Are you sure?", aside=True)
    state.undo(0)
    restored = cardwright.restore(state.record())
    assert json.loads(restored.record())["history"] == [{"seat": 1, "say": "Are you sure?", "aside": True}]
