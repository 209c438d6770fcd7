"""The slow requests of somebody who is making a whole game. Each runs in a worker process."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import orjson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardwright.cards import headers
from cardwright.cards.art import art_cells
from cardwright.cards.limits import MAX_ANY_CELL
from cardwright.cards.problems import Problem
from cardwright.cards.schema import COMMON_COLUMNS
from cardwright.cards.tabs import tidy
from cardwright.engine.designs import RuleRow, Sheet, column_key
from cardwright.engine.display.faces import printed
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.library import schema_of
from cardwright.server.faces import with_art
from cardwright.server.storage.blobs import Blob, Packed, packed
from cardwright.server.studio.drafts import Draft
from cardwright.server.workbook_checks import check_size, checked
from cardwright.workbook.by_hand import is_played_by_hand
from cardwright.workbook.card_tabs import TRAITS
from cardwright.workbook.examples import example
from cardwright.workbook.files import read_workbook
from cardwright.workbook.games import rules_in
from cardwright.workbook.rule_tabs import CARDS_TAB, MAX_RULES

MOST_ROWS = 2000
MOST_COLUMNS = 50
FIRST_ROW = 2  # as in a spreadsheet, below the header

_Cell = Annotated[str, Field(max_length=MAX_ANY_CELL)]


class Cells(BaseModel):
    """A workbook as its editor has it. Rows may be blank."""

    model_config = ConfigDict(extra="forbid")

    rules: list[tuple[_Cell, _Cell]] = Field(description="Each row's section and text.")
    columns: list[_Cell]
    rows: list[list[_Cell]]


_NOTHING = Cells(rules=[], columns=["Name", "Copies", "Text"], rows=[["First card", "10", ""]])


def first_draft(name: str | None) -> Packed:
    """Of a game of the library, or of next to nothing."""
    if name is None:
        return _draft(_NOTHING, "my-game.csv").packed()
    return _draft(_closed_up(example(name)), f"{name}.csv").packed()


def read_upload(_: str, name: str, path: Path) -> tuple[Packed, Packed]:
    """The draft, and the file itself."""
    reading = read_workbook(data := path.read_bytes(), name)
    return _draft(_closed_up(reading.sound_sheet()), name, reading.warnings()).packed(), packed(data)


def save(_: str, stored: Blob, path: Path) -> tuple[str, Packed]:
    """A summary of the change, and the new draft."""
    try:
        cells = Cells.model_validate_json(path.read_bytes())
    except ValidationError as error:
        fault = error.errors()[0]
        raise UserError(f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}") from None
    old = Draft.read(stored).sheet
    new = _draft(cells, old.source)
    return _summary(old, new.sheet), new.packed()


def cells_of(_: str, stored: Blob) -> bytes:
    """With the blank rows that lay between the others, so that each keeps its number."""
    sheet = Draft.read(stored).sheet
    rules: list[tuple[str, str]] = []
    for row in sheet.rules or ():
        rules += [(row.section, "")] * (row.line - FIRST_ROW - len(rules)) + [(row.section, row.text)]
    rows = dict(zip(sheet.lines, sheet.rows, strict=True))
    return orjson.dumps(
        {
            "rules": rules,
            "columns": sheet.headers or _NOTHING.columns,
            "rows": [rows.get(line, [""] * len(sheet.columns)) for line in range(FIRST_ROW, max(rows, default=0) + 1)],
        }
    )


def examine(_: str, stored: Blob) -> bytes:
    """Every problem and note with its row, what each row was understood as, and the cards as they would be drawn."""
    draft = Draft.read(stored)
    sheet, check = draft.sheet, checked(draft.sheet)
    rules = _rules_or_a_free_table(sheet)
    notes = [Problem(sheet.source, note) for note in draft.notes] + check.notes
    return orjson.dumps(
        {
            "name": rules.title if rules and rules.sheet and rules.sheet.rules == sheet.rules else "",
            "playable": not check.problems,
            "players": list(rules.players) if rules else [],
            "cooperative": bool(rules and rules.cooperative),
            "free": is_played_by_hand(sheet),
            "problems": [_placed(sheet, problem) for problem in check.problems],
            "notes": [_placed(sheet, note) for note in notes],
            "rules": {str(line): words for line, words in check.understood.items()},
            "cards": {str(line): words for line, words in check.cards_understood.items()},
            "faces": _faces(rules, sheet) if rules else {},
        }
    )


def _rules_or_a_free_table(sheet: Sheet) -> Rules | None:
    """The cards can be drawn while the rules have mistakes."""
    for each in (sheet, sheet._replace(rules=())):
        try:
            return rules_in(each)
        except CardError:
            continue
    return None


def _faces(rules: Rules, sheet: Sheet) -> Json:
    designs = schema_of(rules).examine(sheet, suggest=False).designs
    return {
        str(line): with_art(printed(design, rules.face(design)), art, {})
        for line, design, art in zip(sheet.lines, designs, art_cells(sheet), strict=True)
    }


def _placed(sheet: Sheet, problem: Problem) -> Json:
    keys = [column_key(column) for column in sheet.columns]
    if problem.place is not None:
        key = column_key(problem.column)
        where = {"tab": "cards", "row": sheet.lines[problem.place], "cell": keys.index(key) if key in keys else None}
    else:
        where = {"tab": problem.tab.lower(), "row": problem.row, "cell": None}
    return where | {"what": problem.what, "suggestion": problem.suggestion}


def _closed_up(sheet: Sheet) -> Cells:
    rules = [(row.section, row.text) for row in sheet.rules or ()]
    # Where the reader had to guess a column's meaning, the guess becomes its header.
    written = sheet.headers or sheet.columns
    as_read = _columns(written, sheet.rows)
    columns = [
        header if key == read else key for header, key, read in zip(written, sheet.columns, as_read, strict=True)
    ]
    return Cells.model_construct(rules=rules, columns=columns, rows=list(map(list, sheet.rows)))


def _columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Each by its meaning, as when a file is read."""
    meanings, _, _ = headers.meanings(header, rows, [*COMMON_COLUMNS, *TRAITS], {})
    common = {at: meaning for at, meaning in meanings.items() if meaning in COMMON_COLUMNS}
    return tuple(common.get(at) or cell or f"column {headers.letters(at)}" for at, cell in enumerate(header))


def _draft(cells: Cells, source: str, notes: Sequence[str] = ()) -> Draft:
    for count, most, what in [
        (len(cells.rules), MAX_RULES, "rows of rules"),
        (len(cells.rows), MOST_ROWS, "rows of cards"),
        (len(cells.columns), MOST_COLUMNS, "columns"),
    ]:
        if count > most:
            raise UserError(f"It has {count:,} {what}, and a game that is made here can have {most:,}.")
    if any(len(row) != len(cells.columns) for row in cells.rows):
        raise UserError(f"Each row of cards must have {len(cells.columns)} cells, one for each column.")
    rules = [RuleRow(tidy(section), tidy(text), line) for line, (section, text) in enumerate(cells.rules, FIRST_ROW)]
    rows = {line: row for line, typed in enumerate(cells.rows, FIRST_ROW) if any(row := tuple(map(tidy, typed)))}
    header, filled = tuple(map(tidy, cells.columns)), tuple(rows.values())
    worded = tuple(row for row in rules if row.text)
    sheet = Sheet(_columns(header, filled), filled, source, tuple(rows), (CARDS_TAB,) * len(rows), header, worded)
    check_size(sheet)
    return Draft(sheet, list(notes))


def _summary(old: Sheet, new: Sheet) -> str:
    if old.headers != new.headers:
        return "The columns"
    if rules := {*(old.rules or ())} ^ {*(new.rules or ())}:
        return f"Rules, row {min(row.line for row in rules)}"
    cards = {*zip(old.lines, old.rows, strict=True)} ^ {*zip(new.lines, new.rows, strict=True)}
    return f"Cards, row {min(cards)[0]}" if cards else "No change"
