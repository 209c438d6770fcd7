# Not compiled: it runs once a file.
"""Finding the rules in one grid of cells, and where they give way to cards."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from cardwright.cards.grids import HEADER_WITHIN, Grid
from cardwright.cards.headers import PLAIN_COLUMNS, candidates, folded
from cardwright.cards.rows import formula_fault
from cardwright.cards.tabs import filled_rows
from cardwright.engine.designs import RuleRow

SECTIONS = dict.fromkeys(
    ("Game", "Players", "Deck", "Place", "Number", "Setup", "Round", "Turn", "Step", "Rule", "End"), ""
)

MAX_RULES = 500
MAX_RULE = 2000  # characters
RULES_TAB, CARDS_TAB = "Rules", "Cards"
_TAB_NAMES = ("rules", "rulebook", "rule book", "game rules")
_SECTION_HEADERS = ("section", "sections", "part", "kind", "type", "heading", "topic")
_TEXT_HEADERS = ("text", "rule", "rules", "rule text", "rules text", "wording", "description")
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A)|//")  # but not a formula's error
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( 00:00:00)?|\d\d?[/.]\d\d?[/.]\d{{2,4}}|\d\d?[- ]{_MONTH}|{_MONTH}[- ]\d\d?", re.IGNORECASE
)

_Rows = list[tuple[int, list[str]]]  # each with its number


@dataclass
class RuleTab:
    name: str
    rest: Grid  # what follows the rules, with the rows' numbers kept
    rules: list[RuleRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)  # each with its row


def is_called_rules(grid: Grid) -> bool:
    return folded(grid.tab) in _TAB_NAMES


def heads_cards(cells: list[str]) -> bool:
    found = candidates(cells, (*PLAIN_COLUMNS, "suit", "rank", "colour", "value", "points"))
    return len(found) > 1 and not found.keys().isdisjoint(("name", "suit", "rank", "colour", "value"))


def find_rules(grid: Grid) -> RuleTab | None:
    """None for a grid of cards, or of prose."""
    rows = [(number, cells) for number, cells in filled_rows(grid) if not _is_comment(cells)]
    end = next((at for at, (_, cells) in enumerate(rows) if _ends_rules(cells)), len(rows))
    end = next((at for at in range(1, end) if _starts_names(rows, at, end)), end)
    layout = _headed(rows[:end]) or _unheaded(rows[:end], 1 if is_called_rules(grid) else 3)
    if layout is None:
        return None
    body, section_at, text_at = layout
    last = rows[end][0] - (not _is_divider(rows[end][1])) if end < len(rows) else len(grid.rows)
    tab = RuleTab(grid.tab, grid._replace(rows=[[] for _ in range(last)] + grid.rows[last:]))
    section = ""
    for at, (number, cells) in enumerate(body):
        section = cells[section_at].rstrip(": ") or section
        following = body[at + 1][1] if at + 1 < len(body) else None
        if cells[text_at]:
            tab.rules.append(RuleRow(section, _whole_text(cells[text_at:], grid), number))
        elif cells[section_at] and (following is None or following[section_at]):
            tab.notes.append(f"Row {number} (“{section[:30]}”) has no text beside it, so it is not a rule.")
    tab.faults = [(rule.line, fault) for rule in tab.rules if (fault := _fault(rule))]
    return tab


def _is_comment(cells: list[str]) -> bool:
    """A header may begin with a column called #."""
    first = next(filter(None, cells))
    return bool(_COMMENT.match(first)) and not (first == "#" and (heads_cards(cells) or _header(cells)))


def _is_section(cell: str) -> bool:
    return folded(cell).replace(" ", "").removesuffix("s") in _SECTION_KEYS


_SECTION_KEYS = {folded(name).replace(" ", "").removesuffix("s") for name in SECTIONS}


def _is_divider(cells: list[str]) -> bool:
    return [folded(cell) for cell in cells if cell] == [folded(CARDS_TAB)]


def _ends_rules(cells: list[str]) -> bool:
    return _is_divider(cells) or heads_cards(cells)


def _starts_names(rows: _Rows, at: int, end: int) -> bool:
    """A header with nothing familiar but Name counts after a blank row, if no rule follows it."""
    number, cells = rows[at]
    return (
        number > rows[at - 1][0] + 1
        and "name" in candidates(cells[:2], ["name"])
        and not any(_is_section(later[0]) for _, later in rows[at:end])
    )


def _header(cells: list[str]) -> tuple[int, int] | None:
    keys = [folded(cell) for cell in cells]
    sections, texts = (
        [keys.index(name) for name in names if name in keys] for names in (_SECTION_HEADERS, _TEXT_HEADERS)
    )
    return (sections[0], texts[0]) if sections and texts else None


def _headed(rows: _Rows) -> tuple[_Rows, int, int] | None:
    """The rows under the header, and the columns of their sections and their text."""
    for at, (_, header) in enumerate(rows[:HEADER_WITHIN]):
        if columns := _header(header):
            body = [(number, cells) for number, cells in rows[at + 1 :] if cells != header]
            known = any(_is_section(cells[columns[0]]) for _, cells in body)
            return (body, *columns) if known or not body else None
    return None


def _unheaded(rows: _Rows, least: int) -> tuple[_Rows, int, int] | None:
    """`least` different sections must have text beside them."""
    found = {
        (column, folded(cells[column]))
        for _, cells in rows[:MAX_RULES]
        for column in range(min(len(cells) - 1, 3))
        if cells[column + 1] and _is_section(cells[column]) and not any(map(str.isalpha, "".join(cells[:column])))
    }
    for column, count in Counter(column for column, _ in sorted(found)).most_common(1):
        if count >= least:
            start = next(
                at
                for at, (_, cells) in enumerate(rows)
                if all(cells[column : column + 2]) or _is_section(cells[column])
            )
            return rows[start:], column, column + 1
    return None


def _whole_text(cells: list[str], grid: Grid) -> str:
    """In a file typed by hand, a comma and a space outside quotes are part of the sentence. Other cells are notes."""
    text = cells[0]
    for cell in cells[1:]:
        if not cell or f"{text}, {cell}" not in grid.text:
            break
        text = f"{text}, {cell}"
    return text


def _fault(rule: RuleRow) -> str:
    if _DATE.fullmatch(rule.text) and folded(rule.section) != "game":
        return (
            f"It holds a date, {rule.text}. A spreadsheet makes one of a range such as 2-4. "
            "Write it as “2 to 4”, or format the cell as text."
        )
    if not rule.section:
        return "It has no section, and no row above it has one."
    return " ".join(formula_fault(rule.text) or ())
