"""The moves and the log of every workbook game. Records name the verbs, so they may only be added to."""

from __future__ import annotations

from typing import Final

from cardwright.engine.messages import Catalogue, Message
from cardwright.engine.moves import Aim, Verb, Verbs

_VERBS: Final = Verbs()
PLAY: Final = _VERBS.add("play", "Play {}", Aim.CARD, plays=True)
PUT: Final = _VERBS.add("put", "Move {}", Aim.CARD)
TAKE: Final = _VERBS.add("take", "Take {}", Aim.CARD)
BUY: Final = _VERBS.add("buy", "Buy {}", Aim.CARD)
DISCARD: Final = _VERBS.add("discard", "Discard {}", Aim.CARD)
GIVE: Final = _VERBS.add("give", "Give {}", Aim.CARD)
CHOOSE: Final = _VERBS.add("choose", "Choose {}", Aim.CARD)
USE: Final = _VERBS.add("use", "Use {}", Aim.CARD)
# For a choice between ways that would each begin with the same verb on a card.
SPARES: Final = [_VERBS.add(f"choose-{number}", "Choose {}", Aim.CARD) for number in range(2, 7)]
PLAYER: Final = _VERBS.add("choose-player", "Choose {}", Aim.SEAT)
PILE: Final = _VERBS.add("choose-zone", "Choose {}", Aim.ZONE)
NAME: Final = _VERBS.add("name", "Name {}", Aim.NUMBER)
OPTION: Final = _VERBS.add("option", "Option {}", Aim.NUMBER)
MOST_OPTIONS: Final = 100  # for NAME and OPTION

_LOG: Final = Catalogue()
CHOSE: Final = _LOG.add("chose", "{seat} chose “{what}”.")
CHOSE_CARD: Final = _LOG.add("chose-card", "{seat} chose {card}.")
CHOSE_PLAYER: Final = _LOG.add("chose-player", "{seat} chose {other:seat}.")
CHOSE_PILE: Final = _LOG.add("chose-pile", "{seat} chose {zone}.")
COULD_NOT: Final = _LOG.add("could-not", "{seat} had no move.")
NAMED: Final = _LOG.add("named", "{seat} named {what}.")
USED: Final = _LOG.add("used", "{seat} used {card}.")
GOT: Final = _LOG.add("got", "{seat} got {cards}.")
DEALT: Final = _LOG.add("dealt", "{seat} got {n:card|cards}.", befalls="")
GATHERED: Final = _LOG.add("gathered", "The cards were gathered into the {zone}.")
SHUFFLED: Final = _LOG.add("shuffled", "The {zone} was shuffled.")
SHUFFLED_OWN: Final = _LOG.add("shuffled-own", "{seat:whose} {zone} was shuffled.")
SHOWN: Final = _LOG.add("shown", "{card} was turned up.", befalls="")
TURNED_DOWN: Final = _LOG.add("turned-down", "{card} was turned face down.", befalls="")
SWAPPED: Final = _LOG.add("swapped", "{seat} swapped {card} with {other:card}.")
CHECKED: Final = _LOG.add("checked", "Asked whether “{what}”, {seat} said yes.", befalls="")
GAINED: Final = _LOG.add("gained", "{seat} gained {n} {what}, making {total}.", befalls="")
LOST: Final = _LOG.add("lost", "{seat} lost {n} {what}, leaving {total}.")
SET: Final = _LOG.add("set", "{seat:whose} {what} became {value}.", befalls="")
SET_SHARED: Final = _LOG.add("set-shared", "The {what} became {value}.")
BECAME: Final = _LOG.add("became", "{seat} became the {what}.", befalls="")
ROUND_BEGAN: Final = _LOG.add("round", "Round {n} began.")
SKIPPED: Final = _LOG.add("skipped", "{seat} missed a turn.", befalls="seat")
REVERSED: Final = _LOG.add("reversed", "The direction of play was reversed.")
SAT_OUT: Final = _LOG.add("sat-out", "{seat} went out of the round.", befalls="seat")
KNOCKED_OUT: Final = _LOG.add("knocked-out", "{seat} went out of the game.", befalls="all")
APPLIED: Final = _LOG.add("applied", "A rule applied: “{what}”")

_DOERS: Final = {
    "play": "{seat} played %s",
    "put": "{seat} moved %s",
    "draw": "{seat} drew %s",
    "take": "{seat} took %s",
    "buy": "{seat} bought %s",
    "discard": "{seat} discarded %s",
    "give": "{seat} passed %s",
    "": "%s went",
}
_THINGS: Final = {"one": "{card}", "named": "{cards}", "some": "{n:card|cards}"}
_WHERE: Final = {"shared": "the {zone}", "own": "{owner:whose} {zone}"}
FETCHING: Final = ("draw", "take", "buy")  # the log says where these come from, and not where they go
#: By deed, by how the cards are named, and by whose the place is.
MOVED: Final[dict[tuple[str, str, str], Message]] = {
    (deed, things, whose): _LOG.add(
        f"{deed or 'went'}-{things}-{whose}", f"{doer % cards} {'from' if deed in FETCHING else 'to'} {place}."
    )
    for deed, doer in _DOERS.items()
    for things, cards in _THINGS.items()
    for whose, place in _WHERE.items()
}
CARD_VERBS: Final[dict[str, Verb]] = {
    "play": PLAY,
    "put": PUT,
    "draw": TAKE,
    "take": TAKE,
    "buy": BUY,
    "discard": DISCARD,
    "give": GIVE,
}


def new_verbs() -> Verbs:
    """For one game, which may add its own after these."""
    verbs = Verbs()
    for verb in _VERBS.named.values():
        if verb.name not in verbs.named:
            verbs.add(verb.name, verb.label, verb.aim, plays=verb.plays)
    return verbs


def new_messages() -> Catalogue:
    messages = Catalogue()
    messages.messages.update(_LOG.messages)
    return messages
