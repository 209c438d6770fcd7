"""The cards, as read from a sheet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game
from cardwright.games.commons.abilities import Entry, Power, entry_script
from cardwright.games.commons.families import joined, only, present, total
from cardwright.games.commons.grammar import LANGUAGE
from cardwright.games.commons.modifiers import DeployCap
from cardwright.games.commons.prices import PHRASEBOOK, Amount
from cardwright.games.commons.stakes import takers
from cardwright.games.commons.vocabulary import HAND_SIZE, LAST_PHASE, Fit, Kind
from cardwright.games.commons.words import NOUNS
from cardwright.language.abilities import Script, Standing, TextDesign, Triggered
from cardwright.language.cues import Happened
from cardwright.language.lasting import Impose
from cardwright.language.scope import Bearer
from cardwright.language.selections import Ref, Selection
from cardwright.language.traits import HasKeyword
from cardwright.language.tree import nodes
from cardwright.language.words import WHILE_IN_PLAY

MOST_COMMONER_CARDS: Final = 400
MOST_FORCES: Final = 100
CHALLENGED_PHASES: Final = (1, 2)


class Card(TextDesign):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.kind: Kind = row.choice("type", {kind.value: kind for kind in Kind})
        self.oppressive = self.kind is Kind.ENCLOSURE or self.kind is Kind.CRISIS
        self.phase = 0
        self.families = 0
        self.noun = NOUNS[self.kind]
        self.cost = Amount().points
        self.influence = Amount().points
        self.on_entry = Script()
        self.powers: dict[int, Power] = {}  # by their places among its paragraphs
        self.takes = False  # its text may take cards from a Network
        self.looks_back = False  # it asks what has happened earlier
        self.answers = False  # it is deployed only in answer to a Crisis
        self.perpetual = False
        self._fits: dict[Selection, Fit] = {}
        if row.sound:
            _read_numbers(self, row)
            _read_text(self, row)
        self.belongs_to = self.families or present(self.influence)  # as in “a Means Project”

    def fit(self, cards: Selection) -> Fit:
        """How far the design alone settles whether a card fits a description."""
        fit = self._fits.get(cards)
        if fit is None:
            fit = self._fits[cards] = _fit(self, cards)
        return fit


def _fit(card: Card, cards: Selection) -> Fit:
    if cards.ref is not Ref.NONE:
        return Fit.DEPENDS
    keywords = [trait for trait in cards.traits if isinstance(trait, HasKeyword)]
    if not cards.has_noun(card) or not all(trait.fits_design(card) for trait in keywords):
        return Fit.NEVER
    plain = cards.owner is None and not cards.apart and cards.is_printed() and len(keywords) == len(cards.traits)
    return Fit.ALWAYS if plain else Fit.DEPENDS


def _read_numbers(card: Card, row: Row) -> None:
    kind = card.kind
    if card.oppressive:
        card.phase = row.number("phase", 1, LAST_PHASE)
        card.back = f"Phase {card.phase}"
    else:
        row.must_be_blank("only Enclosures and Crises have a phase", "phase")
    if kind is Kind.RESOURCE:
        row.text("families", required=True)
        named: tuple[int, ...] = row.parsed("families", PHRASEBOOK, "family_list", ())
        for family in named:
            card.families = joined(card.families, only(family))
    else:
        row.must_be_blank("only a Resource pays as a family", "families")
    if kind is Kind.ACTION or kind is Kind.PROJECT:
        card.cost = _amount(row, "cost")
    else:
        row.must_be_blank("only Actions and Projects have a cost, and an ability's goes in its text", "cost")
    if kind is Kind.PROJECT or kind is Kind.ENCLOSURE:
        card.influence = _amount(row, "influence")
        if row.sound and total(card.influence) == 0:
            row.problem("influence", "It needs at least 1 Influence Point, as in “2 People, 1 Ideas”.")
    else:
        row.must_be_blank("only Projects and Enclosures have Influence Points", "influence")


def _amount(row: Row, column: str) -> list[int]:
    amount: Amount = row.parsed(column, PHRASEBOOK, "amount", Amount())
    return amount.points


def _read_text(card: Card, row: Row) -> None:
    passing = card.kind is Kind.ACTION or card.kind is Kind.CRISIS
    row.text("text", required=passing)
    text = card.meaning = row.meaning(LANGUAGE, Bearer(card.noun, stays=not passing, owned=not card.oppressive))
    card.on_entry = entry_script(text, row.as_released)
    card.powers = {place: each for place, each in enumerate(text.abilities) if isinstance(each, Power)}
    card.answers = any(isinstance(each, Entry) and each.answers for each in text.abilities)
    scripts = [card.on_entry, *[power.whole() for power in card.powers.values()]]
    card.takes = any(takers(script.effects) for script in scripts)
    parts = nodes(text)
    card.looks_back = any(isinstance(part, (Happened, DeployCap)) for part in parts)
    card.perpetual = any(isinstance(each, (Standing, Triggered)) for each in text.abilities) or any(
        isinstance(part, Impose) and part.duration is WHILE_IN_PLAY for part in parts
    )


def _copies(cards: list[Card]) -> int:
    return sum(card.copies for card in cards)


def _check_set(cards: list[Card]) -> Iterable[str]:
    commoner = _copies([card for card in cards if not card.oppressive])
    forces = _copies(cards) - commoner
    problems = [
        f"There is no {kind.value}, and the game cannot be played without one."
        for kind in (Kind.PROJECT, Kind.ENCLOSURE)
        if _copies([card for card in cards if card.kind is kind]) == 0
    ]
    if commoner > MOST_COMMONER_CARDS:
        problems.append(f"That makes {commoner} Commoner cards. The limit is {MOST_COMMONER_CARDS}.")
    if forces > MOST_FORCES:
        problems.append(f"That makes {forces} Oppressive Forces. The limit is {MOST_FORCES}.")
    return problems


def check_table(game: Game) -> None:
    cards: list[Card] = game.cards.designs
    source = game.cards.sheet.source
    holdable = _copies([card for card in cards if not card.oppressive and card.kind is not Kind.ATTITUDE])
    if holdable < HAND_SIZE * game.players:
        raise CardError(
            f"{source}: {game.players} players need {HAND_SIZE * game.players} Resources, Actions and Projects "
            f"for their first hands. There are {holdable}."
        )
    challenge = game.number("challenge")
    sure_to_stay = 0
    for phase in range(1, LAST_PHASE + 1):
        forces = [card for card in cards if card.phase == phase]
        removed = challenge if phase in CHALLENGED_PHASES else 0
        if _copies(forces) < removed:
            raise CardError(f"{source}: This challenge removes {removed} cards of phase {phase}, which has fewer.")
        sure_to_stay += max(0, _copies([card for card in forces if card.kind is Kind.ENCLOSURE]) - removed)
    if sure_to_stay == 0:
        raise CardError(f"{source}: This challenge could remove every Enclosure.")


SCHEMA: Final = Schema(("type",), ("phase", "families", "cost", "influence"), Card, _check_set, PHRASEBOOK, LANGUAGE)
