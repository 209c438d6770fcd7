# Not compiled: it runs once a page view or less.
"""The boards and tokens of the printed game."""

from collections import Counter

from cardwright.engine.display.faces import Badge
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.game import Game
from cardwright.games.sleeper_archive.decks import starter_decks
from cardwright.games.sleeper_archive.vocabulary import DISTRICTS, MOST_RESOURCES, PATHS
from cardwright.games.sleeper_archive.words import AFFLICTIONS

_BONUSES = (
    "Your first Authority card each turn costs 1 less.",
    "Your first System used each turn does not Exhaust.",
    "Your first Influence or Record card each turn costs 1 less.",
)


def kit(game: Game) -> Kit:
    city = [f"{district.title}\nIts controller: {bonus}" for district, bonus in zip(DISTRICTS, _BONUSES, strict=True)]
    resources = Mat("Resources", [str(level) for level in range(MOST_RESOURCES + 1)], note="One for each player.")
    decks = starter_decks(game.cards.designs).values()
    return Kit(
        copies=Counter(card.id for deck in decks for card in (deck.leader, *deck.cards)),
        mats=[
            Mat("The city", city, for_cards=True, note="Each player's cards go on their own side."),
            resources,
            resources,
        ],
        tokens=[
            (Badge("Resources", "", "resource"), 2),
            (Badge("Maximum", "", "resource", "infrastructure"), 2),
            (Badge("Order controls", "", "strength", "authority"), len(DISTRICTS)),
            (Badge("People control", "", "strength", "influence"), len(DISTRICTS)),
            *((Badge(status.name, style="harmed"), 6) for status in AFFLICTIONS),
            *((Badge(f"{path} declared", "", "verified", "knowledge"), 2) for path in PATHS),
        ],
    )
