# Not compiled: it runs once a page view or less.
"""The boards and tokens of the printed game."""

from cardwright.engine.display.faces import Badge
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.game import Game
from cardwright.games.join_the_world.designs import CATEGORIES, COLOURS, METER_LENGTH
from cardwright.games.join_the_world.state import SUPPLY


def kit(game: Game) -> Kit:
    steps = [str(step) for step in range(1, game.number("track_length"))]
    route = ["Current\nSociety wins", *reversed(steps), "Start", *steps, "Free\nSociety wins"]
    meter = [str(level) for level in range(1, METER_LENGTH + 1)]
    pawns = [
        (Badge(name, "", colour, colour), count)
        for name, colour, count in zip(CATEGORIES, COLOURS, SUPPLY, strict=True)
    ]
    return Kit(
        mats=[
            Mat("The routes", route, note="Both societies start in the middle."),
            Mat("Hope", meter, note="When it is full, clear it and advance the Free Society."),
            Mat("Resignation", meter, note="When it is full, clear it and advance the Current Society."),
            Mat("Piles", ["Deck", "Graveyard\nFace down"], for_cards=True),
        ],
        tokens=[
            *pawns,
            (Badge("Hope", "", "hope"), METER_LENGTH),
            (Badge("Resignation", "", "resignation"), METER_LENGTH),
            (Badge("Free Society", "", "pawn", "green"), 1),
            (Badge("Current Society", "", "pawn"), 1),
        ],
    )
