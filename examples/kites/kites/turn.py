"""The rules, as steps."""

from cardwright.authoring import DRAWING, NO_CARD, PASS, Cast, Decision, Opening, Step, leaders, resolve, target_of
from kites.state import FLEW, FLY, FLYING, GUST_ENDS, HAND, SKY, Festival

GUSTS = 6


def set_up(opening: Opening) -> Festival:
    festival = Festival(opening)
    for seat in festival.in_turn(festival.first):
        festival.draw_for(Cast(seat, NO_CARD, None), 4)
    festival.then(*[Gust()] * GUSTS)
    return festival


class Gust(Step):
    def run(self, festival: Festival) -> None:
        starter = (festival.first + festival.gust) % festival.players
        festival.gust += 1
        festival.then(*map(Turn, festival.in_turn(starter)), Judging(), Lull())


class Turn(Decision):
    prompt, doing = "Fly a kite, or pass and draw a card.", "fly a kite"

    def allows_calls(self) -> bool:
        return True

    def moves(self, festival: Festival, seat: int) -> list[int]:
        return [FLY.on(card) for card in festival.cards_in(HAND[seat])] + [PASS.move]

    def choose(self, festival: Festival, seat: int, move: int) -> None:
        if move == PASS.move:
            festival.draw_for(Cast(seat, NO_CARD, None), 0 if festival.forbidden(DRAWING, seat) else 1)
            return
        card = target_of(move)
        festival.move(card, SKY[seat])
        festival.tell(FLEW, seat, card)
        festival.come_into_force(card, seat)
        festival.happen(FLYING, seat, card)
        resolve(festival, festival.design(card).meaning.on_play(), festival.cast_of(seat, card))


class Judging(Step):
    def run(self, festival: Festival) -> None:
        festival.happen(GUST_ENDS)
        for seat in leaders([festival.lift(seat) for seat in range(festival.players)]):
            festival.score(seat, festival.gust)
            if festival.count(SKY[seat]):
                festival.land(max(festival.cards_in(SKY[seat]), key=festival.lift_of))


class Lull(Step):
    def run(self, festival: Festival) -> None:
        festival.pass_time(GUST_ENDS)
        if festival.gust == GUSTS:
            festival.finish("points", leaders(festival.points))
