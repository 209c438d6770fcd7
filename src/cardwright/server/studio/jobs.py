"""A designer's slow requests. Each runs in a worker process, so that no table waits for it."""

from __future__ import annotations

import io
import zipfile
from collections import defaultdict
from dataclasses import replace
from typing import Any

from cardwright.cards.art import art_cells, find_art
from cardwright.cards.by_hand import leave_to_players, with_plays_as
from cardwright.cards.export import exported
from cardwright.cards.files import read_bytes
from cardwright.cards.pictures import for_screen
from cardwright.cards.rows import PLAYS_AS
from cardwright.engine.designs import Design, Sheet
from cardwright.engine.display.board import Face, printed
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.lab.checking import check_cards
from cardwright.library import cards_from, rules_of, schema_of, starter_cards
from cardwright.press.layout import Format
from cardwright.server.faces import with_art
from cardwright.server.storage.card_sets import Draft, Upload


def read_upload(game: str, upload: Upload) -> Draft:
    reading = read_bytes(upload.data, upload.name, rules_of(game).cards)
    return Draft(reading.sound_sheet(), reading.warnings())


def by_hand(game: str, draft: Draft) -> tuple[Draft, list[str]]:
    sheet, names = leave_to_players(schema_of(rules_of(game)), draft.sheet)
    return replace(draft, sheet=sheet), names


def examine(game: str, draft: Draft) -> Json:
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


def export(game: str, sheet: Sheet, kind: str) -> bytes:
    rules = rules_of(game)
    return exported(sheet, schema_of(rules), starter_cards(rules).sheet, kind)


def print_cards(game: str, sheet: Sheet, options: dict[str, Any], form: Format, kind: str) -> tuple[bytes, list[str]]:
    """A PDF, or an archive of pictures."""
    from cardwright.press.pdf import print_and_play
    from cardwright.press.pictures import single_pictures
    from cardwright.press.proofs import game_deck

    rules = rules_of(game)
    deck = game_deck(Game(rules, cards_from(rules, sheet), None, options))
    if kind == "pdf":
        return print_and_play(deck, form)
    files, warnings = single_pictures(deck, form)
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue(), warnings
