"""A program written for the first release. It must go on working unchanged.

    python user.py library|authoring|adapters|commands|server

It needs `fair` installed, and writes into the working directory.
"""

import copy
import json
import pickle
import re
import subprocess
import sys
import warnings
from pathlib import Path

import cardwright

COMMAND = [sys.executable, "-m", "cardwright"]


def refused(error, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except error as raised:
        return raised
    raise AssertionError(f"{call} did not raise {error}")


def played(state, bot):
    while not state.over:
        state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
    return state


def library():
    assert {"commons", "culturecapital", "join-the-world", "sleeper-archive", "winter"} <= {*cardwright.game_names()}
    game = cardwright.load(name="join-the-world", players=3, options={"preset": "balanced"}, cards=None)
    assert (game.name, game.players, game.options["draw"]) == ("join-the-world", 3, "replace")
    state = played(game.start(seed=7, first=[0, 1]), cardwright.bot("greedy", seed=1))
    again = cardwright.restore(state.record())
    assert (again.winners, again.drawn, again.ending) == (state.winners, state.drawn, state.ending)
    assert cardwright.load("winter").start(1, setup=[{"faction": "texas"}, {}]).to_act

    state = cardwright.load("sleeper-archive").start(seed=1, first=0, setup=[{"deck": "people"}, {"deck": "order"}])
    move = next(move for move in state.moves(0) if "Replace" in state.describe(0, move))
    before = json.dumps(state.view(0))
    assert isinstance(state.key(0, move), int)
    assert state.resample(0, seed=2).view(0) == state.view(0) != state.view(None)
    for twin in (state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        twin.play(0, move)
        twin.undo(0)
        assert json.dumps(twin.view(0)) == before
    assert cardwright.bot("search:2", seed=1).choose(state, 0) in state.moves(0)
    assert isinstance(refused(cardwright.IllegalMove, state.play, 0, -5), cardwright.UserError)
    state.say(0, "Good luck.", aside=True)
    assert state.log(1)[-1]["kind"] == "said"
    state.concede(0)
    assert state.winners == [1]

    refused(cardwright.RecordError, cardwright.restore, "{}")
    Path("bad.csv").write_text("name,colour,value\nIdea,pink,1\n")
    assert len(refused(cardwright.CardError, cardwright.load, "join-the-world", cards="bad.csv").problems) == 1
    Path("summed.csv").write_text("name,colour,value,copies\nIdea,green,1,30\nDogma,red,-1,30\nTotal,,,60\n")
    with warnings.catch_warnings():
        warnings.simplefilter("error", cardwright.CardWarning)
        refused(cardwright.CardWarning, cardwright.load, "join-the-world", cards="summed.csv")
    assert not issubclass(cardwright.RulesFault, cardwright.UserError)


def authoring():
    from cardwright.testing import ConformanceError, check_game, check_hash_seeds, tables

    assert issubclass(ConformanceError, Exception)
    for game in tables("fair"):
        check_game(game, range(1))
    check_hash_seeds("fair")
    state = cardwright.load("fair", 3, {"preset": "quick"}).start(1, setup=[{"purse": "full"}, {}, {}])
    while not state.over:
        state.play(state.to_act[0], state.moves(state.to_act[0])[0])
    assert state.points() == [12, 23, 19], state.points()
    assert played(cardwright.load("fair").start(1), cardwright.bot("search:4", 1)).ending == "points"
    Path("idle.csv").write_text("name,copies,value,text\nIdle,20,1,Score 0 points.\n")
    assert "it scores nothing" in str(refused(cardwright.CardError, cardwright.load, "fair", cards="idle.csv"))


def adapters():
    import pyspiel

    env = cardwright.adapters.pettingzoo.env("join-the-world", players=3, options={"draw": "replace"})
    env.reset(seed=7)
    table, bot = env.unwrapped, cardwright.bot("random", 1)
    for agent in env.agent_iter():
        seen, reward, terminated, _, _ = env.last()
        action = None if terminated else table.action_of(bot.choose(table.game_state, int(agent[-1])))
        assert terminated or (seen["action_mask"][action] and table.action_name(action))
        env.step(action)
    assert reward in (-1, 0, 1)

    cardwright.adapters.openspiel.register()
    state = pyspiel.load_game("cardwright_join_the_world", {"players": 3, "draw": "replace"}).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert len(state.returns()) == 3


def run(words, typed=""):
    done = subprocess.run([*COMMAND, *words.split()], input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, (words, done.stderr)
    return done.stdout


def commands():
    assert "winter" in run("games")
    assert "secretly bids" in run("rules fair")
    assert "cry <words>" in run("cards phrases fair")
    run("cards export fair mine.csv --force")
    reading = "--encoding utf-8 --separator , --column copies=copies --json"
    assert json.loads(run(f"cards inspect mine.csv --game fair {reading}"))["copies"] == 32
    assert json.loads(run(f"cards check fair mine.csv {reading}"))["problems"] == []
    table = "--players 3 --bots greedy,random --seed 1 --cards mine.csv"
    run(f"play fair {table} --option rounds=2 --record game.json", typed="1\n" * 99)
    assert cardwright.restore(Path("game.json").read_bytes()).over
    assert "You laid" in run("replay game.json --seat 0")
    batch = f"{table} --games 4 --jobs 1 --json"
    assert sum(json.loads(run(f"simulate fair {batch} --csv games.csv"))["endings"].values()) == 4
    assert "clear" in json.loads(run(f"compare fair rounds=3 rounds=2 {batch}"))
    run(f"report fair {batch} --test Drum --out fair.html")
    assert "Drum" in Path("fair.html").read_text(encoding="utf-8")
    run("print fair --only Drum --out fair.pdf --paper letter --size bridge --backs none --bleed --low-ink")
    assert Path("fair.pdf").read_bytes().startswith(b"%PDF")


def server():
    import httpx

    flags = ["--host", "127.0.0.1", "--port", "0", "--data", "data", "--stake", "off", "--no-studio"]
    with subprocess.Popen([*COMMAND, "serve", *flags], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                sit_down(client, url)
        finally:
            process.terminate()


def sit_down(client, url):
    from websockets.sync.client import connect

    def ask(path, body=None, token=None, status=200):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = client.request("GET" if body is None else "POST", f"/api/{path}", json=body, headers=headers)
        assert reply.status_code == status, (path, reply.text)
        return reply.json()

    seats = {"seats": ["human", "human"], "first": 0, "names": ["Ann", "Bo"], "setup": [{"deck": "order"}, None]}
    opened = ask("tables", {"game": "sleeper-archive", "options": {"declare": "all"}, **seats})
    table, token = f"tables/{opened['id']}", opened["tokens"][0]
    seen = ask(f"{table}/view?since=0", token=token)
    assert (seen["over"], seen["you"]["asked"], seen["bots"]) == (False, True, [None, None])
    with connect(f"ws{url[4:]}/api/{table}/socket") as socket:
        socket.send(json.dumps({"token": token}))
        assert json.loads(socket.recv(60))["moves"] == seen["moves"]
    assert ask(f"{table}/hint", {}, token)["move"] in [offer["move"] for offer in seen["moves"]]
    move = next(offer["move"] for offer in seen["moves"] if "Replace" in offer["label"])
    moved = ask(f"{table}/moves", {"decision": seen["decision"], "move": move}, token)
    assert ask(f"{table}/undo", {"decision": moved["decision"]}, token)["moves"] == seen["moves"]
    assert "Hello" in str(ask(f"{table}/say", {"text": "Hello", "aside": True}, token)["log"])
    muted = list(ask(f"{table}/cards"))[:1]
    assert ask(f"{table}/preferences", {"always_allow": True, "muted": muted}, token)["you"]["muted"] == muted
    ask(f"{table}/view", token="wrong", status=401)
    ask(f"{table}/record", status=409)
    assert ask(f"{table}/concede", {}, token)["over"]
    assert cardwright.restore(json.dumps(ask(f"{table}/record"))).winners == [1]

    lobby = ask("lobbies", {"game": "fair", "name": "Ann"})
    guest = ask(f"lobbies/{lobby['id']}/join", {"name": "Bo"})
    assert not ask(f"lobbies/{guest['id']}")["started"]
    ask(f"lobbies/{lobby['id']}/start", {}, lobby["token"])
    assert ask(f"tables/{guest['id']}/view", token=guest["token"])["moves"]


if __name__ == "__main__":
    {part.__name__: part for part in (library, authoring, adapters, commands, server)}[sys.argv[1]]()
