"""Workbooks as designers keep them: what is a card, what each column means, and what has to be asked."""

import tracemalloc
from pathlib import Path

import pytest

import cardwright
from cardwright.cards.files import read_bytes, read_file
from cardwright.cards.guessing import kind_in
from cardwright.cards.number_formats import shown
from cardwright.cards.overrides import Overrides, TabChoices
from cardwright.cards.plain import plain_cards
from cardwright.library import package_file, rules_of
from cardwright.workbook.files import read_workbook
from tests.cards.books import ods, xlsx

SAVED = Path(__file__).with_name("saved")
HEADER = ["Name", "Qty", "Text"]
CARDS = [HEADER, ["Lamp", 2, "Shine."], ["Rope", 1, "Climb."], ["Boat", 3, "Row."]]
THREE = [("Lamp", 2), ("Rope", 1), ("Boat", 3)]


def read(content, game=None, **overrides):
    data = content.encode() if isinstance(content, str) else content
    return read_bytes(data, "any", game and rules_of(game).cards, Overrides(**overrides))


def counts(reading):
    return [(card.cells["name"], card.copies) for card in plain_cards(reading.sound_sheet())]


def asked(reading):
    return " ".join(question.words for _, question in reading.questions())


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_that_libreoffice_saved_is_read_as_it_looks(kind):
    reading = read_file(SAVED / f"untidy.{kind}")
    assert counts(reading) == [("Ogre", 2), ("Troll", 2), ("Scout", 1)]
    ogre, troll, scout = (card.cells for card in plain_cards(reading.sheet))
    assert (ogre["type"], ogre["Chance"], ogre["Bonus"], troll["Bonus"]) == ("Boss", "25%", "-1", "+2")
    assert (scout["type"], scout["cost"], scout["Serial"], scout["text"]) == ("Hero", "$1.50", "007", "Look.\nRun.")
    told = " ".join(reading.warnings())
    for words in (
        "Bosses (2) and Heroes (1)",
        "left out: Notes",
        "tab Removed Cards",
        "hidden",
        "struck out",
        "pictures inside",
    ):
        assert words in told
    with pytest.raises(cardwright.CardError, match="formula in C2 gave #DIV/0!"):
        read_file(SAVED / f"untidy.{kind}", None, Overrides(tabs=["Removed Cards"])).sound_sheet()


OTHER_TABS = {
    "Cards (old)": [HEADER, ["Torch", 1, "Burn."]],
    "Keywords": [["Name", "Description"], ["Swift", "Acts first."]],
    "Art tracker": [["Name", "Artist", "Fee", "Due"], *([name, "Ann", 40, "May"] for name, _ in THREE)],
    "Verbs": [["Name", "Text"], ["Shine", "Give light."], ["Climb", "Go up."]],
    "Quote": [["Item", "Qty", "Price"], ["Box", 500, 2], ["Sleeves", 9000, 1]],
    "v1": [HEADER, *CARDS[1:], ["Torch", 1, "Burn."]],
}


@pytest.mark.parametrize("name", OTHER_TABS)
def test_a_tab_that_is_probably_not_of_cards_is_left_out_and_asked_about(name):
    book = xlsx(**{name: OTHER_TABS[name], "Cards v2": CARDS})
    assert (counts(reading := read(book)), "Does it hold cards" in asked(reading)) == (THREE, True)
    assert [(card.cells["name"], card.copies) for card in plain_cards(read_workbook(book, "any").sheet)] == THREE
    answered = read(book, by_tab={name: TabChoices(cards=True)})
    assert (answered.rows, "Does it hold cards" in asked(answered)) == (2 + len(OTHER_TABS[name]), False)


def test_tabs_that_only_look_like_those_are_cards():
    reading = read(xlsx(**{"Old Gods": [HEADER, ["Odin", 1, "See."]], "Red": CARDS, "Blue": CARDS}))
    assert (reading.rows, "Are its rows more cards?" in asked(reading)) == (7, True)


@pytest.mark.parametrize(
    "sheet",
    [
        "名称,效果,数量\nLamp,照亮。,2\nRope,爬。,1\nBoat,划。,3",
        "Название;Кол-во\nLamp;2\nRope;1\nBoat;3",
        "2,Lamp,Shine.\n1,Rope,Climb.\n3,Boat,Row.",
        "Item name,How many\nLamp,x2\nRope,1\nTools subtotal,3\nBoat,3\nAll cards,6",
        "Name,Qty\nLamp,x2\nRope,1x\nBoat,×3",
        "Name,Type,Qty\nLamp,Item,2\nRope,Item,1\nBoat,Item,3\n,Item,",
        "Name,Qty,Status\nLamp,2,final\nTorch,1,cut\nRope,1,\nBoat,3,draft\nDropped ideas,,\nKite,1,",
        "Name,Qty,,To do\nTOOLS,,,fix the icons\nLamp,2,,\nRope,1,,\nBoat,3,,\n,,,order sleeves",
        "Tools,,,Ships,\nName,Qty,,Name,Qty\nLamp,2,,Boat,3\nRope,1,,,",
        "Tools\nName,Qty,Text\nLamp,2,Shine.\nRope,1,Climb.\nShips\nQty,Name,Speed\n3,Boat,1",
        "Name,Lamp,Rope,Boat\nQty,2,1,3",
        "Name,Amt\nLamp,2\nRope,1\nBoat,3",
        "Name,Amount\nLamp,x2\nRope,x1\nBoat,x3",
        "Name,Qty,Stats,\n,,Attack,Guard\nLamp,2,1,1\nRope,1,1,1\nBoat,3,1,1",
        "Name,Qty,Switched off\nLamp,2,\nTorch,9,yes\nRope,1,no\nBoat,3,",
    ],
)
def test_each_untidy_sheet_makes_the_same_cards(sheet):
    assert counts(read(sheet)) == THREE


def test_a_card_whose_copies_happen_to_be_the_sum_above_it_is_a_card():
    assert counts(read("Name,Qty\nLamp,2\nHouse of Cards,2\nTotal Eclipse,4"))[1:] == [
        ("House of Cards", 2),
        ("Total Eclipse", 4),
    ]


def test_a_games_tab_of_ideas_is_of_cards_only_if_it_has_all_their_columns():
    header = ["name", "colour", "value"]
    dogmas = [header, ["Doubt", "red", -1]]
    for ideas, rows in (([header, ["Garden", "green", 2]], 2), ([header, ["A kite?", "blue"]], 1)):
        reading = read(xlsx(Ideas=ideas, Dogmas=dogmas), "join-the-world")
        assert (reading.rows, "Does it hold cards" in asked(reading)) == (rows, True)


def test_headers_in_a_language_that_is_not_known_are_named_and_asked_about():
    reading = read("Jina,Idadi,Maelezo\nTaa,2,Angaza chumba.\nKamba,1,Panda ukuta.")
    assert [card.cells["text"] for card in plain_cards(reading.sheet)] == ["Angaza chumba.", "Panda ukuta."]
    told = " ".join(reading.warnings())
    assert ("“Jina”, “Idadi” and “Maelezo”" in told, "--column copies=B" in told) == (True, True)


def test_an_answer_leaves_the_other_guesses_as_they_were():
    sheet = "Critter,How many,What it does,Pic\nWolf,2,Eat a smaller animal.,wolf.png\nFox,1,Steal an egg.,"
    for answers in ({}, {"Critter": "name"}, {"Critter": "name", "How many": "copies"}):
        reading = read(sheet, by_tab={"": TabChoices(columns=answers)})
        assert (reading.sheet.columns, len(reading.questions())) == (
            ("name", "copies", "text", "art"),
            4 - len(answers),
        )


def test_rows_that_a_filter_hides_are_still_cards():
    def filtered(book):
        tab = book.worksheets()[0]
        tab.autofilter("A1:C4")
        tab.filter_column("B", "x > 1")
        tab.set_row(2, options={"hidden": True})

    reading = read(xlsx(filtered, Cards=CARDS))
    assert (counts(reading), "a filter" in reading.notes[0]) == (THREE, True)


def test_choices_hold_when_rows_and_columns_have_moved():
    choices = {"": TabChoices(columns={"Stock": "copies", "Qty": ""}, rows={"Torch": False, "Total": True})}
    for sheet in ("Name,Qty,Stock\nTorch,9,1\nTotal,9,2", "Mine\nStock,Name,Qty\n2,Total,9\n1,Torch,9"):
        assert counts(read(sheet, by_tab=choices)) == [("Total", 2)]


@pytest.mark.parametrize(("header", "slip"), [("influence", "influance"), ("text", "txet"), ("copies", "Quantiy")])
def test_a_slip_in_a_header_is_refused_until_it_is_settled(header, slip):
    sheet = package_file(rules_of("sleeper-archive"), "cards.csv").replace(f",{header},", f",{slip},", 1)
    with pytest.raises(cardwright.CardError, match=f"“{slip}” meant to be “{header}”"):
        read(sheet, "sleeper-archive").sound_sheet()
    assert header in read(sheet, "sleeper-archive", columns={header: slip}).sound_sheet().columns
    assert header not in read(sheet, "sleeper-archive", columns={header: ""}).sound_sheet().columns


@pytest.mark.parametrize("own", ["Part", "Test", "value 2", "Notes"])
def test_a_column_of_ones_own_is_no_slip(own):
    assert own in read(f"name,colour,value,copies,{own}\nA,red,1,1,x", "join-the-world").sound_sheet().columns


def test_a_game_counts_with_a_formatted_numbers_value_and_says_so():
    def priced(book):
        book.worksheets()[0].write(1, 2, 3, book.add_format({"num_format": "$0"}))

    reading = read(xlsx(priced, Cards=[["name", "colour", "value", "copies"], ["A", "red", 3, 1]]), "join-the-world")
    assert (reading.sheet.rows[0][2], reading.notes) == ("3", ["C2 shows $3, and was read as its value, 3."])


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (0, "+0;-0;\\-", "-"),
        (-1234.5, '#,##0.00 "gp"', "-1,234.50 gp"),
        (-3, "0_);[Red](0)", "(3)"),
        (1.5, "[$€-407] 0.0#", "€ 1.5"),
        (4, 'General"×"', "4×"),
        (0.5, "# ?/?", None),
        (5, '[>3]"many";0', None),
    ],
)
def test_a_number_is_shown_as_its_format_says(value, code, text):
    assert shown(value, code) == text


def test_a_tabs_name_becomes_a_type():
    names = ["Bosses", "Abilities", "Heroes", "Zombies", "Status", "Spell Cards", "TRAPS", "Sheet1"]
    assert list(map(kind_in, names)) == ["Boss", "Ability", "Hero", "Zombie", "Status", "Spell", "TRAP", ""]


def repeated(text):
    cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    return ods(CARDS, f'<table:table-row table:number-rows-repeated="40000">{cell * 8}</table:table-row>')


@pytest.mark.parametrize(
    "book",
    [
        lambda: repeated("x" * 30_000),
        lambda: repeated('<text:s text:c="30000"/>'),
        lambda: xlsx(Cards=[HEADER] + [["x" * 30_000] * 3] * 400),
    ],
)
def test_a_small_file_that_stands_for_a_vast_one_is_refused_before_it_is_unpacked(book):
    data = book()
    tracemalloc.start()
    with pytest.raises(cardwright.CardError, match="limit of 25,000,000 characters"):
        read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000
