# Not compiled: it runs once for each row.
"""Reading Term and Value rows, which give names to things that other rows then use."""

from __future__ import annotations

from typing import Any

from cardwright.engine.errors import PhraseError
from cardwright.language.english import with_article
from cardwright.language.players import They, You
from cardwright.language.scope import Bearer, Scope
from cardwright.language.traits import UNLIMITED
from cardwright.language.tree import Node, fields_of, nodes
from cardwright.workbook.language.parsing import Parser
from cardwright.workbook.language.rewriting import rewritten
from cardwright.workbook.ruled.cards import Cards
from cardwright.workbook.ruled.groups import Group
from cardwright.workbook.ruled.players import Subject, Team
from cardwright.workbook.ruled.traits import bind_with_it
from cardwright.workbook.ruled.values import Held, Literal, TermValue, column_of
from cardwright.workbook.ruled.words import EACH_PLAYER, EACH_TEAM, Column, Term


class Definitions:
    def __init__(self, parser: Parser, unread: list[Column]) -> None:
        self.parser = parser
        self.language = parser.language
        self.unread = unread  # the Values that have no meaning yet

    def _read(self, text: str, *kinds: str) -> tuple[str, Any, Scope]:
        kind, meaning = self.parser.phrase(self.parser.run_together(text), *kinds)
        meaning = self.language.rewriting.of(meaning, owned=True)
        for node in nodes(meaning):
            for word in (getattr(node, name) for name in fields_of(node)):
                if isinstance(word, Column) and word in self.unread:
                    raise PhraseError(f"The {word.name} cannot be worked out from itself.")
        scope = Scope(self.language, Bearer(stays=False), False)
        scope.learn("there")
        return kind, meaning, scope

    def term(self, term: Term, text: str) -> str:
        kind, meaning, scope = self._read(text, "groups", "who", "whole_value", "kinds", "condition")
        kind = kind.removeprefix("whole_")
        parts = meaning if isinstance(meaning, tuple) else (meaning,)
        if kind == "value" and isinstance(meaning, Literal) and meaning.of is not None:
            kind, parts, scope = self._read(text, "kinds")
        for part in parts:
            if kind == "groups":
                part._groups_count = True
            part.bind(scope)
        said = " or ".join(with_article(part.described(False)) if kind == "kinds" else part.said() for part in parts)
        self.language.lowering.notice(parts)
        inside = nodes(parts)
        term.personal = any(isinstance(node, (You, They)) for node in inside)
        sharings = {sharing for node in inside for sharing in _sharings(node)}
        term.of_a_team = sharings == {EACH_TEAM}
        term.is_mixed = sharings == {EACH_TEAM, EACH_PLAYER}
        if kind == "groups":
            term.meaning = tuple(group for cards in parts for group in _groups(cards, term))
        else:
            term.meaning = _for_the_doer(parts) if kind == "kinds" else meaning
        term.kind = kind
        return said

    def value(self, column: Column, text: str) -> str:
        _, cases, scope = self._read(text, "cases")
        said = []
        for cards, amount in cases:
            if cards is not None:
                cards.bind(scope)
            bind_with_it(amount, scope)
            kind = "any other card" if cards is None else cards.traits[0].said().removeprefix("that is ")
            said.append(f"{kind} is {amount.said()}")
        self.language.lowering.notice(cases)
        worded = [column_of(amount) for _, amount in cases]
        if (
            worded[0] is not None
            and all(each is worded[0] for each in worded)
            and worded[0] is not self.language.columns.rank
        ):
            column.words = worded[0].words
        column.cases = list(cases)
        self.unread.remove(column)
        return ", ".join(said + ["any other card is 0"] * (cases[-1][0] is not None))


def _sharings(node: Node) -> list[str]:
    """Whether "your" number, cards or Term is each player's own, or is the same for partners."""
    if isinstance(node, Held):
        who, sharings = node.who, [node.tally.sharing]
    elif isinstance(node, Cards):
        spot = node.spot()
        who, sharings = node.owner, [EACH_PLAYER if spot is None else spot.sharing]
    elif isinstance(node, TermValue):
        term = node.term
        who, sharings = node.who, [EACH_TEAM] * (term.of_a_team or term.is_mixed) + [EACH_PLAYER] * (not term.of_a_team)
    else:
        return [EACH_TEAM] * (isinstance(node, Team) and not node.partners)
    if isinstance(who, Team):
        return [EACH_PLAYER if who.partners else EACH_TEAM]
    return sharings if isinstance(who, (You, They)) else []


def _groups(cards: Cards, term: Term) -> list[Group]:
    """A Term may be made of others, as a Meld is of Sets and Runs."""
    named = [Group(group.patterns, group.cards, term) for group in cards.groups if group.term is not None]
    if named:
        return named
    patterns = cards.groups[0].patterns if cards.groups else ()
    if cards.count <= 1:
        cards.least, cards.most = Literal(2), Literal(UNLIMITED)
    return [Group(patterns, cards, term)]


def _for_the_doer(meaning: Any) -> Any:
    """A kind of card is tested with its user's cast, in which "you" may be somebody else."""

    def changed(node: Node) -> Node:
        return Subject() if isinstance(node, You) else node

    return rewritten(meaning, changed)
