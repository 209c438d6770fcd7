"""Sweeps of which `make test` runs one case, leaving the rest to .ci/run."""

import pytest

import cardwright

GAMES_LONG_BUT_ONE = [
    pytest.param(name, marks=[pytest.mark.long] * (name != "join-the-world")) for name in cardwright.game_names()
]
