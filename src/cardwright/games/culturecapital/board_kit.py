# Not compiled: it runs once a page view or less.
"""The boards and tokens of the printed game."""

from cardwright.engine.display.faces import Badge
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.game import Game
from cardwright.games.culturecapital.vocabulary import GRANT_TOKENS, LETTERS


def kit(game: Game) -> Kit:
    return Kit(
        mats=[Mat("Community Organizer", LETTERS, for_cards=True)],
        tokens=[(Badge("Grant", "", "grant", "funds"), GRANT_TOKENS), (Badge("Leader", "", "star", "points"), 1)],
        also="You also need a six-sided die.",
    )
