"""People coming, going and changing devices."""

import weakref

import pytest
from starlette.websockets import WebSocketDisconnect

import cardwright
from cardwright.server.tables import presence, registry
from cardwright.server.web.routes import sockets
from tests.seeding import store_table, token
from tests.server.conftest import Seat, open_table, serve


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(presence, "GRACE", 0)
    monkeypatch.setattr(presence, "GONE_AFTER", 0)
    monkeypatch.setattr(registry, "SWEEP_SECONDS", 0.005)


def test_the_table_shows_who_is_here_and_how_many_watch(client):
    ann, bo = open_table(client)
    with ann.socket() as hers:
        assert hers.receive_json()["presence"] == ["here", "away"]
        with Seat(client, ann.id, None).socket():
            assert hers.receive_json()["spectators"] == 1
        assert hers.receive_json()["spectators"] == 0
        with bo.socket():
            assert hers.receive_json()["presence"] == ["here", "here"]


def test_a_bot_takes_over_for_someone_who_left_and_hands_the_seat_back(tmp_path, hasty):
    store_table(tmp_path, "here", cardwright.load("sleeper-archive").start(1, first=0), ["human"] * 2, patience=0.01)
    with serve(tmp_path) as client:
        ann, bo = (Seat(client, "here", token(seat)) for seat in (0, 1))
        with bo.socket():
            assert bo.asked()["bots"] == ["greedy", None]
            with ann.socket() as hers:
                assert hers.receive_json()["bots"] == [None, None]
                bo.play("Done")
                assert ann.asked()["moves"]


def test_a_game_that_everyone_leaves_is_kept_for_them_and_leaves_memory(tmp_path, hasty, monkeypatch):
    monkeypatch.setattr(registry, "IDLE_SECONDS", 0.05)
    store_table(tmp_path, "here", cardwright.load("sleeper-archive").start(1, first=0), ["human"] * 2, patience=0.01)
    with serve(tmp_path) as client:
        ann = Seat(client, "here", token(0))
        before = ann.view()
        table = weakref.ref(ann.table)
        while client.app.state.services.tables._autoplays:
            client.get("/openapi.json")
        assert ann.view() == before
        assert table() is None


def test_a_bot_can_be_seated_only_for_someone_who_is_gone(client, monkeypatch):
    ann, bo = open_table(client)
    assert bo.post("stand-in", away=True, seat=0).status_code == 409
    monkeypatch.setattr(presence, "GONE_AFTER", 0)
    assert bo.post("stand-in", away=True, seat=0).json()["bots"] == ["greedy", None]
    assert bo.asked()["moves"]
    assert ann.post("stand-in", away=False).json()["bots"] == [None, None]


def test_a_seat_moves_to_another_device_once_its_new_token_is_used(client):
    ann, _ = open_table(client)
    with ann.socket() as old:
        old.receive_json()
        moved = Seat(client, ann.id, ann.post("new-token").json()["token"])
        assert ann.view()["view"]["seat"] == moved.view()["view"]["seat"] == 0
        with pytest.raises(WebSocketDisconnect) as closed:
            old.receive_json()
    assert "another device" in closed.value.reason
    assert ann.post("concede").status_code == 401


def test_a_covered_device_learns_only_whose_turn_it_is(client):
    ann, bo = open_table(client, "join-the-world")
    watcher = Seat(client, ann.id, None)
    with watcher.socket(beside=[ann.token, bo.token, "guess"]) as covered:
        seen = covered.receive_json()
        assert seen.pop("beside") == [{"seat": 0, "asked": True}, {"seat": 1, "asked": False}]
        assert seen == watcher.view()


def test_a_link_that_moves_a_seat_works_once_and_a_lost_reply_loses_no_seat(client):
    ann, _ = open_table(client)
    link = Seat(client, ann.id, ann.post("new-token").json()["token"])
    phone = Seat(client, ann.id, link.post("exchange").json()["token"])
    assert (link.post("exchange").status_code, link.post("concede").status_code) == (401, 401)
    assert ann.view()["view"]["seat"] == phone.view()["view"]["seat"] == 0
    assert ann.post("exchange").status_code == 401
    assert phone.post("exchange").json() == {"token": phone.token}


def test_a_socket_that_stops_keeping_itself_alive_is_closed(client, monkeypatch):
    monkeypatch.setattr(sockets, "LONGEST_SILENCE", 0.01)
    ann, _ = open_table(client)
    with ann.socket() as hers:
        hers.receive_json()
        hers.send_json({"keep_alive": True})
        with pytest.raises(WebSocketDisconnect) as closed:
            hers.receive_json()
    assert closed.value.code == 1013


@pytest.mark.parametrize(
    ("seats", "given", "names"),
    [
        (["human", "greedy"], ["Robin", None], ["Robin", "Jay"]),
        (["greedy", "human"], ["Ann", "ann"], ["Ann 2", "ann"]),
        (["human", "human"], [None, "Player 1"], ["Player 1 2", "Player 1"]),
        (["human", "human"], ["x" * 24] * 2, ["x" * 24, "x" * 22 + " 2"]),
    ],
)
def test_no_two_seats_have_one_name(client, seats, given, names):
    assert open_table(client, seats=seats, names=given)[0].view()["view"]["players"] == names
