"""What a batch shows of each card. It counts hands, or in a co-operative game teams, and never copies."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from cardwright.engine.designs import Design
from cardwright.engine.game import Game
from cardwright.lab.batch import Outcome
from cardwright.lab.cells import cells_in_play, type_of
from cardwright.lab.early import EarlyEffects, flags_of, hands_in
from cardwright.lab.inference import Estimate
from cardwright.lab.tally import Share


@dataclass(frozen=True)
class CardFigures:
    design: Design
    kind: str
    cost: str  # its cell
    seen: Share
    played: Share | None  # of the hands that held it; None for a card that nobody ever holds
    effect: Estimate | None  # on winning, of having it early


class CardTally:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._count = len(game.cards.designs)
        self._dealt, self._seen, self._held, self._played = np.zeros((4, self._count), np.int64)
        self._effects = EarlyEffects(self._count)
        self._first_games = np.full((3, self._count), -1)

    def add(self, outcome: Outcome) -> None:
        if outcome.course is None:
            return
        self._dealt += flags_of(outcome.course.dealt, self._count)
        self._seen += flags_of(outcome.course.seen, self._count)
        for stratum, win, held, played, early in hands_in(outcome, self._game.rules.cooperative):
            self._held += flags_of(held, self._count)
            self._played += flags_of(played, self._count)
            self._effects.add(outcome.number, stratum, flags_of(early, self._count), win)
            for row, designs in enumerate([early * bool(win), early * (not win), held & ~played]):
                firsts = (flags_of(designs, self._count) > 0) & (self._first_games[row] < 0)
                self._first_games[row, firsts] = outcome.number

    def example(self, design: Design, kind: str) -> int | None:
        number = int(self._first_games[["won", "lost", "unplayed"].index(kind), design.index])
        return None if number < 0 else number

    def figures(self) -> list[CardFigures]:
        game, effects = self._game, self._effects.estimates()
        return [
            CardFigures(
                design,
                type_of(game, design),
                cells.get(game.rules.balance.cost, ""),
                Share.of(self._seen[index], self._dealt[index]),
                Share.of(self._played[index], self._held[index]) if self._held[index] else None,
                effects[index],
            )
            for index, (design, cells) in enumerate(zip(game.cards.designs, cells_in_play(game), strict=True))
            if self._dealt[index]
        ]
