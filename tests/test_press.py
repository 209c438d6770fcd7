import io
import json
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageFilter

import cardwright
from cardwright.cards.art import in_folder
from cardwright.cards.files import parse_sheet
from cardwright.engine.display.faces import Badge
from cardwright.press import pdf
from cardwright.press.layout import BLEED, PAPERS, Format, impose
from cardwright.press.pdf import print_and_play
from cardwright.press.pictures import single_pictures, tabletop_files
from cardwright.press.plain import plain_deck
from cardwright.press.proofs import game_deck
from tests.pictures import RED, svg
from tests.sheets import edited

POINTS_A_MM = 72 / 25.4


def deck_of(sheet, folder=None):
    return plain_deck(parse_sheet(sheet, "beasts.csv"), in_folder(folder, anywhere=True))


def pages_of(deck, **form):
    document, warnings = print_and_play(deck, Format(**form))
    return list(pypdfium2.PdfDocument(document)), warnings


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def inked(page):
    """The box of all solid colour on a page, in mm."""
    grey = page.render(scale=10 / POINTS_A_MM).to_pil().convert("L").reduce(5).filter(ImageFilter.MedianFilter(5))
    return [side / 2 for side in grey.point(lambda shade: shade < 130).getbbox()]


@pytest.mark.parametrize(
    ("size", "bleed", "on_a4", "on_letter"),
    [
        ("poker", False, 9, 9),
        ("poker", True, 8, 6),
        ("euro", False, 9, 8),
        ("tarot", False, 4, 4),
        ("mini-euro", False, 16, 18),
        ("mini-american", False, 21, 20),
    ],
)
def test_pages_hold_as_many_cards_as_fit_with_marks_clear_of_the_edge_and_the_cards(size, bleed, on_a4, on_letter):
    for paper, count in (("a4", on_a4), ("letter", on_letter)):
        form = Format(size, paper, bleed)
        page = next(impose(form, [(0, 1)] * 30))
        assert len(page.places) == count
        left, top = page.places[0].x - form.margin, page.places[0].y - form.margin
        for x, y in [point for mark in page.marks for point in (mark[:2], mark[2:])]:
            assert 2.4 < x < page.size[0] - 2.4
            assert 2.4 < y < page.size[1] - 2.4
            assert not (left < x < page.size[0] - left and top < y < page.size[1] - top)


def test_a_card_is_printed_at_its_true_size_with_its_back_behind_it():
    (front, back), _ = pages_of(deck_of("name,copies\nWolf,1"), paper="letter", offset=(1, -2))
    assert [side / POINTS_A_MM for side in front.get_size()] == pytest.approx(PAPERS["letter"], abs=0.01)
    assert inked(front) == pytest.approx([13.45, 7.7, 13.45 + 63, 7.7 + 88], abs=0.6)
    assert inked(back) == pytest.approx([215.9 - 13.45 - 63 + 1, 5.7, 215.9 - 13.45 + 1, 5.7 + 88], abs=0.6)
    assert "Print at 100%" in words(front)


def test_landscape_backs_mirror_the_rows_and_folded_ones_share_the_page():
    front, back = impose(Format(bleed=True), [(0, 1)] * 5)
    for mine, its in zip(front.places, back.places, strict=True):
        assert (its.x, its.y + 88 + mine.y, its.upside_down) == (mine.x, pytest.approx(210), True)
    (folded,) = impose(Format(backs="fold"), [(0, 1)] * 2)
    assert [(place.card, place.y + 88 * (place.card == 0)) for place in folded.places] == [(0, 105)] * 2 + [
        (1, 105)
    ] * 2


@pytest.mark.parametrize(
    ("name", "cards"),
    [("commons", 125), ("culturecapital", 180), ("join-the-world", 80), ("sleeper-archive", 62), ("winter", 151)],
)
def test_each_game_prints_whole_and_with_no_warning(name, cards):
    deck = game_deck(cardwright.load(name))
    pages, warnings = pages_of(deck, backs="none")
    assert (sum(proof.copies for proof in deck.proofs), warnings) == (cards, [])
    text = " ".join(map(words, pages)).replace("- ", "-")
    assert [proof.name for proof in deck.proofs if proof.name not in text] == []
    assert all(mat.title in text for mat in deck.kit.mats)
    assert "Set up" in words(pages[-1])
    assert inked(pages[-2])[2] > 100  # the tokens


def test_print_takes_its_colours_from_the_games_stylesheet():
    deck = game_deck(cardwright.load("join-the-world"))
    dogma = next(deck.front(proof) for proof in deck.proofs if proof.face.style == "current blue")
    assert (dogma["paper"], [badge["fill"] for badge in dogma["stats"]]) == ("#2a2730ff", ["#5d4878ff", "#235fa6ff"])


def test_low_ink_uses_a_small_part_of_the_ink():
    def ink(low):
        page = pages_of(deck_of("name,text,copies\nWolf,Bites.,9"), low_ink=low)[0][0]
        return 255 - page.render(scale=0.5).to_pil().convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))

    assert ink(True) < ink(False) / 5


def test_a_designers_text_stays_text_and_what_cannot_be_printed_is_told():
    rows = ["#panic(),$x$ *and* <b>@ref</b> {sun},a", f"Wordy,{'On and on. ' * 300},b", "Odd,\U00016ac0\U0001e4d0,c"]
    sheet = "\n".join(["name,text,remarks", *rows])
    (page,), warnings = pages_of(deck_of(sheet), backs="none")
    assert "#panic()" in words(page)
    assert "$x$ and @ref {sun}" in words(page)
    assert [warning.partition(":")[0] for warning in warnings] == [
        "These are printed as they stand",
        "Odd",
        "Wordy",
    ]


def test_single_pictures_have_the_printers_size_and_the_designers_art(tmp_path):
    Image.new("RGB", (10, 10), "lime").save(tmp_path / "wolf.png")
    deck = deck_of("name,image\n../Wolf,wolf.png\nBear,nonesuch.png", tmp_path)
    files, warnings = single_pictures(deck, Format("poker-inch", bleed=True))
    assert list(files) == ["001-wolf.png", "002-bear.png", "back.png"]
    wolf = Image.open(io.BytesIO(files["001-wolf.png"]))
    assert (BLEED, wolf.size, wolf.getpixel((412, 500))[:3]) == (3.175, (825, 1125), (0, 255, 0))
    assert "nonesuch.png" in warnings[0]


def middle_of(deck, **form):
    """The part of the first card where its art is."""
    files, warnings = single_pictures(deck, Format(**form))
    return Image.open(io.BytesIO(next(iter(files.values())))).convert("RGB").crop((100, 200, 640, 600)), warnings


def test_an_icon_is_printed_large_in_the_cards_glow():
    art, warnings = middle_of(deck_of("name,art\nBlock,Square"))
    count, commonest = max(art.getcolors(10**6))
    assert (commonest, warnings) == ((0xFF, 0xF3, 0xCF), [])
    assert count > art.width * art.height / 3


def test_with_low_ink_an_icon_is_an_outline_that_shows_even_in_a_white_frame():
    art, _ = middle_of(game_deck(cardwright.load("commons")).narrowed(["Common Pasture"]), low_ink=True)
    assert 0.01 < sum(art.convert("L").histogram()[:128]) / (art.width * art.height) < 0.2


@pytest.mark.parametrize("cell", ["sord", "broken.png", "broken.svg"])
def test_art_that_cannot_be_used_gives_the_emblem_and_a_note(cell, tmp_path):
    (tmp_path / "broken.png").write_bytes(b"\x89PNG")
    (tmp_path / "broken.svg").write_text("<svg")
    art, (note,) = middle_of(deck_of(f"name,art\nWolf,{cell}", tmp_path))
    assert art == middle_of(deck_of("name,art\nWolf,"))[0]
    assert cell in note


@pytest.mark.parametrize("cell", ["really_jpeg.png", "drawn.svg"])
def test_a_picture_is_printed_whatever_its_kind(cell, tmp_path):
    Image.new("CMYK", (40, 40), (0, 255, 255, 0)).save(tmp_path / "really_jpeg.png", "JPEG")
    (tmp_path / "drawn.svg").write_text(svg())
    art, warnings = middle_of(deck_of(f"name,art\nWolf,{cell}", tmp_path))
    assert (art.getpixel((270, 200)), warnings) == (RED, [])


def test_tabletop_simulator_gets_sheets_of_69_and_an_id_for_each_copy():
    sheet = "name,copies,back\nLone,1,Gold\n" + "".join(f"Card {number},2,\n" for number in range(70))
    files, _ = tabletop_files(deck_of(sheet), Format(low_ink=True), "https://cards.example/mine/")
    lone, pile = json.loads(files["beasts.json"])["ObjectStates"]
    assert (lone["Name"], lone["CardID"], pile["Name"]) == ("Card", 100, "DeckCustom")
    assert (
        pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] == sorted([*range(200, 269), 300] * 2)
    )
    for number, (columns, rows) in {"2": (10, 7), "3": (2, 2)}.items():
        stated = pile["CustomDeck"][number]
        picture = Image.open(io.BytesIO(files[stated["FaceURL"].removeprefix("https://cards.example/mine/")]))
        assert (stated["NumWidth"], stated["NumHeight"], picture.mode, picture.size) == (
            columns,
            rows,
            "RGB",
            (409 * columns, 571 * rows),
        )


def test_a_card_shows_its_printed_text_and_is_marked_if_it_is_played_by_hand(tmp_path):
    sheet = edited(
        tmp_path / "mine.csv",
        "sleeper-archive",
        gate_marshal={"text": "Sing a song.", "plays as": "by hand"},
        we_were_there={"text": "Remember.", "plays as": "Draw 9 cards."},
    )
    deck = game_deck(cardwright.load("sleeper-archive", cards=sheet)).narrowed(["Gate Marshal", "We Were There"])
    printed = " ".join(map(words, pages_of(deck)[0]))
    assert [printed.count(each) for each in ("Sing a song.", "By hand", "Remember.", "Draw 9")] == [2, 2, 2, 0]


def left_edge_of(page, letter):
    text = page.get_textpage()
    return text.get_charbox(text.get_text_range().index(letter))[0]


def test_hebrew_is_set_from_the_right_so_its_full_stop_is_at_the_left():
    (page,), _ = pages_of(deck_of("name,text\nפנס,שלוף קלף!"), backs="none")
    assert left_edge_of(page, "!") < left_edge_of(page, "ק") < left_edge_of(page, "ש")


def test_a_back_may_be_a_picture_and_a_squib_break_is_a_new_line(tmp_path):
    Image.new("RGB", (9, 9), (255, 0, 0)).save(tmp_path / "back.png")
    (front, back), warnings = pages_of(deck_of("name,text,back\nLamp,BRIGHT%nShine.,back.png", tmp_path))
    assert ("BRIGHT\r\nShine." in front.get_textpage().get_text_range(), words(back), warnings) == (True, "", [])
    assert (255, 0, 0) in {colour for _, colour in back.render().to_pil().convert("RGB").getcolors(10**6)}


def test_each_colour_of_pawn_is_printed_in_that_colour():
    tokens = next(
        page for page in pdf.pages_of(game_deck(cardwright.load("join-the-world")), Format()) if "tokens" in page
    )
    fills = {token["label"]: token["fill"] for token in tokens["tokens"]}
    assert len({fills[name] for name in ("Environment", "Economy", "Society")}) == 3


def test_with_little_ink_a_box_round_the_text_is_still_drawn():
    deck = game_deck(cardwright.load("commons")).reprint(
        lambda proof: int("perpetual" in proof.face.style and proof.text != "")
    )
    deck.proofs[1:] = []
    drawn = []
    for style in ("perpetual", "single-cycle", ""):
        deck.proofs[0].face = replace(deck.proofs[0].face, style=f"project {style}")
        drawn.append(next(iter(single_pictures(deck, Format(low_ink=True))[0].values())))
    assert len(set(drawn)) == 3


def test_a_short_keyword_is_no_larger_than_a_long_one():
    deck = deck_of("name,text\nLamp,Shine.")
    deck.proofs[0].face = replace(deck.proofs[0].face, stats=(Badge("Xeno", ""), Badge("Xylophone", "")))
    text = pages_of(deck, backs="none")[0][0].get_textpage()
    short, long = (text.get_charbox(text.get_text_range().index(word)) for word in ("Xeno", "Xylo"))
    assert short[3] - short[1] == pytest.approx(long[3] - long[1], abs=0.01)
