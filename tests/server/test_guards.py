import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocketDisconnect

from cardwright.server.web import limits, middleware
from cardwright.server.web.limits import Rate
from tests.server.conftest import gather, open_table

WORDS = ["sleeper-archive", "winter", "human", "greedy", "order", "pick", "accept", "night-courier", "\ud800", "", "\0"]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["preset", "deck", "mode", "leader", "cards", *WORDS]), inner, max_size=2)
    ),
    max_leaves=5,
)
PLAUSIBLE = {
    "string": st.sampled_from(WORDS) | st.text(),
    "integer": st.integers(-1, 3) | st.sampled_from([2**63, -(2**64), 10**400]),
    "boolean": st.booleans(),
}


def bodies(schema, described):
    """Bodies of about the right shape, which get past the checking of types."""
    schema = described["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], schema)
    if "anyOf" in schema:
        return st.one_of([bodies(way, described) for way in schema["anyOf"]])
    if "properties" in schema:
        fields = {name: bodies(field, described) for name, field in schema["properties"].items()}
        required = {name: fields.pop(name) for name in schema.get("required", [])}
        return st.fixed_dictionaries(required, optional=fields)
    if "items" in schema:
        return st.lists(bodies(schema["items"], described), max_size=3)
    return PLAUSIBLE.get(schema.get("type"), ANYTHING)


def test_no_request_gets_a_500(client):
    described = client.get("/openapi.json").json()
    (host, _), (seat, _) = gather(client, "sleeper-archive", "Ann", "Bo"), open_table(client)
    key = client.post("/api/collections").json()["key"]
    cards = client.post("/api/games/join-the-world/card-sets").json()["set"]
    routes = [
        (path, method, route) for path, methods in described["paths"].items() for method, route in methods.items()
    ]
    statuses = set()

    @settings(max_examples=500, suppress_health_check=list(HealthCheck))
    @given(
        st.sampled_from([route for route in routes if not route[0].endswith(("hint", "reports", "print"))]), st.data()
    )
    def ask(chosen, data):
        path, method, route = chosen
        schema = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
        number = data.draw(PLAUSIBLE["integer"])
        blanks = {"table_id": seat.id, "lobby_id": host.id, "name": "sleeper-archive", "set_id": cards}
        url = "/".join(str(blanks.get(part[1:-1], number)) if "{" in part else part for part in path.split("/"))
        token = host.token if "lobbies" in path else key if "collections" in path else seat.token
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        reply = client.request(
            method, url, content=json.dumps(data.draw(bodies(schema, described) | ANYTHING)), headers=headers
        )
        assert reply.status_code == 200 or (reply.status_code < 500 and isinstance(reply.json()["detail"], str))
        statuses.add(reply.status_code)

    ask()
    assert {200, 409, 422} <= statuses


def test_a_rate_allows_a_burst_and_then_its_pace(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    rate = Rate("knocks", per_second=0.5, burst=3)
    for _ in range(3):
        rate.check("ann")
    with pytest.raises(HTTPException, match=r"Too many knocks\. Try again in 2 s"):
        rate.check("ann")
    rate.check("bo")
    now[0] += 2
    rate.check("ann")


def test_a_flood_of_talk_is_refused_for_that_seat_alone(client, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 100.0)
    ann, bo = open_table(client)
    replies = [ann.post("say", text="Hurry!") for _ in range(31)]
    assert [reply.status_code for reply in replies] == [200] * 30 + [429]
    assert replies[-1].headers["Retry-After"] == "1"
    assert bo.post("say", text="No.").status_code == 200
    assert "limit is 2000" in bo.post("say", text="x" * 2001).json()["detail"]


def test_too_many_requests_or_sockets_are_refused_with_the_reason(client, monkeypatch):
    ann, bo = open_table(client)
    monkeypatch.setattr(middleware, "MOST_SOCKETS", 1)
    with ann.socket() as first, bo.socket() as second, pytest.raises(WebSocketDisconnect) as closed:
        assert first.receive_json()["view"]
        second.receive_json()
    assert (closed.value.code, "limit of 1 sockets" in closed.value.reason) == (1013, True)
    client.app.state.services.rates.requests = Rate("requests", 0.001, 1)
    assert [client.get("/").status_code for _ in range(2)] == [200, 429]
