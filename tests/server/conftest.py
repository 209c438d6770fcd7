import time

import pytest
from fastapi.testclient import TestClient

from cardwright.server.app import create_app
from cardwright.server.hall import Hall
from cardwright.server.store import Store


class Seat:
    """One viewer of one table, over HTTP."""

    def __init__(self, client, table_id, token):
        self.client, self.token, self.path = client, token, f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def view(self):
        return self.client.get(f"{self.path}/view", headers=self.headers).json()

    def post(self, action, **body):
        return self.client.post(f"{self.path}/{action}", headers=self.headers, json=body)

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


def serve(folder, beat=0.0):
    return TestClient(create_app(Hall(Store(folder), beat)))


def open_table(client, game="sleeper-archive", seats=("human", "human"), **more):
    reply = client.post("/api/tables", json={"game": game, "seats": seats, "first": 0, **more})
    assert reply.status_code == 200, reply.text
    return [Seat(client, reply.json()["id"], token) for token in reply.json()["tokens"]]


@pytest.fixture
def client(tmp_path):
    with serve(tmp_path) as running:
        yield running
