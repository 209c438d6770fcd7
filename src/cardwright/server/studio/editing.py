"""Making a designer's changes to the version that they saw, and merging those with the latest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardwright.cards.by_hand import leave_to_players
from cardwright.cards.headers import folded, meaning_of
from cardwright.cards.limits import MAX_ANY_CELL
from cardwright.cards.rows import BY_HAND_WORDS, PLAYS_AS, id_from
from cardwright.cards.schema import COMMON_COLUMNS
from cardwright.cards.switching import SWITCHED_OFF, places_in_play
from cardwright.cards.tabs import tidy
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.lab.cells import cell_at
from cardwright.library import rules_of, schema_of
from cardwright.server.storage.blobs import Blob, Packed
from cardwright.server.storage.card_sets import WORKBOOK
from cardwright.server.storage.set_pictures import SetPicture
from cardwright.server.studio.differences import summary_of
from cardwright.server.studio.drafts import Draft
from cardwright.server.studio.gallery import Gallery, matched
from cardwright.server.studio.merging import Side, merged, side_of
from cardwright.server.studio.pairing import Origins
from cardwright.server.studio.rows import Headers, Row, cards_of, filled, headers_of, rules_of_sheet, sheet_of
from cardwright.workbook.games import read

Title = Annotated[str, Field(max_length=200)]
Cells = dict[Title, Annotated[str, Field(max_length=MAX_ANY_CELL)]]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ChangedRow(_Model):
    place: int = Field(ge=0, description="In the version, from 0.")
    cells: Cells


class AddedRow(_Model):
    after: int | None = Field(
        default=None, ge=0, description="The place of the row that it follows. Null puts it first."
    )
    cells: Cells


class RowChanges(_Model):
    changed: list[ChangedRow] = Field(default_factory=list)
    added: list[AddedRow] = Field(default_factory=list)
    deleted: list[int] = Field(default_factory=list)


class ColumnChange(_Model):
    column: Title | None = Field(None, description="Null adds one.")
    name: Title | None = Field(None, description="Null deletes it. Its own name says that it is no slip.")


class Changes(_Model):
    cards: RowChanges = Field(default_factory=RowChanges)
    rules: RowChanges = Field(default_factory=RowChanges, description="A rule's cells are section and text.")
    columns: list[ColumnChange] = Field(default_factory=list)


class Outcome(NamedTuple):
    """Of a change. With no summary, it makes no difference to the latest version's sheet."""

    draft: Packed
    summary: str
    told: Json


def known_columns(game: str) -> list[str]:
    return list(COMMON_COLUMNS) if game == WORKBOOK else rules_of(game).cards.columns


def outcome(base: Draft, mine: Side, latest: Draft, summary: str = "", **told: object) -> Outcome:
    draft, cards, rules = result = merged(base, mine, latest)
    found = summary_of(latest.sheet, draft.sheet, cards.in_latest, rules.in_latest)
    found = found or "Kept a column of my own" * (set(draft.own) != set(latest.own))
    found = found or "Changed the order" * (
        cards.in_latest + rules.in_latest != [*range(len(cards.rows)), *range(len(rules.rows))]
    )
    places = {
        name: {"kept": rows.of_base, "added": rows.of_added} for name, rows in (("cards", cards), ("rules", rules))
    }
    return Outcome(draft.packed(), found and (summary or found), {"places": places, "clashes": result.clashes} | told)


def change(game: str, stored: Blob, latest: Blob, path: Path, in_decks: Collection[str]) -> Outcome:
    """A card that is `in_decks` by an id made from its name keeps that id when it is renamed."""
    base, changes = Draft.read(stored), _parsed(path)
    cards = cards_of(base.sheet)
    for each in (each for each in changes.cards.changed if "name" in each.cells and each.place < len(cards)):
        cells = cards[each.place].cells
        if "id" not in cells and (old := id_from(cells.get("name", ""))) in in_decks:
            each.cells.setdefault("id", old)
    return outcome(base, changed(game, base, changes), Draft.read(latest))


def _parsed(path: Path) -> Changes:
    try:
        return Changes.model_validate_json(path.read_bytes())
    except ValidationError as error:
        fault = error.errors()[0]
        raise UserError(f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}") from None


def change_one(game: str, stored: Blob, latest: Blob, place: int, cells: dict[str, str]) -> Outcome:
    """A place just past the last card adds one."""
    base = Draft.read(stored)
    if unknown := [column for column in cells if column not in (*base.sheet.columns, *known_columns(game))]:
        raise UserError(f"There is no column {unknown[0]!r}.")
    if not 0 <= place <= len(base.sheet.rows):
        raise UserError(f"There is no card number {place} in this set.")
    if place < len(base.sheet.rows):
        rows = RowChanges(changed=[ChangedRow(place=place, cells=cells)])
    else:
        rows = RowChanges(added=[AddedRow(after=place - 1 if place else None, cells=cells)])
    return outcome(base, changed(game, base, Changes(cards=rows)), Draft.read(latest))


def changed(game: str, base: Draft, changes: Changes) -> Side:
    cards, card_origins = _with(cards_of(base.sheet), changes.cards, "card")
    rules, rule_origins = _with(rules_of_sheet(base.sheet), changes.rules, "rule")
    if rules and base.sheet.rules is None:
        raise UserError("That is a set of cards for another game, and has no rules of its own.")
    headers, own = headers_of(base.sheet), base.own
    for each in changes.columns:
        headers, cards, kept = _with_column(headers, cards, each, known_columns(game))
        own = own + kept
    return Side(Draft(sheet_of(base.sheet, headers, cards, rules), [], own), card_origins, rule_origins)


def _with(rows: list[Row], changes: RowChanges, what: str) -> tuple[list[Row], Origins]:
    named = [*(each.place for each in changes.changed), *(each.after for each in changes.added), *changes.deleted]
    if stray := [place for place in named if place is not None and not 0 <= place < len(rows)]:
        raise UserError(f"There is no {what} number {stray[0]} in this version.")
    for each in changes.changed:
        rows[each.place] = rows[each.place]._replace(cells=filled(rows[each.place].cells | _tidied(each.cells)))
    following = defaultdict[int | None, list[tuple[Row, int | None]]](list)
    for new in changes.added:
        following[new.after].append((Row(filled(_tidied(new.cells))), None))
    result, deleted = following[None], set(changes.deleted)
    for place, row in enumerate(rows):
        result += [] if place in deleted else [(row, place)]
        result += following[place]
    return [row for row, _ in result], [origin for _, origin in result]


def _tidied(cells: dict[str, str]) -> dict[str, str]:
    return {column: tidy(cell) for column, cell in cells.items()}


def _with_column(
    headers: Headers, cards: list[Row], asked: ColumnChange, known: Collection[str]
) -> tuple[Headers, list[Row], list[str]]:
    """Also the columns that the designer has now called their own."""
    old, name = asked.column, asked.name and " ".join(tidy(asked.name).split())
    if old is not None and old not in headers:
        raise UserError(f"There is no column “{old}”.")
    if name == "" or folded(name or "") == SWITCHED_OFF or (old, name) == (None, None):
        raise UserError("Give the column a name of its own.")
    if name == old:
        return headers, cards, [old] if old else []
    new = None if name is None else _column_called(name, [column for column in headers if column != old], known)
    if old is None and new in headers:
        raise UserError(f"There is already a column “{headers[new or '']}”.")
    if both := [card for card in cards if len({card.cells.get(each or "") for each in (old, new)} - {None}) > 1]:
        raise UserError(f"{both[0].name} has different values in “{old}” and “{new}”. Clear one of them first.")
    titles = {column: header for column, header in headers.items() if column != new or new == old}
    pairs = [(new, name) if column == old else (column, header) for column, header in titles.items()]
    pairs += [(new, name)] * (old is None)
    moved = [
        card._replace(
            cells={to: cell for column, cell in card.cells.items() if (to := new if column == old else column)}
        )
        for card in cards
    ]
    return {column: header for column, header in pairs if column and header}, moved, []


def _column_called(name: str, others: list[str], known: Collection[str]) -> str:
    """A header such as Effect gives a column its meaning, unless another has that."""
    meaning = meaning_of(name, known)
    if meaning and (meaning not in others or folded(name) == folded(meaning)):
        return meaning
    return next((column for column in others if folded(column) == folded(name)), name)


def restored(_: str, stored: Blob, latest: Blob, wanted: Blob, summary: str) -> Outcome:
    base = Draft.read(stored)
    return outcome(base, side_of(Draft.read(wanted), base), Draft.read(latest), summary)


def with_pictures(
    _: str, stored: Blob, latest: Blob, gallery: Gallery, added: list[SetPicture], card: int | None
) -> Outcome:
    """On that card, or else on the cards that they are named after."""
    base = Draft.read(stored)
    cards, spare = cards_of(base.sheet), list[str]()
    if card is None:
        cards, spare = matched(cards, gallery, added)
    else:
        cards, _origins = _with(
            cards, RowChanges(changed=[ChangedRow(place=card, cells={"art": added[0].name})]), "card"
        )
    return outcome(base, with_cards(base, cards), Draft.read(latest), spare=spare)


def with_cards(base: Draft, cards: list[Row]) -> Side:
    """The same cards in the same order, with other cells."""
    rules = rules_of_sheet(base.sheet)
    sheet = sheet_of(base.sheet, headers_of(base.sheet), cards, rules)
    return Side(replace(base, sheet=sheet), list(range(len(cards))), list(range(len(rules))))


def by_hand(game: str, stored: Blob, latest: Blob) -> Outcome:
    """Each card whose text is refused is left to the players."""
    base = Draft.read(stored)
    played, cards, names = base.played(), cards_of(base.sheet), []
    if game != WORKBOOK:
        sheet, _ = leave_to_players(schema_of(rules_of(game)), played)
        refused = {at for at in range(len(sheet.rows)) if cell_at(sheet, at, PLAYS_AS) != cell_at(played, at, PLAYS_AS)}
    else:
        refused = {each.place or 0 for each in read(played).cards.problems if each.wording} if played.rules else set()
    for place in (place for at, place in enumerate(places_in_play(base.sheet)) if at in refused):
        cards[place].cells[PLAYS_AS] = BY_HAND_WORDS
        names.append(cards[place].name)
    summary = f"{names[0] if len(names) == 1 else f'{len(names):,} cards'} by hand"
    return outcome(base, with_cards(base, cards), Draft.read(latest), summary, by_hand=names)
