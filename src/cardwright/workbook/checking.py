# Not compiled: it runs once for each workbook.
"""What is wrong with a workbook."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardwright.cards.problems import Problem
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Sheet
from cardwright.engine.errors import CardError
from cardwright.workbook.games import rules_in


@dataclass
class Checked:
    problems: list[Problem]
    notes: list[Problem] = field(default_factory=list)
    understood: dict[int, str] = field(default_factory=dict)  # each rule in standard words, by row
    cards_understood: dict[int, str] = field(default_factory=dict)


def check_workbook(sheet: Sheet) -> Checked:
    try:
        schema = rules_in(sheet).cards
    except CardError as error:
        return Checked([Problem(sheet.source, problem) for problem in error.problems])
    assert isinstance(schema, Schema)
    return Checked(schema.examine(sheet).problems)
