import csv
import io
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwright
from cardwright.cards.export import exported
from cardwright.cards.files import read_bytes
from cardwright.cards.glossary import glossary
from cardwright.cards.tabs import tidy
from cardwright.engine.designs import Sheet
from cardwright.engine.errors import PhraseError
from cardwright.library import rules_of, starter_cards
from cardwright.testing.snapshots import anatomy
from tests.cards.books import xlsx

JOIN = rules_of("join-the-world")
WORDY = [name for name in cardwright.game_names() if rules_of(name).cards.phrasebook]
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
COLUMNS = ("name", "colour", "value", "copies", "flavour")


def starter_rows(name):
    return rules_of(name).cards.examine(starter_cards(rules_of(name)).sheet).rows


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize("name", cardwright.game_names())
def test_a_starter_set_comes_back_exactly(name, kind):
    rules = rules_of(name)
    sheet = starter_cards(rules).sheet
    reading = read_bytes(exported(sheet, rules.cards, sheet, kind), "again", rules.cards)
    assert (reading.sound_sheet()[:2], reading.warnings()) == (sheet[:2], [])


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
    assert any(phrase.startswith("suppress") for _, phrase, _ in book["Phrases"].iter_rows(min_row=3, values_only=True))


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


@pytest.mark.parametrize("name", WORDY)
def test_every_phrase_has_an_example(name):
    book = rules_of(name).cards.phrasebook
    built = {
        kind.replace("_", " ")
        for kind, what in book.kinds.items()
        if isinstance(what, (type, tuple)) and type(what) in (type, tuple)
    }
    phrases = [phrase for phrase in glossary(book, starter_rows(name)) if phrase.kind in built]
    assert phrases
    assert [phrase for phrase in phrases if not phrase.example] == []


@pytest.mark.parametrize("name", WORDY)
def test_card_text_means_the_same_however_it_is_typed_and_jumbled_text_is_refused_politely(name):
    book = rules_of(name).cards.phrasebook
    texts = sorted({phrase for row in starter_rows(name) for phrase in row.phrases})
    words = sorted({word for _, text in texts for word in text.split()})

    @settings(max_examples=80)
    @given(st.sampled_from(texts), st.sampled_from([" ", "  ", "\xa0"]), st.data())
    def retype(parsed, space, data):
        kind, text = parsed
        retyped = space + text.replace(" ", space).replace("'", "’").replace(" an ", " 1 ").rstrip(".")
        assert anatomy(book.parse(kind, retyped)) == anatomy(book.parse(kind, text))

        jumbled = text.split()
        jumbled[data.draw(st.integers(0, len(jumbled) - 1))] = data.draw(st.sampled_from(words) | st.text(max_size=5))
        try:
            book.parse(kind, " ".join(jumbled))
        except PhraseError as error:
            assert error.what.startswith("“")

    retype()
