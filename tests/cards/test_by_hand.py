import io

import openpyxl
import pytest

import cardwright
from cardwright.cards.by_hand import leave_to_players
from cardwright.cards.export import exported
from cardwright.cards.files import parse_sheet
from cardwright.cards.schema import WAY_OUT, Schema
from cardwright.engine.designs import Design
from cardwright.engine.display.faces import faces
from cardwright.language.phrasebook import FreeText, Phrasebook
from cardwright.library import rules_of
from tests.sheets import edited

BOOK = Phrasebook(text=[("glow", lambda: "glow"), ("call {word}", lambda word: word)], word=FreeText(1))


class Lamp(Design):
    """Of a game with only a phrasebook, in which a text can upset another cell, or the set."""

    def __init__(self, row):
        super().__init__(row.heading)
        row.number("size", 1, 9, blank=1)
        self.does = row.parsed("text", BOOK, "text", "")
        if self.does == "glow" and not row.text("duration"):
            row.problem("duration", "Say how long it glows.")


def unknown_names(lamps):
    called = {lamp.does for lamp in lamps} - {"", "glow", *(lamp.name for lamp in lamps)}
    return [f"No lamp is called {name}." for name in sorted(called)] + ["Too few."] * (len(lamps) < 2)


LAMPS = Schema((), ("duration", "size"), Lamp, unknown_names, BOOK)


def lamps(*rows):
    return parse_sheet("\n".join(["name,text,duration,size", *rows]), "lamps.csv", LAMPS)


def test_a_fault_of_the_set_has_the_row_of_each_text_that_causes_it():
    found = LAMPS.examine(lamps("A,call B,,", "B,call Z,,", "C,glow,1,", "D,call Z,,", "E,call Y,,")).problems
    assert [(each.row, each.what[-2], each.suggestion) for each in found] == [
        (6, "Y", WAY_OUT),
        (3, "Z", WAY_OUT),
        (5, "Z", WAY_OUT),
    ]
    assert [(each.row, each.wording) for each in LAMPS.examine(lamps("A,call A,,")).problems] == [(0, False)]


def test_every_fault_of_wording_is_left_to_the_players_and_no_other():
    sheet, names = leave_to_players(LAMPS, lamps("A,flicker,,", "B,glow,,", "C,glow,1,", "D,call Z,,"))
    assert names == ["A", "B", "D"]
    assert [lamp.by_hand for lamp in LAMPS.read(sheet).designs] == [True, True, False, True]

    sheet, names = leave_to_players(LAMPS, lamps("A,glow,1,12", "B,flicker,,12"))
    assert names == ["B"]
    assert [(each.column, WAY_OUT in each.suggestion) for each in LAMPS.examine(sheet).problems] == [
        ("size", False)
    ] * 2


@pytest.mark.parametrize("header", ["plays as", "Plays As", " PLAYS  AS ", "plays_as", "Plays-as", "PlaysAs"])
def test_the_header_may_have_any_case_or_spacing(header):
    sheet = parse_sheet(f"name,text,{header}\nA,flicker,By Hand.\nB,shout,call A", "lamps.csv", LAMPS)
    first, second = LAMPS.read(sheet).designs
    assert (first.by_hand, second.text, second.does) == (True, "shout", "A")


def test_a_sheet_with_a_column_of_a_like_name_opens_unchanged():
    sheet = parse_sheet("name,text,plays at\nA,call B,night\nB,,day", "lamps.csv", LAMPS)
    assert leave_to_players(LAMPS, sheet) == (sheet, [])
    assert LAMPS.read(sheet).designs[0].does == "B"


def test_exports_offer_the_column():
    sheet = lamps("A,call A,,")
    assert exported(sheet, LAMPS, sheet, "csv").decode("utf-8-sig").startswith("name,text,plays as,duration,")
    book = openpyxl.load_workbook(io.BytesIO(exported(sheet, LAMPS, sheet, "xlsx")))
    assert book["Cards"]["C1"].value == "plays as"


def test_load_lists_the_cards_and_a_record_keeps_them(tmp_path):
    texts = {"gate_marshal": {"text": "Sing."}, "we_were_there": {"text": "Exhaust: draw a card."}}
    path = edited(tmp_path / "mine.csv", "sleeper-archive", **texts)
    with pytest.raises(cardwright.CardError, match="write `by hand`"):
        cardwright.load("sleeper-archive", cards=path)
    with pytest.warns(cardwright.CardWarning, match="by hand: Gate Marshal and We Were There"):
        game = cardwright.load("sleeper-archive", cards=path, by_hand=True)
    shown = faces(cardwright.restore(game.start(1).record()).game)
    assert {name: face["text"] for name, face in shown.items() if face.get("by_hand")} == {
        "gate-marshal": "Sing.",
        "we-were-there": "Exhaust: draw a card.",
    }


@pytest.mark.filterwarnings("ignore::cardwright.CardWarning")
@pytest.mark.parametrize("name", cardwright.game_names())
def test_a_set_in_which_no_text_is_understood_is_played_to_its_end(name, tmp_path):
    designs = cardwright.load(name).cards.designs
    texts = {design.id.replace("-", "_"): {"text": "Sing a song."} for design in designs if design.text}
    game = cardwright.load(name, cards=edited(tmp_path / "mine.csv", name, **texts), by_hand=True)
    assert sum(design.by_hand for design in game.cards.designs) == len(texts)
    assert all("Sing a song." in faces(game)[design.id]["text"] for design in game.cards.designs if design.by_hand)
    state, bot = game.start(1), cardwright.bot("greedy", 1)
    while not state.over:
        state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
    assert rules_of(name).endings[state.ending]
