"""Reading the decks that a designer names for the lab."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardwright.cards.decoding import decode
from cardwright.cards.files import file_bytes, read_file
from cardwright.cards.plain import plain_cards
from cardwright.cards.problems import located
from cardwright.engine.designs import Design
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.lab.naming import called, nearest_name

VERSION = 1
_VERSION_LINE = re.compile(r"#\s*cardwright deck\W+format (\d{1,9})", re.IGNORECASE)
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_COUNTED = (
    re.compile(r"(?P<copies>[0-9]{1,4})\s*[x×]?\s+(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)\s+[x×]?\s*(?P<copies>[0-9]{1,4})"),
)
_COMMENT = re.compile(r"(^|\s+)(#(?![0-9])|//).*")
_LEADER = re.compile(r"^leader\s*:\s*", re.IGNORECASE)


def named_decks(game: Game, given: Sequence[str]) -> dict[str, object]:
    """What `Batch.decks` takes."""
    return with_opponents(game, dict(named_deck(game, each, given) for each in given))


def with_opponents(game: Game, decks: dict[str, object]) -> dict[str, object]:
    """Too few to fill a table meet all that the game offers."""
    return decks if not 0 < len(decks) < game.players else {name: name for name in offered_decks(game)} | decks


def offered_decks(game: Game) -> dict[str, str]:
    if game.rules.seat_choice is None:
        raise UserError(f"Players bring no deck or faction to {game.rules.title}. To change its cards, use --cards.")
    return dict(game.rules.seat_choice.choices(game))


def named_deck(game: Game, given: str, all_given: Sequence[str] = ()) -> tuple[str, object]:
    """A list goes by its file's name, without the ending unless that would be another's."""
    offered, path = offered_decks(game), Path(given)
    for name, title in offered.items():
        if given.casefold() in (name.casefold(), title.casefold()):
            return name, name
    if game.rules.deck_building is None or not (path.suffix or path.exists()):
        file = ", or give a deck list's file" * bool(game.rules.deck_building)
        raise UserError(f"There is no {given!r} to bring. Choose {listed(list(offered), 'or')}{file}.")
    others = [*offered, *(Path(each).stem for each in all_given if each != given)]
    return given if path.stem.casefold() in map(str.casefold, others) else path.stem, read_deck(game, path)


def read_deck(game: Game, path: Path) -> Json:
    building = game.rules.deck_building
    assert building is not None
    cards, problems, headings = Counter[Design](), [], list[str]()
    for where, name, copies in _rows(path) if path.suffix.lower() in _SHEETS else _lines(game, path, headings):
        designs = called(game, name)
        if len(designs) == 1:
            cards[designs[0]] += copies
        elif designs:
            problems.append(
                f"{where}: {len(designs)} cards are called “{name}”. Write the id of the one that you mean."
            )
        else:
            problems.append(f"{where}: There is no card “{name}”. The nearest is “{nearest_name(game, name)}”.")
    leaders = [design for design in +cards if building.is_leader(design)]
    if not problems and len(leaders) != 1:
        found = listed([leader.name for leader in leaders]) or "none"
        problems.append(f"{path.name} must list one leader. It has {found}.")
    skipped = [f"These lines name no card, and were taken for headings: {listed(headings[:8])}."] * bool(headings)
    if problems:
        raise CardError(*problems, *skipped)
    deck = {
        "leader": leaders[0].id,
        "cards": {card.id: count for card, count in (+cards).items() if card not in leaders},
    }
    if faults := building.faults(game, deck):
        raise CardError(f"{path.name} is not a legal deck: {'; '.join(faults)}.", *skipped)
    return deck


def _rows(path: Path) -> Iterator[tuple[str, str, int]]:
    sheet = read_file(path).sound_sheet()
    for card, tab, line in zip(plain_cards(sheet), sheet.tabs, sheet.lines, strict=True):
        yield located(path.name, tab, line), card.cells.get("id") or card.cells["name"], card.copies


def _lines(game: Game, path: Path, headings: list[str]) -> Iterator[tuple[str, str, int]]:
    """A line with no count that names no card goes to `headings`."""
    text, _ = decode(file_bytes(path), path.name)
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if (stated := _VERSION_LINE.match(line)) and int(stated[1]) > VERSION:
            raise CardError(f"{path.name} is in deck format {stated[1]}, and this Cardwright reads format {VERSION}.")
        entry, where = _COMMENT.sub("", _LEADER.sub("", line)), f"{path.name}, line {number}"
        counted = next(filter(None, (form.fullmatch(entry) for form in _COUNTED)), None)
        if entry and called(game, entry):  # first, since a card may be called "3 Wishes"
            yield where, entry, 1
        elif counted:
            yield where, counted["name"], int(counted["copies"])
        elif entry:
            headings.append(f"“{entry}”")
