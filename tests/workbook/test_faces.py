"""How a workbook's cards look, on screen, in the terminal and in print."""

import io

import pytest
from PIL import Image

import cardwright
from cardwright.cards.files import parse_sheet
from cardwright.cli.drawing import Sketch
from cardwright.press.layout import Format
from cardwright.press.pictures import single_pictures
from cardwright.press.plain import plain_deck
from cardwright.press.proofs import game_deck
from tests.workbook.by_hand import PACK, do, table_of


def faces(text):
    game = table_of(text).game
    return [game.rules.face(design) for design in game.cards.designs]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Rank,Suit\nQueen,Spades", "Q♠"),
        ("Value,SUIT\n10.0,heart", "10♥"),
        ("Rank,Suit\nA,♦️", "A♦"),
        ("Name,Rank,Suit\nKing of Clubs,13,Clubs", "K♣"),
        ("Name,Rank,Suit\nQS,Q,S", "Q♠"),
        ("Name,Rank,Suit\nTwo of Hearts,2,Hearts", "2♥"),
        ("Rank,Suit,Text\n8,Hearts,Wild.", "8♥"),
    ],
)
def test_a_rank_and_a_suit_make_a_playing_card_however_they_are_typed(text, written):
    (face,) = faces(text)
    assert (face.index.written, face.index.caption) == (written, "")


def test_a_pack_is_red_and_black_with_a_pip_for_each_number():
    pack = {face.index.written: face.index for face in faces(PACK)}
    assert len(pack) == 52
    assert pack["7♥"].colour == pack["7♦"].colour != pack["7♠"].colour == pack["7♣"].colour
    assert len({pack[f"7{sign}"].shape for sign in "♠♥♦♣"} - {""}) == 4
    assert [len(set(pack[f"{rank}♠"].pips)) for rank in ("A", *range(2, 11))] == list(range(1, 11))
    assert len({pack[f"{rank}♠"].figure for rank in "JQK"} - {""}) == 3


@pytest.mark.parametrize("suits", ["Coins Cups Swords Clubs", "Red Green Blue Yellow", "Stars Zorgs Leaves Blips"])
def test_other_suits_differ_in_both_colour_and_shape(suits):
    shown = [face.index for face in faces("Rank,Suit\n" + "\n".join(f"5,{suit}" for suit in suits.split()))]
    assert len({index.colour for index in shown}) == len({index.shape for index in shown} - {""}) == 4
    assert [index.suit for index in shown] == (suits.split() if "Zorgs" in suits else [""] * 4)
    assert not any(index.written for index in shown)


def test_a_playing_card_keeps_its_own_name_and_numbers():
    lady, joker = faces("Name,Rank,Suit,Points\nBlack Lady,Q,Spades,13\nJoker,,,")
    assert (lady.index.caption, [(badge.label, badge.value) for badge in lady.stats]) == (
        "Black Lady",
        [("Points", "13")],
    )
    assert joker.index.rank == "Joker"


def test_a_card_with_much_to_say_gets_an_ordinary_face():
    story = "It was found under the hill and never went back."
    troll, bolt = faces(
        f"Name,Type,Cost,Value,Attack,Flying,Story,Deck\nTroll,Creature,4,2,1d6,yes,{story},A\nBolt,Spell,1,,,no,,B"
    )
    assert (troll.index, troll.kind, bolt.kind, troll.text) == (None, "Creature · Flying", "Spell", f"Story: {story}")
    assert [badge.value for badge in (*troll.cost, *troll.stats)] == ["4", "2", "1d6"]
    assert troll.style != bolt.style


def test_the_terminal_writes_a_hand_on_one_line(capsys):
    state = table_of("Rank,Suit\nQueen,Spades\n10,Hearts", players=1)
    do(state, 0, "Draw from Deck", "Draw from Deck")
    Sketch(state.game).draw(state.view(0))
    assert "Your Hand: Q♠ 10♥\n" in capsys.readouterr().out


@pytest.mark.parametrize("plain", [False, True])
def test_a_printed_heart_is_red_on_white(plain, tmp_path):
    (path := tmp_path / "one.csv").write_text(text := "Name,Rank,Suit\nAce of Hearts,Ace,Hearts")
    deck = plain_deck(parse_sheet(text, "one.csv")) if plain else game_deck(cardwright.load(path))
    files, warnings = single_pictures(deck, Format())
    picture = Image.open(io.BytesIO(next(iter(files.values())))).convert("RGB")
    middle, edge = (picture.getpixel((x, picture.height // 2)) for x in (picture.width // 2, 20))
    assert (middle, edge, warnings) == ((0xC4, 0x16, 0x1C), (255, 255, 255), [])


def test_the_cards_that_a_deck_row_makes_are_printed():
    files, warnings = single_pictures(game_deck(cardwright.load("leduc")), Format())
    assert (len(files), warnings) == (6 + 1, [])
