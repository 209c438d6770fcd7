"""Workbooks as people save them, and as Cardwright writes them."""

import datetime
import io
import zipfile

import pytest

from cardwright import CardError, UserError
from cardwright.cards.overrides import Overrides
from cardwright.workbook.examples import example, example_names
from cardwright.workbook.files import read_cards_only, read_workbook, written
from tests.cards.books import ods, xlsx

HEADER = ["Section", "Text"]
RULES = [["Game", "Snap"], ["Players", "2"], ["Place", "Deck: shared, face down"], ["Turn", "Draw a card."]]
CARDS = [["Name", "Copies", "Points"], ["Fox", "2", "3"], ["Owl", "1", "5"]]
ONE_TAB = [HEADER, *RULES, ["Cards"], *CARDS]


def text(rows, separator=","):
    quoted = ([f'"{cell}"' if separator in cell or "\n" in cell else cell for cell in row] for row in rows)
    return "\n".join(map(separator.join, quoted)).encode()


def read(data):
    return read_workbook(data, "snap").sound_sheet()


def rules(sheet):
    return [[rule.section, rule.text] for rule in sheet.rules]


def cards(sheet):
    return [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]


SAVED = {
    "two tabs": xlsx(Rules=[HEADER, *RULES], Cards=CARDS),
    "rulebook last": xlsx(Animals=CARDS, RULEBOOK=[HEADER, *RULES]),
    "no header": xlsx(Rules=RULES, Cards=CARDS),
    "titles": xlsx(Rules=[["Snap", "second draft"], [], HEADER, *RULES], Cards=[["The cards"], *CARDS]),
    "title and no header": xlsx(Rules=[["Snap"], *RULES], Cards=CARDS),
    "margin": xlsx(Rules=[[], *(["", *row] for row in RULES)], Cards=CARDS),
    "numbered": xlsx(Rules=[["#", *HEADER], *([at, *row] for at, row in enumerate(RULES))], Cards=CARDS),
    "notes": xlsx(Rules=[[*HEADER, "Notes"], *([*row, "ask Sam"] for row in RULES)], Cards=CARDS),
    "comments": xlsx(Rules=[HEADER, ["#Rule", "Not yet."], *RULES, ["", "# later"]], Cards=CARDS),
    "a number": xlsx(Rules=[HEADER, RULES[0], ["Players:", 2], *RULES[2:]], Cards=CARDS),
    "hidden draft": xlsx(
        lambda book: book.get_worksheet_by_name("Old").hide(), Rules=RULES, Cards=CARDS, Old=[HEADER, ["Game", "X"]]
    ),
    "one tab": xlsx(Sheet1=ONE_TAB),
    "ods": ods(ONE_TAB),
    "csv": text(ONE_TAB),
    "tsv": text(ONE_TAB, "\t"),
    "semicolons": b"\xef\xbb\xbf" + text(ONE_TAB, ";"),
    "blank row": text([HEADER, *RULES, [], *CARDS]),
    "csv with no header": text([*RULES, [], *CARDS]),
    "a tab called Rule": xlsx(Rule=[HEADER, *RULES], Cards=CARDS),
    "a tab in capitals": xlsx(**{"RULES ": RULES}, Cards=CARDS),
    "sections as typed": text([HEADER, ["GAME:", "Snap"], ["player", "2"], ["Places.", RULES[2][1]], *ONE_TAB[4:]]),
    "decimals": text(ONE_TAB, ";").replace(b"Players;2", b"Players;2,0").replace(b";3", b";3.0"),
    "one cell a rule": xlsx(Rules=[[": ".join(row)] for row in RULES], Cards=CARDS),
    "typed as text": "\n".join([*map(": ".join, RULES), "", *map(",".join, CARDS)]).encode(),
    "cards first": text([*CARDS, [], ["Rules"], HEADER, *RULES]),
    "markdown": b"```\n" + text([["", *row, ""] for row in [HEADER, ["---", ":---"], *ONE_TAB[1:]]], "|") + b"\n```",
    "unquoted commas": text(ONE_TAB).replace(b'"', b""),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_workbook_reads_alike_however_it_is_saved(form):
    sheet = read(SAVED[form])
    assert rules(sheet) == RULES
    assert cards(sheet) == [
        {"name": "Fox", "copies": "2", "Points": "3"},
        {"name": "Owl", "copies": "1", "Points": "5"},
    ]


def test_rows_keep_their_numbers_and_a_blank_section_continues():
    sheet = read(
        text([["Snap"], HEADER, [], ["Rule", "One.\nTwo."], ["", "Three."], ["End"], ["", "Four."], [], *CARDS])
    )
    assert sheet.rules == (("Rule", "One.\nTwo.", 4), ("Rule", "Three.", 5), ("End", "Four.", 7))
    assert sheet.lines == (10, 11)


@pytest.mark.parametrize("cell", [datetime.date(2027, 2, 4), "04-Feb", "2/4/2027"])
def test_a_range_that_became_a_date_is_named_by_row(cell):
    def put(book):
        book.get_worksheet_by_name("Rules").write(2, 1, cell, book.add_format({"num_format": "d-mmm"}))

    with pytest.raises(CardError, match=r"tab Rules, row 3: It holds a date.*2 to 4"):
        read(xlsx(put, Rules=[HEADER, *RULES], Cards=CARDS))


def test_rules_need_no_cards_and_may_name_a_deck():
    sheet = read(xlsx(Rules=[*RULES, ["Deck", "A standard deck"]], Notes=[["Try it with jokers"]]))
    assert (rules(sheet)[-1], sheet.columns, sheet.rows) == (["Deck", "A standard deck"], (), ())


def test_a_rule_that_looks_like_a_header_of_cards_is_a_rule():
    sheet = read(text([HEADER, RULES[0], ["Number", "Value"], *ONE_TAB[2:]]))
    assert (rules(sheet), len(sheet.rows)) == ([RULES[0], ["Number", "Value"], *RULES[1:]], 2)


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (text([HEADER, *RULES]) + b"\nRule,No 2s,3s or 4s may be led", "In row 6, “3s or 4s may be led” was taken as"),
        (xlsx(Rules=[HEADER, ["Game"], ["Players"]], Cards=CARDS), "Row 2 (“Game”) has no text beside it"),
    ],
)
def test_what_is_left_out_of_the_rules_is_told(data, note):
    assert note in read_workbook(data, "snap").notes[0]


def test_a_free_tables_decks_outlast_its_tabs():
    sheet = read(xlsx(Animals=CARDS, Events=[["Name", "Text"], ["Rain", "Draw."]]))
    assert [card["Deck"] for card in cards(read(written(sheet, "csv")))] == ["Animals", "Animals", "Events"]


def test_prose_for_people_gives_a_free_table():
    reading = read_workbook(xlsx(Rules=[["How to play"], ["Setup"], ["Deal five each."]], Cards=CARDS), "snap")
    assert (reading.sheet.rules, len(reading.sheet.rows)) == ((), 2)
    assert "free table" in reading.notes[0]


def test_cards_that_only_look_like_rules_stay_cards():
    fluxes = [["Type", "Name", "Text"], ["Rule", "Tax", "Pay 1."], ["Place", "Inn", "Rest."], ["Turn", "Skip", "Wait."]]
    for data in (text(fluxes), xlsx(Rules=fluxes), text([["Game", "Snap"], ["Players", "2"], [], *fluxes])):
        assert (read(data).rules, len(read(data).rows)) == ((), 3)


def test_columns_that_rules_need_stay_the_designers_own():
    header = ["Name", "Number", "Amount", "Kind", "Price", "Icon", "Plays as"]
    rows = [[name, "2", "2", "Beast", "1", "paw", "by hand"] for name in ("Fox", "Owl")]
    assert read(xlsx(Rules=RULES, Cards=[header, *rows])).columns == ("name", *header[1:6], "plays_as")


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (
            [["Suit", "Rank"], ["Spades", "Queen"], ["Cups", "7"], ["", "Joker"]],
            ["Queen of Spades", "7 of Cups", "Joker"],
        ),
        ([["Name", "Suit", "Rank"], ["", "Cups", "7"], ["Ace", "Cups", "1"], ["Fool"]], ["7 of Cups", "Ace", "Fool"]),
        ([["Suit", "Rank"], ["Cups", "7.0"], ["Cups", "10.0"]], ["7 of Cups", "10 of Cups"]),
        ([["Colour", "Number"], ["Red", "2"], ["Blue", "2"]], ["Red 2", "Blue 2"]),
        ([["Value", "Qty"], ["1", "5"], ["2", "3"]], ["1", "2"]),
    ],
)
def test_cards_with_no_names_are_named_by_what_they_show(rows, names):
    assert [card["name"] for card in cards(read(text([*RULES, [], *rows])))] == names


def test_several_tabs_of_cards_share_their_columns():
    sheet = read(xlsx(Rules=RULES, Coins=[["Name", "Cost"], ["Gold", "6"]], Deeds=[["name", "cost"], ["Dig", "2"]]))
    assert cards(sheet) == [{"name": "Gold", "Cost": "6", "Type": "Coin"}, {"name": "Dig", "Cost": "2", "Type": "Deed"}]


def test_one_tab_of_cards_can_be_chosen_without_losing_the_rules():
    data = xlsx(Rules=RULES, Old=CARDS, New=CARDS[:2])
    sheet = read_workbook(data, "snap", Overrides(tabs=["New"])).sheet
    assert (rules(sheet), len(sheet.rows)) == (RULES, 1)


@pytest.mark.parametrize("form", ["two tabs", "csv"])
def test_rules_are_never_taken_for_cards(form):
    assert [row[0] for row in read_cards_only(SAVED[form], "snap").sheet.rows] == ["Fox", "Owl"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER, *[["Rule", "No."]] * 501], "501 rows of rules. The limit is 500"),
        ([HEADER, ["Rule", "x" * 2001]], "row 2: This rule is 2,001 characters long"),
        ([["# Cardwright rules, format 2"], HEADER, ["Novelty", "Yes."]], "rules format 2"),
        ([HEADER, ["", "Draw."], *RULES], "row 2: It has no section"),
        ([HEADER, ["Players", "#REF!"]], "row 2: Its formula gave #REF!"),
        ([HEADER], "is empty"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(rows, message):
    with pytest.raises(CardError, match=message):
        read(text(rows))


@pytest.mark.parametrize("kind", ["xlsx", "csv", "tsv"])
def test_what_is_written_reads_back_and_holds_no_formula(kind):
    risky = text(
        [*RULES, ["Rule", "=1+1"], ["Players", "2-4"], [], ["Name", "Effect"], ["@Fox", "+1 Card."], ["007", "x"]]
    )
    for sheet in (read(risky), read(text(CARDS)), read(text(RULES)), *map(example, example_names())):
        again = read(data := written(sheet, kind))
        assert (rules(again), cards(again)) == (rules(sheet), cards(sheet))
        assert b"<f>" not in first_tab(data) if kind == "xlsx" else b"'=1" in data or b"=1" not in data


def first_tab(data):
    return zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_another_kind_of_file_is_refused():
    with pytest.raises(UserError, match=r"\.xlsx, \.csv or \.tsv"):
        written(read(SAVED["csv"]), "pdf")
