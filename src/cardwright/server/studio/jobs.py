"""A designer's slow requests. Each runs in a worker process, so that no table waits for it."""

from __future__ import annotations

import io
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from cardwright.cards.art import art_cells, find_art
from cardwright.cards.by_hand import leave_to_players, with_plays_as
from cardwright.cards.files import read_bytes
from cardwright.cards.glossary import examples, grammar
from cardwright.cards.pictures import for_screen
from cardwright.cards.rows import PLAYS_AS
from cardwright.engine.designs import Design
from cardwright.engine.display.faces import Face, printed
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.lab.checking import check_cards
from cardwright.library import cards_from, rules_for, rules_of, schema_of, sheet_file, starter_cards
from cardwright.press.layout import Format
from cardwright.server.card_data import in_brief
from cardwright.server.faces import with_art
from cardwright.server.storage.blobs import Blob, Packed, packed
from cardwright.server.studio.drafts import Draft
from cardwright.server.workbook_checks import check_playable


def starter_draft(game: str) -> Packed:
    return Draft(starter_cards(rules_of(game)).sheet._replace(source=f"{game}.csv")).packed()


def read_upload(game: str, name: str, path: Path) -> tuple[Packed, Packed]:
    """The draft, and the file itself."""
    reading = read_bytes(data := path.read_bytes(), name, rules_of(game).cards)
    return Draft(reading.sound_sheet(), reading.warnings()).packed(), packed(data)


def edit(game: str, stored: Blob, place: int, cells: dict[str, str]) -> tuple[str, Packed] | None:
    """A summary of the change and the new draft, unless nothing changes."""
    draft = Draft.read(stored)
    known = {*draft.sheet.columns, *rules_of(game).cards.columns}
    if unknown := [column for column in cells if column not in known]:
        raise UserError(f"There is no column {unknown[0]!r}.")
    changed = draft.edited(place, cells)
    if changed == draft:
        return None
    name = changed.sheet.rows[place][changed.sheet.columns.index("name")][:60]
    return f"{'Changed' if place < len(draft.sheet.rows) else 'Added'} {name}", changed.packed()


def by_hand(game: str, stored: Blob) -> tuple[Packed, list[str]]:
    draft = Draft.read(stored)
    sheet, names = leave_to_players(schema_of(rules_of(game)), draft.sheet)
    return replace(draft, sheet=sheet).packed(), names


def examine(game: str, stored: Blob) -> bytes:
    return orjson.dumps(_examined(game, Draft.read(stored)))


def _examined(game: str, draft: Draft) -> Json:
    """Every card as it would be drawn, with its cells and its problems."""
    rules, sheet = rules_of(game), draft.sheet
    schema, check = schema_of(rules), check_cards(rules, sheet)
    problems = defaultdict[int | None, list[Json]](list)
    for problem in check.problems:
        problems[problem.place].append({name: getattr(problem, name) for name in ("column", "what", "suggestion")})
    starter = schema.examine(starter_cards(rules).sheet).rows
    understood = check.examined.understood_as()
    has_text = schema.language or schema.phrasebook
    columns = with_plays_as(sheet).columns if has_text else sheet.columns
    art = art_cells(sheet)
    _, art_notes = find_art(art, None, for_screen)
    return {
        "name": sheet.source,
        "columns": list(dict.fromkeys([*columns, *(each for each in schema.columns if each != PLAYS_AS)])),
        "not_understood": len({problem.place for problem in check.problems if problem.wording}),
        "choices": {column: words for row in starter for column, words in row.choices.items()},
        "playable": not check.problems,
        "problems": problems.pop(None, []),
        "notes": draft.notes + check.warnings + art_notes,
        "cards": [
            {
                "tab": sheet.tabs[place],
                "row": sheet.lines[place],
                "cells": dict(zip(sheet.columns, sheet.rows[place], strict=True)),
                "face": with_art(printed(design, _face(rules, design, sound=place not in problems)), art[place], {}),
                "understood_as": understood[place] or "",
                "problems": problems.get(place, []),
            }
            for place, design in enumerate(check.examined.designs)
        ],
    }


def _face(rules: Rules, design: Design, sound: bool) -> Face:
    try:
        return rules.face(design)
    except Exception:
        if sound:
            raise
        return Face("Unfinished", "")  # a game need not be able to draw stand-in values


class File(NamedTuple):
    source: str  # the name of the sheet that it came from
    data: bytes
    warnings: Sequence[str] = ()


def uploaded_file(game: str, stored: Blob, upload: Blob) -> File:
    return File(Draft.read(stored).sheet.source, upload.read())


def export(game: str, stored: Blob, kind: str) -> File:
    sheet = Draft.read(stored).sheet
    return File(sheet.source, sheet_file(game, sheet, kind))


def print_cards(game: str, stored: Blob, options: dict[str, Any], form: Format, kind: str) -> File:
    """A PDF, or an archive of pictures."""
    from cardwright.press.pdf import print_and_play
    from cardwright.press.pictures import single_pictures
    from cardwright.press.proofs import game_deck

    sheet = Draft.read(stored).sheet
    deck = game_deck(Game(rules := rules_for(game, sheet), cards_from(rules, sheet), None, options))
    if kind == "pdf":
        return File(sheet.source, *print_and_play(deck, form))
    files, warnings = single_pictures(deck, form)
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return File(sheet.source, output.getvalue(), warnings)


def describe_table(game: str, stored: Blob, players: int | None, options: dict[str, Any]) -> str:
    """In brief. It refuses a version that cannot be played at such a table."""
    return game_from(game, stored, players, options).summary()


def game_from(game: str, stored: Blob, players: int | None, options: dict[str, Any]) -> Game:
    sheet = Draft.read(stored).sheet
    try:
        if sheet.rules is not None:
            check_playable(sheet)
        return Game(rules := rules_for(game, sheet), cards_from(rules, sheet), players, options)
    except CardError as error:
        raise in_brief(error, sheet.rules is not None) from None


def phrases(game: str) -> dict[str, Any]:
    schema = schema_of(rules := rules_of(game))
    return {"examples": examples(schema), "phrases": grammar(schema, starter_cards(rules).sheet)}
