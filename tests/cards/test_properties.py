import csv
import io
import re
from contextlib import suppress
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwright
from cardwright.cards.by_hand import with_plays_as
from cardwright.cards.export import exported
from cardwright.cards.files import read_bytes
from cardwright.cards.glossary import grammar
from cardwright.cards.schema import WAY_OUT, Schema
from cardwright.cards.tabs import tidy
from cardwright.engine.designs import Design, Sheet
from cardwright.engine.errors import PhraseError
from cardwright.language.tree import tree
from cardwright.library import rules_of, starter_cards
from cardwright.testing.snapshots import anatomy
from tests.cards.books import xlsx
from tests.cards.test_phrasebook import BOOK as PHRASEBOOK

JOIN = rules_of("join-the-world")
WORDY = [name for name in cardwright.game_names() if rules_of(name).cards.phrasebook or rules_of(name).cards.language]
AWKWARD = st.sampled_from(
    [
        "=1+1",
        "+2 Power",
        "-",
        "@ann",
        "'=x",
        "''+",
        "007",
        "1.0",
        "1e3",
        "TRUE",
        "a,b;c\td",
        '"',
        "_x000D_",
        "a\nb",
        "{=A1}",
        "http://x.test",
    ]
)
CELLS = (AWKWARD | st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), max_size=12)).map(tidy)
ROWS = st.lists(
    st.tuples(CELLS.filter(bool), st.just("green"), st.sampled_from(["1", "-3"]), st.sampled_from(["", "2"]), CELLS),
    min_size=1,
    max_size=4,
)
TEXTS = ["Draw 2 cards from your rival's hand.", "Each Opera Company gets +1 and draw a card."]
SPACES = st.sampled_from([" ", "  ", "\xa0"])
COLUMNS = ("name", "colour", "value", "copies", "flavour")


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize("name", cardwright.game_names())
def test_a_starter_set_comes_back_exactly(name, kind):
    rules = rules_of(name)
    sheet = starter_cards(rules).sheet
    reading = read_bytes(exported(sheet, rules.cards, sheet, kind), "again", rules.cards)
    offered = with_plays_as(sheet) if name in WORDY else sheet
    assert (reading.sound_sheet()[:2], reading.warnings()) == (offered[:2], [])


@settings(max_examples=60)
@given(ROWS, st.sampled_from(["csv", "tsv", "xlsx"]))
def test_any_cells_come_back_exactly_and_none_is_a_formula(rows, kind):
    data = exported(Sheet(COLUMNS, tuple(rows)), JOIN.cards, Sheet(COLUMNS, ()), kind)
    assert read_bytes(data, "again", JOIN.cards).sound_sheet()[:2] == (COLUMNS, tuple(rows))
    if kind == "xlsx":
        assert "f" not in {cell.data_type for row in openpyxl.load_workbook(io.BytesIO(data))["Cards"] for cell in row}
    else:
        cells = [
            cell
            for row in csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=",\t"[kind == "tsv"])
            for cell in row
        ]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@")) and not cell[1:].isdecimal()]


def test_a_workbook_has_drop_downs_and_a_tab_of_phrases():
    rules = rules_of("sleeper-archive")
    sheet = starter_cards(rules).sheet
    book = openpyxl.load_workbook(io.BytesIO(exported(sheet, rules.cards, sheet, "xlsx")))
    assert '"Figure,Place,System,Record,Event"' in [
        each.formula1 for each in book["Cards"].data_validations.dataValidation
    ]
    rows = [row[:3] for row in book["Phrases"].iter_rows(values_only=True)]
    assert rows[1] == ("Topic", "Text", "Understood as")
    assert ("Amounts", *["Gain 1 Resource for each Record you control."] * 2) in rows
    assert any(kind == "verb" and "suppress" in phrase for kind, phrase, _ in rows)


@given(
    ROWS,
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.permutations(range(5)),
    st.sampled_from([str.upper, str.title]),
)
def test_the_manner_of_saving_makes_no_difference(rows, separator, line_end, encoding, order, case):
    rows = [[cell.lstrip("'") or (cell and "x") for cell in row] for row in rows]
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=line_end, quoting=csv.QUOTE_ALL)
    writer.writerows(
        [["Draft 3"], [], *([row[at] for at in order] for row in [list(map(case, COLUMNS)), *rows]), [""] * 5]
    )
    sheet = read_bytes(text.getvalue().encode(encoding), "saved", JOIN.cards).sound_sheet()
    assert [[row[sheet.columns.index(column)] for column in COLUMNS] for row in sheet.rows] == [
        list(map(tidy, row)) for row in rows
    ]


BOOK = xlsx(Cards=[COLUMNS, ["A", "green", 1, 2, ""]])
DAMAGED = st.builds(
    lambda at, junk: BOOK[:at] + junk + BOOK[at + len(junk) :],
    st.integers(0, len(BOOK)),
    st.binary(min_size=1, max_size=4),
)
JUMBLED = (
    st.lists(st.sampled_from([*COLUMNS, "qty", "#", "Total", ",", ";", "\t", '"', "\n", "1", "é", "sep="]))
    .map("".join)
    .map(str.encode)
)


@settings(max_examples=400)
@given(st.binary() | DAMAGED | JUMBLED, st.booleans())
def test_any_bytes_give_cards_or_a_card_error(data, for_a_game):
    with suppress(cardwright.CardError):
        sheet = read_bytes(data, "junk", JOIN.cards if for_a_game else None).sound_sheet()
        assert "name" in sheet.columns
        assert {len(row) for row in sheet.rows} == {len(sheet.columns)}
        JOIN.cards.read(sheet)


def test_every_phrase_of_a_phrasebook_has_an_example():
    def design(row):
        row.parsed("text", PHRASEBOOK, "text", ())
        return Design(row.heading)

    schema = Schema((), (), design, phrasebook=PHRASEBOOK)
    phrases = [each for each in grammar(schema, Sheet(("name", "text"), (("A", TEXTS[0]),))) if each.kind == "effect"]
    assert phrases
    assert [phrase for phrase in phrases if not phrase.example] == []


def retyped(text, space):
    return space + text.replace(" ", space).replace("'", "’").replace(" an ", " 1 ").rstrip(".")


def jumbled(text, words, data):
    parts = text.split()
    parts[data.draw(st.integers(0, len(parts) - 1))] = data.draw(st.sampled_from(words) | st.text(max_size=5))
    return " ".join(parts)


@given(st.sampled_from(TEXTS), SPACES, st.data())
def test_a_phrasebooks_text_means_the_same_however_it_is_typed_and_jumbled_text_is_refused_politely(text, space, data):
    assert anatomy(PHRASEBOOK.parse("text", retyped(text, space))) == anatomy(PHRASEBOOK.parse("text", text))
    try:
        PHRASEBOOK.parse("text", jumbled(text, " ".join(TEXTS).split(), data))
    except PhraseError as error:
        assert error.what.startswith("“")


@pytest.mark.parametrize("name", WORDY)
def test_card_text_means_the_same_however_it_is_typed_and_jumbled_text_gets_sound_advice(name):
    schema, sheet = replace(rules_of(name).cards, check=lambda designs: ()), starter_cards(rules_of(name)).sheet
    at = sheet.columns.index("text")
    rows = [row for row in sheet.rows if row[at]]
    words = sorted({word for row in rows for word in row[at].split()})

    def examined(row, text):
        return schema.examine(Sheet(sheet.columns, ((*row[:at], text, *row[at + 1 :]),)))

    @settings(max_examples=80)
    @given(st.sampled_from(rows), SPACES, st.data())
    def retype(row, space, data):
        usual, again = examined(row, row[at]), examined(row, retyped(row[at], space))
        assert again.problems == []
        assert tree(getattr(again.designs[0], "meaning", None)) == tree(getattr(usual.designs[0], "meaning", None))

        problems = examined(row, jumbled(row[at], words, data)).problems
        assert sum(WAY_OUT in each.suggestion for each in problems) == any(each.wording for each in problems)
        for problem in problems:
            if offered := re.search("(?:Try|The nearest is) “(.+?\\.)”", problem.suggestion):
                assert [each for each in examined(row, offered[1]).problems if each.wording] == []

    retype()
