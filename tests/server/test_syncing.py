"""Killing a process loses nothing that it wrote, so these stand in for a power cut by holding up the sync."""

import asyncio
import errno
import fcntl
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from starlette.websockets import WebSocketDisconnect

from cardwright.server.storage.database import LOG_NAME
from cardwright.server.storage.store import Store
from tests.server.conftest import open_table, serve


def test_nobody_hears_of_a_move_until_the_log_that_holds_it_is_synced(tmp_path, monkeypatch):
    asked, done, synced = threading.Event(), threading.Event(), []

    def slow_sync(descriptor):
        synced.append(os.fstat(descriptor).st_ino)
        asked.set()
        done.wait(30)

    with serve(tmp_path) as client, ThreadPoolExecutor() as threads:
        ann, bo = open_table(client)
        answer = ann.answer_to("Done")
        with bo.socket() as his:
            his.receive_json()
            monkeypatch.setattr(os, "fsync", slow_sync)
            reply, push = threads.submit(ann.post, "moves", **answer), threads.submit(his.receive_json)
            assert asked.wait(30)
            page = client.get("/")
            early, _ = wait([reply, push], timeout=0.1)
            done.set()
            assert (page.status_code, early) == (200, set())
            assert (reply.result().status_code, push.result()["you"]["asked"]) == (200, True)
        assert set(synced) == {(tmp_path / LOG_NAME).stat().st_ino}


def test_commits_made_during_a_sync_share_the_next(tmp_path, monkeypatch):
    store, syncs = Store(tmp_path), []
    monkeypatch.setattr(os, "fsync", syncs.append)

    async def store_lobbies():
        store.lobbies.save("first", {})
        waiting = [asyncio.create_task(store.syncer.catch_up())]
        for _ in range(2):  # the first sync begins
            await asyncio.sleep(0)
        for number in range(5):
            store.lobbies.save(str(number), {})
            waiting.append(asyncio.create_task(store.syncer.catch_up()))
        return [*await asyncio.gather(*waiting), await store.syncer.catch_up()]

    assert asyncio.run(store_lobbies()) == [True] * 7
    assert len(syncs) == 2
    store.close()


def test_after_a_failed_sync_nothing_more_is_acknowledged(client, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    ann, bo = open_table(client)
    answer = ann.answer_to("Done")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        reply = ann.post("moves", **answer)
    assert (reply.status_code, reply.json()["detail"].split(",")[0]) == (503, "The server's disk has failed")
    assert ann.post("moves", **answer).status_code == 503
    health = client.get("/api/health")
    assert (health.status_code, health.json()) == (503, reply.json())
    with bo.socket() as his, pytest.raises(WebSocketDisconnect) as closed:
        his.receive_json()
    assert closed.value.code == 1013


def test_on_macos_the_disks_own_cache_is_flushed_too(tmp_path, monkeypatch):
    store, asked = Store(tmp_path), []
    store.lobbies.save("first", {})
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        macos.setattr(fcntl, "fcntl", lambda descriptor, command: asked.append((os.fstat(descriptor).st_ino, command)))
        assert asyncio.run(store.syncer.catch_up())
    assert asked == [((tmp_path / LOG_NAME).stat().st_ino, 51)]
    assert store.db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
    store.close()
