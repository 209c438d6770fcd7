"""Reading one card's cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from cardwright.cards.cells import formula_fault
from cardwright.cards.limits import MAX_CELL, MAX_COPIES
from cardwright.cards.markup import plain
from cardwright.engine.designs import Heading, column_key
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.language.abilities import NO_TEXT, Text
from cardwright.language.language import BY_HAND, Language
from cardwright.language.phrasebook import Phrasebook
from cardwright.language.scope import Bearer
from cardwright.language.suggestions import Effort, suggest

T = TypeVar("T")

# "1,000" is not 1.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?![.,][0-9]{3}$)([.,][0-9]+)?([Ee][+-]?[0-9]{1,2})?")
_MINUS_SIGNS = str.maketrans("−–", "--")
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "1", "1.0", "x", "✓"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0"), False
)
PLAYS_AS = "plays_as"
BY_HAND_WORDS = "by hand"


def whole_number_in(cell: str) -> int | None:
    text = unicodedata.normalize("NFKC", cell).translate(_MINUS_SIGNS)
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    return int(number) if number is not None and number.is_integer() else None


def id_from(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold())) or name


class Advice(NamedTuple):
    """What a row needs in order to suggest another wording."""

    design: Callable[[Row], object]  # its game's reader of rows, which may have checks of its own
    effort: Effort


class Row:
    """A reader notes a bad cell and gives a stand-in, so that the rest can still be checked."""

    def __init__(
        self, cells: dict[str, str], place: int, revision: int | None = None, advice: Advice | None = None
    ) -> None:
        self.as_released = revision == 1  # it belongs to a record of its game's first revision
        self.problems: list[tuple[str, str, str]] = []  # column, what is wrong, and a suggestion
        self.choices: dict[str, list[str]] = {}  # what each column was asked to be, for drop-downs
        self.phrases: list[tuple[str, str]] = []  # kind and text
        self.rules_column = "text"
        self._cells = cells
        self._revision = revision
        self._advice = advice
        self._unread: set[str] = set()
        for column, cell in cells.items():
            if len(cell) > MAX_CELL:
                self._refuse(column, f"It is {len(cell)} characters long. The limit is {MAX_CELL}.", "Shorten it.")
            elif fault := formula_fault(cell):
                self._refuse(column, *fault)
        name = self.text("name", required=True)
        copies = self.number("copies", 0, MAX_COPIES, blank=1)
        design_id = self.text("id") or id_from(name)
        plays_as = plain(self.text(PLAYS_AS))
        by_hand = column_key(plays_as).rstrip(".") == column_key(BY_HAND_WORDS)
        text, flavour = plain(self.text("text")), plain(self.text("flavour"))
        self.heading = Heading(place, design_id, name, copies, text, flavour, "" if by_hand else plays_as, by_hand)
        self.rules_column = PLAYS_AS if plays_as else "text"  # which one says what the card does
        self._harmless = 0 if self._unread else len(self.problems)

    @property
    def sound(self) -> bool:
        """Has no problem been found so far? Skip checks that a stand-in value would upset."""
        return len(self.problems) == self._harmless

    def problem(self, column: str, what: str, suggestion: str = "") -> None:
        if column not in self._unread:
            self.problems.append((self.rules_column if column == "text" else column, what, suggestion))

    def _refuse(self, column: str, what: str, suggestion: str) -> None:
        self.problem(column, what, suggestion)
        self._unread.add(column)
        self._cells[column] = ""

    def text(self, column: str, required: bool = False) -> str:
        cell = self._cells.get(column, "").strip()
        if required and not cell and not (column == "text" and self.rules_column != column):
            self.problem(column, "It is blank.")
        return cell

    def number(self, column: str, least: int, most: int, blank: int | None = None) -> int:
        """`blank` is what an empty cell means. Without it, the cell must be filled."""
        cell = self.text(column, required=blank is None)
        number = whole_number_in(cell) if cell else None
        if number is not None and least <= number <= most:
            return number
        if cell:
            nearest = "" if number is None else f"The nearest is {min(max(number, least), most)}."
            self.problem(column, f"“{cell}” is not a whole number from {least} to {most}.", nearest)
        return least if blank is None else blank

    def choice(self, column: str, choices: Mapping[str, T], blank: T | None = None) -> T:
        self.choices[column] = list(choices)
        cell = self.text(column, required=blank is None)
        for word, value in choices.items():
            if column_key(word) == column_key(cell):
                return value
        if cell:
            near = get_close_matches(cell.casefold(), {word.casefold(): word for word in choices}, 1)
            meant = [f"Did you mean “{word}”?" for word in choices if word.casefold() in near]
            self.problem(column, f"“{cell}” is not {listed(list(choices), 'or')}.", "".join(meant[:1]))
        return next(iter(choices.values())) if blank is None else blank

    def flag(self, column: str) -> bool:
        self.choices[column] = ["yes", "no"]
        cell = self.text(column)
        if cell and cell.casefold() not in _YES_OR_NO:
            self.problem(column, f"“{cell}” is not yes or no.")
        return _YES_OR_NO.get(cell.casefold(), False)

    def parsed(self, column: str, book: Phrasebook, kind: str, blank: Any) -> Any:
        """The cell as a phrase of this kind, or `blank` when it is empty."""
        cell = self.rules_text if column == "text" else plain(self.text(column))
        if not cell:
            return blank
        self.phrases.append((kind, cell))
        try:
            return book.parse(kind, cell)
        except PhraseError as error:
            self.problem(column, error.what, error.suggestion)
            return blank

    @property
    def rules_text(self) -> str:
        """The words that say what the card does. A card that is carried out by hand has none."""
        return "" if self.heading.by_hand else self.heading.plays_as or self.heading.text

    def meaning(self, language: Language, bearer: Bearer) -> Text:
        """What the card does, by its text or by the column `plays as`."""
        if self.heading.by_hand:
            return BY_HAND
        try:
            return language.read(self.rules_text, bearer, self.heading.name, self.as_released)
        except PhraseError as error:
            self.problem("text", error.what, self._suggestion(language, error))
            return NO_TEXT

    def _suggestion(self, language: Language, error: PhraseError) -> str:
        if self._advice is None:
            return error.suggestion
        design, effort = self._advice

        def accepts(text: str) -> bool:
            design(trial := self.played_as(text))
            return all(column != PLAYS_AS for column, _, _ in trial.problems)

        return suggest(language, self.rules_text, self.heading.name, error, accepts, effort)

    def played_as(self, text: str) -> Row:
        """The same row, not yet read, with this in the column `plays as`."""
        row = Row(self._cells | {PLAYS_AS: text}, self.heading.place, self._revision)
        row.heading = row.heading._replace(id=self.heading.id)
        return row

    def must_be_blank(self, why: str, *columns: str) -> None:
        """For cells that this kind of card cannot use, so that nothing is ignored in silence."""
        for column in columns:
            if (cell := self.rules_text if column == "text" else self.text(column)) and whole_number_in(cell) != 0:
                self.problem(column, f"Leave it blank: {why}.", "A note can go in a column of your own.")
