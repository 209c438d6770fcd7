"""Reading the flags that several commands share."""

from __future__ import annotations

import os
from pathlib import Path

from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.library import load


def load_game(name: str, players: int | None, settings: list[str] | None, cards: Path | None) -> Game:
    options: dict[str, str] = {}
    for setting in settings or []:
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise UserError(f"--option takes NAME=VALUE, not {setting!r}.")
        if options.setdefault(key, value) != value:
            raise UserError(f"--option gives {key} two values: {options[key]} and {value}.")
    return load(name, players, options, cards)


def bot_names(listed: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in listed.split(","))


def load_side(name: str, players: int | None, settings: list[str] | None, cards: Path | None, side: str) -> Game:
    """One side of a comparison: a card file, the word `starter`, or options such as `draw=replace,tie=meters`."""
    if side == "starter" and not Path(side).exists():
        return load_game(name, players, settings, None)
    if "=" in side and not Path(side).exists():
        return load_game(name, players, [*(settings or []), *side.split(",")], cards)
    return load_game(name, players, settings, Path(side))


def check_writable(path: Path) -> None:
    """Before long work, whose result would otherwise be lost."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        why = (
            "it is a folder"
            if path.is_dir()
            else "it is read-only"
            if path.parent.is_dir()
            else "its folder does not exist"
        )
        raise UserError(f"Cannot write {path}: {why}.")


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
