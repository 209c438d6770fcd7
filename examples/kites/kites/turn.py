"""The rules, as steps."""

from cardwright.authoring import PASS, CarryOut, Decision, Opening, Step, leaders, target_of
from kites.state import FLEW, FLY, HAND, SKY, Festival

GUSTS = 6


def set_up(opening: Opening) -> Festival:
    festival = Festival(opening)
    for seat in festival.in_turn(festival.first):
        festival.take(seat, 4)
    festival.then(*[Gust()] * GUSTS)
    return festival


class Gust(Step):
    def run(self, festival: Festival) -> None:
        starter = (festival.first + festival.gust) % festival.players
        festival.gust += 1
        festival.then(*map(Turn, festival.in_turn(starter)), Judging())


class Turn(Decision):
    prompt, doing = "Fly a kite, or pass and draw a card.", "fly a kite"

    def moves(self, festival: Festival, seat: int) -> list[int]:
        return [FLY.on(card) for card in festival.cards_in(HAND[seat])] + [PASS.move]

    def choose(self, festival: Festival, seat: int, move: int) -> None:
        if move == PASS.move:
            festival.take(seat, 1)
            return
        card = target_of(move)
        festival.move(card, SKY[seat])
        festival.tell(FLEW, seat, card)
        festival.then(*[CarryOut(effect, seat) for effect in festival.design(card).effects])


class Judging(Step):
    def run(self, festival: Festival) -> None:
        for seat in leaders([festival.lift(seat) for seat in range(festival.players)]):
            festival.score(seat, festival.gust)
            festival.land(seat)
        if festival.gust == GUSTS:
            festival.finish("points", leaders(festival.points))
