"""The database, by what it holds."""

from __future__ import annotations

from pathlib import Path

from cardwright.engine.errors import UserError
from cardwright.server.storage.blobs import Blobs
from cardwright.server.storage.card_sets import CardSets
from cardwright.server.storage.collections import Collections
from cardwright.server.storage.database import lock_folder, open_database
from cardwright.server.storage.durability import Syncer
from cardwright.server.storage.lobbies import StoredLobbies
from cardwright.server.storage.pending_reports import PendingReports
from cardwright.server.storage.pictures import PictureStore
from cardwright.server.storage.private_links import PrivateLinks
from cardwright.server.storage.set_decks import SetDecks
from cardwright.server.storage.tables import StoredTables


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder = folder.absolute()
        self._lock = lock_folder(folder)
        try:
            self.db = open_database(folder)
        except UserError:
            self._lock.close()
            raise
        self.syncer = Syncer(self.db, folder)
        self.blobs = Blobs(self.db, folder, self.syncer)
        self.collections = Collections(self.db)
        self.tables = StoredTables(self.db, self.collections)
        self.lobbies = StoredLobbies(self.db)
        self.card_sets = CardSets(self.db, self.blobs)
        self.set_decks = SetDecks(self.db)
        self.pending_reports = PendingReports(self.db)
        self.private_links = PrivateLinks(self.db)
        self.pictures = PictureStore(self.db)

    def close(self) -> None:
        self.syncer.close()
        self.db.close()
        self._lock.close()
