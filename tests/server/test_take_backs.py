"""Taking moves back: alone with bots, by agreement, and one pick at a time."""

import asyncio
from contextlib import ExitStack

import pytest

import cardwright
from cardwright.server.tables.bot_pool import BotPool
from tests.seeding import store_table, token
from tests.server.conftest import Seat, gather, open_table, serve

PEOPLE = ["human"] * 3


@pytest.fixture
def sit(tmp_path):
    """Seats at a seeded table. `sit.again()` restarts the server under them."""
    seats = []

    def start():
        stack.close()
        client = stack.enter_context(serve(tmp_path))
        for seat in seats:
            seat.client = client

    def sit(state, players, **terms):
        store_table(tmp_path, "here", state, players, **terms)
        seats.extend(Seat(None, "here", token(number)) for number, player in enumerate(players) if player == "human")
        start()
        return seats

    sit.again = start
    with ExitStack() as stack:
        yield sit


def dealt(game, players=2, seed=1):
    return cardwright.load(game, players).start(seed, first=0)


def played_until(game, players, condition):
    for seed in range(20):
        state, greedy = dealt(game, players, seed), cardwright.bot("greedy", seed)
        while not state.over:
            if condition(state):
                return state
            state.play(state.to_act[0], greedy.choose(state, state.to_act[0]))
    raise AssertionError("No game came to that.")


def can(state, seat, words):
    return seat in state.to_act and any(words in state.describe(seat, move) for move in state.moves(seat))


def undo(seat, **body):
    reply = seat.post("undo", **{"decision": seat.view()["decision"], "ask": True} | body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def position(seen):
    return seen["view"], seen["moves"], seen["log"]


def once_the_bots_rest(me):
    """Where several choose at once, a person is asked while bots are still thinking."""

    def at_rest():
        return not me.table.playing or (me.table.state.to_act == [0] and me.table.seats[0].waited_for)

    me.until(lambda _: me.client.portal.call(at_rest))
    return me.view()


def flags(seen):
    return seen["you"]["can_undo"], seen["you"]["can_ask_undo"]


def after_a_mulligan(sit, players=("human", "human"), **terms):
    """Ann has replaced a card, and so seen a new one."""
    seats = sit(dealt("sleeper-archive"), players, **terms)
    seats[0].play("Replace")
    seats[0].play("Done")
    return seats


def after_a_draft(sit, **terms):
    """Ann and then Bo have taken a card."""
    ann, bo, cy = sit(dealt("winter", 3), PEOPLE, **terms)
    before = ann.view()
    ann.play("Take")
    bo.play("Take")
    return ann, bo, cy, before


@pytest.mark.parametrize("words", ["Take", "Incorporate", "Pass"])
def test_against_bots_undo_returns_to_my_last_decision(sit, words):
    (me,) = sit(played_until("winter", 3, lambda state: can(state, 0, words)), ["human", "greedy", "greedy"])
    before = me.asked()
    label = next(offer["label"] for offer in before["moves"] if words in offer["label"])
    stale = me.play(words)
    while stale["you"]["in_chain"]:
        before, label, stale = stale, stale["moves"][0]["label"], me.play()
    later = me.asked()
    assert (flags(later), later["you"]["undo_label"]) == ((True, False), label)
    undone = undo(me, decision=stale["decision"])
    assert (position(undone), undone["take_backs"]) == (position(before), [1, 0, 0])
    assert undo(me, decision=stale["decision"]) == undone
    assert me.post("undo", decision=stale["decision"]).status_code == 409


@pytest.mark.parametrize("game", cardwright.game_names())
def test_undo_retraces_my_decisions_to_the_start(sit, game):
    (me,) = sit(dealt(game), ["human", "greedy"])
    met = []
    while len(met) < 12 and not once_the_bots_rest(me)["over"]:
        met.append(me.view())
        me.play()
    once_the_bots_rest(me)
    sit.again()
    for before in reversed(met):
        assert position(undo(me)) == position(before)
    assert flags(me.view()) == (False, False)


def test_the_last_move_comes_back_until_a_rematch_is_opened(sit):
    (me,) = sit(dealt("join-the-world"), ["human", "greedy"])
    for then_rematch in (False, True):
        while not me.asked()["over"]:
            me.play()
        if not then_rematch:
            assert not undo(me)["over"]
            assert me.client.get(f"{me.path}/record").status_code == 409
    me.post("rematch")
    assert (flags(me.view()), me.post("undo").status_code) == ((False, False), 422)


def test_a_concession_stands(sit):
    ann, bo, cy, _ = after_a_draft(sit)
    undo(ann)
    bo.post("concede")
    assert (flags(ann.view()), cy.view()["take_back"]) == ((False, False), None)


def test_a_bot_drops_what_it_thought_before_a_take_back(sit, monkeypatch):
    thoughts = []

    async def think(self, name, table, seat):
        moves = table.state.moves(seat)
        thoughts.append(asyncio.Event())
        await thoughts[-1].wait()
        return moves[-1:]

    monkeypatch.setattr(BotPool, "choose", think)
    (me,) = sit(dealt("winter"), ["human", "greedy"])
    me.play("Take")
    me.until(lambda _: thoughts)
    undo(me)
    moved = me.play("Take")
    me.client.portal.call(thoughts[0].set)
    assert position(me.until(lambda _: len(thoughts) == 2)) == position(moved)


def test_with_people_it_takes_everyones_agreement_and_survives_a_restart(sit):
    ann, bo, cy, before = after_a_draft(sit)
    assert (flags(ann.view()), ann.post("undo").status_code) == ((False, True), 422)
    assert undo(ann)["take_back"] == undo(ann)["take_back"] == {"seat": 0, "waiting": [1, 2]}
    bo.post("take-back", allow=True)
    sit.again()
    assert ann.post("take-back", allow=True).json()["take_back"] == {"seat": 0, "waiting": [2]}
    assert cy.post("take-back", allow=True).json()["take_back"] is None
    sit.again()
    assert (position(ann.view()), bo.view()["take_backs"]) == (position(before), [1, 0, 0])


def test_a_refusal_settles_that_move(sit):
    ann, bo, cy, _ = after_a_draft(sit)
    undo(ann)
    assert ann.post("take-back", allow=False).json()["take_back_refused"] is None
    undo(ann)
    cy.post("take-back", allow=False)
    assert [seat.view()["take_back_refused"] for seat in (ann, bo, cy)] == [2, None, None]
    assert (flags(ann.view()), ann.post("undo", ask=True).status_code) == ((False, False), 409)
    assert bo.post("take-back", allow=True).json()["take_backs"] == [0, 0, 0]
    while not ann.view()["you"]["asked"]:
        next((seat.play() for seat in (bo, cy) if seat.view()["you"]["asked"]), None)
    assert ann.play()["take_back_refused"] is None


def test_playing_on_lets_a_request_lapse(sit):
    ann, _, cy, _ = after_a_draft(sit)
    undo(ann)
    assert cy.play("Take")["take_back"] is None


def test_a_stand_in_is_not_asked_and_holds_still(sit):
    ann, bo, cy, before = after_a_draft(sit)
    asked = undo(ann)
    cy.post("stand-in", away=True)
    assert (position(ann.view()), ann.view()["take_back"]["waiting"]) == (position(asked), [1])
    bo.post("stand-in", away=True)
    assert position(ann.until(lambda seen: not seen["take_back"])) == position(before)


@pytest.mark.parametrize("terms", [{"take_backs": False}, {"stakes": ["one", "other"]}])
@pytest.mark.parametrize("rival", ["human", "greedy"])
def test_turned_off_or_for_the_stake_only_free_moves_come_back(sit, terms, rival):
    ann, *_ = sit(dealt("sleeper-archive"), ["human", rival], **terms)
    ann.play("Replace")
    assert undo(ann)["take_backs"] == [0, 0]
    ann.play("Replace")
    assert (flags(ann.play("Done")), ann.post("undo", ask=True).status_code) == ((False, False), 422)


def test_the_setting_goes_from_lobby_to_table_to_rematch(client):
    ann, bo = gather(client, "sleeper-archive", "Ann", "Bo")
    assert bo.lobby()["take_backs"] is True
    ann.arrange("settings", take_backs=False)
    assert ann.arrange("settings", patience=30).json()["take_backs"] is False
    ann.arrange("start")
    ann.post("concede")
    assert Seat(client, ann.post("rematch").json()["id"], ann.token).lobby()["take_backs"] is False
    ann, _ = open_table(client, take_backs=False)
    ann.play("Replace")
    assert flags(ann.play("Done")) == (False, False)


@pytest.mark.parametrize("asking", [False, True])
def test_anothers_unfinished_chain_shows_in_no_flag_and_no_request(sit, asking):
    if asking:
        ann, bo = after_a_mulligan(sit)
        undo(ann)
    else:
        ann, bo = sit(dealt("sleeper-archive"), PEOPLE[:2])
        assert flags(ann.play("Done")) == (True, False)
    before = ann.view()
    pick = bo.play("Replace")["you"]["picks"][0]
    assert ann.view() == before
    undo(bo, target=pick)
    assert ann.view() == before


def test_changing_a_secret_choice_leaves_the_others_theirs(sit):
    def all_choose(state):
        return len(state.to_act) == 3 and state.asking.manner == "secret" and all(map(state.worth_asking, range(3)))

    ann, bo, _ = sit(played_until("culturecapital", 3, all_choose), PEOPLE)
    ann.play()
    chosen = bo.play()
    assert undo(ann)["take_backs"] == [0, 0, 0]
    assert bo.view()["you"] == chosen["you"]
    assert ann.table.state.asking.sealed(1) and not ann.table.state.asking.sealed(0)


def test_anothers_pass_in_a_window_shows_in_no_flag(sit):
    def all_may_answer(state):
        return len(state.to_act) == 3 and state.asking.manner == "window" and all(map(state.worth_asking, range(3)))

    ann, bo, _ = sit(played_until("commons", 3, all_may_answer), PEOPLE)
    before = ann.play("Pass")
    passed = bo.play("Pass")
    assert ann.view() == before
    assert undo(ann)["you"]["asked"]
    assert bo.view() == passed


def test_one_pick_can_be_unchosen_even_after_a_restart(sit):
    ann, _ = sit(dealt("sleeper-archive"), PEOPLE[:2])
    stale = [ann.play("Replace") for _ in range(3)][-1]
    first, second, third = stale["you"]["picks"]
    sit.again()
    for _ in range(2):
        assert undo(ann, target=second, decision=stale["decision"])["you"]["picks"] == [first, third]
    assert undo(ann, target=first, decision=stale["decision"])["you"]["picks"] == [third]
    assert ann.post("undo", target="card:9999").status_code == 422
    assert "replaced 1 card" in str(ann.play("Done")["log"])
    assert (undo(ann)["take_back"]["seat"], ann.view()["you"]["picks"]) == (0, [])


def test_a_story_about_a_move_taken_back_becomes_plain_talk(sit):
    def deploys_a_project(state):
        tried = [state.copy() for _ in state.moves(0)] if state.to_act == [0] and not state.in_chain(0) else []
        for trial, move in zip(tried, state.moves(0), strict=False):
            trial.play(0, move)
            if len(trial.occasions) > len(state.occasions) > 0 and state.occasions[-1].teller == 0:
                return move
        return None

    state = played_until("commons", 2, deploys_a_project)
    (me,) = sit(state, ["human", "greedy"])
    me.post("moves", decision=me.view()["decision"], move=deploys_a_project(state))
    assert "told a story about" in str(me.post("say", text="Once.").json()["log"])
    me.asked()
    log = str(undo(me)["log"])
    assert "said: “Once.”" in log and "told a story" not in log


def test_a_shortcut_does_not_answer_the_question_that_came_back(sit):
    state = played_until("sleeper-archive", 2, lambda state: can(state, 0, "Pass") and can(state, 0, "Move"))
    (me,) = sit(state, ["human", "greedy"])
    before = me.view()
    me.post("shortcuts", name="pass-turn", on=True)
    me.asked()
    assert undo(me)["you"]["shortcuts"] == before["you"]["shortcuts"]
    assert position(me.view()) == position(before)


def test_always_allow_is_offered_at_a_request_and_is_the_preference(sit):
    state = played_until("commons", 3, lambda state: can(state, 0, "Allow"))
    (me,) = sit(state, ["human", "greedy", "greedy"])
    before = me.view()
    assert [each["label"] for each in before["you"]["shortcuts"] if each["offered"]] == ["Always allow"]
    allowed = me.post("shortcuts", name="always-allow", on=True).json()
    assert allowed["you"]["always_allow"]
    assert "You allowed" in str(allowed["log"]["lines"][len(before["log"]["lines"]) :])
    me.asked()
    undo(me)
    sit.again()
    assert (position(me.view()), me.view()["you"]["always_allow"]) == (position(before), True)
