import json

import pytest
from starlette.websockets import WebSocketDisconnect

import cardwright
from tests.server.conftest import Seat, open_table


def test_a_program_plays_a_whole_game_against_a_bot(client):
    me, bot = open_table(client, "join-the-world", ["human", "greedy"], options={"preset": "balanced"})
    assert bot.token is None
    assert client.get(f"{me.path}/record").status_code == 409
    while not (seen := me.asked())["over"]:
        me.play()
    assert seen["moves"] == []
    assert cardwright.restore(client.get(f"{me.path}/record").text).winners == seen["view"]["winners"]


def test_bots_alone_finish_a_game(client):
    watcher, _ = open_table(client, "join-the-world", ["random", "greedy"])
    assert watcher.until(lambda seen: seen["over"])["view"]["ending"]


def test_a_repeated_answer_plays_once_and_an_outdated_one_is_refused(client):
    ann, _ = open_table(client)
    first = ann.answer_to("Replace")
    after = ann.post("moves", **first).json()
    assert after["decision"] != first["decision"]
    assert ann.post("moves", **first).json() == after
    ann.play("Replace")
    assert ann.post("moves", **first).status_code == 409
    assert ann.post("moves", decision=ann.view()["decision"], move=-1).status_code == 422
    assert json.dumps(ann.view()).count('"picked"') == 2


def test_a_decision_is_the_seats_own(client):
    ann, bo = open_table(client)
    waiting, mine = bo.view(), ann.view()["decision"]
    bo.post("say", text="Take your time.")
    assert ann.view()["decision"] == mine
    ann.play("Replace")
    assert (bo.view()["decision"], bo.view()["view"]) == (waiting["decision"], waiting["view"])


def test_undo_never_reuses_a_decision_and_keeps_what_was_said(client):
    ann, bo = open_table(client)
    start = ann.view()
    moved = ann.play("Replace")
    assert (start["you"]["can_undo"], moved["you"]["can_undo"]) == (False, True)
    bo.post("say", text="Sure?")
    assert bo.post("undo").status_code == 422
    undone = ann.post("undo", decision=moved["decision"]).json()
    assert (undone["view"], undone["log"]["lines"][-1]["text"]) == (start["view"], "Player 2 said: “Sure?”")
    assert undone["decision"] > moved["decision"] > start["decision"]
    assert ann.post("undo", decision=moved["decision"]).status_code == 409


def test_conceding_ends_a_duel_and_hands_a_teammates_seat_to_a_bot(client):
    ann, bo = open_table(client)
    assert bo.post("concede").json()["view"]["winners"] == [0]
    ann, bo = open_table(client, "join-the-world")
    ann.post("concede")
    assert (bo.asked()["bots"], ann.view()["moves"]) == (["greedy", None], [])


def test_a_seat_and_a_spectator_get_no_hidden_card_and_no_seed(client):
    ann, bo = open_table(client, "join-the-world")
    hand = [card["design"] for card in ann.view()["view"]["board"]["hand"][0]["cards"]]
    seed = str(ann.table.state.opening().seed)
    for other in (bo, Seat(client, ann.id, None)):
        sent = json.dumps(other.view())
        assert not any(secret in sent for secret in [*hand, seed, ann.token])
    assert len(hand) == 7


def test_only_a_seats_own_token_moves_it(client):
    ann, bo = open_table(client)
    stranger, _ = open_table(client)
    answer = ann.answer_to("Done")
    for headers in ({}, stranger.headers, {"Authorization": "Basic abc"}, {"Authorization": "Bearer"}):
        assert client.post(f"{ann.path}/moves", headers=headers, json=answer).status_code == 401
    assert client.get(f"{ann.path}/view", headers=stranger.headers).status_code == 401
    assert bo.post("moves", **answer | {"decision": bo.view()["decision"]}).status_code == 422
    assert client.get("/api/tables/nonesuch/view").status_code == 404


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "\ud800"}, "game"),
        ({"seats": ["human"]}, "for 2 players"),
        ({"seats": ["human"] * 50}, "for 2 players"),
        ({"seats": ["human", "genius"]}, "no bot called 'genius'"),
        ({"seats": "human"}, "seats: Input should be a valid list"),
        ({"options": {"declare": []}}, "Option declare cannot be"),
        ({"options": {"preset": {}}}, "no preset"),
        ({"first": 5}, "seat from 0 to 1"),
        ({"setup": [{"deck": 5}, None]}, "A deck is a starter deck's name"),
        ({"seed": 1}, "seed: Extra inputs are not permitted"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(client, changes, message):
    body = json.dumps({"game": "sleeper-archive", "seats": ["human", "greedy"]} | changes)
    reply = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert message in reply.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status"),
    [("{", 422), ('{"text": "\\ud800"}', 422), ('{"text": ""}', 422), ("[" * 50_000, 400), (" " * 70_000, 413)],
    ids=["not JSON", "not Unicode", "empty", "too deep", "too large"],
)
def test_a_bad_body_is_refused(client, body, status):
    ann, _ = open_table(client)
    before = ann.view()
    reply = client.post(f"{ann.path}/say", content=body, headers=ann.headers | {"Content-Type": "application/json"})
    assert (reply.status_code, ann.view()) == (status, before)


def test_the_socket_pushes_what_a_viewer_can_see_and_nothing_else(client):
    ann, bo = open_table(client)
    with client.websocket_connect(f"{ann.path}/socket") as socket:
        socket.send_json({"token": bo.token})
        first = socket.receive_json()
        assert first == bo.view()
        ann.play("Replace")
        ann.play("Done")
        pushed = socket.receive_json()
        assert [line["text"] for line in pushed["log"]["lines"]] == ["Player 1 replaced 1 card of the opening hand."]
        assert (pushed["log"]["start"], pushed["moves"]) == (len(first["log"]["lines"]), bo.view()["moves"])


@pytest.mark.parametrize(
    ("headers", "greeting"), [({"Origin": "http://other.test"}, {"token": None}), ({}, {"token": "wrong"}), ({}, [])]
)
def test_the_socket_refuses_strangers(client, headers, greeting):
    ann, _ = open_table(client)
    with (
        pytest.raises(WebSocketDisconnect) as closed,
        client.websocket_connect(f"{ann.path}/socket", headers=headers) as socket,
    ):
        socket.send_json(greeting)
        socket.receive_json()
    assert closed.value.code == 4403


def test_the_pages_and_the_description_of_the_interface(client):
    home = client.get("/")
    assert all(f'data-game="{name}"' in home.text for name in cardwright.game_names())
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    assert '<li id="S-20" class="rule">' in client.get("/games/sleeper-archive/rules").text
    assert "/api/tables/{table_id}/moves" in client.get("/openapi.json").json()["paths"]
    for missing in ("/games/chess/rules", "/games/sleeper-archive/turn.py", "/tables/nonesuch"):
        assert client.get(missing).status_code == 404
