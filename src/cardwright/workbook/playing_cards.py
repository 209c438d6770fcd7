# Not compiled: a face is made once for each design.
"""The suits and ranks that players know, and how a card shows them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from cardwright.cards.headers import folded
from cardwright.cards.icons import icon_named
from cardwright.cards.rows import whole_number_in
from cardwright.engine.display.faces import Index


class Suit(NamedTuple):
    colour: str
    icon: str = ""
    sign: str = ""  # where a character stands for it
    traditional: bool = False
    pips: bool = True
    evident: bool = True  # or else the card names it


def _by_word(table: dict[str, Suit]) -> dict[str, Suit]:
    return {word: suit for words, suit in table.items() for word in words.split()}


_RED, _BLACK = "#c4161c", "#1b1b1f"
_BATONS = Suit("#1f6b2e", "baton", traditional=True)
_CLUBS = Suit(_BLACK, "cards-club", "♣", True)
_FRENCH = _by_word(
    {
        "spade s ♠ ♤ pique pik pica picche": Suit(_BLACK, "cards-spade", "♠", True),
        "heart h ♥ ♡ coeur cœur herz corazone cuori": Suit(_RED, "cards-heart", "♥", True),
        "diamond d ♦ ♢ carreau karo diamante quadri": Suit(_RED, "cards-diamond", "♦", True),
        "club c ♣ ♧ trefle kreuz trebole fiori": _CLUBS,
    }
)
_LATIN = _by_word(
    {
        "coin pentacle oro denari denier": Suit("#946200", "star-circle", traditional=True),
        "cup chalice copa coppe coupe": Suit(_RED, "trophy-variant", traditional=True),
        "sword espada epee": Suit("#1c4f9c", "upright-sword", traditional=True),
        "baton wand stave basto bastoni": _BATONS,
    }
)
# Each colour has a shape of its own, for those who cannot tell the colours apart.
_COLOURS = {
    word: Suit(colour, icon, pips=False)
    for words, colour, icon in (
        ("red", _RED, "circle"),
        ("blue", "#1c4f9c", "square"),
        ("green", "#1f6b2e", "triangle"),
        ("yellow gold", "#946c00", "star"),
        ("purple violet", "#6a2f9c", "rhombus"),
        ("orange", "#b84d00", "hexagon"),
        ("pink magenta", "#b81f75", "flower"),
        ("teal cyan turquoise", "#00706f", "water"),
        ("brown", "#6f4420", "pentagon"),
        ("black", _BLACK, "moon-waning-crescent"),
        ("white", "#5c626b", "circle-outline"),
        ("grey gray silver", "#5c626b", "plus-thick"),
    )
    for word in words.split()
}
_SPARE = list(dict.fromkeys(_COLOURS.values()))[:10]
_OWN_SHAPES = {
    "baton": "M10.2 23 9.5 14 6 10.5 9 10.5 8 5a4 4.5 0 0 1 8 0l-.6 3.5 3-.8-3.6 4.3-1 11z",
    "upright-sword": "M12 0l2.6 4v10.5H19V17h-5.5v3.3a2 2 0 1 1-3 0V17H5v-2.5h4.4V4z",
}
_KNOWN = _FRENCH | _LATIN | _COLOURS

_COURTS = {
    word: (letter, figure)
    for words, letter, figure in (
        ("king k", "K", "chess-king"),
        ("queen q", "Q", "chess-queen"),
        ("knight cavalier horse kn", "Kn", "chess-knight"),
        ("jack knave j", "J", "chess-bishop"),
        ("page", "P", "chess-pawn"),
        ("joker", "Joker", "drama-masks"),
    )
    for word in words.split()
}
_NUMBERS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]

_LEFT, _MIDDLE, _RIGHT = 22.5, 31.5, 40.5
#: For each number: the heights of the pairs of pips, and of those in the middle.
_PIPS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (20, 68)),
    3: ((), (20, 44, 68)),
    4: ((20, 68), ()),
    5: ((20, 68), (44,)),
    6: ((20, 44, 68), ()),
    7: ((20, 44, 68), (32,)),
    8: ((20, 44, 68), (32, 56)),
    9: ((16, 35, 53, 72), (44,)),
    10: ((16, 35, 53, 72), (25, 63)),
}


def _looked_up(word: str, table: dict[str, Suit]) -> Suit | None:
    key = folded(word).removesuffix("\ufe0f")
    return table.get(key) or table.get(key.removesuffix("s"))


@lru_cache(maxsize=256)
def suit_called(word: str, pack: tuple[str, ...] = ()) -> Suit:
    """`pack` has all the suits. Beside Cups, Clubs are batons, and the unfamiliar ones get different colours."""
    suit = _looked_up(word, _KNOWN)
    if suit is _CLUBS and any(_looked_up(other, _LATIN) for other in pack):
        return _BATONS
    if suit or not word:
        return suit or Suit(_BLACK, pips=False)
    taken = [known.colour for other in pack if (known := _looked_up(other, _KNOWN))]
    spare = [each for each in _SPARE if each.colour not in taken] or _SPARE
    unfamiliar = [folded(other) for other in pack if not _looked_up(other, _KNOWN)]
    key = folded(word)
    like = spare[(unfamiliar.index(key) if key in unfamiliar else crc32(key.encode())) % len(spare)]
    icon = _pictured(key)
    shape = "octagon" if like.icon in map(_pictured, unfamiliar[: len(_SPARE)]) else like.icon
    return Suit(like.colour, icon or shape, pips=bool(icon), evident=False)


def _pictured(word: str) -> str:
    """The icon of that name, if there is one."""
    singulars = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ves") + "f")
    return next((icon.name for icon in map(icon_named, singulars) if icon), "")


def short_rank(rank: str) -> str:
    key, number = folded(rank), whole_number_in(rank)
    if key in _COURTS:
        return _COURTS[key][0]
    if key in ("ace", "a"):
        return "A"
    return str(_NUMBERS.index(key) + 1) if key in _NUMBERS else rank if number is None else str(number)


def is_rank(word: str) -> bool:
    return folded(word) in (*_COURTS, *_NUMBERS, "a") or whole_number_in(word) is not None


def _path(icon: str) -> str:
    found = icon_named(icon)
    return found.path if found else _OWN_SHAPES.get(icon, "")


def index_for(rank: str, suit_name: str, suit: Suit, caption: str) -> Index:
    short = short_rank(rank)
    count = 1 if short == "A" else whole_number_in(short)
    figure = _COURTS[folded(rank)][1] if folded(rank) in _COURTS else ""
    pips: list[tuple[float, float, float]] = []
    if figure:
        pips = [(_MIDDLE, 29, 28), (_MIDDLE, 59, 28)]
    elif suit.pips and count == 1:
        pips = [(_MIDDLE, 44, 36)]
    elif suit.pips and count in _PIPS:
        pairs, middle = _PIPS[count]
        size = 17 if count < 7 else 14
        pips = [(x, y, size) for y in pairs for x in (_LEFT, _RIGHT)]
        pips += [(_MIDDLE, y, size) for y in middle]
    written = f"{short}{suit.sign}" if suit.sign else ""
    named = "" if suit.evident else suit_name
    return Index(short, written, suit.colour, _path(suit.icon), _path(figure), tuple(pips), named, caption)
