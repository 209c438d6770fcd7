"""Reading the flags that several commands share."""

from __future__ import annotations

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
