# Not compiled: it runs once for each workbook.
"""Reading the rows that only declare: Players, Teams, Place, Number and Marker. Each is a list of options."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import MAX_SEATS, Sight
from cardwright.language.tokens import tokenise
from cardwright.workbook.language.names import named, respelled
from cardwright.workbook.ruled.words import EACH_PLAYER, EACH_TEAM, LARGEST, SHARED

MOST_PILES = 30
_FILLER = re.compile(r"(?:[\s,;.()]|(?:and|but|it is|is|with|kept)\b)*", re.IGNORECASE)
_SHARING = {
    EACH_PLAYER: r"(?:1 )?(?:for |per )?(?:each|every|per) player(?: has 1)?|personal",
    EACH_TEAM: r"(?:1 )?(?:for |per )?(?:each|every|per) (?:team|partnership|side)",
    SHARED: r"shared(?: by (?:all|everyone|all players))?|common|communal|in the (?:middle|centre|center)",
}
_PLACE = {
    "divided": r"1 (?:pile|stack) (?:for each|per) ([^,;.]+)",
    "piles": r"(\d{1,4}) (?:piles?|stacks?|columns?)",
    **_SHARING,
    "down": r"face[- ]down|hidden",
    "up": r"face[- ]up|open|public|visible",
    "private": r"private|secret|(?:seen only|only seen) by (?:its|the|their) owner",
    "width": r"(?:laid out )?in rows of (\d{1,2})",
    "spread": r"laid out|spread(?: out)?|fanned(?: out)?|(?:in )?1 (?:row|grid)",
    "stacked": r"(?:(?:in )?1 )?(?:pile|stack)\b|stacked|only (?:the|its) top card (?:shows|showing|is visible"
    r"|visible)",
    "in play": r"in play",
    "sorted": r"sorted by ((?:[^,;.]|,(?= then\b))+)",
    "shuffled": r"shuffled",
    "refill": r"(?:refilled|reshuffled|restocked) from (?:the |your |their )?(.+?)(?: when (?:it is )?empty"
    r"| when it runs out)?"
    r"(?=$|[,;.]| except| but)",
    "keeps top": r"(?:except|not|leaving|keeping) (?:for )?(?:its|the) top card",
    "starts": r"(?:starts|begins|starting) with (.+?)(?=\.?$|, (?:refilled|sorted|in play|face|private|laid|stacked))",
}
_NUMBER = {
    **_SHARING,
    "start": r"(?:starts?|starting|begins?) (?:at|with|on|from) (-?\d{1,9})",
    "most": r"(?:at most|up to|maximum(?: of)?|never (?:above|more than|over)) (\d{1,9})",
    "signed": r"(?:can|may) (?:go|be|fall) (?:below 0|negative)",
    "unsigned": r"(?:never|cannot go) (?:below 0|negative)",
    "resets": r"(?:resets?|cleared|back to 0) (?:at the start of )?(?:each|every) (round|turn)",
    "unshown": r"not shown|off the board",
    "kind": r"1 ([^,;.]+)",
}
_PLAYERS = {
    "range": r"(\d{1,3})(?: players?)? ?(?:to|-|–|or) ?(\d{1,3})(?: players?)?",
    "count": r"(\d{1,3})(?: players?)?",
    "solo": r"solo|solitaire|alone",
    "together": r"co-?op(?:erative(?:ly)?)?|(?:playing |working |winning or losing )?together",
}
_TEAMS = {
    "pairs": r"pairs|(?:\d )?(?:teams|partnerships) of 2|partners (?:sit |sitting |are )?(?:opposite"
    r"|across)(?: (?:from )?each other)?",
    "count": r"(\d)(?: (?:teams|partnerships))?(?: of \d)?:?",
    "seating": r"(?:sitting |seated )?(?:alternately|opposite|in alternate seats)",
}
_USUALLY_STACKED = re.compile(r"discard|pile|waste|trash|graveyard|foundation|won|spent", re.IGNORECASE)
_USUALLY_SIGNED = re.compile(r"\b(points?|scores?|vp)\b", re.IGNORECASE)


def _options(text: str, patterns: dict[str, str], choices: str) -> dict[str, tuple[str, ...]]:
    text = re.sub(r"\b[a-zA-Z]+\b", lambda word: _as_digits(word[0]), respelled(text))
    found: dict[str, tuple[str, ...]] = {}
    at = 0
    while (at := _FILLER.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        for name, pattern in patterns.items():
            if option := re.compile(rf"(?:{pattern})(?!\w)", re.IGNORECASE).match(text, at):
                found[name], at = option.groups(), option.end()
                break
        else:
            raise PhraseError(f"“{re.split(r'[,;.]', text[at:])[0]}” is not understood.", choices)
    return found


def _as_digits(word: str) -> str:
    key = tokenise(word)[0].key
    return key if key.isdigit() else word


def _sharing(options: dict[str, tuple[str, ...]], name: str, default: str = "") -> str:
    given = [sharing for sharing in _SHARING if sharing in options] or [default]
    if len(given) > 1 or not given[0]:
        raise PhraseError(f"Say whose the {name} is.", "Write one of “shared”, “each player” and “each team”.")
    return given[0]


@dataclass
class Seating:
    players: range = range(2, 5)
    cooperative: bool = False
    teams: int = 0

    def read_players(self, text: str) -> str:
        options = _options(text, _PLAYERS, "Write, for example, “4”, “2 to 5” or “2 to 4, co-operative”.")
        counts = [int(count) for count in options.get("range") or options.get("count") or ("1",) * ("solo" in options)]
        if not counts or not 1 <= counts[0] <= counts[-1] <= MAX_SEATS:
            raise PhraseError(f"A game has from 1 to {MAX_SEATS} players.")
        self.players = range(counts[0], counts[-1] + 1)
        self.cooperative = "together" in options or counts[-1] == 1
        return " to ".join(dict.fromkeys(map(str, counts))) + ", co-operative" * (self.cooperative and counts[-1] > 1)

    def read_teams(self, text: str) -> str:
        options = _options(text, _TEAMS, "Write, for example, “2 teams”. Teammates sit in alternate seats.")
        teams = int(options["count"][0]) if "count" in options else self.players[0] // 2
        counts = [count for count in self.players if teams > 1 and count % teams == 0]
        if not counts:
            raise PhraseError("The players cannot be split into that many equal teams.")
        self.teams, self.players = teams, range(counts[0], counts[-1] + 1, teams)
        return f"{teams} teams, in alternate seats"


@dataclass
class PlaceRow:
    name: str
    sharing: str = SHARED
    sight: Sight = Sight.OPEN
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def given(self, option: str) -> str:
        return self.options.get(option, ("",))[0]

    @property
    def face_down(self) -> bool:
        return "down" in self.options and self.sight is Sight.OPEN

    @property
    def stacked(self) -> bool:
        if self.sight is not Sight.OPEN or self.options.keys() & {"spread", "width", "in play"} or self.face_down:
            return False
        return "stacked" in self.options or bool(_USUALLY_STACKED.search(self.name))

    def said(self) -> str:
        words = [
            self.sharing,
            "private" if self.sight is Sight.PRIVATE else "face down" if "down" in self.options else "face up",
        ]
        words += ["laid out"] * (self.face_down or "spread" in self.options) + ["stacked"] * self.stacked
        wordings = {
            "width": "in rows of {}",
            "piles": "{} piles",
            "divided": "one pile for each {}",
            "in play": "in play",
            "sorted": "sorted by {}",
            "refill": "refilled from the {}",
            "keeps top": "except its top card",
            "starts": "starts with {}",
        }
        words += [wording.format(*self.options[name]) for name, wording in wordings.items() if name in self.options]
        return f"{self.name}: {', '.join(words)}"


def read_place(text: str) -> PlaceRow:
    name, rest = named(text, "Hand: each player, private")
    options = _options(
        rest,
        _PLACE,
        "A place may be: shared, each player or each team; face down, face up or private; laid out, stacked, "
        "in rows of 3, 4 piles, one pile for each suit, in play, sorted by …, refilled from …, or starts with ….",
    )
    private = "private" in options
    sharing = _sharing(options, name, EACH_PLAYER if private else "")
    if private and (sharing != EACH_PLAYER or "up" in options or options.keys() & {"piles", "divided"}):
        raise PhraseError("A private place is one player's hand.", "Write “each player, private”.")
    if not private and ("up" in options) == ("down" in options) and not ("in play" in options and "up" not in options):
        raise PhraseError(
            f"Say who sees the cards in the {name}.", "Write one of “face up”, “face down” and “private”."
        )
    if "piles" in options and not 1 <= int(options["piles"][0]) <= MOST_PILES:
        raise PhraseError(f"A place has from 1 to {MOST_PILES} piles.")
    blind = "down" in options and not options.keys() & {"spread", "width", "in play"}
    return PlaceRow(name, sharing, Sight.PRIVATE if private else Sight.BLIND if blind else Sight.OPEN, options)


@dataclass
class NumberRow:
    name: str
    sharing: str = SHARED
    kind: str = ""  # of a marker: a column, or "player"
    start: int = 0
    least: int = 0
    most: int = LARGEST
    resets: str = ""
    shown: bool = True

    def said(self) -> str:
        words = [f"a {self.kind}", self.sharing] if self.kind else [self.sharing, f"starts at {self.start}"]
        words += [] if self.kind else ["can go below 0" if self.least else "never below 0"]
        words += [f"at most {self.most}"] * (self.most < LARGEST) + [f"reset each {self.resets}"] * bool(self.resets)
        return f"{self.name}: {', '.join(words + ['not shown'] * (not self.shown))}"


def read_number(text: str, is_marker: bool) -> NumberRow:
    name, rest = named(text, "Trump: a suit" if is_marker else "Points: each player")
    options = _options(
        rest,
        _NUMBER,
        "It may be: shared, each player or each team; starts at 5, at most 10, can go below 0, reset each round, or "
        "not shown. A marker is “a player”, or one of a column's values, such as “a suit”. Numbers are never secret.",
    )
    kind = options.get("kind", ("",))[0].strip().casefold()
    if is_marker and not kind:
        raise PhraseError(f"Say what the {name} is.", "Write “a player”, or a column, as in “a suit”.")
    signed = "signed" in options or (bool(_USUALLY_SIGNED.search(name)) and "unsigned" not in options)
    start = int(options.get("start", ("0",))[0])
    return NumberRow(
        name,
        _sharing(options, name, SHARED if kind else ""),
        "" if kind == "number" else kind,
        start,
        -LARGEST if (signed or start < 0) and not kind else 0,
        int(options.get("most", (str(LARGEST),))[0]),
        options.get("resets", ("",))[0].casefold(),
        "unshown" not in options,
    )
