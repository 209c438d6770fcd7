"""The Turn Die's Profits (W-103)."""

from __future__ import annotations

from typing import Final

from cardwright.games.winter.goods import INCORPORATION, REDEVELOPMENT_TOKEN, UNIVERSAL, WORKER, contact_token
from cardwright.games.winter.profits import Bundle
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.words import GOOD
from cardwright.language.card_verbs import Draw
from cardwright.language.cast import Cast
from cardwright.language.effects import Effect
from cardwright.language.number_verbs import Gain

TURN_DIE: Final = [
    Bundle((Gain(1, GOOD[contact_token(INCORPORATION, 1)]),)),
    Bundle((Gain(1, GOOD[UNIVERSAL]),)),
    Bundle((Draw(1),)),
    Bundle((Gain(1, GOOD[REDEVELOPMENT_TOKEN]),)),
    Bundle((Gain(1, GOOD[WORKER]),)),
    Bundle((Gain(2, GOOD[WORKER]),)),
]


class TakeTurnDie(Effect):
    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return land.mode.winter

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        return (TURN_DIE[land.turn - 1],) if land.mode.winter else ()

    def worth(self) -> float:
        return 1.5

    def said(self) -> str:
        return "take the Turn Die's Profit"
