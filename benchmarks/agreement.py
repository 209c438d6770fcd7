"""Four library games beside OpenSpiel's, on the same deals and moves. See docs/workbooks.md.

python benchmarks/agreement.py [--games 1000]

One of our games has several deals, and each deal is one of OpenSpiel's games.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from typing import Any

import pyspiel

import cardwright

RANKS = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
CARD_IDS = {f"{rank} of {suit}": 4 * at + place for at, rank in enumerate(RANKS) for place, suit in enumerate(SUITS)}
ACES_LOW = ["Ace", *RANKS[:-1]]
FIRST_BID = 52
PASSES = {1: 1, 2: 3, 3: 2, 0: 0}  # our round's remainder -> how many seats to the left


class DisagreementError(AssertionError):
    pass


class Match:
    """One of our games, played at random in step with OpenSpiel's."""

    def __init__(self, game: Any, seed: int, tally: Counter[str]) -> None:
        self.ours = game.start(seed)
        self.seats = range(game.players)
        self.rng = random.Random(seed)
        self.tally = tally
        self.where = f"{game.name}, seed {seed}"

    def same(self, what: str, ours: object, theirs: object) -> None:
        self.tally[what] += 1
        if ours != theirs:
            raise DisagreementError(f"{self.where}, round {self.ours.round}: {what} are {ours}, and theirs {theirs}")

    def cards(self, key: str) -> list[str]:
        zone = next(zone for zone in self.ours.game.rules.zones.all if zone.key == key)
        return [self.ours.printed(card).name for card in self.ours.cards_in(zone)]

    def numbers(self, title: str) -> list[int]:
        tally = next(tally for tally in self.ours.program.tallies if tally.title == title)
        return [tally.of(self.ours, seat) for seat in self.seats]

    def move(self, seat: int, theirs: list[int], action_of: Callable[[str], int]) -> int:
        """Makes one of our moves, and gives OpenSpiel's action for it."""
        moves = {action_of(self.ours.describe(seat, move)): move for move in self.ours.moves(seat)}
        self.same("choices", sorted(moves), theirs)
        action = self.rng.choice(theirs)
        self.ours.play(seat, moves[action])
        return action

    def deal(self, theirs: Any) -> None:
        for cards in zip(*(self.cards(f"hand-{seat}") for seat in self.seats), strict=True):
            for name in cards:
                theirs.apply_action(CARD_IDS[name])

    def play_out(self, theirs: Any, action_of: Callable[[str], int]) -> list[int]:
        """Gives what each seat gained."""
        before, deal = self.numbers("Points"), self.ours.round
        while not theirs.is_terminal():
            theirs.apply_action(self.move(theirs.current_player(), theirs.legal_actions(), action_of))
        self.same("deals", self.ours.over or self.ours.round == deal + 1, True)
        return [now - then for now, then in zip(self.numbers("Points"), before, strict=True)]


def card_id(label: str) -> int:
    return CARD_IDS[label.partition(" ")[2]]


def hearts(match: Match) -> None:
    theirs = pyspiel.load_game("hearts").new_initial_state()
    theirs.apply_action(PASSES[match.ours.round % 4])
    match.deal(theirs)
    gained = match.play_out(theirs, card_id)
    match.same("scores", gained, [26 - each for each in theirs.returns()])
    match.tally["moons"] += sum(gained) > 26


def oh_hell(match: Match) -> None:
    tricks = len(match.cards("hand-0"))
    theirs = pyspiel.load_game("oh_hell", {"players": len(match.seats)}).new_initial_state()
    theirs.apply_action(tricks)
    theirs.apply_action(match.numbers("dealer")[0] - 1)
    match.deal(theirs)
    theirs.apply_action(CARD_IDS[match.cards("turn-up")[0]])
    for _ in match.seats:
        seat, bids = theirs.current_player(), theirs.legal_actions()
        if len(bids) == 1:  # we make the only bid without asking
            match.same("choices", [FIRST_BID + match.numbers("Bid")[seat]], bids)
        theirs.apply_action(match.move(seat, bids, lambda label: FIRST_BID + int(label)) if bids[1:] else bids[0])
    match.same("scores", match.play_out(theirs, card_id), theirs.returns())


def goofspiel(match: Match) -> None:
    def rank(name: str) -> int:
        return ACES_LOW.index(name.split()[-3])

    options = {"players": len(match.seats), "returns_type": "total_points"}
    theirs = pyspiel.load_game("goofspiel", options).new_initial_state()
    while not theirs.is_terminal():
        theirs.apply_action(rank(match.cards("prize")[0]))
        theirs.apply_actions([match.move(seat, theirs.legal_actions(seat), rank) for seat in match.seats])
    for seat in match.seats:  # OpenSpiel plays the last cards by itself
        (last,) = match.ours.moves(seat)
        match.ours.play(seat, last)
    match.same("deals", match.ours.over, True)
    match.same("scores", match.numbers("Points"), theirs.returns())


def leduc(match: Match) -> None:
    def card(key: str) -> int:
        rank, _, suit = match.cards(key)[0].split()
        return 2 * ["Jack", "Queen", "King"].index(rank) + (suit == "Spades")

    seats = match.ours.in_turn(match.ours.to_act[0])
    before, deal = match.numbers("Chips"), match.ours.round
    theirs = pyspiel.load_game("leduc_poker").new_initial_state()
    for seat in seats:
        theirs.apply_action(card(f"hand-{seat}"))
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            theirs.apply_action(card("board"))
        else:
            seat = seats[theirs.current_player()]
            theirs.apply_action(match.move(seat, theirs.legal_actions(), ["Fold", "Check or call", "Raise"].index))
    match.same("deals", match.ours.over or match.ours.round == deal + 1, True)
    match.same("scores", [match.numbers("Chips")[seat] - before[seat] for seat in seats], theirs.returns())


DEALS = {"hearts": hearts, "oh-hell": oh_hell, "goofspiel": goofspiel, "leduc": leduc}


def compare(name: str, games: int, game: Any = None) -> Counter[str]:
    """Raises at the first difference. The games go through every number of players in turn."""
    tally: Counter[str] = Counter()
    tables = [game] if game else [cardwright.load(name, count) for count in cardwright.load(name).rules.players]
    for seed in range(games):
        match = Match(tables[seed % len(tables)], seed, tally)
        while not match.ours.over:
            DEALS[name](match)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for name in DEALS:
        print(f"{name}: {games} games agree.", dict(compare(name, games)))


if __name__ == "__main__":
    main()
