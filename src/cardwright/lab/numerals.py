"""The numbers that a cell holds, alone or in its text, and rewriting one of them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardwright.cards.rows import PLAYS_AS, whole_number_in
from cardwright.engine.designs import Sheet
from cardwright.engine.game import Game
from cardwright.lab.cells import cell_at, with_cells
from cardwright.lab.wording import cell_change
from cardwright.library import optional_file, starter_cards

# "One" and "a" are seldom amounts, as in "choose one" and "destroy a card".
_WORDS = dict(zip(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], range(2, 11), strict=True))
_NUMBER = re.compile(
    rf"(?<![\w#])(?<![0-9][.,])(?:[0-9]{{1,9}}(?![.,][0-9])|{'|'.join(_WORDS)}"
    r"|(?:(?<=draw )|(?<=draws )|(?<=discard )|(?<=discards ))a(?= card))(?!\w)",
    re.IGNORECASE,
)
_NOUN = r" (?:(?:more|fewer|less|extra|additional|other|random|opposing) )?([^\W\d_]+)"


class Numeral(NamedTuple):
    start: int
    end: int
    value: int  # without its sign


def numerals(cell: str) -> list[Numeral]:
    """A blank cell is a 0."""
    if not cell or (whole := whole_number_in(cell)) is not None:
        return [Numeral(len(cell) - len(cell.lstrip("+-−–")), len(cell), abs(whole or 0) if cell else 0)]
    return [
        Numeral(*found.span(), int(found[0]) if found[0].isdigit() else _WORDS.get(found[0].lower(), 1))
        for found in _NUMBER.finditer(cell)
    ]


def rewritten(cell: str, nth: int, new: int, noun: str = "") -> str:
    """`noun` takes the place of the one that follows the number."""
    start, end, _ = numerals(cell)[nth]
    rest = cell[end:]
    if noun and (found := re.match(_NOUN, rest)):
        rest = rest[: found.start(1)] + noun + rest[found.end(1) :]
    return f"{cell[:start]}{new}{rest}"


def counted_thing(cell: str, nth: int) -> str:
    """Roughly, what the number counts: the word after it, or else the one before, as in "Range 2"."""
    start, end, _ = numerals(cell)[nth]
    found = re.match(_NOUN, cell[end:]) or re.search(r"([^\W\d_]+)\W*$", cell[:start])
    return found[1].casefold().removesuffix("s") if found else ""


class Plurals:
    """Which words take an s, as the game's own cards and manual use them."""

    def __init__(self, game: Game) -> None:
        rows: Iterable[tuple[str, ...]] = (*game.cards.sheet.rows, *starter_cards(game.rules).sheet.rows)
        text = "\n".join([optional_file(game.rules, "rules.md"), "card cards", *(cell for row in rows for cell in row)])
        self._words = set(re.findall(r"[^\W\d_]+", text))
        self._counted = {(count == "1", noun) for count, noun in re.findall(rf"\b([0-9]+){_NOUN}", text)}

    def noun_for(self, cell: str, nth: int, new: int) -> str:
        """The word after this number, if the new number needs another form of it."""
        _, end, old = numerals(cell)[nth]
        found = re.match(_NOUN, cell[end:])
        if found is None or (old == 1) == (new == 1) or (new == 1, noun := found[1]) in self._counted:
            return ""
        if new == 1:
            forms = [re.sub("ies$", "y", noun), noun.removesuffix("s")] * (len(noun) > 3)
        else:
            forms = [f"{noun}s", re.sub("y$", "ies", noun)]
        return next((form for form in forms if form != noun and form in self._words), "")


class Change(NamedTuple):
    """Of one number on one card."""

    place: int  # its row's, in the sheet
    card: str
    column: str
    nth: int  # among the numbers in its cell
    old: int
    new: int
    noun: str = ""

    def cells(self, sheet: Sheet) -> dict[str, str]:
        """The printed text follows `plays as` where it plainly has the same number."""
        cells = {self.column: rewritten(cell_at(sheet, self.place, self.column), self.nth, self.new, self.noun)}
        text = cell_at(sheet, self.place, "text")
        same = [nth for nth, each in enumerate(numerals(text)) if each.value == self.old]
        if self.column == PLAYS_AS and text and len(same) == 1:
            cells["text"] = rewritten(text, same[0], self.new)
        return cells

    def words(self, sheet: Sheet) -> str:
        cells = self.cells(sheet)
        said = "; ".join(
            cell_change(column, cell_at(sheet, self.place, column), cell) for column, cell in cells.items()
        )
        return f"{self.card}: {said}" + ", which its text must be made to match" * (list(cells) == [PLAYS_AS])


def changed(sheet: Sheet, changes: Iterable[Change]) -> Sheet:
    for change in changes:
        sheet = with_cells(sheet, change.place, change.cells(sheet))
    return sheet
