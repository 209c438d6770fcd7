"""The conformance suite that every game must pass, and helpers for a game's own rule tests.

`python -m cardwright.testing [GAME ..]` runs the suite on installed games. It needs no test framework.
"""

from cardwright.testing.conformance import check_game, check_hash_seeds, tables
from cardwright.testing.faults import ConformanceError

__all__ = ["ConformanceError", "check_game", "check_hash_seeds", "tables"]
