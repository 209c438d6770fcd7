"""Every wording that the manual shows is understood, and is understood the same when it has been said back."""

import re
from importlib import resources

import pytest

from cardwright.workbook.checking import check_workbook
from cardwright.workbook.games import read
from tests.workbook.writing import sheet_of

MANUAL = (resources.files("cardwright.workbook") / "manual.md").read_text(encoding="utf-8")
EXAMPLES = [
    re.sub(r"(?m)^\| | \|$", "", rows) for rows in re.findall(r"(?s)\| Section \| Text \|\n[-|]+\n(.*?)\n\n", MANUAL)
]
TABLE = """
Players | 4
Teams | 2 teams
Deck | A standard deck with 2 Jokers
Value | Cost: its rank
Place | Deck: shared, face down
Place | Hand: each player, private
Place | Pile: shared, face up
Place | Discard: shared, face up
Place | Market: shared, face up
Place | Column: shared, face up, 4 piles
Place | Trick: each player, face up
Place | Won: each player, face down
Number | Points: each player
Number | Coins: each player
Number | Bid: each player
Number | Tricks: each player
Number | Pot: shared
Marker | Trump: a suit
Marker | Declarer: a player
Term | Meld: 3 or more cards of the same rank
Term | Set: 3 cards of the same rank
Term | Run: 3 cards in sequence
Action | Raise: add 1 to the Pot. Name a suit as the Trump.
Round | Each player takes a turn.
Turn | Take an Action.
End | If the Pot is 9, the most Points wins.
"""
SETTINGS = {
    "Cards": "Turn | {}",
    "Numbers and markers": "Turn | {}",
    "The course of play": "Turn | {}",
    "Which cards": "Turn | Reveal {}.",
    "Which players": "Turn | {} gains 1 Point.",
    "Amounts": "Turn | Gain Points equal to {}.",
    "Conditions": "Turn | If {}, gain 1 Point.",
}


def rows_shown():
    heading = ""
    for line in MANUAL.splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if not cells or cells[0].startswith("---"):
            heading = heading if cells else ""
        elif not heading:
            heading = f"{cells[0]}|{cells[1]}"
        elif heading == "Section|Text" and cells[1].startswith("`"):
            yield f"{cells[0]} | {cells[1].strip('`')}"
        elif (setting := SETTINGS.get(heading.rstrip("|"))) is not None:
            also = [words for words in re.findall("`(.+?)`", cells[1]) if words[0].isupper() and " " in words]
            for words in re.findall("`(.+?)`", cells[0]) + [each for each in also if not each.startswith("If ")]:
                yield setting.format(words)


def understood(row):
    name = row.partition(":")[0]
    others = [line for line in TABLE.strip().splitlines() if ":" not in row or line.partition(":")[0] != name]
    if row.startswith("Order"):
        others = [line.replace(" with 2 Jokers", "") for line in others]
    workbook = read(sheet_of("\n".join([*others, row])))
    assert [str(problem) for problem in workbook.problems] == []
    return workbook.understood[len(others) + 2]


@pytest.mark.parametrize("row", list(rows_shown()))
def test_a_wording_is_understood_and_so_is_what_it_is_said_back_as(row):
    section, said = row.partition(" | ")[0], understood(row)
    if section != "Deck":
        assert understood(f"{section} | {said}") == said


def test_the_manual_shows_many_wordings():
    assert len(list(rows_shown())) > 200


def test_the_first_example_is_a_sound_game():
    checked = check_workbook(sheet_of(EXAMPLES[0]))
    assert (checked.problems, checked.notes) == ([], [])


def test_the_trick_is_a_sound_game():
    trick = "Players | 4\nDeck | A standard deck\nPlace | Trick: each player, face up\nEnd | The most Points wins."
    assert check_workbook(sheet_of(f"{trick}\n{EXAMPLES[1]}")).problems == []
