import pytest

import cardwright
from cardwright.library import package_file, rules_of

CLEAN = "name,colour,value,copies\nCafé,green,3,10\nDogma,red,-2,10\n"


@pytest.fixture
def load(tmp_path):
    def load_sheet(content, game="join-the-world"):
        path = tmp_path / "mine.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cardwright.load(game, cards=path).cards.designs

    return load_sheet


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        "# Cardwright cards - format 1,,,\n\n" + CLEAN.replace("\nDogma", "\n,,,\n# The bad ones\nDogma"),
        "Copies, VALUE ,Notes,Colour,Name\n10.0,+3,mine,Green,Café\n10,−2,,RED,Dogma\n",
    ],
    ids=["clean", "BOM", "Windows", "UTF-16", "CR", "comments", "reordered"],
)
def test_usual_ways_of_saving_give_the_same_cards(load, content):
    cards = [(card.name, card.colour, card.positive, card.strength, card.copies) for card in load(content)]
    assert cards == [("Café", 0, True, 3, 10), ("Dogma", 2, False, 2, 10)]


def test_every_problem_is_reported_with_its_row_and_column(load):
    with pytest.raises(cardwright.CardError) as caught:
        load("name,colour,value,text\n\nA,pink,3\nB,red,2.5\n,red,1\nA,red,0\nC,red,1,Draw a card.\n")
    assert [problem.partition(":")[0] for problem in caught.value.problems] == [
        "mine.csv, row 3, column colour",
        "mine.csv, row 4, column value",
        "mine.csv, row 5, column name",
        "mine.csv, row 6, column id",
        "mine.csv, row 7, column text",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (CLEAN.replace("copies", "copeis"), "“copeis” meant to be “copies”"),
        ("name,value\nA,1", "no column “colour”"),
        ("name,colour,value,Value\nA,red,1,2", "2 columns called “value”"),
        (CLEAN + "Fire, Ice,red,1,1", "row 4: It has more cells"),
        (CLEAN + '"Open,red,1,1\nNext,red,1,1', "row 4: It cannot be read"),
        (CLEAN + "x" * 1001 + ",red,1,1", "1001 characters long"),
        (CLEAN + "Many,red,1,201", "from 0 to 200"),
        (CLEAN.replace(",10", ",7"), "2 players need more than 14 cards"),
        ("name,colour,value,society\nA,red,1,current", "Free Society cards have a positive value"),
        ("# Cardwright cards - format 2\n" + CLEAN, "card format 2"),
        (b"PK\x03\x04", "is a workbook"),
        (b"\x00\x01\x02", "not text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_sheet_that_cannot_be_used_says_why(load, content, message):
    with pytest.raises(cardwright.CardError, match=message):
        load(content)


def test_bad_card_text_names_its_row_its_column_and_the_nearest_phrases(load):
    sheet = package_file(rules_of("sleeper-archive"), "cards.csv")
    with pytest.raises(cardwright.CardError, match=r"mine.csv, row 8, column text: .*“Supress”.*“suppress <target>"):
        load(sheet.replace("Suppress an opposing Figure.", "Supress an opposing Figure."), "sleeper-archive")
    with pytest.raises(cardwright.CardError, match=r"The Order deck.* has 29 cards"):
        load(sheet.replace("Gate Marshal,Figure,order,2", "Gate Marshal,Figure,order,1"), "sleeper-archive")
