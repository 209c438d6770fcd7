"""The cards, as read from a sheet."""

from __future__ import annotations

from typing import Final

from cardwright.cards.rows import Row
from cardwright.engine.designs import Design
from cardwright.games.sleeper_archive.abilities import PHRASEBOOK, Ability, EntersAZone, EventText, Sentence, Static
from cardwright.games.sleeper_archive.effects import Targeted
from cardwright.games.sleeper_archive.state import MOST_RESOURCES
from cardwright.games.sleeper_archive.targets import ControlsHere, Place, Reach
from cardwright.games.sleeper_archive.vocabulary import AUTHORITY, INFLUENCE, KNOWLEDGE, POWERS, Kind, Timing

FACTIONS: Final = ("order", "people", "neutral")
RARITIES: Final = ("common", "uncommon", "rare")
POWER_COLUMNS: Final = tuple([name.lower() for name in POWERS])
MOST_ABILITIES: Final = 4
_MOST_POWER: Final = 20
_TAGS: Final = {
    "authority": (True, False),
    "influence": (False, True),
    "authority, influence": (True, True),
    "influence, authority": (True, True),
}


class Card(Design):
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

        sentences: list[Sentence] = _sentences(row, self.kind) if typed else []
        self.abilities = [sentence for sentence in sentences if isinstance(sentence, Ability)]
        self.has_action = any(ability.timing is None for ability in self.abilities)
        self.statics = [sentence for sentence in sentences if isinstance(sentence, Static)]
        self.record_in_zone = any(isinstance(sentence, EntersAZone) for sentence in sentences)
        self.enters_zone = self.record_in_zone or self.kind not in (Kind.RECORD, Kind.EVENT)
        if row.sound:
            _check_numbers(self, row)
            _check_text(self, row)


def _sentences(row: Row, kind: Kind) -> list[Sentence]:
    if kind is not Kind.EVENT:
        return list(row.parsed("text", PHRASEBOOK, "abilities", ()))
    row.text("text", required=True)
    event: EventText | None = row.parsed("text", PHRASEBOOK, "event", None)
    return [] if event is None else [event.ability]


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


def _check_text(card: Card, row: Row) -> None:
    instructions = [instruction for ability in card.abilities for instruction in ability.instructions]
    targets = [target for ability in card.abilities for target in ability.targets()]
    targets += [static.modifier.target for static in card.statics]
    conditions = [each.condition for each in instructions] + [static.condition for static in card.statics]
    timings = [ability.timing for ability in card.abilities]
    here = any(target.place is Place.HERE for target in targets) or any(
        isinstance(each, ControlsHere) for each in conditions
    )
    faults = [
        (here and not card.enters_zone, "This card is never in a zone, so “this zone” means nothing."),
        (card.record_in_zone and card.kind is not Kind.RECORD, "This card is not a Record."),
        (Timing.REVEALED in timings and not card.sealed, "Only a Sealed Record is ever revealed."),
        (Timing.PLAYED in timings and card.sealed, "A Sealed Record is played Hidden. Use “When revealed”."),
        (
            len(card.abilities) > MOST_ABILITIES,
            f"A card has at most {MOST_ABILITIES} triggered and activated abilities.",
        ),
    ]
    for instruction in instructions:
        effect = instruction.effect
        if isinstance(effect, Targeted) and effect.target.reach is Reach.SELF:
            unsuited = card.kind is Kind.EVENT or effect.only not in (None, card.kind)
            faults.append((unsuited, f"This {card.kind.value} cannot {effect.verb} itself."))
    for faulty, what in faults:
        if faulty:
            row.problem("text", what)
