"""A game in somebody else's package, written for the first release. It must go on working unchanged."""

from dataclasses import dataclass

from cardwright import authoring as a

ZONES = a.Zones(seats=3)
DECK: a.Zone = ZONES.shared("deck", "Deck", a.Sight.BLIND)
STALL = ZONES.shared("stall", "Stall", a.Sight.OPEN)
HAND = ZONES.each("hand", "Hand", a.Sight.PRIVATE)

VERBS = a.Verbs()
BID = VERBS.add("bid", "Bid {}", a.Aim.CARD, plays=True)
ANSWER = VERBS.add("answer", "Answer with {}", a.Aim.CARD)
STORE = VERBS.add("store", "Store {}", a.Aim.CARD)
FOR = VERBS.add("for", "For {}", a.Aim.SEAT)
BEG = VERBS.add("beg", "Beg from {}", a.Aim.SEAT)

MESSAGES = a.Catalogue()
LAID = MESSAGES.add("laid", "{seat} laid {card}.")


class Effect:
    pass


@dataclass
class Draw(Effect):
    phrase = "draw {count:number} cards"
    count: int

    def apply(self, fair, seat):
        for _ in range(min(self.count, fair.count(DECK))):
            fair.draw(DECK, HAND[seat])


class Score(Effect):
    phrase = "(score|gain) [{times}] {number} points"

    def __init__(self, number, times=1):
        if not number:
            raise a.PhraseError("it scores nothing")
        self.points = number * times

    def apply(self, fair, seat):
        fair.purses[seat].points += self.points


@dataclass
class Cry(Effect):
    phrase = "cry {words}"
    words: str

    def apply(self, fair, seat):
        fair.purses[seat].points += len(self.words)


PHRASEBOOK = a.Phrasebook(
    text=a.Several("effect", ". | and [then]"), effect=Effect, times={"double": 2}, words=a.FreeText(2)
)


class Ware(a.Design):
    def __init__(self, row: a.Row):
        super().__init__(row.heading)
        self.value = row.number("value", 0, 9)
        self.effects = row.parsed("text", PHRASEBOOK, "text", ())


class Purse(a.Part):
    def __init__(self, points):
        self.points = points


class Fair(a.State):
    def __init__(self, opening: a.Opening):
        super().__init__(opening)
        self.add_cards(DECK, a.every_copy(self.game.cards.designs))
        self.shuffle(DECK)
        self.purses = [Purse(int(brought.get("purse") == "full")) for brought in opening.setup]
        self.round = 0
        self.begged = []
        self.then(*[Round()] * self.game.number("rounds"), Close())

    def points(self):
        return [purse.points for purse in self.purses]

    def lay(self, seat, card):
        self.move(card, STALL)
        self.tell(LAID, seat, card)
        self.purses[seat].points += self.design(card).value
        self.then(*[a.CarryOut(effect, seat) for effect in self.design(card).effects])


class Round(a.Step):
    def run(self, fair):
        fair.round += 1
        fair.begged = []
        for seat in fair.in_turn(fair.first):
            Draw(2).apply(fair, seat)
        first = fair.first
        fair.then(Bid(), a.Window(Answer(), first), a.UntilAllPass(Beg(), first), Store(first, STORE, 0, 1))


class Bid(a.SecretChoice):
    def options(self, fair, seat, picks):
        return [] if picks else [BID.on(card) for card in fair.cards_in(HAND[seat])]

    def reveal(self, fair, picks):
        for seat, chosen in enumerate(picks):
            for move in chosen:
                fair.lay(seat, a.target_of(move))


class Answer(a.Decision):
    def moves(self, fair, seat):
        return [ANSWER.on(card) for card in fair.cards_in(HAND[seat]) if fair.design(card).value == 1]

    def choose(self, fair, seat, move):
        fair.then(ForWhom(seat, a.target_of(move)))


class ForWhom(a.Link):
    def moves(self, fair, seat):
        return [FOR.on(other) for other in range(fair.players)]

    def choose(self, fair, seat, move):
        fair.lay(a.target_of(move), self.card)


class Beg(a.Decision):
    def moves(self, fair, seat):
        return [] if seat in fair.begged else [BEG.on(fair.left_of(seat))]

    def choose(self, fair, seat, move):
        fair.begged.append(seat)
        fair.then(Alms(a.target_of(move), seat))


class Alms(a.Consent):
    def allowed(self, fair):
        fair.purses[self.asker].points += 1

    def refused(self, fair):
        pass


class Store(a.ChooseCards):
    def candidates(self, fair):
        return fair.cards_in(HAND[self.seat])

    def chosen(self, fair, cards):
        for card in cards:
            fair.move(card, STALL)


class Close(a.Step):
    def run(self, fair):
        fair.finish("points", a.leaders(fair.points()))


def draw(fair, board: a.Board) -> a.Json:
    def player(seat):
        return board.player(seat, board.counter("Points", fair.points()[seat]), board.fan(HAND[seat]))

    top = fair.top(STALL)
    stall = [] if top == a.NO_CARD else [board.card(top, why=a.Obstacle("It is sold.", "F-1"))]
    table = [board.pile(DECK), board.row("Stall", stall), *map(player, board.seats())]
    return board.page(f"Round {fair.round}", table, [board.hand(HAND)])


def face(ware):
    return a.Face("Ware", "ware", stats=(a.Badge("Value", ware.value),), bands=(a.Band("Sold", "Here", "", "top"),))


def worth(fair, seat):
    return a.squashed(a.lead_of(seat, fair.points()), 5)


def habit(fair, seat, move):
    return 0.0 if move in (a.PASS.move, a.DONE.move) else a.best_outcome(fair, seat, move, worth)


def kit(game: a.Game):
    return a.Kit([a.Mat("Stall", ["Sold"], for_cards=True)], [(a.Badge("Coin"), game.players)])


RULES = a.Rules(
    name="fair",
    title="Fair",
    summary="Sell your wares.",
    credit="A test game.",
    package=__name__,
    players=range(2, 4),
    max_moves=500,
    endings={"points": "The fair closed."},
    zones=ZONES,
    verbs=VERBS,
    messages=MESSAGES,
    cards=a.Schema(required=("value",), optional=(), design=Ware, phrasebook=PHRASEBOOK),
    state=Fair,
    board=draw,
    face=face,
    kit=kit,
    appraise=a.one_move_ahead(worth),
    outlook=a.Outlook(worth, lambda fair: fair.round, horizon=1, policy=habit),
    gauge=a.Gauge("Round", lambda fair: fair.round, "Points", Fair.points),
    options=(a.Option("rounds", "Rounds", {3: "Three", 2: "Two"}, "F-2"),),
    presets=(a.Preset("quick", "It is shorter.", {"rounds": 2}),),
    seat_choice=a.SeatChoice("purse", lambda game: {"empty": "Empty", "full": "Full"}),
    asks_consent=True,
    has_windows=True,
)
