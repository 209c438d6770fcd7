"""The cards, as read from a sheet."""

from __future__ import annotations

from typing import Final

from cardwright.cards.markup import plain
from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import Zone
from cardwright.games.winter.abilities import Action, AnyType, Brings, ContactCard, Gist, Production, SlowStart
from cardwright.games.winter.cells import PHRASEBOOK, Brown, Contact, Space
from cardwright.games.winter.checks import faults_of
from cardwright.games.winter.figures import FIGURES
from cardwright.games.winter.goods import CONQUEST, COOPERATION, FACTION_ACTIONS, NO_GOOD, REDEVELOPMENT, kind_of
from cardwright.games.winter.grammar import LANGUAGE
from cardwright.games.winter.modes import BOXES
from cardwright.games.winter.profits import Bundle
from cardwright.games.winter.reading import FIELD
from cardwright.games.winter.vocabulary import CONQUEST_STACK, COOPERATION_STACK, LEADER_STACK, Category, Kind
from cardwright.games.winter.words import NOUNS
from cardwright.language.abilities import Script, Standing, TextDesign, Triggered
from cardwright.language.card_verbs import Draw
from cardwright.language.lasting import Modifier
from cardwright.language.scope import Bearer

BASES: Final = ("stand-in", "named", "transcribed")
LOCATION_COLUMNS: Final = ("distance", "icons", "spoils", "agreement", "defence")
FACTION_COLUMNS: Final = tuple([name.lower() for name in FACTION_ACTIONS])
RULE_COLUMNS: Final = ("rule", "value")
MOST_CARDS: Final = 1000
_FURTHEST: Final = 9
_MOST_ICONS: Final = 3
_ONE_CARD: Final = Script((Draw(1),))
_NO_GIST: Final = Gist(Script())


class Card(TextDesign):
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
        self.spoils: Script | None = None
        self.spoils_text: str = row.text("spoils")
        self.agreement: Script | None = None  # what it pays from under a Base
        self.agreement_text: str = row.text("agreement")
        self.treaty: Script | None = None  # what its blue field pays while it stands in a territory
        self.space = 0
        self.brown = False
        self.lends_slots = 0
        self.lends_defence = 0
        self.category = Category.FEATURE
        # The text
        self.production: Production | None = None
        self.produces_on_arrival = True
        self.gives_way_to_any = False  # in a Redevelopment, whatever the type icons
        self.replaces_any = False
        self.action: Action | None = None
        self.triggers: list[Triggered] = []
        self.modifiers: list[Modifier] = []
        self.brings: Bundle | None = None
        self.earns_vp = False
        self.gist = _NO_GIST  # of its Production or its Action
        self.staffed = False  # its Action takes Workers
        self.has_free_action = False  # on a Location or a Base, and it takes none
        self.changes_own_cost = False
        self._gists: dict[Script, Gist] = {}
        self._worths: dict[int, float] = {}  # the bots' valuations that hold in any position, once made
        self.contact = NO_GOOD  # the token that a Contact card is worth
        self.stack: Zone | None = None  # where it begins under Winter's rules
        # A faction, or a rule
        self.contacts: list[Contact] = []
        self.figure = ""
        self.value = 0
        if typed:
            _read(self, row)

    def has_icon(self, icon: int) -> bool:
        return icon in self.icons

    def gist_of(self, script: Script) -> Gist:
        if script not in self._gists:
            self._gists[script] = Gist(script)
        return self._gists[script]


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
    if kind is Kind.LOCATION:
        _read_location(card, row)
    elif kind is Kind.FACTION:
        _read_faction(card, row)
    elif kind is Kind.LEADER:
        card.stack = LEADER_STACK
    card.meaning = row.meaning(LANGUAGE, Bearer(NOUNS[kind], stays=kind is not Kind.INSTANT))
    _take_text(card)
    for fault in faults_of(card.meaning, kind):
        row.problem("text", fault)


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


def _read_field(row: Row, column: str) -> Script | None:
    try:
        field = LANGUAGE.read(plain(row.text(column)), FIELD, "", row.as_released)
    except PhraseError as error:
        row.problem(column, error.what, error.suggestion)
        return None
    for fault in faults_of(field, None):
        row.problem(column, fault)
    return field.on_play()


def _read_location(card: Card, row: Row) -> None:
    card.distance = row.number("distance", 1, _FURTHEST)
    card.defence = row.number("defence", 1, _FURTHEST, blank=0)
    for column in ("icons", "spoils", "agreement"):
        row.text(column, required=True)
    card.icons = sorted(row.parsed("icons", PHRASEBOOK, "icons", ()))
    if len(set(card.icons)) < len(card.icons) or len(card.icons) > _MOST_ICONS:
        row.problem("icons", f"A Location has at most {_MOST_ICONS} type icons, all different.")
    card.spoils = _read_field(row, "spoils")
    pays = not card.agreement_text.casefold().startswith(("space", "attach"))
    blue: object = None if pays else row.parsed("agreement", PHRASEBOOK, "agreement", None)
    if pays:
        card.agreement = card.treaty = _read_field(row, "agreement")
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


def _printed_category(text: str) -> Category:
    """The heading settles a Location's row and Defence, even if the rest is left to the players."""
    heading = text.casefold().removeprefix("open ").removeprefix("closed ")
    return next((each for each in Category if heading.startswith(each.value.casefold())), Category.FEATURE)


def _take_text(card: Card) -> None:
    text = card.meaning
    card.changes_own_cost = len(text._own_costs) > 0
    card.earns_vp = text.by_hand
    if text.by_hand and card.kind is Kind.INSTANT:
        card.action = Action()
    elif text.by_hand and card.kind is Kind.LOCATION:
        card.category = _printed_category(card.text)
    for ability in text.abilities:
        gist = card.gist_of(ability.script)
        card.earns_vp = card.earns_vp or (card.kind is not Kind.INSTANT and (gist.scores or gist.copies > 0))
        if isinstance(ability, Production):
            card.production, card.gist, card.category = ability, gist, Category.PRODUCTION
        elif isinstance(ability, Action):
            card.action, card.gist, card.staffed = ability, gist, ability.staffed
            card.category = Category.ACTION if ability.staffed else Category.FEATURE
            card.has_free_action = not ability.staffed and card.kind in (Kind.LOCATION, Kind.FACTION)
        elif isinstance(ability, Triggered):
            card.triggers.append(ability)
        elif isinstance(ability, Standing):
            card.modifiers.append(ability._effect.modifier)
        elif isinstance(ability, Brings):
            card.brings = ability._goods
        elif isinstance(ability, SlowStart):
            card.produces_on_arrival = False
        elif isinstance(ability, AnyType):
            card.gives_way_to_any, card.replaces_any = True, card.replaces_any or ability.both_ways
        elif isinstance(ability, ContactCard):
            card.contact = ability.token
            card.stack = {CONQUEST: CONQUEST_STACK, COOPERATION: COOPERATION_STACK}.get(kind_of(ability.token))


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
    language=LANGUAGE,
)
