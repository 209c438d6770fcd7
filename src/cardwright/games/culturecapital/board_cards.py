"""What is printed on each type of card, and what a Project's numbers have become."""

from __future__ import annotations

from zlib import crc32

from cardwright.engine.display.faces import Badge, Band, Face, Now
from cardwright.engine.display.narration import capitalised, listed
from cardwright.games.culturecapital.designs import Card
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import LETTERS, Kind, figure, signed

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
            text=card.text or (f"“{card.motto}”" if card.motto else ""),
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
        mood = "chancy" if card.outcomes or not card.value else "good" if card.value > 0 else "bad"
        swing = (
            Badge("Die roll", "?", "die", mood)
            if card.outcomes
            else Badge("Value", signed(card.value) if card.value else "?", "star", mood)
        )
        return Face("Fact", style, cost=(swing,), text=card.text.replace(". ", ".\n"))
    if card.kind is Kind.STRATEGY:
        asks = f" · {listed([moment.value for moment in card.timing], 'or')}" if card.timing else ""
        duration = Band("Duration", capitalised(card.duration.value), "duration", "bottom")
        return Face(f"Strategy{asks}", style, bands=(duration,))
    return Face("Priority", style, cost=(Badge("Letter", LETTERS[card.letter], style="letter"),))


def present_value(sector: Sector, project: int, community: int) -> Now | None:
    design, (_, *terms) = sector.design(project), sector.terms(project, community)
    needed = sector.grants_needed(project)
    if not terms and needed == design.grants_needed:
        return None
    reasons = [f"Printed value {design.value}."]
    reasons += [
        f"{signed(term.amount)} {f'for {term.keyword} ' * bool(term.keyword)}from {term.source.name}." for term in terms
    ]
    value = Badge("Value", figure(sector.value(project, community)), "star", "value" + " changed" * bool(terms))
    funds = Badge("Grants needed", needed, "grant", "funds" + " changed" * (needed != design.grants_needed))
    return Now(reasons, cost=[value, funds])


def keyword_badge(keyword: str, boost: str = "") -> Badge:
    hue = crc32(keyword.encode(), _HUE_SEED) % _HUES
    return Badge(f"{boost} {keyword}".strip(), style=f"keyword hue-{hue}")
