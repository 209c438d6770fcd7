import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.conftest import Seat, gather, pushed, serve


def names(seat):
    return [place["name"] for place in seat.lobby()["places"]]


def test_friends_gather_settle_the_table_and_play_under_the_same_tokens(client):
    ann, bo = gather(client, "winter", "Ann", "Bo")
    ann.arrange("bots", bot="random")
    bo.arrange("places/1", choice="texas")
    assert ann.arrange("places/0", choice="texas").json()["detail"] == "Bo already has Texas."
    ann.arrange("places/1", move_up=True)
    ann.arrange("settings", first=0)
    assert names(bo) == ["Bo", "Ann", "Wren"]
    assert ann.arrange("start").json() == bo.lobby() == {"started": True}

    seen = bo.view()
    assert (seen["view"]["players"], seen["view"]["seat"], seen["bots"]) == (
        ["Bo", "Ann", "Wren"],
        0,
        [None, None, "random"],
    )
    assert (bo.table.state.first, bo.table.state.opening().setup[0]) == (1, {"faction": "texas"})
    assert client.post(f"/api/lobbies/{ann.id}/join", json={"name": "Cy"}).status_code == 409


def test_a_lobby_starts_with_the_recommended_preset(client):
    (ann,) = gather(client, "join-the-world", "Ann")
    assert ann.lobby()["options"]["draw"] == "replace"
    assert "for 2 to 4 players" in ann.arrange("start").json()["detail"]


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("start", {}),
        ("settings", {"first": 1}),
        ("bots", {"bot": "greedy"}),
        ("places/0", {"name": "Fool"}),
        ("places/0/remove", {}),
        ("places/1", {"move_up": True}),
    ],
)
def test_only_the_host_runs_the_lobby(client, action, body):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    before = ann.lobby()
    assert bo.arrange(action, **body).status_code == 403
    assert Seat(client, ann.id, None).arrange(action, **body).status_code == 401
    assert ann.lobby() == before


def test_a_person_takes_a_bots_place_until_the_table_is_full(client):
    (ann,) = gather(client, "sleeper-archive", "Ann")
    ann.arrange("bots", bot="greedy")
    joins = [client.post(f"/api/lobbies/{ann.id}/join", json={"name": name}) for name in ("Bo", "Cy")]
    assert [reply.status_code for reply in joins] == [200, 409]
    assert names(ann) == ["Ann", "Bo"]


def test_when_the_host_leaves_another_takes_over(client):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    ann.arrange("places/0/remove")
    assert bo.lobby()["host"] == bo.lobby()["you"]["key"]
    assert ann.arrange("start").status_code == 401


@pytest.mark.parametrize(
    ("name", "message"),
    [(" ", "Give a name"), ("ANN", "already"), ("x" * 25, "limit is 24"), ("a\u202eb", "U+202E"), ("a\0", "U+0000")],
)
def test_a_bad_name_is_refused(client, name, message):
    (ann,) = gather(client, "commons", "Ann")
    assert message in client.post(f"/api/lobbies/{ann.id}/join", json={"name": name}).json()["detail"]


def test_a_lobby_outlasts_a_restart(tmp_path):
    with serve(tmp_path) as client:
        ann, _ = gather(client, "commons", "Ann", "Bo")
        before = ann.lobby()
    with serve(tmp_path) as ann.client:
        assert ann.lobby() == before


def test_my_tables_say_where_it_is_my_turn(client):
    waiting, _ = gather(client, "commons", "Ann", "Bo")
    ann, bo = gather(client, "sleeper-archive", "Ann", "Bo")
    ann.arrange("settings", first=1)
    ann.arrange("start")
    held = [{"id": seat.id, "token": seat.token} for seat in (waiting, ann, bo)] + [{"id": ann.id, "token": "guess"}]
    standings = client.post("/api/standings", json={"seats": held}).json()
    assert [(each["status"], each["your_turn"]) for each in standings] == [
        ("lobby", False),
        ("playing", False),
        ("playing", True),
        ("unknown", False),
    ]


def test_a_bot_gives_up_its_name_to_a_person(client):
    (ann,) = gather(client, "commons", "Ann")
    ann.arrange("bots", bot="random")
    client.post(f"/api/lobbies/{ann.id}/join", json={"name": "wren"})
    assert names(ann) == ["Ann", "Robin", "wren"]


def test_a_lobby_is_pushed_until_it_starts(client):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    with bo.socket("lobbies") as his:
        assert his.receive_json() == bo.lobby()
        with ann.socket("lobbies"):
            assert [place["presence"] for place in his.receive_json()["places"]] == ["here", "here"]
            ann.arrange("settings", first=1)
            assert his.receive_json()["first"] == 1
            ann.arrange("start")
            assert his.receive_json() == {"started": True}
    with Seat(client, ann.id, None).socket("lobbies") as late:
        assert late.receive_json() == {"started": True}


@pytest.mark.parametrize(("exists", "token"), [(True, "guess"), (False, None)])
def test_a_lobbys_socket_refuses_a_wrong_token_or_id(client, exists, token):
    (ann,) = gather(client, "commons", "Ann")
    stranger = Seat(client, ann.id if exists else "none", token)
    with stranger.socket("lobbies") as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4403


def test_someone_whom_the_host_removes_is_told_so(client):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    with bo.socket("lobbies") as his:
        his.receive_json()
        ann.arrange("places/1/remove")
        with pytest.raises(WebSocketDisconnect):
            his.receive_json()
    assert bo.standing()["seatless"] == "left_out"
    assert Seat(client, "none", bo.token).standing()["seatless"] == "no_table"


def test_the_hosts_part_passes_on_while_the_host_is_gone(clock, client):
    ann, _, cy = gather(client, "commons", "Ann", "Bo", "Cy")
    with cy.socket("lobbies") as theirs:
        assert theirs.receive_json()["host"] == 0
        clock(client, 31)
        pushed(theirs, lambda lobby: lobby["host"] == 2)
        assert cy.arrange("settings", first=2).status_code == 200
        assert ann.lobby()["host"] == 0
        assert cy.arrange("start").status_code == 403
        clock(client, 31)
        assert cy.arrange("start").json() == {"started": True}
    assert ann.view()["view"]["seat"] == 0


def test_a_host_who_is_idle_with_the_page_open_blocks_nobody_and_loses_nothing(clock, client):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    with ann.socket("lobbies") as hers, bo.socket("lobbies") as his:
        hers.receive_json()
        his.receive_json()
        clock(client, 121)
        pushed(his, lambda lobby: lobby["host"] == 1)
        assert bo.arrange("bots", bot="random").status_code == 200
        hers.send_json({"input": True})
        pushed(his, lambda lobby: lobby["host"] == 0)
