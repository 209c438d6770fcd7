"""A small game that uses every shape of the engine, and that subclasses can break in one way each.

In each round everyone secretly bids a card for a player, who scores its value. Then a window opens for playing a
card. Then players trade until all pass, and may at any time pawn a card.
"""

from dataclasses import replace

from cardwright.cards.files import parse_sheet
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Design, every_copy
from cardwright.engine.display.faces import Face
from cardwright.engine.game import Game
from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import Aim, Verbs, target_of
from cardwright.engine.rules import Rules
from cardwright.engine.shapes import ChooseCards, Consent, SecretChoice, UntilAllPass, Window
from cardwright.engine.state import State
from cardwright.engine.steps import Decision, Link, Step
from cardwright.engine.zones import Sight, Zones

ZONES = Zones(seats=3)
DECK = ZONES.shared("deck", "Deck", Sight.BLIND)
STALL = ZONES.shared("stall", "Stall", Sight.OPEN)
CELLAR = ZONES.shared("cellar", "Cellar", Sight.BLIND)
HAND = ZONES.each("hand", "Hand", Sight.PRIVATE)

VERBS = Verbs()
BID = VERBS.add("bid", "Bid {}", Aim.CARD)
ANSWER = VERBS.add("answer", "Answer with {}", Aim.CARD)
PAWN = VERBS.add("pawn", "Pawn {}", Aim.CARD)
STORE = VERBS.add("store", "Store {}", Aim.CARD)
FOR = VERBS.add("for", "For {}", Aim.SEAT)
BEG = VERBS.add("beg", "Beg from {}", Aim.SEAT)
GAMBLE = VERBS.add("gamble", "Gamble")

MESSAGES = Catalogue()
LAID = MESSAGES.add("laid", "{seat} laid {card} on the {zone}.")
CARDS = "name,value\n" + "\n".join(f"Ware {value},{value}" for value in range(1, 41))


class Ware(Design):
    def __init__(self, row):
        super().__init__(row.heading)
        self.value = row.number("value", 0, 99)


class Bazaar(State):
    def __init__(self, opening):
        super().__init__(opening)
        self.add_cards(DECK, every_copy(self.game.cards.designs))
        self.shuffle(DECK)
        self.points = [0] * self.players
        self.traded = []
        self.then(Round(), Round(), Round(), Score())

    def lay(self, seat, card):
        self.move(card, STALL)
        self.tell(LAID, seat, card, STALL)

    def refill(self, seat):
        while self.count(HAND[seat]) < 4 and self.count(DECK):
            self.draw(DECK, HAND[seat])

    def can_answer(self, seat):
        return self.count(HAND[seat]) > 0

    def interjections(self, seat):
        return [PAWN.on(card) for card in self.cards_in(HAND[seat]) if self.design(card).value % 4 == 0]

    def interject(self, seat, move):
        self.then(ForWhom(seat, target_of(move)))


class Round(Step):
    def run(self, bazaar):
        bazaar.traded = []
        bazaar.then(
            Bid(), Window(Answer(), bazaar.first), UntilAllPass(Trade(), bazaar.first), Store(bazaar.first, STORE, 0, 2)
        )
        bazaar.each_in_turn(Refill, bazaar.first)


class Refill(Step):
    def run(self, bazaar):
        bazaar.refill(self.seat)


class Bid(SecretChoice):
    def options(self, bazaar, seat, picks):
        if len(picks) == 1:
            return [FOR.on(other) for other in range(bazaar.players)]
        return [] if picks else [BID.on(card) for card in bazaar.cards_in(HAND[seat])]

    def reveal(self, bazaar, picks):
        for seat, (bid, whom) in ((seat, chosen) for seat, chosen in enumerate(picks) if chosen):
            bazaar.points[target_of(whom)] += bazaar.design(target_of(bid)).value
            bazaar.lay(seat, target_of(bid))


class Answer(Decision):
    def skips(self, bazaar, seat):
        return not bazaar.can_answer(seat)

    def moves(self, bazaar, seat):
        return [ANSWER.on(card) for card in bazaar.cards_in(HAND[seat]) if bazaar.design(card).value % 3 == 0]

    def choose(self, bazaar, seat, move):
        bazaar.then(ForWhom(seat, target_of(move)))


class ForWhom(Link):
    def moves(self, bazaar, seat):
        return [FOR.on(other) for other in range(bazaar.players)]

    def choose(self, bazaar, seat, move):
        bazaar.points[target_of(move)] += 1
        bazaar.lay(seat, self.card)


class Trade(Decision):
    def interruptible(self):
        return True

    def moves(self, bazaar, seat):
        return [] if seat in bazaar.traded else [GAMBLE.move, BEG.on(bazaar.left_of(seat))]

    def choose(self, bazaar, seat, move):
        bazaar.traded.append(seat)
        if move == GAMBLE.move:
            bazaar.points[seat] += bazaar.roll(seat)
        else:
            bazaar.then(Alms(target_of(move), seat))


class Alms(Consent):
    def allowed(self, bazaar):
        bazaar.points[self.asker] += 1

    def refused(self, bazaar):
        bazaar.points[self.seat] += 1


class Store(ChooseCards):
    def candidates(self, bazaar):
        return bazaar.cards_in(HAND[self.seat])

    def chosen(self, bazaar, cards):
        for card in cards:
            bazaar.move(card, CELLAR)


class Score(Step):
    def run(self, bazaar):
        bazaar.finish("points", [seat for seat, points in enumerate(bazaar.points) if points == max(bazaar.points)])


def draw(bazaar, board):
    hands = [board.row("Hand", board.cards(HAND[seat])) for seat in range(bazaar.players)]
    piles = [board.pile(DECK), board.pile(CELLAR), board.row("Stall", board.cards(STALL))]
    return board.page("", [*hands, *piles, board.note(str(bazaar.points))])


RULES = Rules(
    name="bazaar",
    title="Bazaar",
    summary="",
    credit="",
    package=__name__,
    players=range(2, 4),
    max_moves=300,
    endings={"points": "The bazaar closed."},
    zones=ZONES,
    verbs=VERBS,
    messages=MESSAGES,
    cards=Schema(("value",), (), Ware, lambda designs: []),
    state=Bazaar,
    board=draw,
    face=lambda ware: Face("Ware", ""),
    appraise=lambda bazaar, seat, move: 0.0,
)


def game(players=3, rules=RULES, cards=CARDS, **changes):
    rules = replace(rules, **changes)
    return Game(rules, rules.cards.read(parse_sheet(cards, "bazaar")), players)
