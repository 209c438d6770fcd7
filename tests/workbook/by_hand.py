"""Tables that are played by hand, and moves made there by their labels."""

from cardwright.engine.game import Game
from cardwright.library import rules_for, starter_cards
from cardwright.workbook.files import read_workbook

RANKS = (*range(2, 11), "Jack", "Queen", "King", "Ace")
PACK = "Rank,Suit\n" + "".join(
    f"{rank},{suit}\n" for suit in ("Clubs", "Diamonds", "Spades", "Hearts") for rank in RANKS
)
PROTOTYPE = """\
Name,Copies,Type,Cost,Attack,Text,Deck
Goblin,6,Creature,1,2,"When it enters, draw a card.",Main
Ancient Stone Guardian,6,Creature,6,4,"At the start of your turn, if you control no other creature, gain 2 life.",Main
Fireball,6,Spell,3,,Deal 4 damage.,Main
Storm,3,Event,,,Everyone discards a card.,Events
Calm,3,Event,,,,Events
"""


def table_of(text, players=3, seed=1):
    rules = rules_for("", read_workbook(text.encode(), "prototype.csv").sound_sheet())
    return Game(rules, starter_cards(rules), players).start(seed, 0)


def names(state, key):
    zone = next(zone for zone in state.game.rules.zones.all if zone.key == key)
    return [state.design(card).name for card in state.cards_in(zone)]


def labels(state, seat):
    return [state.describe(seat, move) for move in state.moves(seat)]


def do(state, seat, *beginnings):
    for words in beginnings:
        moves = [move for move in state.moves(seat) if state.describe(seat, move).startswith(words)]
        assert moves, f"Seat {seat} cannot “{words}”. It can: {labels(state, seat)}"
        state.play(seat, moves[0])
