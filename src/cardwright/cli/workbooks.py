"""The new and check commands."""

from __future__ import annotations

import shlex
from pathlib import Path

from cardwright.cards.files import Reading
from cardwright.cards.tabs import Overrides
from cardwright.cli.drawing import show, warn
from cardwright.cli.saving import save
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.library import game_names, open_workbook, workbook_path
from cardwright.workbook.examples import example, example_names
from cardwright.workbook.files import written


def new_workbook(file: Path, start: str | None, force: bool) -> None:
    if start is None:
        raise UserError(f"Say which game to start from, with --from NAME. Choose {listed(example_names(), 'or')}.")
    reading = _read(start, Overrides(), False, f"cardwright cards export {start} FILE")
    save(file, written(reading.sound_sheet(), file.suffix.lower().lstrip(".")), force)
    for warning in reading.warnings():
        warn(warning)
    name = shlex.quote(str(file))
    show(f"{file} is a copy of {start}. Edit it in any spreadsheet program, and then:")
    show(f"  cardwright check {name}")
    show(f"  cardwright serve {name}")


def _read(game: str, overrides: Overrides, by_hand: bool, instead: str) -> Reading:
    if game in game_names():
        raise UserError(
            f"The rules of {game} are in Python, not in a workbook. For its cards, use `{instead}`. "
            f"The library has {listed(example_names())}."
        )
    path = workbook_path(game)
    return open_workbook(path, overrides, by_hand) if path else Reading(example(game))
