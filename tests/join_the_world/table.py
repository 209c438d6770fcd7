"""A Join The World table that a test can arrange."""

import cardwright
from cardwright.games.join_the_world.designs import COLOURS
from cardwright.games.join_the_world.turn import Turn
from cardwright.games.join_the_world.vocabulary import DECK, GRAVEYARD, HAND, LABORATORY
from cardwright.testing.scenes import Scene

ANN, BO, CY = range(3)


class Table(Scene):
    """Everyone starts with seven cards of -1, and it is Ann's turn. Cards are named like "green +3"."""

    def __init__(self, players=3, **options):
        super().__init__(cardwright.load("join-the-world", players, {"preset": "balanced", **options}))
        for seat in range(players):
            self.holds(seat, *["red -1"] * 7)

    def card(self, name):
        colour, value = name.split()
        return self.design(name=name, colour=colour, value=value)

    def holds(self, seat, *names):
        self.bury(HAND[seat], DECK)
        for name in names:
            self.put(self.card(name), HAND[seat], DECK)

    def has_laboratory(self, seat, *pawns):
        for colour, count in enumerate(pawns):
            if count:
                card = self.put(self.card(f"{COLOURS[colour]} +5"), LABORATORY[seat], DECK)
                self.state.pawns[card] = count
                self.state.supply[colour] -= count

    def deck_down_to(self, size):
        while self.state.count(DECK) > size:
            self.state.move(self.state.top(DECK), GRAVEYARD)

    def turn_of(self, seat):
        self.resume(Turn(seat))

    def laboratory(self, seat):
        pawns = {
            self.state.design(card).colour: self.state.pawns[card] for card in self.state.cards_in(LABORATORY[seat])
        }
        return [pawns.get(colour) for colour in range(3)]

    def hand_size(self, seat):
        return self.state.count(HAND[seat])

    def stand(self, free=0, hope=0, current=0, resignation=0):
        self.state.free.position, self.state.free.meter = free, hope
        self.state.current.position, self.state.current.meter = current, resignation

    @property
    def standing(self):
        """Free Society's step, Hope, Current Society's step, Resignation."""
        return (self.state.free.position, self.state.free.meter, self.state.current.position, self.state.current.meter)
