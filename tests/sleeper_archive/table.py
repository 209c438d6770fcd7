"""A Sleeper Archive table that a test can arrange and narrate."""

import cardwright
from cardwright.engine.zones import NOBODY
from cardwright.games.sleeper_archive.designs import POWER_COLUMNS
from cardwright.games.sleeper_archive.turn import Turn
from cardwright.games.sleeper_archive.vocabulary import ARCHIVE, DECK, DISTRICTS, HAND, PATHS
from cardwright.games.sleeper_archive.words import AFFLICTIONS
from cardwright.testing.scenes import Scene


def card(kind, name, power, text, **cells):
    """Power is written Authority/Influence/Infrastructure/Knowledge."""
    numbers = dict(zip(POWER_COLUMNS, power.split("/"), strict=True))
    return {"name": name, "type": kind, "faction": "neutral", "cost": 0, "text": text, **numbers, **cells}


def figure(name="Figure", power="0/0/0/0", text="", **cells):
    return card("Figure", name, power, text, **cells)


def place(name="Place", power="0/0/0/0", text="", **cells):
    return card("Place", name, power, text, **cells)


def system(name="System", power="0/0/0/0", text="", **cells):
    return card("System", name, power, text, **cells)


def record(name="Record", knowledge=2, text="", **cells):
    return card("Record", name, f"0/0/0/{knowledge}", text, **cells)


def event(text, name="Event", **cells):
    return card("Event", name, "0/0/0/0", text, **cells)


class Table(Scene):
    """Ann, with the Order deck, is in the Develop phase of game turn 1. Both hands are empty."""

    def __init__(self, **options):
        super().__init__(cardwright.load("sleeper-archive", options=options))
        self.seats = self.ann, self.bo = Player(self, 0), Player(self, 1)
        for player in self.seats:
            self.bury(HAND[player.seat], DECK[player.seat])
        self.resume(Turn(0))

    @property
    def controllers(self):
        return [None if seat == NOBODY else self.seats[seat] for seat in self.state.controllers]

    @property
    def winner(self):
        return self.seats[self.state.winners[0]] if self.state.winners else None

    def card(self, name):
        (found,) = [
            card for seat in (0, 1) for card in self.state.in_play(seat) if self.state.design(card).name == name
        ]
        return found

    def power(self, name):
        return "/".join(str(self.state.power(self.card(name), kind)) for kind in range(4))

    def statuses(self, name):
        card = self.card(name)
        found = {status.name for status in AFFLICTIONS if self.state.has(card, status)}
        found |= {"Disabled"} if self.state.is_blank(card) else set()
        found |= {"Exhausted"} if card in self.state.exhausted else set()
        return found | ({"Hidden"} if self.state.hidden(card) else set())

    def zone(self, name):
        return self.state.zone_of(self.card(name))

    def idle_until(self, condition):
        """Everyone passes, declares nothing, and discards whatever comes first."""
        while not self.state.over and not condition():
            seat = self.state.to_act[0]
            self.play(seat, self.labels(seat)[-1])

    def next_turn(self, turns=1):
        turn = self.state.turn + turns
        self.idle_until(lambda: self.state.turn == turn)

    def reach_end_phase(self):
        turn = self.state.turn
        self.idle_until(lambda: self.state.phase == "End" or self.state.turn > turn)


class Player:
    def __init__(self, table, seat):
        self.table, self.seat, self.city = table, seat, table.state

    def _put(self, design, zone):
        """A design is the cells of a row, or the name of a starter card."""
        built = self.table.starter(design) if isinstance(design, str) else self.table.design(**design)
        return self.table.put(built, zone, DECK[self.seat])

    def holds(self, *designs):
        for design in designs:
            self._put(design, HAND[self.seat])

    def has(self, *designs, zone=None):
        for design in designs:
            self.city.turn_up(self._put(design, zone or ARCHIVE[self.seat]))

    def holds_zones(self, *districts):
        for district in districts:
            self.city.controllers[DISTRICTS.index(district)] = self.seat

    @property
    def hand(self):
        return self.table.names(HAND[self.seat])

    @property
    def resources(self):
        return self.city.player[self.seat].resources

    @resources.setter
    def resources(self, amount):
        self.city.player[self.seat].resources = amount

    @property
    def declaration(self):
        return [PATHS[path] for path in self.city.declared[self.seat]]

    @property
    def labels(self):
        return self.table.labels(self.seat)

    def can(self, words):
        return self.table.can(self.seat, words)

    def does(self, *chain):
        self.table.play(self.seat, *chain)

    def gets_a_go(self):
        """Idle until it is this player's go in an Act phase."""
        self.table.idle_until(lambda: self.city.phase == "Act" and self.city.to_act == [self.seat])
        return self

    def acts(self, *chain):
        self.gets_a_go().does(*chain)

    def casts(self, text, *targets):
        self.holds(event(text))
        self.acts("Play Event", *targets)

    def declares(self, path):
        self.table.reach_end_phase()
        self.does(f"Declare {path}")
