"""Ids and secrets that nobody can guess."""

from __future__ import annotations

import hashlib
import secrets


def new_id() -> str:
    return secrets.token_urlsafe(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
