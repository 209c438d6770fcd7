"""The cards, as read from a sheet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Design
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game
from cardwright.games.commons.abilities import PHRASEBOOK, Ability, Amount, Answer, Plain, Sentence, Triggered
from cardwright.games.commons.effects import Instruction, Lasts
from cardwright.games.commons.families import joined, only, total
from cardwright.games.commons.vocabulary import HAND_SIZE, LAST_PHASE, Kind, Need

MOST_COMMONER_CARDS: Final = 400
MOST_FORCES: Final = 100
CHALLENGED_PHASES: Final = (1, 2)


class Card(Design):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.kind: Kind = row.choice("type", {kind.value: kind for kind in Kind})
        self.oppressive = self.kind is Kind.ENCLOSURE or self.kind is Kind.CRISIS
        self.phase = 0
        self.families = 0
        self.cost = Amount().points  # an Attitude's is that of its ability
        self.influence = Amount().points
        self.on_entry: tuple[Instruction, ...] = ()
        self.ability: tuple[Instruction, ...] = ()
        self.answers = False  # it is deployed, or its ability used, only in answer to a Crisis
        self.perpetual = False
        if row.sound:
            _read_numbers(self, row)
            _read_text(self, row)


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
    if card.kind is Kind.RESOURCE:
        row.must_be_blank("a Resource has no effect, though it may have flavour", "text")
        return
    row.text("text", required=card.kind is Kind.ACTION or card.kind is Kind.CRISIS)
    sentences: list[Sentence] = list(row.parsed("text", PHRASEBOOK, "text", ()))
    card.on_entry = tuple([instruction for sentence in sentences for instruction in sentence.on_entry])
    card.answers = any(sentence.answers for sentence in sentences)
    card.perpetual = any(instruction.perpetual for instruction in card.on_entry)
    for sentence in sentences:
        if isinstance(sentence, Ability):
            card.ability, card.cost = sentence.instructions, sentence.cost
    for fault in dict.fromkeys(_misplaced(card, sentences) + _unmet_needs(card, sentences)):
        row.problem("text", fault)


def _misplaced(card: Card, sentences: list[Sentence]) -> list[str]:
    abilities = len([sentence for sentence in sentences if isinstance(sentence, Ability)])
    answers = [place for place, sentence in enumerate(sentences) if isinstance(sentence, Answer)]
    faults = [
        (abilities > 0 and card.kind is not Kind.ATTITUDE, "Only an Attitude has an ability to use."),
        (abilities > 1, "An Attitude has one ability at most."),
        (
            len(answers) > 0 and card.kind is not Kind.ACTION,
            "Only an Action answers a Crisis, or an ability that begins “Once a cycle, in answer to a Crisis”.",
        ),
        (len(answers) > 0 and answers != [0], "“In answer to a Crisis” must begin the text, and come once."),
        (
            card.kind is Kind.CRISIS and card.perpetual,
            "A Crisis is never Perpetual, so a lasting effect must say “this cycle”.",
        ),
        (
            _has_stray_sentence(sentences),
            "A full stop ends a trigger or an ability. Join what belongs to it with “then”, and put the rest first.",
        ),
    ]
    return [what for faulty, what in faults if faulty]


def _has_stray_sentence(sentences: list[Sentence]) -> bool:
    """Would a reader take some sentence as part of the trigger or ability before it?"""
    after_heading = False
    for sentence in sentences:
        if isinstance(sentence, (Triggered, Ability)):
            after_heading = True
        elif after_heading and isinstance(sentence, Plain) and not sentence.headed:
            effects = [instruction.effect for instruction in sentence.on_entry]
            if not all(isinstance(effect, Lasts) and effect.perpetual for effect in effects):
                return True
    return False


def _unmet_needs(card: Card, sentences: list[Sentence]) -> list[str]:
    faults: list[str] = []
    for sentence in sentences:
        at_once = not isinstance(sentence, (Triggered, Ability))
        answering = sentence.answers or (at_once and card.answers and card.kind is Kind.ACTION)
        met = {
            Need.OWNER: not card.oppressive,
            Need.COMMONER: not card.oppressive,
            Need.PROJECT: card.kind is Kind.PROJECT,
            Need.ATTITUDE: card.kind is Kind.ATTITUDE,
            Need.ENCLOSURE: card.kind is Kind.ENCLOSURE,
            Need.CRISIS: answering,
            Need.TURN: not answering and not (at_once and card.oppressive),
        }
        faults += [need.value for need in sentence.needs if not met[need]]
    return faults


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


SCHEMA: Final = Schema(("type",), ("phase", "families", "cost", "influence"), Card, _check_set, PHRASEBOOK)
