# Not compiled: it runs once a page view or less.
"""What is printed on each type of card, and why a card in hand cannot be played."""

from __future__ import annotations

from zlib import crc32

from cardwright.engine.display.board import Badge, Band, Face, Obstacle
from cardwright.engine.display.narration import capitalised, listed
from cardwright.games.culturecapital.competition import PlayFact
from cardwright.games.culturecapital.designs import Card
from cardwright.games.culturecapital.planning import Place, with_room
from cardwright.games.culturecapital.plays import Answer, playable, unplayed
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import COMPANIES, LETTERS, MOST_COMPANIES, Kind, Phase, signed

_HUES = 12
_HUE_SEED = 232  # gives each of the starter keywords a hue of its own


def face(card: Card) -> Face:
    style = card.kind.value.lower()
    boosts = tuple(keyword_badge(keyword, signed(amount)) for keyword, amount in card.boosts.items())
    if card.kind is Kind.COMPANY:
        return Face(
            f"Company · since {card.founded}" if card.founded else "Company",
            style,
            cost=(Badge("Grant Power", card.grant_power, "die", "power"),),
            stats=boosts,
            text=f"“{card.motto}”" if card.motto else "",
        )
    if card.kind is Kind.PROJECT:
        return Face(
            "Project",
            style,
            cost=(
                Badge("Value", card.value, "star", "value"),
                Badge("Grants needed", card.grants_needed, "grant", "funds"),
            ),
            stats=tuple(keyword_badge(keyword) for keyword in card.keywords),
        )
    if card.kind is Kind.COMMUNITY:
        return Face(
            "Community",
            style,
            cost=(Badge("Points", card.points, "heart", "points"),),
            stats=boosts,
            bands=(Band("Group", card.group, "society", "bottom"),),
        )
    if card.kind is Kind.FACT:
        mood = "chancy" if card.outcomes else "good" if card.value > 0 else "bad"
        swing = (
            Badge("Die roll", "?", "die", mood) if card.outcomes else Badge("Value", signed(card.value), "star", mood)
        )
        return Face("Fact", style, cost=(swing,), text=card.text.replace(". ", ".\n"))
    if card.kind is Kind.STRATEGY:
        asks = f" · {listed([moment.value for moment in card.timing], 'or')}" if card.timing else ""
        duration = Band("Duration", capitalised(card.duration.value), "duration", "bottom")
        return Face(f"Strategy{asks}", style, bands=(duration,))
    return Face("Priority", style, cost=(Badge("Letter", LETTERS[card.letter], style="letter"),))


def keyword_badge(keyword: str, boost: str = "") -> Badge:
    hue = crc32(keyword.encode(), _HUE_SEED) % _HUES
    return Badge(f"{boost} {keyword}".strip(), style=f"keyword hue-{hue}")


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
        ]
    else:
        full = sector.count(COMPANIES[seat]) >= MOST_COMPANIES
        reasons = [
            (not (isinstance(voice, Place) and mine), f"A {kind.value} is placed in your placing step.", "K-21"),
            (kind is Kind.COMPANY and full, f"You already have {MOST_COMPANIES} Companies.", "K-22"),
            (kind is Kind.PROJECT and not with_room(sector, seat), "None of your Companies has room for it.", "K-23"),
        ]
    return next((Obstacle(text, rule) for applies, text, rule in reasons if applies), None)
