"""What the tests of a host's tasks share."""

import sqlite3
from contextlib import closing

from fastapi.testclient import TestClient

from cardwright.server.storage.clearing import Clearing
from cardwright.server.storage.database import FILE_NAME
from cardwright.server.storage.store import Store
from cardwright.server.tables.registry import Tables
from cardwright.server.web.app import create_app
from tests.released import unpacked

DAY = 24 * 3600


def host(folder, card_files=None, game_files=None, **flags):
    return TestClient(create_app(Tables(Store(folder), 0.0, card_files, game_files=game_files), **flags))


def query(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement, values).fetchall()


def released_database(folder):
    """Of format 3, with something of every kind in it."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.executescript(unpacked("database.sql").decode())
    return folder


def let_days_pass(folder, days):
    for table in ("tables", "lobbies", "blob_sizes"):
        query(folder, f"UPDATE {table} SET touched = touched - ?", days * DAY)


def clear(client, days=30):
    tables, lobbies = client.app.state.services.tables, client.app.state.services.lobbies
    client.portal.call(Clearing(tables.store, days, lobbies.in_use, tables.pictures.has_shown).clear)
