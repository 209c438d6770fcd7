import asyncio
import random
import shutil
import threading
import time
from contextlib import closing

import pytest
from PIL import Image

from cardwright.server.storage import clearing
from cardwright.server.storage.blobs import packed
from cardwright.server.storage.clearing import Clearing
from cardwright.server.storage.store import Store
from tests.released import stored
from tests.server.conftest import Seat, gather, open_table
from tests.server.hosting import clear, host, let_days_pass, query, released_database
from tests.sheets import edited

KEPT = stored("database")


def count(folder, *tables):
    return [query(folder, f"SELECT count(*) FROM {table}")[0][0] for table in tables]


@pytest.fixture
def idle(tmp_path):
    Store(released_database(tmp_path)).close()
    let_days_pass(tmp_path, 31)
    return tmp_path


def test_the_flag_clears_what_is_idle_and_leaves_card_sets_and_collections_whole(idle):
    (idle / "faults").mkdir()
    (fault := idle / "faults" / f"{KEPT['seats']['staked'][0]}.json").write_text("{}")
    (notes := idle / "faults" / "notes.txt").write_text("The host's own")
    lasting = "SELECT draft, upload FROM card_versions UNION SELECT page, NULL FROM card_reports"
    named = {blob for row in query(idle, lasting) for blob in row} - {None}
    before = count(idle, "collections", "decks", "card_versions", "card_reports")
    with host(idle, keep_days=30) as client:
        deadline = time.monotonic() + 60
        while fault.exists():  # they go last
            assert time.monotonic() < deadline
            time.sleep(0.01)
        for path in [path for path, _, _ in KEPT["replies"] if path.startswith(("/api/tables/", "/api/lobbies/"))]:
            assert client.get(path).status_code == 404
    assert count(idle, "tables", "deeds", "openings", "lobbies", "cleared_tables") == [0] * 5
    assert count(idle, "collections", "decks", "card_versions", "card_reports") == before
    for table in ("blobs", "blob_sizes"):
        assert {blob for (blob,) in query(idle, f"SELECT id FROM {table}")} == named
    assert notes.exists()


def test_by_default_no_table_is_cleared(idle, monkeypatch):
    cleared, clear = threading.Event(), Clearing.clear

    async def clear_and_tell(clearing):
        await clear(clearing)
        cleared.set()

    monkeypatch.setattr(Clearing, "clear", clear_and_tell)
    with host(idle) as client:
        cleared.wait()
        assert client.get(f"/api/tables/{KEPT['seats']['staked'][0]}/view").status_code == 200


@pytest.mark.parametrize("played_out", [True, False])
def test_a_card_that_was_won_stays_won_and_a_locked_one_is_released(idle, played_out):
    def cards(client):
        headers = [{"Authorization": f"Bearer {key}"} for key in KEPT["keys"]]
        return [client.get("/api/collections/sleeper-archive", headers=each).json()["cards"] for each in headers]

    table_id, tokens = KEPT["seats"]["staked"]
    with host(idle) as client:
        if played_out:
            assert Seat(client, table_id, tokens[0]).post("concede").json()["over"]
        before = cards(client)
    let_days_pass(idle, 31)
    with host(idle) as client:
        clear(client)
        after = cards(client)
    assert count(idle, "tables") == [0]
    assert any(card["locked"] for each in before for card in each.values()) != played_out
    assert after == [{design: card | {"locked": 0} for design, card in each.items()} for each in before]


def test_what_is_recent_or_open_stays_and_so_does_its_rematch(tmp_path):
    with host(tmp_path) as client:
        (recent, _), (watched, _), (forgotten, _) = (open_table(client) for _ in range(3))
        watched.post("concede")
        rematch = Seat(client, watched.post("rematch").json()["id"], watched.token)
        (waiting,), (visited,) = (gather(client, "winter", "Ann") for _ in range(2))
    let_days_pass(tmp_path, 31)
    query(tmp_path, "UPDATE tables SET touched = strftime('%s', 'now', '-29 days') WHERE id = ?", recent.id)
    with host(tmp_path) as client:
        client.get(f"{watched.path}/view")
        client.get(f"/api/lobbies/{visited.id}")
        clear(client)
        paths = [f"{seat.path}/view" for seat in (recent, watched, forgotten)]
        paths += [f"/api/lobbies/{seat.id}" for seat in (rematch, waiting, visited)]
        assert [client.get(path).status_code for path in paths] == [200, 200, 404, 200, 404, 200]


def test_a_table_is_never_seen_half_cleared_and_a_crash_leaves_nothing_for_good(idle, monkeypatch):
    whole = dict(query(idle, "SELECT table_id, count(*) FROM deeds GROUP BY 1"))
    monkeypatch.setattr(clearing, "_DEEDS_AT_A_TIME", 5)

    async def crash_midway(store):
        task = asyncio.create_task(Clearing(store, 30, lambda _: False, lambda _: False).clear())
        while store.db.execute("SELECT count(*) FROM deeds").fetchone()[0] == sum(whole.values()):
            await asyncio.sleep(0)
        task.cancel()

    with closing(Store(idle)) as store:
        asyncio.run(crash_midway(store))
    left = dict(query(idle, "SELECT table_id, count(*) FROM deeds GROUP BY 1"))
    assert 0 < sum(whole.values()) - sum(left.values()) <= 5
    assert all(left.get(table_id) == whole.get(table_id) for (table_id,) in query(idle, "SELECT id FROM tables"))
    monkeypatch.undo()
    with host(idle) as client:
        clear(client)
    assert count(idle, "deeds", "cleared_tables") == [0, 0]


def test_a_value_on_its_way_in_is_spared_and_one_left_half_written_is_not(tmp_path):
    kept, dropped = (packed(random.Random(seed).randbytes(600_000)) for seed in (1, 2))

    async def add_while_clearing(store):
        abandoned, adding = (asyncio.create_task(store.blobs.add(value)) for value in (dropped, kept))
        await asyncio.sleep(0)
        abandoned.cancel()
        store.blobs.drop_if_loose(kept.id, 0)
        await adding
        await Clearing(store, 30, lambda _: False, lambda _: False).clear()

    with closing(Store(tmp_path)) as store:
        asyncio.run(add_while_clearing(store))
        assert packed(store.blobs.get(kept.id).read()) == kept
    assert query(tmp_path, "SELECT DISTINCT id FROM blobs") == [(kept.id,)]


def test_a_picture_goes_once_no_table_lists_it_and_the_host_no_longer_shows_it(tmp_path):
    game, data = "join-the-world", tmp_path / "data"
    files = {game: edited(tmp_path / "mine.csv", game, seed_swap={"art": "seed.png"})}

    def picture(client, path):
        return client.get(f"{path}/cards").json()["seed-swap"]["art"]["picture"]

    dealt = {}
    for colour in ("red", "green"):
        Image.new("RGB", (20, 20), colour).save(tmp_path / "seed.png")
        with host(data, files) as client:
            dealt[colour] = picture(client, open_table(client, game)[0].path)
        let_days_pass(data, 20)
    Image.new("RGB", (20, 20), "blue").save(tmp_path / "seed.png")
    with host(data, files) as client:
        current = picture(client, f"/api/games/{game}")
        clear(client)
        assert [client.get(each).status_code for each in (dealt["red"], dealt["green"], current)] == [404, 200, 200]


def test_at_the_cap_new_things_are_refused_and_games_go_on_until_clearing_makes_room(idle):
    with host(idle) as client:
        used = client.get("/api/health").json()["disk_used_bytes"]
    (set_id,), *_ = query(idle, "SELECT id FROM card_sets")
    version = f"card-sets/{set_id}/versions/1"
    new_things = ["tables", "lobbies", "records", "collections", "collections/sleeper-archive/decks"]
    new_things += ["games/winter/card-sets", "games/winter/card-sets/uploads", f"card-sets/{set_id}/uploads"]
    new_things += [
        f"{version}/{change}" for change in ("edits", "changes", "pictures", "imports", "by-hand", "restore", "reports")
    ]
    with host(idle, max_disk=used - 20_000) as client:
        for path in new_things:
            reply = client.post(f"/api/{path}", json={})
            assert (reply.status_code, "that its host allows" in reply.text) == (507, True), path
        assert "that its host allows" in client.get("/api/health").json()["full"]
        table_id, tokens = KEPT["seats"]["lobby"]
        assert (ann := Seat(client, table_id, tokens[0])).arrange("start").status_code == 200
        assert ann.post("say", text="Hello").status_code == ann.post("concede").status_code == 200
        assert client.get(f"/api/{version}/file").status_code == 200
        clear(client)
        assert client.get("/api/health").json()["full"] is None
        assert open_table(client)


def test_a_disk_that_is_nearly_full_is_kept_for_moves(client, monkeypatch, tmp_path):
    ann, _ = open_table(client)
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=100_000_000))
    reply = client.post("/api/collections")
    assert (reply.status_code, "nearly full" in reply.text) == (507, True)
    assert ann.play("Replace")["decision"]
    health = client.get("/api/health")
    assert (health.status_code, health.json()["full"]) == (200, "This server's disk is nearly full.")
    assert ann.id not in health.text
