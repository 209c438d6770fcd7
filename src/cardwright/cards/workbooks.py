"""The tabs of an xlsx, xls or ods workbook, with the values that its formulas had when it was saved."""

from __future__ import annotations

import html
import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from cardwright.cards.grids import Grid, check_extent
from cardwright.cards.limits import MAX_UNPACKED
from cardwright.engine.errors import CardError

ZIP_MARK = b"PK\x03\x04"
MARKS = (ZIP_MARK, b"\xd0\xcf\x11\xe0")
UNCALCULATED = "#UNCALCULATED!"
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)([0-9]+)"[^>]*(?<!/)>')
_ERROR_CELL = re.compile(rb'<c r="([A-Z]+)([0-9]+)"[^>]*t="e"[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>([^<]*)')
_BARE_FORMULA = re.compile(
    rb'<c r="([A-Z]+)([0-9]+)"(?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)( [^>]*)?>")
_REPEATS = re.compile(rb'-repeated="([0-9]{1,12})"')

Faults = dict[str, dict[tuple[int, int], str]]  # by tab, then by row and column from 0


def workbook_grids(data: bytes, source: str) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        faults = _survey(data, source) if data.startswith(ZIP_MARK) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = []
        for tab in (tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(tab.name)
            rows = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
                # A value that is merged down a column holds for each of its rows.
                for row in rows[top + 1 : bottom + 1] if left == right < len(rows and rows[0]) else []:
                    row[left] = rows[top][left] if any(row) else ""
            for (row_at, column_at), fault in faults.get(tab.name, {}).items():
                rows += [[] for _ in range(row_at + 1 - len(rows))]
                rows[row_at] += [""] * (column_at + 1 - len(rows[row_at]))
                rows[row_at][column_at] = fault
            grids.append(Grid(tab.name, rows, tab.visible != SheetVisibleEnum.Visible))
    except CardError:
        raise
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        EOFError,
        RuntimeError,
        ValueError,
        OSError,
    ) as error:
        why = (
            "It has a password" if "password" in str(error).lower() else f"It is damaged, or of another kind ({error})"
        )
        raise CardError(f"{source} cannot be opened as a workbook. {why}. Save a copy as xlsx, ods or CSV.") from None
    return grids


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _survey(data: bytes, source: str) -> Faults:
    """Check the size first, since the reader would take memory for every cell up to the furthest one."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise CardError(f"{source} unpacks to more than the limit of {MAX_UNPACKED // 1_000_000} MB.")
    names = set(archive.namelist())
    if "content.xml" in names:
        _check_ods(archive.read("content.xml"), source)
        return {}
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= names:
        raise CardError(f"{source} is not an xlsx or ods workbook. Save a copy as one of those, or as CSV.")
    faults: Faults = {}
    rows = 0
    for tab, member in _xlsx_tabs(archive):
        content = archive.read(member) if member in names else b""
        letters, numbers = zip(*_FILLED_CELL.findall(content) or [(b"A", b"0")], strict=True)
        rows += max(map(int, set(numbers)))
        check_extent(rows, max(map(_column_at, set(letters))) + 1, f"{source}, up to tab {tab},")
        found = _ERROR_CELL.findall(content) if b't="e"' in content else []
        found += [(*cell, UNCALCULATED.encode()) for cell in _BARE_FORMULA.findall(content)] if b"<f" in content else []
        faults[tab] = {(int(row) - 1, _column_at(column)): html.unescape(text.decode()) for column, row, text in found}
    return faults


def _xlsx_tabs(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("xl", link.get("Target", "")).lstrip("/") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for name, value in sheet.items() if name.endswith("}id")), None)
        yield sheet.get("name", ""), targets.get(link, "")


def _column_at(letters: bytes) -> int:
    number = 0
    for letter in letters[:8]:
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _check_ods(content: bytes, source: str) -> None:
    earlier_rows = filled_rows = row = column = widest = 0
    for kind, attributes in _ODS_PART.findall(content):
        repeats = int(match[1]) if b"-repeated" in attributes and (match := _REPEATS.search(attributes)) else 1
        if kind == b"table":
            earlier_rows, filled_rows, row = earlier_rows + filled_rows, 0, 0
        elif kind == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"office:value-type" in attributes:
                filled_rows, widest = row, max(widest, column)
    check_extent(earlier_rows + filled_rows, widest, source)
