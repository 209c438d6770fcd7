"""Bots by name."""

from __future__ import annotations

import re
from typing import Final

from cardwright.bots.search import SearchBot
from cardwright.bots.simple import Bot, GreedyBot, RandomBot
from cardwright.engine.errors import UserError
from cardwright.engine.game import checked_seed

DEFAULT_ITERATIONS: Final = 200
MOST_ITERATIONS: Final = 1_000_000


def bot(name: str, seed: object = None) -> Bot:
    """A new bot. Given a seed, it makes the same choices every time."""
    if name == "random":
        return RandomBot(checked_seed(seed))
    if name == "greedy":
        return GreedyBot(checked_seed(seed))
    match = re.fullmatch(r"search(?::([0-9]{1,9}))?", name)
    if match is None:
        raise UserError(f"There is no bot called {name!r}. Choose random, greedy, search or search:N.")
    iterations = int(match[1] or DEFAULT_ITERATIONS)
    if not 1 <= iterations <= MOST_ITERATIONS:
        raise UserError(f"{name} must have from 1 to {MOST_ITERATIONS:,} iterations.")
    return SearchBot(checked_seed(seed), iterations)
