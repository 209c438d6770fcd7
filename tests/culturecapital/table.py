"""A culturecapital table that a test can arrange."""

import cardwright
from cardwright.engine.tabletop import _DICE_STREAM
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.turn import steps_of_a_round
from cardwright.games.culturecapital.vocabulary import (
    COMMUNITY_DECK,
    COMPANIES,
    FACTS,
    HAND,
    LETTERS,
    ORGANIZER,
    PROJECTS,
    STOCKS,
    WON,
    Kind,
)
from cardwright.testing.scenes import Scene

ANA, BEN, CY = range(3)
DECK_OF = {stock.kind: stock.deck for stock in STOCKS} | {Kind.COMMUNITY: COMMUNITY_DECK}


def company(name="Troupe", power=3, boosts="Dance +1, Family +1"):
    return {"name": name, "type": "Company", "grant_power": power, "boosts": boosts}


def project(name="Show", value=3, needs=1, keywords="Edgy"):
    return {"name": name, "type": "Project", "value": value, "grants_needed": needs, "keywords": keywords}


def community(name="Crowd", points=1, group="Town", boosts="Digital +1, Political +1"):
    return {"name": name, "type": "Community", "points": points, "group": group, "boosts": boosts}


def fact(value="", text="", name=None):
    return {"name": name or (f"Fact {value:+}" if value else "Gamble"), "type": "Fact", "value": value, "text": text}


def strategy(text, duration="single use", timing="", name="Ploy"):
    return {"name": name, "type": "Strategy", "text": text, "duration": duration, "timing": timing}


class Table(Scene):
    """Round 1, with Ana leading, every hand empty, and Crowd A to Crowd D on display."""

    def __init__(self, players=3, seed=0, **options):
        super().__init__(cardwright.load("culturecapital", players, options), seed)
        self.state.round = 1
        for seat in range(players):
            for card in self.state.cards_in(HAND[seat]).copy():
                self.return_to_deck(card)
        self.displays(*[community(f"Crowd {letter}") for letter in LETTERS])

    def return_to_deck(self, card):
        deck = DECK_OF[self.state.design(card).kind]
        self.state.move(card, deck)
        self.state._forget(card)

    def make(self, card, zone):
        """`card` is a row's cells, or the name of a starter card."""
        design = self.starter(card) if isinstance(card, str) else self.design(**card)
        return self.put(design, zone, DECK_OF[design.kind])

    def displays(self, *communities):
        for slot, card in zip(ORGANIZER, [*communities, None, None, None], strict=False):
            self.bury(slot, COMMUNITY_DECK)
            if card:
                self.make(card, slot)

    def holds(self, seat, *cards):
        for card in cards:
            self.make(card, HAND[seat])

    def founds(self, seat, card=None):
        return self.make(card or company(), COMPANIES[seat])

    def runs(self, seat, show, by=None, grants=None):
        """A Project under a new Company, or under the card `by`. It is fully funded unless `grants` says not."""
        host = by if isinstance(by, int) else self.founds(seat, by)
        card = self.make(show, PROJECTS[seat])
        self.state.attach(card, host)
        self.state.grants[card] = self.state.design(card).grants_needed if grants is None else grants
        self.state.pile -= self.state.grants[card]
        return card

    def carries(self, card, value):
        old = self.make(fact(value), FACTS)
        self.state.attach(old, card)
        self.state.swings[old] = value

    def has_won(self, seat, *communities):
        for card in communities:
            self.make(card, WON[seat])

    def leave(self, count, pile, rest):
        while self.state.count(pile) > count:
            self.state.move(self.state.top(pile), rest)

    def begin(self, step):
        """Take up the real round at "discard", "draw", "place", "grants" or "competition"."""
        places = {"discard": 0, "draw": 1, "place": 2, "grants": 3, "competition": 5}
        self.resume(*steps_of_a_round(self.state)[places[step] :])

    def will_roll(self, *faces):
        """Wind the dice on to where they will show these faces next."""
        trial = self.state.copy()
        trial._events = None
        for uses in range(100_000):
            trial._stream_uses[_DICE_STREAM] = uses
            if all(trial.roll(0) == face for face in faces):
                self.state._stream_uses[_DICE_STREAM] = uses
                return
        raise AssertionError(f"The dice never show {faces}.")

    def aims(self, *letters):
        """Each seat's letters, one for each of its active Projects in turn. A forced last letter lays itself."""
        for seat, chosen in enumerate(letters):
            for letter in chosen:
                if self.manner == "secret" and seat in self.state.to_act:
                    self.play(seat, f"Aim at {letter},")

    def stops(self, seat):
        self.labels(seat)  # the test may have moved cards since the question was put
        return self.state.worth_asking(seat)

    def lets_pass(self):
        """Everyone passes at windows, up to the first at which somebody is stopped."""
        while self.manner == "window" and not any(map(self.stops, self.state.to_act)):
            self.play(self.state.to_act[0], "Pass")

    def all_pass(self):
        """Everyone passes at this window."""
        for seat in self.state.to_act:
            self.play(seat, "Pass")

    def plays(self, seat, *chain):
        self.lets_pass()
        self.play(seat, *chain)
        self.lets_pass()

    def finish_round(self):
        """Nobody does anything that they need not do."""
        state, this_round = self.state, self.state.round
        while state.round == this_round and not state.over:
            seat = state.to_act[0]
            labels = self.labels(seat)
            idle = [label for label in labels if label.startswith(("Pass", "Done", "Draw from the Companies"))]
            self.play(seat, (idle or labels)[0])

    @property
    def manner(self):
        return None if self.state.over else self.state.asking.manner

    def prompt(self, seat):
        return self.state.view(seat)["prompt"]

    def parts(self, seat, kind, style=""):
        """The parts of one kind on a seat's board."""
        board = self.state.view(seat)["board"]
        queue, found = board["table"] + board["hand"] + board["result"], []
        for part in queue:
            queue += part.get("parts", [])
            if part["part"] == kind and style in part.get("style", ""):
                found.append(part)
        return found

    def won(self, seat):
        return self.names(WON[seat])

    def projects(self, seat):
        return self.names(PROJECTS[seat])

    def companies(self, seat):
        return self.names(COMPANIES[seat])

    def display(self):
        return [(self.names(slot) or [None])[0] for slot in ORGANIZER]

    def events(self, kind, seat=None):
        return [event for event in self.state.log(seat) if event["kind"] == kind]

    def rolls(self):
        return [event["roll"] for event in self.events("rolled")]


def placing(*cards):
    """Ana's placing step, with her Show (3) and Ben's Rival (4) active, and these cards in her hand."""
    table = Table()
    table.show = table.runs(ANA, project("Show", 3))
    table.rival = table.runs(BEN, project("Rival", 4), company("Rivals"))
    table.holds(ANA, *cards)
    table.begin("place")
    return table


def value(table, card):
    return table.state.value(card, NO_CARD)
