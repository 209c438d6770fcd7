"""A Winter table that a test can arrange."""

from collections import Counter

import cardwright
from cardwright.engine.shapes import UntilAllPass
from cardwright.games.winter.abilities import Gist
from cardwright.games.winter.actions import Actions, Go, Goes
from cardwright.games.winter.clean_up import CleanUp
from cardwright.games.winter.goods import NAMES
from cardwright.games.winter.grammar import LANGUAGE
from cardwright.games.winter.lookout import Lookout
from cardwright.games.winter.production import Produce
from cardwright.games.winter.reading import FIELD
from cardwright.games.winter.turn import Count, Turn
from cardwright.games.winter.vocabulary import (
    AGREEMENTS,
    CITY,
    DECK,
    DISCARDS,
    DISPLAY,
    HAND,
    LEADER,
    SPOILS,
    TERRITORY,
    Phase,
)
from cardwright.testing.scenes import Scene

S, N, SW, NW, ALL = "51st-state", "new-era", "51st-state+winter", "new-era+winter", "all"
FACTIONS = ("new-york", "mutants-union", "merchants-guild", "appalachian-federation")
INERT = "When an action brings you at least 99 VP: gain 1 Fuel."


def place(name="Shed", text=INERT, distance=1, icons="Card", spoils="2 Fuel", agreement="1 Scrap", **cells):
    """The cells of a Location."""
    cells |= {"distance": distance, "icons": icons, "spoils": spoils, "agreement": agreement}
    return {"name": name, "type": "Location", "box": "winter", "text": text, **cells}


def instant(name, text):
    return {"name": name, "type": "Instant", "box": "winter", "text": text}


def leader(name, text):
    return {"name": name, "type": "Leader", "box": "winter", "text": text}


def heap(words):
    """Goods by name, from words such as "2 Workers + Conquest 1"."""
    return dict(Counter(NAMES[good] for good in Gist(LANGUAGE.read(words, FIELD).on_play()).gives))


class Seat:
    """A card is given as a starter card's name, or as the cells of a new one."""

    def __init__(self, table, seat):
        self.table, self.state, self.seat = table, table.state, seat

    @property
    def player(self):
        return self.state.player[self.seat]

    def holds(self, *cards):
        for card in cards:
            self.table.place(card, HAND[self.seat])
        return self

    def has(self, *cards, tokens=()):
        for card in cards:
            slot = self.table.place(card, DISCARDS)
            self.state.enter_play(slot, TERRITORY[self.seat])
            if tokens:
                self.state.tokens[slot] = tuple(tokens)
        return self

    def signed(self, *cards):
        for card in cards:
            self.table.place(card, AGREEMENTS[self.seat])
        return self

    def looted(self, *cards):
        for card in cards:
            self.table.place(card, SPOILS[self.seat])
        return self

    def gets(self, words):
        for name, count in heap(words).items():
            self.player.goods[NAMES.index(name)] += count
        return self

    def takes_a_go(self):
        """Skip to a go of this seat's, whoever's it was."""
        self.state.phase = Phase.ACTIONS
        self.table.resume(Goes(Go(self.state.mode.new_era), self.seat, final=True), Count(), CleanUp(), Turn())
        return self

    def does(self, *chain):
        """Take a go, which must be over after these moves."""
        self.takes_a_go().answers(*chain)
        assert isinstance(self.state.question_for(self.state.to_act[0]), UntilAllPass), self.options

    def begins(self, *chain):
        """Take a go, and give the labels of what is then asked."""
        return self.takes_a_go().answers(*chain).options

    def answers(self, *chain):
        self.table.play(self.seat, *chain)
        return self

    def can(self, words):
        self.takes_a_go()
        return self.table.can(self.seat, words)

    def card(self, name):
        cards = self.state.cards_in(TERRITORY[self.seat]) + self.state.cards_in(LEADER[self.seat])
        return next(card for card in cards if self.state.design(card).name == name)

    def tokens(self, name):
        return list(self.state.tokens.get(self.card(name), ()))

    def names(self, zones):
        return self.table.names(zones[self.seat])

    @property
    def options(self):
        return self.table.labels(self.seat)

    @property
    def goods(self):
        return {NAMES[good]: count for good, count in enumerate(self.player.goods) if count}

    @property
    def hand(self):
        return self.names(HAND)

    @property
    def territory(self):
        return self.names(TERRITORY)

    @property
    def base(self):
        return self.player.points

    @property
    def score(self):
        return self.state.score(self.seat)


class Table(Scene):
    """Nobody has cards or goods, and it is the first seat's go. The factions are New York, the Mutants, and so on."""

    def __init__(self, mode=S, factions=FACTIONS[:2], turn=1, cards=None, **options):
        game = cardwright.load("winter", len(factions), {"mode": mode, **options}, cards)
        super().__init__(game, setup=[{"faction": faction} for faction in factions])
        self.seats = [Seat(self, seat) for seat in range(len(factions))]
        for zone in (DISPLAY, *HAND):
            self.bury(zone, DECK)
        self.bury(CITY, DECK)
        self.state.turn = turn
        self.resume(Actions(), Count(), CleanUp(), Turn())

    def place(self, card, zone):
        return self.put(self.starter(card) if isinstance(card, str) else self.design(**card), zone, DECK)

    def on_deck(self, *cards):
        """The first is on top."""
        for card in reversed(cards):
            self.place(card, DECK)

    def lookout(self):
        self.resume(Lookout(), Actions())

    def production(self, turn=None):
        self.state.turn = turn or self.state.turn
        self.resume(Produce(), Actions(), Count(), CleanUp(), Turn())

    def everyone_passes(self):
        """Through the Count and Clean-up, as far as the next question."""
        self.resume(Actions(), Count(), CleanUp(), Turn())
        for seat in self.state.in_turn(self.state.starter):
            self.play(seat, "Pass")

    def next_production(self):
        self.everyone_passes()
        self.production()

    def draft(self):
        """Everyone takes the first card on offer. Gives who picked, and from how many."""
        picks = []
        while self.state.phase is Phase.LOOKOUT:
            seat = self.state.to_act[0]
            picks.append((seat, len(self.state.moves(seat))))
            self.state.play(seat, self.state.moves(seat)[0])
        return picks

    @property
    def discards(self):
        return self.names(DISCARDS)


def duel(mode=S, **settings):
    """A table, with Ann of New York and Bo of the Mutants."""
    table = Table(mode, **settings)
    return table, *table.seats
