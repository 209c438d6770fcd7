"""The game's words, as the card language knows them."""

from __future__ import annotations

from typing import Any, Final

from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE,
    ASIDE,
    DECK,
    DISCARDS,
    DISTRICTS,
    HAND,
    HAND_LIMIT,
    MESSAGES,
    POWERS,
    VERBS,
    Kind,
)
from cardwright.language.lasting import Modifier
from cardwright.language.modifiers import BLANK
from cardwright.language.vocabulary import TextVerbs, Vocabulary
from cardwright.language.words import (
    ITS_OWNERS,
    THE_NEXT_PLAYERS,
    YOURS,
    CardNumber,
    Duration,
    Keyword,
    Moment,
    Noun,
    Place,
    PlayerNumber,
    Status,
)

FIGURE: Final = Noun("Figure", lambda card: card.kind is Kind.FIGURE)
PLACE: Final = Noun("Place", lambda card: card.kind is Kind.PLACE)
SYSTEM: Final = Noun("System", lambda card: card.kind is Kind.SYSTEM)
RECORD: Final = Noun("Record", lambda card: card.kind is Kind.RECORD)
EVENT: Final = Noun("Event", lambda card: card.kind is Kind.EVENT, stays=False)
LEADER: Final = Noun("Leader", lambda card: card.leader, within=FIGURE)
NOUNS: Final = {Kind.FIGURE: FIGURE, Kind.PLACE: PLACE, Kind.SYSTEM: SYSTEM, Kind.RECORD: RECORD, Kind.EVENT: EVENT}

KEYWORDS: Final = [
    Keyword("Order", lambda card: card.faction == "order"),
    Keyword("People", lambda card: card.faction == "people"),
    Keyword("Neutral", lambda card: card.faction == "neutral"),
    Keyword("Sealed", lambda card: card.sealed),
    Keyword("Authority", lambda card: card.is_authority),
    Keyword("Influence", lambda card: card.is_influence),
]


class Affliction(Modifier):
    """A status that an effect has put on one card (S-57). Being Disabled is the language's being blank."""

    def __init__(self, name: str, topic: str = "") -> None:
        super().__init__(topic or name)
        self.name = name


SUPPRESSED: Final = Affliction("Suppressed")
DISCREDITED: Final = Affliction("Discredited")
DISABLED: Final = Affliction("Disabled", BLANK)
DISPUTED: Final = Affliction("Disputed")
AFFLICTIONS: Final = [SUPPRESSED, DISCREDITED, DISABLED, DISPUTED]

HIDDEN: Final = Status("Hidden | face-down", lambda city, card: city.hidden(card))
FACE_UP: Final = Status("face-up", lambda city, card: not city.hidden(card))
IN_ARCHIVE: Final = Status("in an Archive [row]", lambda city, card: city.zone_of(card) in ARCHIVE, after=True)
STATUSES: Final = [
    Status("ready | readied | unexhausted", lambda city, card: card not in city.exhausted),
    Status("Exhausted", lambda city, card: card in city.exhausted),
    Status("Suppressed", lambda city, card: city.has(card, SUPPRESSED)),
    Status("Discredited", lambda city, card: city.has(card, DISCREDITED)),
    Status("Disabled", lambda city, card: city.is_blank(card)),
    Status("Disputed", lambda city, card: city.has(card, DISPUTED)),
    Status("Verified", lambda city, card: city.verified(card)),
    HIDDEN,
    FACE_UP,
    IN_ARCHIVE,
]


def _power(kind: int) -> CardNumber:
    return CardNumber(POWERS[kind], lambda card: card.power[kind], lambda city, card: city.power(card, kind), True)


def _add_resources(city: Any, cast: Any, seat: int, amount: int) -> None:
    city.add_resources(seat, amount)


POWER: Final = [_power(kind) for kind in range(len(POWERS))]
COST: Final = CardNumber("cost", lambda card: card.cost)
RESOURCES: Final[PlayerNumber] = PlayerNumber(
    "Resource", lambda city, seat: city.player[seat].resources, _add_resources
)
HAND_SIZE: Final[PlayerNumber] = PlayerNumber(
    "hand limit | [maximum] hand size",
    lambda city, seat: max(city.modified_for(HAND_SIZE, seat, HAND_LIMIT), 0),
    modifiable=True,
    many="hand limit",
)

PLAYING: Final = Moment("play", "played", from_hand=True, placed="into | in | to", bannable=True)
# An Event is played but never arrives, and a card that an effect puts into play arrives without being played.
ARRIVING: Final = Moment(
    happens="enter play | come into play | enter (your|the|its owner's) Archive [row]",
    from_hand=True,
    placed="into | in | to",
    bannable=True,
)
USING: Final = Moment("use | activate", "used | activated", bannable=True)
# A Figure "moves" however that comes about, but "cannot move" bars only its own Move action (S-46).
MOVING: Final = Moment(happens="move", placed="into | to", bannable=True)
READY_STEP: Final = Moment(happens="ready in the Ready step", bannable=True, watchable=False)
MOVE_ACTION: Final = Moment(happens="take the Move action", bannable=True)
DISPLACING: Final = Moment("move", "moved", placed="into | to", bannable=True)
ENTERING: Final = Moment(happens="enter", placed="[into]", bannable=True)
DEPARTING: Final = Moment(happens="leave | move out of | move [away] from", placed="[from]", bannable=True)
EXHAUSTING: Final = Moment("exhaust", "Exhausted", bannable=True)
READYING: Final = Moment("ready", "readied", "ready", bannable=True)
SUPPRESSING: Final = Moment("suppress", "Suppressed", bannable=True)
DISCREDITING: Final = Moment("discredit", "Discredited", bannable=True)
DISABLING: Final = Moment("disable", "Disabled", bannable=True)
DISPUTING: Final = Moment("dispute", "Disputed", bannable=True)
RESTORING: Final = Moment("restore", "restored", bannable=True)
VERIFYING: Final = Moment("verify", "Verified", bannable=True)
REVEALING: Final = Moment("reveal", "revealed")
EXPOSING: Final = Moment("expose", "exposed", bannable=True)
TAKING: Final = Moment("(take|gain|win) control", "(taken|gained|won) control", of_a_card=False, placed="of")
LOSING: Final = Moment("lose control", "lost control", of_a_card=False, placed="of")
DECLARING: Final = Moment(
    "declare victory | declare [a victory [condition]|a path]", "declared victory", of_a_card=False, bannable=True
)
TURN_STARTS: Final = Moment(
    at="(at|during) (the start of|[the] beginning of|start of) {whose} turn | during {whose} Ready (phase|step)"
)
TURN_ENDS: Final = Moment(
    at="at (the end|end) of {whose} turn | (during|in|at) {whose} End (phase|step) | at {whose} turn's end",
    closes="turn",
)
DRAW_STARTS: Final = Moment(at="(during|in|at the start of) {whose} Draw (step|phase)")
CONTEST_STARTS: Final = Moment(at="(at the start of|during|before) {whose} Contest [phase|step]")
MOMENTS: Final = [
    ARRIVING,
    USING,
    MOVING,
    MOVE_ACTION,
    READY_STEP,
    DISPLACING,
    ENTERING,
    DEPARTING,
    EXHAUSTING,
    READYING,
    SUPPRESSING,
    DISCREDITING,
    DISABLING,
    DISPUTING,
    RESTORING,
    VERIFYING,
    REVEALING,
    EXPOSING,
    TAKING,
    LOSING,
    DECLARING,
    TURN_STARTS,
    TURN_ENDS,
    DRAW_STARTS,
    CONTEST_STARTS,
]

_START = "[the (start|beginning) of]"
_ITS = "(its|their) [controller's|owner's]"
_THEIRS = "(your opponent's|the opponent's)"
THIS_TURN: Final = Duration(
    "this turn | until [the] end of [the|this] turn | for the rest of (the|this) turn | for (this|the) turn",
    TURN_ENDS,
    period="turn",
)
MY_NEXT_TURN: Final = Duration(f"until {_START} your next turn [starts|begins]", TURN_STARTS, YOURS)
OWNERS_NEXT_TURN: Final = Duration(
    f"until its controller's next turn | until {_START} {_ITS} next turn [starts|begins]", TURN_STARTS, ITS_OWNERS
)
OWNERS_NEXT_TURN_ENDS: Final = Duration(
    f"until the end of its controller's next turn | until the end of {_ITS} next turn",
    TURN_STARTS,
    ITS_OWNERS,
    THIS_TURN,
)
UNTIL_REMOVED: Final = Duration("until removed | until [it is] (restored|verified)")
DURATIONS: Final = [
    MY_NEXT_TURN,
    OWNERS_NEXT_TURN,
    UNTIL_REMOVED,
    Duration(f"until {_START} {_THEIRS} next turn [starts|begins]", TURN_STARTS, THE_NEXT_PLAYERS),
    Duration("until the end of your next turn", TURN_STARTS, YOURS, THIS_TURN),
    OWNERS_NEXT_TURN_ENDS,
    Duration(f"until the end of {_THEIRS} next turn", TURN_STARTS, THE_NEXT_PLAYERS, THIS_TURN),
]

VOCABULARY: Final = Vocabulary(
    TextVerbs(VERBS),
    MESSAGES,
    hand=Place("hand", HAND),
    deck=Place("deck", DECK),
    discards=Place("discard pile | discards", DISCARDS),
    aside=ASIDE,
    periods=[THIS_TURN],
    areas=DISTRICTS,
)
