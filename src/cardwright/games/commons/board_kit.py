# Not compiled: it runs once a page view or less.
"""The boards and tokens of the printed game."""

from cardwright.engine.display.faces import Badge
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.game import Game
from cardwright.games.commons.vocabulary import FATAL_ENCLOSURES, MOST_PLAYERS


def kit(game: Game) -> Kit:
    count = [*map(str, range(FATAL_ENCLOSURES)), f"{FATAL_ENCLOSURES}\nThe team loses"]
    return Kit(
        mats=[
            Mat("Enclosures in the Arena", count, note="With none left, the team wins."),
            Mat("Oppressive Forces", ["Deck\nPhase 1 on top, phase 3 at the bottom", "Discards"], for_cards=True),
            Mat("Commoner cards", ["Deck", "Discards"], for_cards=True),
        ],
        tokens=[
            (Badge("Enclosures", "", "fence"), 1),
            (Badge("First player", "", "banner", "ideas"), 1),
            (Badge("Gift", "", "people", "people"), MOST_PLAYERS),
            (Badge("Used this cycle", "", "hourglass", "methods"), MOST_PLAYERS),
        ],
    )
