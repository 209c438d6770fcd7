"""A small game of the ways in which ordinary card games hide cards. `doing` says which of them are allowed."""

from dataclasses import replace

from cardwright.engine.designs import every_copy
from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import DONE, PASS, Aim, Verbs, target_of
from cardwright.engine.shapes import SecretChoice
from cardwright.engine.state import State
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import Sight, Zones
from tests.engine import bazaar

ZONES = Zones(seats=4)
STOCK = ZONES.shared("stock", "Stock", Sight.BLIND)
DECK = ZONES.each("deck", "Deck", Sight.BLIND)
HAND = ZONES.each("hand", "Hand", Sight.PRIVATE)
DISCARDS = ZONES.each("discards", "Discards", Sight.OPEN)
ROW = ZONES.each("row", "Row", Sight.OPEN)

VERBS = Verbs()
ON_OWN = {name: VERBS.add(name, f"{name} {{}}", Aim.CARD) for name in ("play", "lay", "bury")}
ON_ROW = {name: VERBS.add(name, f"{name} {{}}", Aim.CARD) for name in ("peek", "swap", "flip", "lift")}
ON_RIVAL = {name: VERBS.add(name, f"{name} {{}}", Aim.SEAT) for name in ("glance", "search", "steal", "expose")}
PLAIN = {name: VERBS.add(name, name) for name in ("draw", "buy", "find", "trade", "mix", "redeal")}
TAKE = VERBS.add("take", "Take {}", Aim.CARD)
EVERYTHING = " ".join([*ON_OWN, *ON_ROW, *ON_RIVAL, *PLAIN])

MESSAGES = Catalogue()
DID = MESSAGES.add("did", "{seat} chose move {n}.")
SAW = MESSAGES.add("looked", "{seat} saw {card}.")
TURNS = 10


class Parlour(State):
    doing = ()

    def __init__(self, opening):
        super().__init__(opening)
        self.add_cards(STOCK, every_copy(self.game.cards.designs))
        self.deal()
        self.then(*[Turn(seat) for _ in range(TURNS) for seat in self.in_turn(0)], End())

    def deal(self):
        self.shuffle(STOCK)
        for seat in range(self.players):
            for zone in [HAND[seat]] * 3 + [DECK[seat]] * 2 + [ROW[seat]] * 2:
                self.move(self.top(STOCK), zone, face_down=True)

    def do_play(self, seat, card):
        self.move(card, DISCARDS[seat])

    def do_lay(self, seat, card):
        self.move(card, ROW[seat], face_down=True)

    def do_bury(self, seat, card):
        self.move(card, STOCK)

    def do_peek(self, seat, card):
        self.show(card, seat)
        self.tell(SAW, seat, card)

    def do_swap(self, seat, card):
        neighbour = ROW[self.left_of(seat)]
        self.move(card, neighbour, face_down=True)
        self.move(self.cards_in(neighbour)[0], ROW[seat], face_down=True)

    def do_flip(self, seat, card):
        self.turn_up(card)

    def do_lift(self, seat, card):
        self.move(card, HAND[seat])

    def by_face(self, zone):
        return sorted(self.cards_in(zone), key=lambda card: self.design(card).index)

    def any_card(self, seat):
        return self.by_face(HAND[seat])[self.draw_lots(self.count(HAND[seat]))]

    def do_glance(self, seat, rival):
        card = self.any_card(rival)
        self.do_peek(seat, card)
        self.then(MayTake(seat, card))

    def do_search(self, seat, rival):
        for card in self.by_face(HAND[rival]):
            self.do_peek(seat, card)
        self.then(TakeOne(seat, rival))

    def do_steal(self, seat, rival):
        self.move(self.any_card(rival), HAND[seat])

    def do_expose(self, seat, rival):
        card = self.any_card(rival)
        self.reveal(card)
        self.tell(SAW, seat, card)

    def do_draw(self, seat, _=0):
        self.restock(DECK[seat], DISCARDS[seat])
        if self.count(DECK[seat]):
            self.then(MayPlay(seat, self.draw(DECK[seat], HAND[seat])))

    def do_buy(self, seat, _=0):
        if self.count(STOCK):
            self.move(self.top(STOCK), DISCARDS[seat])

    def do_find(self, seat, _=0):
        self.draw(STOCK, HAND[seat])

    def do_trade(self, seat, _=0):
        self.then(PassLeft())

    def do_mix(self, seat, _=0):
        self.shuffle(ROW[seat])

    def do_redeal(self, seat, _=0):
        for zone in ZONES.all[1:]:
            self.move_all(zone, STOCK)
        self.deal()


class Turn(Decision):
    def moves(self, parlour, seat):
        rivals = [rival for rival in parlour.in_turn(seat)[1:] if parlour.count(HAND[rival])]
        aims = (
            (ON_OWN, parlour.cards_in(HAND[seat])),
            (ON_ROW, parlour.cards_in(ROW[seat])),
            (ON_RIVAL, rivals),
            (PLAIN, [0]),
        )
        allowed = [(verbs[name], targets) for verbs, targets in aims for name in verbs if name in parlour.doing]
        return [verb.on(target) for verb, targets in allowed for target in targets] + [PASS.move]

    def choose(self, parlour, seat, move):
        if move != PASS.move:
            verb = VERBS.of(move)
            parlour.tell(DID, seat, parlour.doing.index(verb.name))
            getattr(parlour, f"do_{verb.name}")(seat, target_of(move))


class MayTake(Decision):
    def moves(self, parlour, seat):
        return [DONE.move, PASS.move]

    def choose(self, parlour, seat, move):
        if move == DONE.move:
            parlour.move(self.card, HAND[seat], shown=True)


class MayPlay(MayTake):
    def choose(self, parlour, seat, move):
        if move == DONE.move:
            parlour.do_play(seat, self.card)


class TakeOne(Decision):
    def __init__(self, seat, rival):
        super().__init__(seat)
        self.rival = rival

    def moves(self, parlour, seat):
        return [TAKE.on(card) for card in self.laid_out(parlour, seat)]

    def laid_out(self, parlour, seat):
        return parlour.by_face(HAND[self.rival])

    def choose(self, parlour, seat, move):
        parlour.move(target_of(move), HAND[seat])


class PassLeft(SecretChoice):
    def options(self, parlour, seat, picks):
        moves = [TAKE.on(card) for card in parlour.cards_in(HAND[seat])]
        return [move for move in moves if move not in picks] if len(picks) < 2 else []

    def reveal(self, parlour, picks):
        for seat, moves in enumerate(picks):
            for move in moves:
                parlour.move(target_of(move), HAND[parlour.left_of(seat)])


class End(Step):
    def run(self, parlour):
        parlour.finish("points", [0])


def draw(parlour, board):
    return board.page("", [board.row(zone.title, board.cards(zone)) for zone in ZONES.all])


def game(players, doing="", copies=1):
    cards = "name,value,copies\n" + "\n".join(f"Card {value},{value},{copies}" for value in range(48 // copies))
    state = type("Parlour", (Parlour,), {"doing": tuple(doing.split())})
    rules = replace(bazaar.RULES, name="parlour", players=range(2, 5), zones=ZONES, verbs=VERBS, messages=MESSAGES)
    return bazaar.game(players, rules, cards, state=state, board=draw)
