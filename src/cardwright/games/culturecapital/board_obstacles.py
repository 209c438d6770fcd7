"""Why a card in hand cannot be played."""

from __future__ import annotations

from cardwright.engine.display.faces import Obstacle
from cardwright.games.culturecapital.competition import PlayFact
from cardwright.games.culturecapital.planning import Place
from cardwright.games.culturecapital.plays import Answer, permitted, playable, unplayed
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import COMPANIES, Kind, Phase
from cardwright.games.culturecapital.words import COMPANY_LIMIT


def obstacle(sector: Sector, seat: int, card: int) -> Obstacle | None:
    kind = sector.design(card).kind
    asking = sector.asking
    if asking is None:
        return None
    voice, mine = asking.voice(), seat in asking.seats()
    if kind is Kind.STRATEGY:
        in_window = isinstance(voice, Answer) and mine and bool(voice.moves(sector, seat))
        reasons = [
            (sector.phase is Phase.SET_UP, "No Strategy is played during set-up.", "K-65"),
            (sector.phase is Phase.PRIORITIES, "No Strategy is played while Priorities are being chosen.", "K-65"),
            (not unplayed(sector, card), "It has already been played this round.", "K-70"),
            (not playable(sector, seat, card), "It has nothing to act on just now.", "K-64"),
            (not (in_window or asking.interruptible()), "Play it as soon as this action is complete.", "K-65"),
        ]
    elif kind is Kind.FACT:
        reasons = [
            (not unplayed(sector, card), "It has already been played this round.", "K-70"),
            (not (isinstance(voice, PlayFact) and mine), "A Fact is played on your go in a contest.", "K-49"),
            (not playable(sector, seat, card), "It cannot be played on any Project here.", "K-51"),
        ]
    else:
        limit = COMPANY_LIMIT.read(sector, seat)
        full = sector.count(COMPANIES[seat]) >= limit
        reasons = [
            (not (isinstance(voice, Place) and mine), f"A {kind.value} is placed in your placing step.", "K-21"),
            (kind is Kind.COMPANY and full, f"You already have {limit} Companies.", "K-22"),
            (kind is Kind.PROJECT and not sector.count(COMPANIES[seat]), "A Project needs a Company first.", "K-23"),
            (kind is Kind.PROJECT and not sector.with_room(seat), "None of your Companies has room for it.", "K-23"),
            (kind is Kind.PROJECT and not sector.producers(seat, card), "A card's text bars your Companies.", "K-69"),
        ]
    reasons.insert(0, (not permitted(sector, seat, card), "A card's text does not allow it just now.", "K-69"))
    return next((Obstacle(text, rule) for applies, text, rule in reasons if applies), None)
