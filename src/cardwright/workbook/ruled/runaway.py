# Not compiled: errors must pickle and subclass freely.
"""The fault of rules that go on without end."""

from __future__ import annotations

from typing import Any

from cardwright.engine.errors import RulesFault


class Runaway(RulesFault):
    """`design` is the row or the card that was being carried out."""

    def __init__(self, words: str, design: Any = None) -> None:
        super().__init__(words)
        self.design = design
