"""What the common verbs write in the log."""

from __future__ import annotations

from typing import Final

from cardwright.engine.messages import Message

TOOK_EFFECT: Final = Message("text-triggered", "{card} took effect.")
CHOSE_CARD: Final = Message("text-chose-card", "{seat} chose {card} for {source:card}.")
CHOSE_PLAYER: Final = Message("text-chose-player", "{seat} chose {other:seat} for {source:card}.")
CHOSE_AREA: Final = Message("text-chose-area", "{seat} chose the {zone} for {source:card}.")
DECLINED: Final = Message("text-declined", "{seat} declined the choice of {card}.")
DISCARDED: Final = Message("text-discarded", "{seat} discarded {card}.")
SENT: Final = Message("text-sent", "{seat} sent {card} to {owner:whose} {zone}.")
SENT_TO_SHARED: Final = Message("text-sent-shared", "{seat} sent {card} to the {zone}.")
SENT_UNDER: Final = Message("text-sent-under", "{seat} put {card} at the bottom of the {zone}.")
SHUFFLED: Final = Message("text-shuffled", "{seat} shuffled the {zone}.")
RESTOCKED: Final = Message("text-restocked", "The {zone} ran short, and was made up with {n:card|cards}, shuffled.")
LOOKED_AT_HAND: Final = Message("text-looked-at-hand", "{seat} looked at {owner:whose} hand.")
LOOKED_AT_TOP: Final = Message("text-looked-at-top", "{seat} looked at the top {n:card|cards} of the {zone}.")
LOOKED_AT_CARDS: Final = Message("text-looked", "{seat} looked at {n:card|cards} in the {zone}.")
SEARCHED: Final = Message("text-searched", "{seat} searched the {zone}.")
SAW: Final = Message("text-saw", "{seat} saw {card}.")
REVEALED: Final = Message("text-revealed", "{seat} revealed {card}.")
REORDERED: Final = Message("text-reordered", "{seat} put back {n:card|cards} in an order of their choice.")
COUNTED: Final = Message("text-counters", "{card} was left with {n} {label} counters.")
AFFECTED: Final = Message("text-affected", "{card} came under the effect of {source:card}.")
AFFECTED_PLAYER: Final = Message(
    "text-affected-player", "{seat} came under the effect of {source:card}.", befalls="seat"
)
CALLED: Final = Message("text-called", "{seat} called on {card}, to carry it out by hand.")
FINISHED: Final = Message("text-finished", "{seat} finished carrying out {card} by hand.")

MESSAGES: Final = [
    TOOK_EFFECT,
    CHOSE_CARD,
    CHOSE_PLAYER,
    CHOSE_AREA,
    DECLINED,
    DISCARDED,
    SENT,
    SENT_TO_SHARED,
    SENT_UNDER,
    SHUFFLED,
    RESTOCKED,
    LOOKED_AT_HAND,
    LOOKED_AT_TOP,
    LOOKED_AT_CARDS,
    SEARCHED,
    SAW,
    REVEALED,
    REORDERED,
    COUNTED,
    AFFECTED,
    AFFECTED_PLAYER,
    CALLED,
    FINISHED,
]
