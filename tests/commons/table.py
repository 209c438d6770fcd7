"""A C@rds in Common table that a test can arrange."""

import cardwright
from cardwright.engine.zones import NOBODY
from cardwright.games.commons.resolution import enter_play
from cardwright.games.commons.turn import Cycle, Play, Turn
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    ASIDE,
    ATTITUDES,
    BOX,
    DECK,
    ENCLOSURES,
    FORCES,
    HAND,
    PROJECTS,
    RESOURCES,
    ZONES,
)
from cardwright.games.commons.waves import OpeningWave
from cardwright.testing.scenes import Scene

ANA, BEN, CY, DEE = range(4)
HOMES = {"Resource": RESOURCES, "Project": PROJECTS, "Action": ACTIONS, "Attitude": ATTITUDES}


def resource(families, name=None):
    return {"type": "Resource", "name": name or families, "families": families}


def project(name="Garden", influence="1 People", cost="", text=""):
    return {"type": "Project", "name": name, "influence": influence, "cost": cost, "text": text}


def action(text, name="Deed", cost=""):
    return {"type": "Action", "name": name, "cost": cost, "text": text}


def attitude(text="", name="Mood"):
    return {"type": "Attitude", "name": name, "text": text}


def enclosure(name="Fence", influence="9 Ideas", text="", phase=1):
    return {"type": "Enclosure", "name": name, "influence": influence, "text": text, "phase": phase}


def crisis(text, name="Shock", phase=1):
    return {"type": "Crisis", "name": name, "text": text, "phase": phase}


def lull(phase=1):
    """A Crisis that changes nothing that matters."""
    return crisis("If there are 9 or more players, each player draws 1 card.", "Lull", phase)


def junk(name="Junk"):
    """A card that can never be paid for."""
    return project(name, cost="30 Means")


MEANS, METHODS, PEOPLE, IDEAS = map(resource, ("Means", "Methods", "People", "Ideas"))


class Table(Scene):
    """It is Ana's turn in cycle 1. Everyone holds one Junk, the deck is all Junk, and only Lulls are to come.

    A card is given as its cells, or as the name of a starter card. `arena` lists the Enclosures in play.
    """

    def __init__(self, players=3, arena=None, phase=1, **options):
        super().__init__(cardwright.load("commons", players, options))
        state = self.state
        for zone in ZONES.all:
            if zone is not BOX:
                self.bury(zone, BOX)
        state.keep_in_force([])
        state.wave_change, state.in_wave, state.cycle, state.looming = 0, False, 1, ()
        state.looks_back = state.has_standing_abilities = True
        state.exhausted = state.per_card()
        state.turn = 0
        self.deck(*[junk()] * 40)
        self.forces(*[lull(phase)] * 12)
        for seat in range(players):
            self.holds(seat, junk())
        self.turn_of(ANA)
        self.faces(*([enclosure()] if arena is None else arena))
        state._events.clear()

    def _made(self, card):
        return self.starter(card) if isinstance(card, str) else self.design(**card)

    def _fill(self, zone, cards):
        self.bury(zone, BOX)
        designs = {id(card): self._made(card) for card in {id(card): card for card in cards}.values()}
        for card in cards:
            self.put(designs[id(card)], zone, BOX)

    def holds(self, seat, *cards):
        self._fill(HAND[seat], cards)

    def adds(self, seat, card):
        self.put(self._made(card), HAND[seat], BOX)

    def deck(self, *from_top):
        self._fill(DECK, from_top[::-1])

    def forces(self, *from_top):
        self._fill(FORCES, from_top[::-1])

    def aside(self, seat, *from_top):
        self._fill(ASIDE[seat], from_top[::-1])

    def has(self, seat, *cards, exhausted=False):
        for design in map(self._made, cards):
            card = self.put(design, HOMES[design.kind.value][seat], BOX)
            self.state.exhausted[card] = exhausted
            self._enter(seat, card)

    def faces(self, *enclosures):
        for design in map(self._made, enclosures):
            self._enter(NOBODY, self.put(design, ENCLOSURES, BOX))

    def _enter(self, owner, card):
        state = self.state
        assert isinstance(state.asking, Play)
        state.then(state.asking)
        state._asking = None
        enter_play(state, owner, card)
        state._settle()

    def campaigning(self, seat, card, against="Fence"):
        self.has(seat, card)
        self.state.attach(self.state.top(PROJECTS[seat]), self.find(against))

    def turn_of(self, seat):
        self.resume(Turn(seat))

    def open_again(self):
        """Go back to just before the opening wave."""
        self.bury(ENCLOSURES, BOX)
        self.state.turn = self.state.cycle = 0
        self.state.active, self.state.next_up = NOBODY, ANA
        self.resume(OpeningWave(), Cycle())

    # Playing

    @property
    def in_window(self):
        return self.state.view(None)["manner"] == "window"

    def acts(self, text, *choices, seat=ANA):
        """The seat deploys a free Action with this text, keeping the rest of its hand."""
        self.adds(seat, action(text))
        self.play(seat, "Deploy Deed", *choices)

    def all_pass(self):
        """Close one window."""
        assert self.in_window
        for seat in self.state.to_act:
            self.play(seat, "Pass")

    def pass_windows(self):
        while self.in_window:
            self.all_pass()

    def end_turn(self):
        seat = self.state.active
        self.play(seat, "End turn")
        while self.can(seat, "Draw from the Commoner deck"):
            self.play(seat, "Draw from the Commoner deck")

    def end_turns(self):
        """Go on to the end-of-cycle window."""
        while not self.in_window:
            self.end_turn()

    def end_cycle(self):
        """Go on to the next cycle's first turn, or until a card asks something."""
        self.end_turns()
        self.pass_windows()

    def suffer(self, card):
        """End the cycle with this card as the wave."""
        self.forces(card, lull(), lull(), lull())
        self.end_cycle()

    # Looking

    def find(self, name):
        cards = [card for zone in ZONES.all if zone is not BOX for card in self.state.cards_in(zone)]
        return next(card for card in cards if self.state.design(card).name == name)

    def hand(self, seat):
        return self.names(HAND[seat])

    def hand_sizes(self):
        return [self.state.count(HAND[seat]) for seat in range(self.state.players)]

    def ready(self, seat):
        cards = self.state.cards_in(RESOURCES[seat])
        return [self.state.design(card).name for card in cards if not self.state.exhausted[card]]

    def under(self, name="Fence"):
        return [self.state.design(card).name for card in self.state.attached_to(self.find(name))]

    def influence(self, name):
        """Means, Methods, People, Ideas."""
        return self.state.influence(self.find(name))

    def prompt(self, seat):
        return self.state.view(seat)["prompt"]

    def prompting(self, seat):
        """The moves for which a table would stop this seat in a window."""
        state, labels = self.state, self.labels(seat)
        voice = state.asking.voice()
        return [
            label for label, move in zip(labels, state.legal(seat), strict=True) if voice.prompts(state, seat, move)
        ]

    def shown(self, seat, name):
        """The card of this name as it is drawn on this seat's board."""
        return next(part for part in parts_of(self.state.view(seat)["board"]) if part.get("name") == name)


def parts_of(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from parts_of(item)
