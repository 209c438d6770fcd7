"""What a private link restores: a small map of texts, which holds tokens and keys and so is stored sealed.

The link's key comes with each request and is never stored. Format 1 is a nonce, and then the map's JSON under
AES-256-GCM.
"""

from __future__ import annotations

import hmac
import json
import secrets
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from cardwright.engine.errors import UserError
from cardwright.server.tokens import hashed, new_token

FORMAT = 1
MOST_BYTES = 100_000
_NONCE = 12  # bytes


class PrivateLinks:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def create(self) -> str:
        key = new_token()
        self._write(key, {})
        return key

    def update(self, key: str, put: Mapping[str, str], drop: Iterable[str]) -> dict[str, str] | None:
        """All the entries after these changes, or None if the key opens nothing."""
        query = "SELECT format, sealed, strftime('%s') - touched > 86400 FROM private_links WHERE id = ?"
        row = self._db.execute(query, (hashed(key),)).fetchone()
        if row is None:
            return None
        kind, sealed, stale = row
        before: dict[str, str] = json.loads(_opened(key, kind, sealed))
        dropped = set(drop)
        entries = {name: value for name, value in before.items() if name not in dropped} | dict(put)
        if stale or entries != before:
            self._write(key, entries)
        return entries

    def delete(self, key: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM private_links WHERE id = ?", (hashed(key),))

    def _write(self, key: str, entries: Mapping[str, str]) -> None:
        plain = json.dumps(entries).encode()
        if len(plain) > MOST_BYTES:
            raise UserError(f"A private link keeps at most {MOST_BYTES // 1000} kB.")
        with self._db:
            query = "INSERT OR REPLACE INTO private_links VALUES (?, ?, ?, strftime('%s'))"
            self._db.execute(query, (hashed(key), FORMAT, _sealed(key, plain)))


def _sealed(key: str, plain: bytes) -> bytes:
    nonce = secrets.token_bytes(_NONCE)
    return nonce + _cipher(key).encrypt(nonce, plain, None)


def _opened(key: str, kind: int, sealed: bytes) -> bytes:
    with suppress(InvalidTag, ValueError):
        if kind == FORMAT:
            return _cipher(key).decrypt(sealed[:_NONCE], sealed[_NONCE:], None)
    raise UserError("What this server keeps for that private link cannot be read.")


def _cipher(key: str) -> AESGCM:
    """Not from the key's plain hash, which is stored."""
    return AESGCM(hmac.digest(key.encode(), b"private link", "sha256"))
