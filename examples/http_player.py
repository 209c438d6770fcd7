"""Play a seat over HTTP, with only the standard library. Put your own judgement in `choose`.

python examples/http_player.py http://127.0.0.1:8000 GAME     opens a table against a bot
python examples/http_player.py http://HOST/tables/ID          joins a lobby by its invitation
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

OUTDATED = 409


def choose(view: dict, moves: list[dict]) -> dict:
    return random.choice(moves)


def call(url: str, body: dict | None = None, token: str = "") -> dict:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


def sit_down(address: str, game: str = "join-the-world") -> tuple[str, str]:
    """The table's address, and this seat's token."""
    server, _, table = address.rstrip("/").partition("/tables/")
    if table:
        token = call(f"{server}/api/lobbies/{table}/join", {"name": "Script"})["token"]
        while not call(f"{server}/api/lobbies/{table}")["started"]:
            time.sleep(0.5)
    else:
        opened = call(f"{server}/api/tables", {"game": game, "seats": ["human", "greedy"]})
        table, token = opened["id"], opened["tokens"][0]
    print(f"Watch at {server}/tables/{table}")
    return f"{server}/api/tables/{table}", token


def play(table: str, token: str) -> None:
    while not (seen := call(f"{table}/view", token=token))["over"]:
        if not seen["you"]["asked"]:
            time.sleep(0.05)
            continue
        choice = choose(seen["view"], seen["moves"])
        try:
            call(f"{table}/moves", {"decision": seen["decision"], "move": choice["move"]}, token)
            print(choice["label"])
        except HTTPError as refusal:
            if refusal.code != OUTDATED:  # another player moved first, so look again
                raise
    print(seen["view"]["prompt"])


if __name__ == "__main__":
    play(*sit_down(*sys.argv[1:]))
