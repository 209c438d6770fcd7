"""Positions for trying a wording. Setup rows take cards by name, so that no test hangs on a shuffle."""

from tests.workbook.writing import PLAIN, game_of, number

NEVER = "End | If a player has 999 Points, they win."
WAIT = "Name a colour."
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
RANKS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SEATS = ["The first player", "The next player", "The player 2 seats after the first player", "The previous player"]


def card(short):
    return f"{RANKS.get(short[:-1], short[:-1])} of {SUITS[short[-1]]}"


def cards(shorts):
    return [card(short) for short in shorts.split()]


def start(rules, *hands, players=None, end=NEVER, **places):
    """Seat 0 goes first. `places` are shared ones, with their cards from the bottom up."""
    setup = [
        f"Setup | {seat} takes the {name} from the Deck."
        for seat, hand in zip(SEATS, hands, strict=False)
        for name in cards(hand)
    ]
    setup += [f"Setup | Put the {name} in the {place}." for place, held in places.items() for name in cards(held)]
    count = players or max(len(hands), 2)
    return game_of("\n".join([PLAIN, f"Players | {count}", *setup, rules, end])).start(0, 0)


def plays(shorts):
    return sorted(f"Play {name}" for name in cards(shorts))


def points(table):
    return [number(table, "Points", seat) for seat in range(table.players)]
