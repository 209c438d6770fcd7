"""The cards, as read from a sheet."""

from __future__ import annotations

from typing import Final

from cardwright.cards.rows import Row
from cardwright.games.sleeper_archive.conditions import AdjacentZones, OtherZones
from cardwright.games.sleeper_archive.effects import TurnUp
from cardwright.games.sleeper_archive.grammar import LANGUAGE
from cardwright.games.sleeper_archive.placement import Placement, Reminder
from cardwright.games.sleeper_archive.vocabulary import (
    AUTHORITY,
    DISTRICTS,
    INFLUENCE,
    KNOWLEDGE,
    MOST_RESOURCES,
    POWERS,
    Kind,
)
from cardwright.games.sleeper_archive.words import ARRIVING, NOUNS, PLAYING, REVEALING
from cardwright.language.abilities import Activated, Requirement, Standing, TextDesign, Triggered
from cardwright.language.card_verbs import Draw, Look
from cardwright.language.effects import Effect, Targeted
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import CostChange
from cardwright.language.number_verbs import Gain
from cardwright.language.scope import Bearer
from cardwright.language.traits import Area, ThatArea, ThisArea
from cardwright.language.tree import Node, nodes

FACTIONS: Final = ("order", "people", "neutral")
RARITIES: Final = ("common", "uncommon", "rare")
POWER_COLUMNS: Final = tuple([name.lower() for name in POWERS])
_MOST_POWER: Final = 20
_TAGS: Final = {
    "authority": (True, False),
    "influence": (False, True),
    "authority, influence": (True, True),
    "influence, authority": (True, True),
}


class Card(TextDesign):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.kind: Kind = row.choice("type", {kind.value: kind for kind in Kind})
        typed: bool = row.sound
        self.faction: str = row.choice("faction", {name: name for name in FACTIONS})
        self.rarity: str = row.choice("rarity", {name: name for name in RARITIES}, blank=RARITIES[0])
        self.cost: int = row.number("cost", 0, MOST_RESOURCES)
        self.power: list[int] = [row.number(column, 0, _MOST_POWER, blank=0) for column in POWER_COLUMNS]
        self.leader: bool = row.flag("leader")
        self.sealed: bool = row.flag("sealed")
        tags: tuple[bool, bool] = row.choice("tags", _TAGS, blank=(False, False))
        self.is_authority = self.power[AUTHORITY] > 0 or tags[0]
        self.is_influence = self.power[INFLUENCE] > 0 or tags[1]
        self.is_influence_or_record = self.is_influence or self.kind is Kind.RECORD

        if typed:
            row.text("text", required=self.kind is Kind.EVENT)
            self.meaning = row.meaning(LANGUAGE, Bearer(NOUNS[self.kind], stays=self.kind is not Kind.EVENT))
        abilities = self.meaning.abilities
        # Players count a card's triggered and activated abilities from the top.
        self.numbered = [place for place, each in enumerate(abilities) if isinstance(each, (Activated, Triggered))]
        self.activated = [place for place, each in enumerate(abilities) if isinstance(each, Activated)]
        placements = [each.zones for each in abilities if isinstance(each, Placement)]
        self.enters_zone = len(placements) > 0 or self.kind not in (Kind.RECORD, Kind.EVENT)
        self.zones = placements[-1] if placements else DISTRICTS
        # For bots.
        self._touches_the_table = any(_touches_the_table(part) for part in nodes(self.meaning))
        self._speaks_of_zones = any(isinstance(part, Area) for part in nodes(self.meaning))
        self._stands = any(isinstance(each, Standing) for each in abilities)
        if row.sound:
            _check_numbers(self, row)
            _check_text(self, row)


def _touches_the_table(part: Node) -> bool:
    """Unlike drawing, Resources and discounts, which only prepare other plays."""
    if isinstance(part, Impose):
        return not isinstance(part.modifier, CostChange)
    return isinstance(part, Effect) and not isinstance(part, (Draw, Gain))


def _check_numbers(card: Card, row: Row) -> None:
    if card.kind is Kind.EVENT:
        row.must_be_blank("an Event has no power", *POWER_COLUMNS)
    else:
        row.must_be_blank("only Events have tags", "tags")
    if card.kind is Kind.RECORD:
        row.must_be_blank("a Record's only power is Knowledge", *POWER_COLUMNS[:KNOWLEDGE])
        if card.power[KNOWLEDGE] == 0:
            row.problem("knowledge", "A Record has at least 1 Knowledge.")
    elif card.sealed:
        row.problem("sealed", "Only a Record can be Sealed.")
    if card.leader and (card.kind is not Kind.FIGURE or card.faction == "neutral"):
        row.problem("leader", "A leader is a Figure of Order or of the People.")


def _turns_itself_up(part: Node) -> bool:
    return isinstance(part, (TurnUp, Look)) and part.target.is_this_card()


def _check_text(card: Card, row: Row) -> None:
    abilities, parts = card.meaning.abilities, nodes(card.meaning)
    own_cues = [each.cue.moments for each in abilities if isinstance(each, Triggered) and each.cue.is_about_itself()]
    placements = [each for each in abilities if isinstance(each, Placement)]
    here = any(
        isinstance(part, (ThisArea, AdjacentZones, OtherZones)) or (isinstance(part, ThatArea) and part.of_this_card)
        for part in parts
    )
    reminders = [each.keyword for each in abilities if isinstance(each, Reminder)]
    faults = [
        ("Leader" in reminders and not card.leader, "The text says Leader, so write “yes” in the column leader."),
        ("Sealed" in reminders and not card.sealed, "The text says Sealed, so write “yes” in the column sealed."),
        (here and not card.enters_zone, "This card is never in a zone, so “this zone” means nothing."),
        (
            any(len(each.zones) > 1 for each in placements) and card.kind is not Kind.RECORD,
            "This card is not a Record.",
        ),
        (
            any(_turns_itself_up(part) for part in parts),
            "A Hidden Record has no abilities, so it cannot reveal itself. Its holder does that: use “When revealed”.",
        ),
        ((REVEALING,) in own_cues and not card.sealed, "Only a Sealed Record is ever revealed."),
        (
            card.sealed and ((PLAYING,) in own_cues or (ARRIVING,) in own_cues),
            "A Sealed Record is played Hidden. Use “When revealed”.",
        ),
        (
            card.sealed and (any(isinstance(each, Requirement) for each in abilities) or len(card.zones) == 1),
            "A Sealed Record is played Hidden, so nobody could check what playing it asks for.",
        ),
        (
            card.kind is Kind.EVENT and any(isinstance(each, (Activated, Triggered, Placement)) for each in abilities),
            "An Event is never in play. Say only what it does.",
        ),
    ]
    for part in parts:
        if (
            isinstance(part, Targeted)
            and part.target.is_this_card()
            and not (part._anywhere or part.target._by_pronoun)
        ):
            unsuited = card.kind is Kind.EVENT or (len(part._only) > 0 and NOUNS[card.kind] not in part._only)
            faults.append((unsuited, f"This {card.kind.value} cannot {part._verb} itself."))
    for faulty, what in faults:
        if faulty:
            row.problem("text", what)
