"""What a card is, and what it can say."""

from dataclasses import dataclass

from cardwright.authoring import Decision, Design, Phrasebook, Row, Schema, Several, target_of
from kites.state import CUT, SKY, Festival


class Effect:
    """Each subclass has a phrase, is built from its blanks, and applies itself."""


@dataclass
class Draw(Effect):
    phrase = "draw {number} cards"
    number: int

    def apply(self, festival: Festival, seat: int) -> None:
        festival.take(seat, self.number)


@dataclass
class Score(Effect):
    phrase = "score {number} points"
    number: int

    def apply(self, festival: Festival, seat: int) -> None:
        festival.score(seat, self.number)


@dataclass
class Land(Effect):
    phrase = "land your {place} kite"
    place: int

    def apply(self, festival: Festival, seat: int) -> None:
        festival.land(seat, self.place)


class Cut(Effect):
    phrase = "a rival lands their highest kite"

    def apply(self, festival: Festival, seat: int) -> None:
        festival.then(ChooseRival(seat))


class ChooseRival(Decision):
    prompt, doing = "Choose a rival, who lands their highest kite.", "choose a rival"

    def moves(self, festival: Festival, seat: int) -> list[int]:
        return [CUT.on(rival) for rival in festival.in_turn(seat)[1:] if festival.count(SKY[rival])]

    def choose(self, festival: Festival, seat: int, move: int) -> None:
        festival.land(target_of(move))


PHRASEBOOK = Phrasebook(text=Several("effect", "."), effect=Effect, place={"lowest": 0, "highest": -1})


class Kite(Design):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.lift = row.number("lift", 0, 9)
        self.effects = row.parsed("text", PHRASEBOOK, "text", ())


SCHEMA = Schema(required=("lift",), optional=(), design=Kite, phrasebook=PHRASEBOOK)
