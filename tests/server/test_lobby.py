import pytest

from tests.server.conftest import Seat, gather, serve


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
