"""The cards, as read from a sheet."""

from __future__ import annotations

from typing import Final

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Design
from cardwright.engine.display.narration import listed
from cardwright.engine.zones import Zone
from cardwright.games.winter.abilities import (
    PHRASEBOOK,
    Ability,
    Action,
    Brings,
    Brown,
    Contact,
    ContactCard,
    InstantText,
    Production,
    SlowStart,
    Space,
    Trigger,
)
from cardwright.games.winter.figures import FIGURES
from cardwright.games.winter.goods import CONQUEST, COOPERATION, FACTION_ACTIONS, NO_GOOD, REDEVELOPMENT, kind_of
from cardwright.games.winter.modes import BOXES
from cardwright.games.winter.modifiers import Modifier, Sentence
from cardwright.games.winter.profits import Bundle, Cards, Field
from cardwright.games.winter.resolution import Effect
from cardwright.games.winter.vocabulary import (
    ANY_ICON,
    CONQUEST_STACK,
    COOPERATION_STACK,
    LEADER_STACK,
    Category,
    Kind,
    Timing,
)

BASES: Final = ("stand-in", "named", "transcribed")
LOCATION_COLUMNS: Final = ("distance", "icons", "spoils", "agreement", "defence")
FACTION_COLUMNS: Final = tuple([name.lower() for name in FACTION_ACTIONS])
RULE_COLUMNS: Final = ("rule", "value")
MOST_CARDS: Final = 1000
_FURTHEST: Final = 9
_MOST_ICONS: Final = 3
_ONE_CARD: Final = Bundle((Cards(1),))


class Card(Design):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.kind: Kind = row.choice("type", {kind.value: kind for kind in Kind})
        typed: bool = row.sound
        self.basis: str = row.choice("basis", {name: name for name in BASES}, blank="")
        self.boxes: list[str] = []
        # A Location
        self.distance = 0
        self.defence = 0
        self.icons: list[int] = []
        self.spoils: Effect | None = None
        self.spoils_text: str = row.text("spoils")
        self.agreement: Effect | None = None  # what it pays from under a Base
        self.agreement_text: str = row.text("agreement")
        self.treaty: Effect | None = None  # what its blue field pays while it stands in a territory
        self.space = 0
        self.brown = False
        self.lends_slots = 0
        self.lends_defence = 0
        self.category = Category.FEATURE
        # The text
        self.production: Production | None = None
        self.produces_on_arrival = True
        self.action: Action | None = None
        self.triggers: list[Trigger] = []
        self.modifiers: list[Modifier] = []
        self.brings: Bundle | None = None
        self.earns_vp = False
        self.contact = NO_GOOD  # the token that a Contact card is worth
        self.stack: Zone | None = None  # where it begins under Winter's rules
        # A faction, or a rule
        self.contacts: list[Contact] = []
        self.figure = ""
        self.value = 0
        if typed:
            _read(self, row)

    def has_icon(self, icon: int) -> bool:
        return icon == ANY_ICON or icon in self.icons


def _read(card: Card, row: Row) -> None:
    kind = card.kind
    for owner, columns in (
        (Kind.LOCATION, LOCATION_COLUMNS),
        (Kind.FACTION, FACTION_COLUMNS),
        (Kind.RULE, RULE_COLUMNS),
    ):
        if kind is not owner:
            row.must_be_blank(f"only a {owner.value} has it", *columns)
    if kind is Kind.RULE:
        _read_rule(card, row)
        return
    _read_boxes(card, row)
    row.text("text", required=True)
    if kind is Kind.INSTANT:
        _read_instant(card, row)
        return
    if kind is Kind.LOCATION:
        _read_location(card, row)
    elif kind is Kind.FACTION:
        _read_faction(card, row)
    else:
        card.stack = LEADER_STACK
    sentences: list[Sentence] = list(row.parsed("text", PHRASEBOOK, "abilities", ()))
    _take_text(card, sentences)
    if sentences:
        _check_text(card, row, sentences)


def _read_boxes(card: Card, row: Row) -> None:
    cell: str = row.text("box", required=True)
    card.boxes = ["-".join(name.casefold().split()) for name in cell.split(",") if name.strip()]
    if cell and not (card.boxes and all(box in BOXES for box in card.boxes)):
        row.problem("box", f"“{cell}” is not {listed(BOXES, 'or')}, or several of them with commas between.")


def _read_rule(card: Card, row: Row) -> None:
    row.must_be_blank("a Rule is only a number, which holds in every mode", "text", "box")
    if card.copies != 0:
        row.problem("copies", "A Rule is not a card, so it has 0 copies.")
    card.figure = row.choice("rule", {name: name for name in FIGURES})
    if row.sound:
        card.value = row.number("value", FIGURES[card.figure][0], FIGURES[card.figure][1])


def _read_instant(card: Card, row: Row) -> None:
    text: object = row.parsed("text", PHRASEBOOK, "instant", None)
    if isinstance(text, InstantText):
        card.action = text.action
    elif isinstance(text, ContactCard):
        card.contact = text.token
        card.stack = {CONQUEST: CONQUEST_STACK, COOPERATION: COOPERATION_STACK}.get(kind_of(text.token))


def _read_location(card: Card, row: Row) -> None:
    card.distance = row.number("distance", 1, _FURTHEST)
    card.defence = row.number("defence", 1, _FURTHEST, blank=0)
    for column in ("icons", "spoils", "agreement"):
        row.text(column, required=True)
    card.icons = sorted(row.parsed("icons", PHRASEBOOK, "icons", ()))
    if len(set(card.icons)) < len(card.icons) or len(card.icons) > _MOST_ICONS:
        row.problem("icons", f"A Location has at most {_MOST_ICONS} type icons, all different.")
    red: Field | None = row.parsed("spoils", PHRASEBOOK, "field", None)
    card.spoils = None if red is None else red.effect
    blue: object = row.parsed("agreement", PHRASEBOOK, "agreement", None)
    if isinstance(blue, Field):
        card.agreement = card.treaty = blue.effect
    elif isinstance(blue, Space):
        card.space = blue.cards
        card.treaty = _ONE_CARD
    elif isinstance(blue, Brown):
        card.brown = True
        card.lends_slots = blue.slots
        card.lends_defence = blue.defence


def _read_faction(card: Card, row: Row) -> None:
    if card.copies > 1:
        row.problem("copies", "There is only one of each faction.")
    for action, column in enumerate(FACTION_COLUMNS):
        row.text(column, required=True)
        contact: Contact | None = row.parsed(column, PHRASEBOOK, "contact", None)
        if contact is None:
            continue
        card.contacts.append(contact)
        if action == REDEVELOPMENT and contact.reach:
            row.problem(column, "Redevelopment ignores Distance, so give only its cost.")
        elif action != REDEVELOPMENT and not contact.reach:
            row.problem(column, "Give its Range too, as in “1 Fuel for Range 2”.")


def _take_text(card: Card, sentences: list[Sentence]) -> None:
    for sentence in sentences:
        if isinstance(sentence, Ability) and (sentence.scores or sentence.copies):
            card.earns_vp = True
        if isinstance(sentence, Production):
            card.production = sentence
            card.category = Category.PRODUCTION
        elif isinstance(sentence, Action):
            card.action = sentence
            card.category = Category.ACTION
        elif isinstance(sentence, Trigger):
            card.triggers.append(sentence)
        elif isinstance(sentence, Modifier):
            card.modifiers.append(sentence)
        elif isinstance(sentence, Brings):
            card.brings = sentence.bundle
        else:
            card.produces_on_arrival = False


def _check_text(card: Card, row: Row, sentences: list[Sentence]) -> None:
    location, leader, faction = card.kind is Kind.LOCATION, card.kind is Kind.LEADER, card.kind is Kind.FACTION
    production = card.production
    access = "" if production is None else production.access
    main = [sentence for sentence in sentences if isinstance(sentence, (Production, Action))]
    brought = [sentence for sentence in sentences if isinstance(sentence, Brings)]
    slow = any(isinstance(sentence, SlowStart) for sentence in sentences)
    arrives = any(Timing.ARRIVAL in trigger.cue.timings for trigger in card.triggers)
    copies = sum(sentence.copies for sentence in sentences if isinstance(sentence, Ability))
    faults = [
        (len(main) > 1, "A card has one Production or one Action, not more."),
        (location and production is not None and not access, "Say “Open Production” or “Closed Production”."),
        (faction and access != "", "A Base cannot be visited or copied, so say just “Production”."),
        (faction and card.action is not None, "A Base has no Action."),
        (faction and arrives, "A Base never enters play."),
        (faction and production is not None and production.reads_harvest, "A Base produces before anything is gained."),
        (leader and production is not None, "A Leader has no Production."),
        (len(brought) > (1 if leader else 0), "Only a Leader brings goods, and it says so once."),
        (slow and not (location and production is not None), "Only a Production Location would produce on arrival."),
        (copies > 1, "A card copies one Location at a time."),
    ]
    for faulty, what in faults:
        if faulty:
            row.problem("text", what)


def _check_set(designs: list[Card]) -> list[str]:
    figures = [design.figure for design in designs if design.kind is Kind.RULE]
    problems = [f"The rule {name} is given {figures.count(name)} times." for name in FIGURES if figures.count(name) > 1]
    total = sum(design.copies for design in designs)
    if total > MOST_CARDS:
        problems.append(f"That makes {total} cards. The limit is {MOST_CARDS}.")
    if len([design for design in designs if design.kind is Kind.FACTION and design.copies]) < 2:
        problems.append("A set needs at least 2 factions.")
    return problems


SCHEMA: Final[Schema[Card]] = Schema(
    required=("type", "box"),
    optional=(*LOCATION_COLUMNS, *FACTION_COLUMNS, *RULE_COLUMNS, "basis"),
    design=Card,
    check=_check_set,
    phrasebook=PHRASEBOOK,
)
