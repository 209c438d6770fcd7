import os
import random
import re
import shlex
import shutil
import time

import pytest
from starlette.websockets import WebSocketDisconnect

import cardwright
from cardwright.server.storage.database import FILE_NAME
from cardwright.server.storage.store import Store
from cardwright.server.storage.tables import StoredTables
from tests.released import stored
from tests.seeding import store_table, token
from tests.server.conftest import Seat, open_table
from tests.server.hosting import host, query, released_database

KEPT = stored("database")
PAGE = 4096
TRIALS = int(os.environ.get("DAMAGE_TRIALS", "3"))


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    Store(folder := released_database(tmp_path_factory.mktemp("sound"))).close()
    query(folder, "VACUUM")  # so that every page is in use
    return folder


@pytest.fixture
def data(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "data")


@pytest.fixture
def spoil(data):
    """The file stays open, since closing it would drop the locks of a server in this process."""

    def spoil_pages(pages, rng):
        """Each is zeroed or scrambled, in whole or from some point on."""
        for page in pages:
            length = rng.choice([PAGE, PAGE, rng.randrange(512, PAGE)])
            file.seek((page + 1) * PAGE - length)
            file.write(rng.choice([bytes, rng.randbytes])(length))

    with (data / FILE_NAME).open("r+b", buffering=0) as file:
        yield spoil_pages


def pages_of(folder):
    return range((folder / FILE_NAME).stat().st_size // PAGE)


def contents(folder):
    names = query(folder, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [query(folder, f"SELECT * FROM {name}") for (name,) in names]


def test_whichever_page_is_spoilt_the_server_refuses_to_start_unless_nothing_was_lost(sound, data, spoil):
    rng, refusals = random.Random(1), []
    for page in pages_of(sound):
        shutil.copy(sound / FILE_NAME, data)
        spoil([page], rng)
        try:
            Store(data).close()
        except cardwright.UserError as error:
            refusals.append(str(error))
        else:
            assert contents(data) == contents(sound), page
    assert len(refusals) > 0.9 * len(pages_of(sound))
    assert [refusal for refusal in refusals if "cardwright restore" not in refusal] == []


def test_the_remedy_that_is_named_works(run, data, spoil, tmp_path):
    run("backup", backup := tmp_path / "kept", "--data", data)
    spoil(range(20, 28), random.Random(1))
    remedy = re.search(r'cardwright (restore .*")', run("serve", "--port", 0, "--data", data, status=2))[1]
    run(*[backup if word == "BACKUP" else word for word in shlex.split(remedy)])
    with host(data) as client:
        assert client.get(f"/api/tables/{KEPT['seats']['staked'][0]}/view").status_code == 200


def test_a_damaged_database_is_not_migrated(tmp_path):
    query(released_database(tmp_path), "UPDATE card_reports SET page = zeroblob(100)")
    with pytest.raises(cardwright.UserError, match="one of its card reports cannot be read"):
        Store(tmp_path)
    assert query(tmp_path, "PRAGMA user_version") == [(3,)]


def test_a_number_that_only_python_reads_is_not_damage(tmp_path):
    odd = """UPDATE openings SET opening = replace(opening, '"seed":', '"odd": NaN, "seed":')"""
    query(released_database(tmp_path), odd)
    with host(tmp_path) as client:
        assert client.get(f"/api/tables/{KEPT['seats']['staked'][0]}/view").status_code == 200


@pytest.mark.parametrize("seed", range(TRIALS))
@pytest.mark.long
def test_pages_spoilt_under_a_running_server_never_give_a_500(data, spoil, seed):
    """The test client raises whatever would have been a 500."""
    rng = random.Random(seed)
    with host(data) as client:
        spoil(rng.sample(pages_of(data), rng.choice([2, 8, 30])), rng)
        client.app.state.services.tables.store.db.execute("PRAGMA shrink_memory")  # as its cache turns over in time
        replies = [
            client.get(path, headers={"Authorization": f"Bearer {key}"} if key else {})
            for path, key, _ in KEPT["replies"]
        ]
        replies += [client.post("/api/tables", json={"game": "join-the-world", "seats": ["human"] * 2})]
        for table_id, tokens in KEPT["seats"].values():
            replies += [client.get(f"/tables/{table_id}"), Seat(client, table_id, [*tokens, None][0]).post("concede")]
        told = [reply for reply in replies if reply.status_code >= 500]
        assert [reply.text for reply in told if reply.status_code != 503 or "restore" not in reply.text] == []
        assert not told or client.get("/api/health").status_code == 503


@pytest.mark.parametrize(
    ("damage", "path"),
    [
        ("UPDATE blobs SET data = zeroblob(99)", "/api/card-sets/{set}/versions/1"),
        ("UPDATE blobs SET data = zeroblob(99)", "/reports/{report}"),
        ("UPDATE tables SET seats = '[{'", "/api/tables/{table}/view"),
        ("UPDATE tables SET seats = CAST(x'ff' AS TEXT)", "/tables/{table}"),
        ("UPDATE deeds SET entry = CAST(x'00ff' AS BLOB)", "/api/tables/{table}/view"),
    ],
)
def test_a_spoilt_value_is_damage_in_a_worker_a_thread_or_the_loop(data, damage, path):
    ((report, set_id),) = query(data, "SELECT id, set_id FROM card_reports LIMIT 1")
    with host(data) as client:
        assert client.get("/api/health").status_code == 200
        query(data, damage)
        reply = client.get(path.format(set=set_id, report=report, table=KEPT["seats"]["undoable"][0]))
        for each in (reply, client.get("/api/health")):
            assert (each.status_code, "cardwright restore" in each.text) == (503, True)


def test_a_socket_is_told_and_other_tables_play_on(data):
    table_id, tokens = KEPT["seats"]["staked"]
    with host(data) as client:
        query(data, "UPDATE deeds SET entry = '{' WHERE table_id = ?", table_id)
        query(data, "UPDATE openings SET opening = '{' WHERE table_id = ?", table_id)
        with Seat(client, table_id, tokens[0]).socket() as hers, pytest.raises(WebSocketDisconnect) as closed:
            hers.receive_json()
        assert (closed.value.code, "damaged" in closed.value.reason) == (1013, True)
        assert open_table(client)[0].play("Replace")["decision"]


def test_damage_that_only_a_chore_meets_shows_in_the_health(data, monkeypatch):
    monkeypatch.setattr("cardwright.server.storage.clearing._EVERY_SECONDS", 0.01)
    with host(data, keep_days=30) as client:
        query(data, "UPDATE tables SET terms = '{'")
        deadline = time.monotonic() + 60
        while client.get("/api/health").status_code != 503:
            assert time.monotonic() < deadline


def test_damage_that_only_a_bot_meets_shows_in_the_health(tmp_path):
    store_table(tmp_path, "here", cardwright.load("join-the-world").start(1, first=0), ["human", "greedy"])
    with host(tmp_path) as client:
        (ann := Seat(client, "here", token(0))).asked()
        query(tmp_path, "UPDATE openings SET opening = '{'")
        while not (seen := ann.until(lambda seen: seen["fault"] or seen["you"]["asked"]))["fault"]:
            ann.post("moves", decision=seen["decision"], move=seen["moves"][0]["move"])
        assert client.get("/api/health").status_code == 503


def test_a_bug_is_not_taken_for_damage(client, monkeypatch):
    monkeypatch.setattr(StoredTables, "create", None)
    with pytest.raises(TypeError):
        open_table(client)
    assert client.get("/api/health").status_code == 200
