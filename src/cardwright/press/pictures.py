"""Cards as single pictures, and as sheets with a saved object for Tabletop Simulator."""

from __future__ import annotations

import hashlib
import io
import json
import re
from dataclasses import asdict
from math import ceil

from PIL import Image

from cardwright.cards.art import without_its_path
from cardwright.cards.markup import plain
from cardwright.engine.messages import Json
from cardwright.press.layout import Format, Page, Place
from cardwright.press.proofs import Deck
from cardwright.press.typesetting import Typesetter

DOTS_AN_INCH = 300
_INCH = 25.4
_ACROSS, _DOWN, _MOST_PIXELS = 10, 7, 4096
_ON_A_SHEET = _ACROSS * _DOWN - 1  # the last cell is what others see of a card in hand

Files = dict[str, bytes]


def single_pictures(deck: Deck, form: Format) -> tuple[Files, list[str]]:
    setter, bleed = Typesetter(deck, form), form.margin
    size = (form.card[0] + 2 * bleed, form.card[1] + 2 * bleed)
    stems = [_stem(proof.id) for proof in deck.proofs] + [
        _stem(f"back {without_its_path(name)}") for name in setter.backs
    ]
    names = [f"{stem}-{place}.png" if stem in stems[:place] else f"{stem}.png" for place, stem in enumerate(stems)]
    pages = [asdict(Page(size, [Place(card, bleed, bleed)])) for card in range(len(names))]
    return dict(zip(names, setter.pictures(pages, bleed, DOTS_AN_INCH), strict=True)), setter.warnings


def tabletop_files(deck: Deck, form: Format, base_url: str) -> tuple[Files, list[str]]:
    """One pile for each kind of back. `base_url` is where the pictures will be."""
    setter, (width, height) = Typesetter(deck, form), form.card
    cell = min(_MOST_PIXELS // _ACROSS, int(_MOST_PIXELS // _DOWN * width / height))
    pixels = (cell, round(cell * height / width))
    files: Files = {}

    def picture(stem: str, cards: dict[int, int], columns: int, rows: int) -> str:
        places = [Place(card, at % columns * width, at // columns * height) for at, card in cards.items()]
        (drawn,) = setter.pictures([asdict(Page((columns * width, rows * height), places))], 0, cell / width * _INCH)
        output = io.BytesIO()
        Image.open(io.BytesIO(drawn)).convert("RGB").resize((columns * pixels[0], rows * pixels[1])).save(
            output, "JPEG", quality=92, subsampling=0
        )
        # The game caches a picture by its address for good, so a changed one needs a new name.
        name = f"{_stem(stem)}-{hashlib.sha256(output.getvalue()).hexdigest()[:10]}.jpg"
        files[name] = output.getvalue()
        return f"{base_url.rstrip('/')}/{name}"

    piles: list[Json] = []
    number = 0
    for back_name, back in setter.backs.items():
        fronts = [place for place, proof in enumerate(deck.proofs) if proof.back == back_name]
        back_url, cards = picture(f"back {without_its_path(back_name)}", {0: back}, 1, 1), []
        for start in range(0, len(fronts), _ON_A_SHEET):
            number, some = number + 1, fronts[start : start + _ON_A_SHEET]
            columns = max(min(len(some) + 1, _ACROSS), 2)
            rows = max(ceil((len(some) + 1) / columns), 2)
            face_url = picture(f"sheet {number}", dict(enumerate(some)) | {columns * rows - 1: back}, columns, rows)
            sheet = {
                "FaceURL": face_url,
                "BackURL": back_url,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": False,
                "UniqueBack": False,
            }
            for at, proof in enumerate(deck.proofs[place] for place in some):
                card = {
                    "Name": "Card",
                    "CardID": number * 100 + at,
                    "Nickname": proof.name,
                    "Description": plain(proof.text),
                }
                cards += [card | {"Transform": _lying(len(piles)), "CustomDeck": {str(number): sheet}}] * proof.copies
        piles.append(cards[0] if len(cards) == 1 else _pile(without_its_path(back_name) or deck.title, cards))
    files[f"{_stem(deck.title)}.json"] = json.dumps({"SaveName": deck.title, "ObjectStates": piles}, indent=1).encode()
    return files, setter.warnings


def _pile(name: str, cards: list[Json]) -> Json:
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": cards[0]["Transform"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _lying(place: int) -> Json:
    """Face down, beside the piles before it."""
    return {
        "posX": 3 * place,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180,
        "scaleX": 1,
        "scaleY": 1,
        "scaleZ": 1,
    }


def _stem(words: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", words.casefold()))[:60] or "card"
    return f"{stem}-card" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem  # Windows keeps these
