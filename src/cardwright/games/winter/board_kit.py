# Not compiled: it runs once a page view or less.
"""The boards and tokens of the printed game."""

from cardwright.engine.display.faces import Badge
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.game import Game
from cardwright.games.winter.board_faces import KIND_SYMBOLS, good_symbol
from cardwright.games.winter.goods import DISABLING_TOKEN, KINDS, NAMES, REDEVELOPMENT_TOKEN, UNIVERSAL, WORKER
from cardwright.games.winter.modes import ERA_BOX, STATE_BOX, WINTER_BOX
from cardwright.games.winter.turn import in_the_boxes
from cardwright.games.winter.turn_die import TURN_DIE
from cardwright.games.winter.vocabulary import STACKS

_BOXES = {STATE_BOX: "51st", ERA_BOX: "Era", WINTER_BOX: "Winter"}
_COUNTS = dict.fromkeys(range(UNIVERSAL + 1), 12) | {WORKER: 30, REDEVELOPMENT_TOKEN: 9, DISABLING_TOKEN: 2}


def kit(game: Game) -> Kit:
    goods = [(Badge(NAMES[good], "", good_symbol(good), good_symbol(good)), count) for good, count in _COUNTS.items()]
    contacts = [
        (Badge(kind, reach, symbol, symbol), count)
        for kind, symbol in zip(KINDS, KIND_SYMBOLS, strict=True)
        for reach, count in ((1, 6), (2, 4), (3, 2))
    ]
    cards = in_the_boxes(game)
    return Kit(
        copies={card.id: card.copies for card in cards},
        marks={card.id: ", ".join(_BOXES[box] for box in card.boxes) for card in game.cards.designs},
        mats=[
            Mat(
                "The Turn Die",
                [f"{turn}\n{gift.words()}" for turn, gift in enumerate(TURN_DIE, 1)],
                note="Everyone gains this in Production.",
            ),
            Mat(
                "The Frozen City",
                [stack.title for stack in STACKS],
                for_cards=True,
                note="Turn up the top of each stack as Lookout opens.",
            ),
        ],
        tokens=[
            *goods,
            *contacts,
            *((Badge("VP", value, "vp", "vp"), count) for value, count in ((1, 40), (2, 24), (5, 12), (10, 12))),
            (Badge("Defence", "", "defence"), 4),
            (Badge("Used"), 28),
            (Badge("First player"), 1),
            (Badge("Turn"), 1),
        ],
    )
