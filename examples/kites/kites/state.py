"""The game's terms, and its position."""

from cardwright.authoring import (
    Aim,
    CardNumber,
    Catalogue,
    Duration,
    Moment,
    Noun,
    Opening,
    Place,
    PlayerNumber,
    Sight,
    TextState,
    TextVerbs,
    Verbs,
    Vocabulary,
    Zones,
    every_copy,
)

ZONES = Zones(seats=4)
DECK = ZONES.shared("deck", "Deck", Sight.BLIND)
DISCARDS = ZONES.shared("discards", "Discards", Sight.OPEN)
HAND = ZONES.each("hand", "Hand", Sight.PRIVATE)
SKY = ZONES.each("sky", "Sky", Sight.OPEN)
ASIDE = ZONES.each("aside", "Set aside", Sight.PRIVATE)

VERBS = Verbs()
FLY = VERBS.add("fly", "Fly {}", Aim.CARD, plays=True)

MESSAGES = Catalogue()
FLEW = MESSAGES.add("flew", "{seat} flew {card}.")
LANDED = MESSAGES.add("landed", "{seat} landed {card}.")
SCORED = MESSAGES.add("scored", "{seat} scored {n:point|points}.")

KITE = Noun("kite", lambda design: True)
LIFT = CardNumber("lift", lambda kite: kite.lift, lambda festival, card: festival.lift_of(card), modifiable=True)
POINTS = PlayerNumber(
    "point", lambda festival, seat: festival.points[seat], lambda festival, _, seat, n: festival.score(seat, n)
)
FLYING = Moment("fly | play", "flown | played", from_hand=True)
LANDING = Moment("land", "landed", "land")
GUST_ENDS = Moment(at="at the end of (each|the) gust")
THIS_GUST = Duration("this gust", GUST_ENDS, period="gust")

VOCABULARY = Vocabulary(
    TextVerbs(VERBS),
    MESSAGES,
    hand=Place("hand", HAND),
    deck=Place("deck", DECK),
    discards=Place("discards | discard pile", DISCARDS),
    aside=ASIDE,
    periods=[THIS_GUST],
    play_area=SKY,
    restocks=True,
)


class Festival(TextState):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening, VOCABULARY)
        self.points = [0] * self.players
        self.gust = 0
        self.add_cards(DECK, every_copy(self.game.cards.designs))
        self.shuffle(DECK)

    def lift_of(self, card: int) -> int:
        return max(self.modified(LIFT, card, self.design(card).lift), 0)

    def lift(self, seat: int) -> int:
        return sum(map(self.lift_of, self.cards_in(SKY[seat])))

    def score(self, seat: int, points: int) -> None:
        self.points[seat] += points
        self.tell(SCORED, seat, points)

    def land(self, card: int) -> None:
        self.happen(LANDING, self.owner(card), card)
        self.tell(LANDED, self.owner(card), card)
        self.put(card, DISCARDS)
