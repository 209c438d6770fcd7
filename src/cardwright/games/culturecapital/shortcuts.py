"""What a table can answer for a player."""

from __future__ import annotations

from cardwright.engine.extras import Shortcut
from cardwright.engine.moves import DONE, PASS
from cardwright.games.culturecapital.competition import PlayFact
from cardwright.games.culturecapital.judgement import clock
from cardwright.games.culturecapital.planning import NextApplication, Place, yet_to_apply
from cardwright.games.culturecapital.plays import Answer
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import PLACE, ROLL_ALL


def _pass_a_window(sector: Sector, seat: int) -> int | None:
    return PASS.move if isinstance(sector.voice_for(seat), Answer) else None


def _stay_out(sector: Sector, seat: int) -> int | None:
    if not isinstance(sector.voice_for(seat), PlayFact):
        return None
    return None if seat in map(sector.owner, sector.contenders(sector.letter)) else PASS.move


def _roll_all(sector: Sector, seat: int) -> int | None:
    return ROLL_ALL.move if isinstance(sector.voice_for(seat), NextApplication) else None


def _roll_all_if_alike(sector: Sector, seat: int) -> int | None:
    """The order matters if Grants or coins could run out. Play still pauses for a Strategy that suits a roll."""
    if _roll_all(sector, seat) is None:
        return None
    scarce = sector.hardcore or (sector.finite and sector.pile < len(yet_to_apply(sector, seat)))
    return None if scarce else ROLL_ALL.move


def _finish_placing(sector: Sector, seat: int) -> int | None:
    placing = isinstance(sector.voice_for(seat), Place)
    return DONE.move if placing and not any(map(PLACE.matches, sector.legal(seat))) else None


SHORTCUTS = (
    Shortcut(
        "pass-round",
        "Pass for this round",
        "Pass whenever play pauses for Strategies, until this round ends.",
        _pass_a_window,
        period=clock,
    ),
    Shortcut("stay-out", "Skip others’ contests", "Play no Facts in contests where I have no Project.", _stay_out),
    Shortcut("roll-all", "Always roll for all", "Roll for all my Projects, in table order.", _roll_all),
    Shortcut(
        "roll-alike",
        "Roll if order is moot",
        "Roll for all my Projects while there are Grants enough for them all.",
        _roll_all_if_alike,
        default=True,
    ),
    Shortcut(
        "finish-placing",
        "Always finish here",
        "Finish placing when I have nothing to place, without offering a sacrifice.",
        _finish_placing,
    ),
)
