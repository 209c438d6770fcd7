"""The game's terms, and its position."""

from cardwright.authoring import Aim, Catalogue, Opening, Sight, State, Verbs, Zones, every_copy

ZONES = Zones(seats=4)
DECK = ZONES.shared("deck", "Deck", Sight.BLIND)
DISCARDS = ZONES.shared("discards", "Discards", Sight.OPEN)
HAND = ZONES.each("hand", "Hand", Sight.PRIVATE)
SKY = ZONES.each("sky", "Sky", Sight.OPEN)

VERBS = Verbs()
FLY = VERBS.add("fly", "Fly {}", Aim.CARD)
CUT = VERBS.add("cut", "Cut down {}", Aim.SEAT)

MESSAGES = Catalogue()
FLEW = MESSAGES.add("flew", "{seat} flew {card}.")
LANDED = MESSAGES.add("landed", "{seat} landed {card}.")
SCORED = MESSAGES.add("scored", "{seat} scored {n:point|points}.")


class Festival(State):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.points = [0] * self.players
        self.gust = 0
        self.add_cards(DECK, every_copy(self.game.cards.designs))
        self.shuffle(DECK)

    def lift(self, seat: int) -> int:
        return sum(self.design(card).lift for card in self.cards_in(SKY[seat]))

    def take(self, seat: int, count: int) -> None:
        for _ in range(count):
            self.restock(DECK, DISCARDS)
            self.draw(DECK, HAND[seat])

    def score(self, seat: int, points: int) -> None:
        self.points[seat] += points
        self.tell(SCORED, seat, points)

    def land(self, seat: int, place: int = -1) -> None:
        """The seat's lowest kite is at place 0, and its highest at -1."""
        if flying := sorted(self.cards_in(SKY[seat]), key=lambda card: self.design(card).lift):
            self.move(flying[place], DISCARDS)
            self.tell(LANDED, seat, flying[place])
