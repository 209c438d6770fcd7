"""Bots by name."""

from __future__ import annotations

from typing import Final

from cardwright.bots.simple import Bot, GreedyBot, RandomBot
from cardwright.engine.errors import UserError
from cardwright.engine.game import checked_seed
from cardwright.engine.narration import listed

BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "greedy": GreedyBot}


def bot(name: str, seed: object = None) -> Bot:
    """A new bot. Given a seed, it makes the same choices every time."""
    if name not in BOTS:
        raise UserError(f"There is no bot called {name!r}. Choose {listed(list(BOTS), 'or')}.")
    return BOTS[name](checked_seed(seed))
