"""The cards, as read from a sheet."""

from __future__ import annotations

from typing import Final

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Design
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.games.culturecapital.abilities import PHRASEBOOK, Ability, Boost, FactText, Sentence
from cardwright.games.culturecapital.effects import Attach, Lasting, Targeted
from cardwright.games.culturecapital.modifiers import ExtraKeyword, Freeze
from cardwright.games.culturecapital.scripts import Instruction, Script
from cardwright.games.culturecapital.targets import Exists, Reach, Stage, Target, keyword_named
from cardwright.games.culturecapital.vocabulary import (
    BOX,
    DIE_FACES,
    LETTERS,
    NO_LETTER,
    STOCKS,
    Duration,
    Kind,
    Moment,
)

MOST_CARDS: Final = 1000
MOST_COMMUNITIES: Final = 60
_MOST_VALUE: Final = 99
_MOST_KEYWORDS: Final = 3
_COLUMNS_OF: Final = {
    Kind.COMPANY: ["grant_power", "boosts", "founded", "motto"],
    Kind.PROJECT: ["value", "grants_needed", "keywords"],
    Kind.STRATEGY: ["text", "duration", "timing"],
    Kind.FACT: ["value", "text"],
    Kind.COMMUNITY: ["group", "points", "boosts"],
    Kind.PRIORITY: ["letter"],
}
_COLUMNS: Final = list(dict.fromkeys([column for columns in _COLUMNS_OF.values() for column in columns]))
_DURATIONS: Final = {each.value: each for each in Duration} | {each.name.lower(): each for each in Duration}
_NO_SCRIPT: Final = Script([])
_FACT_SCRIPT: Final = Script([Instruction(Attach(Target(Kind.PROJECT, Reach.ONE, None, Stage.COMPETING)))])


class Card(Design):
    def __init__(self, row: Row) -> None:
        kind: Kind = row.choice("type", {each.value: each for each in Kind})
        typed: bool = row.sound
        super().__init__(row.heading, kind.value)
        self.kind = kind
        self.discards = ([stock.discards for stock in STOCKS if stock.kind is kind] + [BOX])[0]
        self.keywords: list[str] = []
        self.boosts: dict[str, int] = {}
        self.grant_power = 0
        self.founded = ""
        self.motto = ""
        self.value = 0
        self.grants_needed = 0
        self.group = ""
        self.points = 0
        self.letter = NO_LETTER
        self.outcomes: list[int] = []  # a die-roll Fact's modifier for each face
        self.fleeting = False
        self.duration = Duration.SINGLE
        self.timing: list[Moment] = []
        self.script = _NO_SCRIPT
        self.ability: Script | None = None
        self.ability_timing: list[Moment] = []
        if typed:
            unused = [column for column in _COLUMNS if column not in _COLUMNS_OF[kind]]
            row.must_be_blank(f"a {kind.value} has no use for it", *unused)
            self._read(row)

    def _read(self, row: Row) -> None:
        if self.kind is Kind.COMPANY:
            self.grant_power = row.number("grant_power", 1, DIE_FACES)
            self.founded = str(row.number("founded", 1, 9999)) if row.text("founded") else ""
            self.motto = row.text("motto")
            self._read_boosts(row)
        elif self.kind is Kind.PROJECT:
            self._read_project(row)
        elif self.kind is Kind.STRATEGY:
            self._read_strategy(row)
        elif self.kind is Kind.FACT:
            self._read_fact(row)
        elif self.kind is Kind.COMMUNITY:
            self.group = keyword_named(row.text("group", required=True))
            self.points = row.number("points", 1, 3)
            self._read_boosts(row)
        else:
            self.letter = row.choice("letter", {letter: place for place, letter in enumerate(LETTERS)})

    def _read_boosts(self, row: Row) -> None:
        row.text("boosts", required=True)
        boosts: list[Boost] = list(row.parsed("boosts", PHRASEBOOK, "boosts", ()))
        self.boosts = {boost.keyword: boost.amount for boost in boosts}
        self.keywords = list(self.boosts)
        if boosts and not (len(boosts) == len(self.boosts) == 2 and min(self.boosts.values()) > 0):
            row.problem("boosts", "Give two different keywords, each with a boost, as in “Musical +2, Classic +1”.")

    def _read_project(self, row: Row) -> None:
        self.value = row.number("value", 0, _MOST_VALUE)
        self.grants_needed = row.number("grants_needed", 1, 3)
        cell: str = row.text("keywords", required=True)
        self.keywords = [keyword_named(words) for words in cell.replace(";", ",").split(",") if words.strip()]
        if cell and not 1 <= len(set(self.keywords)) == len(self.keywords) <= _MOST_KEYWORDS:
            row.problem("keywords", f"Give 1 to {_MOST_KEYWORDS} different keywords, with commas between them.")
        for keyword in self.keywords:
            if len(keyword.split()) > 2 or not keyword.replace(" ", "").isalpha():
                row.problem("keywords", f"“{keyword}” is not one or two plain words. A Project has no boosts.")

    def _read_fact(self, row: Row) -> None:
        self.script = _FACT_SCRIPT
        text: FactText = row.parsed("text", PHRASEBOOK, "fact", FactText())
        self.fleeting = text.fleeting
        if text.outcomes:
            row.must_be_blank("the die decides this Fact", "value")
            faces = sorted([(face, outcome.amount) for outcome in text.outcomes for face in outcome.faces])
            self.outcomes = [amount for _, amount in faces]
            if [face for face, _ in faces] != list(range(1, DIE_FACES + 1)):
                row.problem("text", f"Give each face from 1 to {DIE_FACES} exactly one outcome.")
        elif row.sound:
            self.value = row.number("value", -_MOST_VALUE, _MOST_VALUE)
            if row.sound and self.value == 0:
                row.problem("value", "A Fact of 0 changes nothing.")

    def _read_strategy(self, row: Row) -> None:
        self.duration = row.choice("duration", _DURATIONS)
        self.timing = list(row.parsed("timing", PHRASEBOOK, "moments", ()))
        row.text("text", required=True)
        sentences: list[object] = list(row.parsed("text", PHRASEBOOK, "strategy", ()))
        abilities = [each for each in sentences if isinstance(each, Ability)]
        instructions = [part for each in sentences if isinstance(each, Sentence) for part in each.instructions]
        try:
            self.script = Script(instructions)
            if abilities:
                self._read_ability(abilities)
        except PhraseError as error:
            row.problem("text", str(error))
        if row.sound:
            _check_duration(self, row)
            _check_timing(self.script, self.timing, row, "timing")
            _check_timing(self.ability or _NO_SCRIPT, self.ability_timing, row, "text")

    def _read_ability(self, abilities: list[Ability]) -> None:
        if len(abilities) > 1:
            raise PhraseError("A card has at most one “Once per round”.")
        first = self.script.clauses[0].effect if self.script.attaches else None
        self.ability = Script(abilities[0].instructions, first.target.kind if isinstance(first, Targeted) else None)
        self.ability_timing = abilities[0].moments
        if self.ability.attaches:
            raise PhraseError("A card is attached when it is played, and not once per round.")
        if any(isinstance(clause.effect, Lasting) and not clause.brief for clause in self.ability.clauses):
            raise PhraseError("What is done once per round lasts for that round: end it with “this round”.")

    def keywords_in_text(self) -> tuple[list[str], list[str]]:
        """The keywords that it looks for, and those that it gives."""
        sought: list[str] = []
        given: list[str] = []
        for clause in self.script.clauses + (self.ability or _NO_SCRIPT).clauses:
            effect, condition = clause.effect, clause.condition
            sought += [target.keyword for target, _ in effect.subjects]
            if isinstance(condition, Exists):
                sought.append(condition.target.keyword)
            if isinstance(effect, Lasting) and isinstance(effect.modifier, ExtraKeyword):
                given.append(effect.modifier.keyword)
        return [keyword for keyword in sought if keyword], given


def _check_duration(card: Card, row: Row) -> None:
    lasts = card.ability is not None
    for clause in card.script.clauses:
        effect = clause.effect
        if isinstance(effect, Lasting):
            lasts = lasts or not clause.brief or card.duration in (Duration.SINGLE, Duration.ROUND)
            if isinstance(effect.modifier, Freeze) and not (clause.brief or card.duration is Duration.ROUND):
                row.problem("duration", "Funding can be frozen only for “this round”.")
    if card.script.attaches != (card.duration is Duration.ATTACHED):
        row.problem("duration", "“While attached” goes with a text that begins “Attach to”, and with no other.")
    elif lasts and card.duration is Duration.SINGLE:
        row.problem("duration", "The text lasts, so it cannot be single use.")
    elif not lasts and card.duration is not Duration.SINGLE:
        row.problem("duration", f"Nothing in the text lasts for “{card.duration.value}”.")


def _check_timing(script: Script, timing: list[Moment], row: Row, column: str) -> None:
    for clause in script.clauses:
        needs = clause.effect.needs
        if needs is not None and needs not in timing:
            row.problem(column, f"This can be done only “{needs.value}”, so its timing must say so.")
        for moment in timing:
            if moment in clause.effect.never or (needs is not None and moment not in (needs, Moment.ANSWER_CARD)):
                row.problem(column, f"This can never be done “{moment.value}”.")


def copies_of(cards: list[Card], kind: Kind, letter: int = NO_LETTER) -> int:
    return sum(card.copies for card in cards if card.kind is kind and card.letter == letter)


def _check_set(cards: list[Card]) -> list[str]:
    problems: list[str] = []
    total, communities = sum(card.copies for card in cards), copies_of(cards, Kind.COMMUNITY)
    if total > MOST_CARDS:
        problems.append(f"That makes {total} cards. The limit is {MOST_CARDS}.")
    if not 1 <= communities <= MOST_COMMUNITIES:
        problems.append(f"A set has 1 to {MOST_COMMUNITIES} Communities. This one has {communities}.")
    return problems + _check_keywords(cards)


def _check_keywords(cards: list[Card]) -> list[str]:
    """A keyword that could never match is most likely misspelt."""
    boosted = sorted({keyword for card in cards for keyword in card.boosts})
    carried = {keyword for card in cards if card.kind is Kind.PROJECT for keyword in card.keywords}
    carried |= {keyword for card in cards for keyword in card.keywords_in_text()[1]}
    problems: list[str] = []
    for card in cards:
        sought, given = card.keywords_in_text()
        for keyword in card.keywords + sought + given:
            if keyword not in boosted:
                problems.append(
                    f"“{card.name}” has the keyword “{keyword}”, which no Company or Community boosts. "
                    f"They boost {listed(boosted) or 'nothing'}."
                )
            elif keyword not in carried and keyword in card.boosts:
                problems.append(f"“{card.name}” boosts the keyword “{keyword}”, which no Project has.")
    return problems


SCHEMA: Final = Schema(
    required=("type",),
    optional=tuple([column for column in _COLUMNS if column != "text"]),
    design=Card,
    check=_check_set,
    phrasebook=PHRASEBOOK,
)
