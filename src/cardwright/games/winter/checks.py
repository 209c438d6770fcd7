# Not compiled: it runs once for each text.
"""Text that reads well, but that the rules would ignore on this type of card."""

from __future__ import annotations

from typing import Any

from cardwright.games.winter.abilities import Action, AnyType, Brings, Production, SlowStart
from cardwright.games.winter.conditions import Harvest
from cardwright.games.winter.effects import Collect, Copy, Intercept, Raze, TakeField
from cardwright.games.winter.vocabulary import Kind
from cardwright.games.winter.words import (
    CASHING,
    PLAYING,
    PRODUCING,
    RECEIVING,
    RECONSTRUCTING,
    REPLACING,
    USING,
    YIELDING,
)
from cardwright.language.abilities import Immediate, Requirement, Standing, Text, Triggered
from cardwright.language.card_verbs import Discard, Keep, Send
from cardwright.language.conditions import TurnOf
from cardwright.language.modifiers import Ban
from cardwright.language.players import ActivePlayer
from cardwright.language.selections import Ref, Selection
from cardwright.language.structure import ForEach, Have
from cardwright.language.tree import nodes
from cardwright.language.words import DISCARDING, LEAVING


def faults_of(text: Text, kind: Kind | None) -> list[str]:
    """`kind` is None for a red or blue field."""
    if text.by_hand:
        return []
    faults = _of_paragraphs(text, kind) + _of_parts(text, kind)
    return [what for faulty, what in faults if faulty]


def _of_paragraphs(text: Text, kind: Kind | None) -> list[tuple[bool, str]]:
    location, faction, stays = kind is Kind.LOCATION, kind is Kind.FACTION, kind not in (Kind.INSTANT, None)

    def those(*kinds: Any) -> list[Any]:
        return [ability for ability in text.abilities if isinstance(ability, kinds)]

    productions, triggers = those(Production), those(Triggered)
    own = [moment for each in triggers if each.cue.is_about_itself() for moment in each.cue.moments]
    early = [each for each in triggers if {PRODUCING, YIELDING, RECEIVING} & set(each.cue.moments)] + (
        [] if location else productions
    )
    leading = (PLAYING, REPLACING, LEAVING, DISCARDING, USING)
    return [
        (kind is None and len(those(Immediate)) < len(text.abilities), "A field says only what it pays."),
        (not stays and bool(those(Production, Triggered, Standing)), "An Instant is never in play."),
        (not stays and any(each.limit for each in those(Action)), "An Instant is played only once."),
        (stays and bool(those(Immediate)), "Say when, as in “Production:”, “Action:” or “When this enters play”."),
        (len(those(Production, Action)) > 1, "A card has one Production or one Action, not more."),
        (not location and any(each.access for each in productions), "It cannot be visited, so say just “Production”."),
        (faction and bool(those(Requirement) or set(own) - {USING}), "A Base never enters play, and never leaves it."),
        (kind is Kind.LEADER and any(each not in leading for each in own), "That never happens to a Leader."),
        (
            any(each in (CASHING, RECONSTRUCTING) for each in own),
            "A card's text works only in a territory, so it would never see that.",
        ),
        (
            any(isinstance(part, Harvest) for part in nodes(early)),
            "That can happen before anything is gained. Use a Location's “Production:”, or the end of Production.",
        ),
        (bool(those(AnyType)) and not location, "Only a Location is redeveloped."),
        (len(those(Brings)) > (1 if kind is Kind.LEADER else 0), "Only a Leader brings goods, and it says so once."),
        (
            bool(those(SlowStart)) and not (location and productions),
            "Only a Production Location would produce on arrival.",
        ),
    ]


def _of_parts(text: Text, kind: Kind | None) -> list[tuple[bool, str]]:
    parts = nodes(text)
    selections = [part for part in parts if isinstance(part, Selection)]
    copies = [part for part in parts if isinstance(part, Copy)]
    repeated = [part for each in parts if isinstance(each, (ForEach, Have)) for part in nodes(each)]
    bans = [part for part in parts if isinstance(part, Ban)]
    moved = [part.target for part in parts if isinstance(part, (Discard, Send, Raze))]
    rest = any(each.ref is Ref.REST for each in selections)
    return [
        (len(copies) > 1 or any(copy in repeated for copy in copies), "A card copies one Location at a time."),
        (any(isinstance(part, (TurnOf, ActivePlayer)) for part in parts), "All players share each turn."),
        (kind is None and any(each.is_this_card() for each in selections), "A field cannot act on its own card."),
        (
            kind is None and any(isinstance(part, (Copy, Collect, Intercept, TakeField)) for part in parts),
            "A field cannot take other cards' Profits, since they could take its own in turn.",
        ),
        (kind is Kind.FACTION and any(each.is_this_card() for each in moved), "A Base never leaves play."),
        (
            any(ban.moment is DISCARDING and ban.cards is None for ban in bans),
            "Only cards in play can be kept from that.",
        ),
        (any(isinstance(part, Keep) for part in parts) and not rest, "Say what becomes of the rest."),
    ]
