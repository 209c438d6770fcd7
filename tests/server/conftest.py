import time
from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

from cardwright.server.lobbies import registry as lobbies
from cardwright.server.storage.store import Store
from cardwright.server.tables import absences, presence, registry
from cardwright.server.tables.registry import Tables
from cardwright.server.web.app import create_app


class Seat:
    """One viewer of one table, over HTTP."""

    def __init__(self, client, table_id, token):
        self.client, self.id, self.token, self.path = client, table_id, token, f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @property
    def table(self):
        return self.client.app.state.services.tables._autoplays[self.id].table

    def lobby(self):
        return self.client.get(f"/api/lobbies/{self.id}", headers=self.headers).json()

    def arrange(self, action, **body):
        return self.client.post(f"/api/lobbies/{self.id}/{action}", headers=self.headers, json=body)

    @contextmanager
    def socket(self, of="tables", **greeting):
        with self.client.websocket_connect(f"/api/{of}/{self.id}/socket") as socket:
            socket.send_json({"token": self.token} | greeting)
            yield socket

    def view(self):
        return self.client.get(f"{self.path}/view", headers=self.headers).json()

    def post(self, action, **body):
        return self.client.post(f"{self.path}/{action}", headers=self.headers, json=body)

    def standing(self):
        return self.client.post("/api/standings", json={"seats": [{"id": self.id, "token": self.token}]}).json()[0]

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition(seen := self.view()):
            assert time.monotonic() < deadline, seen["view"]["prompt"]
            time.sleep(0.002)
        return seen

    def asked(self):
        return self.until(lambda seen: seen["over"] or seen["you"]["asked"])

    def answer_to(self, label):
        seen = self.asked()
        return {
            "decision": seen["decision"],
            "move": next(each["move"] for each in seen["moves"] if label in each["label"]),
        }

    def play(self, label=""):
        reply = self.post("moves", **self.answer_to(label))
        assert reply.status_code == 200, reply.text
        return reply.json()


def pushed(socket, condition):
    """The next message that meets it."""
    while not condition(message := socket.receive_json()):
        pass
    return message


def serve(folder, beat=0.0, stakes=None):
    return TestClient(create_app(Tables(Store(folder), beat), stakes))


def gather(client, game, host, *guests):
    """A lobby with these people in it."""
    opened = client.post("/api/lobbies", json={"game": game, "name": host}).json()
    joined = [client.post(f"/api/lobbies/{opened['id']}/join", json={"name": name}).json() for name in guests]
    return [Seat(client, each["id"], each["token"]) for each in (opened, *joined)]


def open_table(client, game="sleeper-archive", seats=("human", "human"), **more):
    reply = client.post("/api/tables", json={"game": game, "seats": seats, "first": 0, **more})
    assert reply.status_code == 200, reply.text
    return [Seat(client, reply.json()["id"], token) for token in reply.json()["tokens"]]


@pytest.fixture
def clock(monkeypatch):
    """`clock(client, seconds)` moves on the time by which people are gone or idle. Name it before `client`."""
    skipped = [0.0]
    for module in (presence, absences):
        monkeypatch.setattr(module, "monotonic", lambda: time.monotonic() + skipped[0])
    monkeypatch.setattr(lobbies, "SWEEP_SECONDS", 0.005)
    monkeypatch.setattr(registry, "SWEEP_SECONDS", 3600)

    def advance(client, seconds):
        def check():
            for autoplay in list(client.app.state.services.tables._autoplays.values()):
                autoplay.absences.check()

        client.portal.call(check)
        skipped[0] += seconds
        client.portal.call(check)

    return advance


@pytest.fixture
def client(tmp_path):
    with serve(tmp_path) as running:
        yield running
