"""A new device asks for a seat, and the others agree."""

import time

import pytest
from starlette.websockets import WebSocketDisconnect

from cardwright.server.tables import claims
from tests.server.conftest import Seat, gather, open_table, pushed, serve


def ask(person, seat=0):
    """A new device at this person's table."""
    claim = Seat(person.client, person.id, None).post("claims", seat=seat).json()
    device = Seat(person.client, person.id, claim["token"])
    device.request = {"seat": seat, "code": claim["code"]}
    return device


def reply(person, device, allow=True):
    return person.post("claims/reply", **device.request, allow=allow)


@pytest.mark.parametrize("over", [False, True])
def test_a_new_device_sees_nothing_until_the_other_agrees(client, over):
    ann, bo = open_table(client, names=["Ann", "Bo"])
    if over:
        bo.post("concede")
    phone = ask(ann)
    assert bo.view()["claims"] == [phone.request | {"agreed": []}]
    assert (phone.post("say", text="Hi").status_code, reply(phone, phone).status_code) == (401, 401)
    assert (phone.standing()["seatless"], phone.standing()["seat"]) == ("asked", None)
    reply(bo, phone)
    assert (phone.view()["view"]["seat"], bo.view()["claims"], bo.view()["given_away"]) == (0, [], [0])
    assert ann.post("say", text="Hi").status_code == 401


def test_a_request_ends_when_it_is_refused_withdrawn_or_the_holder_is_heard_from(client):
    ann, bo = open_table(client)
    for end in (
        lambda phone: reply(bo, phone, False),
        lambda phone: phone.post("claims/withdraw"),
        lambda _: ann.view(),
    ):
        end(phone := ask(ann))
        reply(bo, phone)
        assert (phone.standing()["seatless"], phone.standing()["seat"], bo.view()["claims"]) == (None, None, [])


def test_agreeing_to_one_request_does_not_admit_another(client):
    ann, bo = open_table(client)
    friend, stranger = ask(ann), ask(ann)
    reply(bo, friend)
    assert stranger.standing()["seatless"] == "asked"


def test_only_the_seat_of_a_person_who_has_company_and_is_not_using_it_can_be_asked_for(client):
    ann, _ = open_table(client)
    alone, _ = open_table(client, seats=["human", "random"])
    with ann.socket() as hers:
        hers.receive_json()
        asked = [
            Seat(client, id_, None).post("claims", seat=seat)
            for id_, seat in [(ann.id, 0), (alone.id, 0), (alone.id, 1)]
        ]
    assert [each.status_code for each in asked] == [409, 409, 422]


def test_everyone_present_is_asked_but_silence_blocks_nothing(clock, client, monkeypatch):
    ann, bo, cy = open_table(client, "join-the-world", ["human"] * 3)
    with cy.socket() as theirs:
        theirs.receive_json()
        reply(bo, phone := ask(ann))
        clock(client, 0)
        assert phone.standing()["seatless"] == "asked"
        monkeypatch.setattr(claims, "time", lambda: time.time() + claims.TIME_TO_OBJECT)
        clock(client, 0)
        assert phone.standing()["seat"] == 0


def test_a_rival_who_agrees_with_themself_is_named_and_cannot_keep_the_seat(tmp_path):
    with serve(tmp_path) as client:
        ann, bo = open_table(client, names=["Ann", "Bo"])
        reply(bo, earlier := ask(ann))
        for _ in range(12):
            reply(bo, thief := ask(ann))
    with serve(tmp_path) as client:
        ann.client = thief.client = earlier.client = client
        assert (ann.standing()["seatless"], ann.standing()["agreed"]) == ("given_away", ["Bo"])
        link = Seat(client, ann.id, thief.post("new-token").json()["token"])
        with thief.socket() as theirs:
            theirs.receive_json()
            assert ann.post("claims/take-back").status_code == 200
            with pytest.raises(WebSocketDisconnect):
                theirs.receive_json()
        assert ann.view()["view"]["seat"] == 0
        assert [each.post("claims/take-back").status_code for each in (thief, earlier)] == [401, 401]
        assert link.post("exchange").status_code == 401


def test_a_place_in_a_lobby_is_given_in_the_same_way_and_can_be_taken_back_in_the_game(client, monkeypatch):
    ann, bo, cy = gather(client, "commons", "Ann", "Bo", "Cy")
    with cy.socket("lobbies") as theirs:
        theirs.receive_json()
        reply(bo, phone := ask(ann))
        pushed(theirs, lambda lobby: [claim["agreed"] for claim in lobby["claims"]] == [[1]])
        monkeypatch.setattr(claims, "TIME_TO_OBJECT", 0)
        pushed(theirs, lambda lobby: not lobby["claims"])
    assert phone.arrange("start").json() == {"started": True}
    assert ann.standing()["seatless"] == "given_away"
    ann.post("claims/take-back")
    assert ann.view()["view"]["seat"] == 0


def test_a_lost_phone_with_the_page_open_does_not_keep_the_seat(clock, client, monkeypatch):
    ann, bo = open_table(client)
    with ann.socket() as hers:
        hers.receive_json()
        clock(client, claims.UNTOUCHED_FOR)
        reply(bo, phone := ask(ann))
        assert phone.standing()["seatless"] == "asked"
        monkeypatch.setattr(claims, "TIME_TO_OBJECT", 0)
        clock(client, 1)
        assert phone.standing()["seat"] == 0


@pytest.mark.parametrize("starts_at", ["never", "link", "exchanged"])
def test_a_link_moves_a_place_out_of_a_lobby_once_even_if_the_game_starts_meanwhile(client, starts_at):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    link = Seat(client, bo.id, bo.post("new-token").json()["token"])
    if starts_at == "link":
        ann.arrange("start")
    phone = Seat(client, bo.id, link.post("exchange").json()["token"])
    assert (bo.standing()["seat"], link.post("exchange").status_code) == (1, 401)
    if starts_at == "exchanged":
        ann.arrange("start")
    if phone.lobby()["started"]:
        phone.view()
    assert [each.standing()["seat"] for each in (phone, bo, link)] == [1, None, None]


def test_a_link_dies_when_its_place_is_taken_back(client):
    ann, bo = gather(client, "commons", "Ann", "Bo")
    reply(bo, thief := ask(ann))
    link = Seat(client, ann.id, thief.post("new-token").json()["token"])
    ann.post("claims/take-back")
    assert link.post("exchange").status_code == 401
