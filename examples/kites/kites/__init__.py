"""Kites: a small game that shows how to add one to Cardwright."""

from cardwright.authoring import Badge, Board, Face, Gauge, Json, Rules, lead_of, one_move_ahead
from kites import cards, state, turn
from kites.state import DECK, DISCARDS, HAND, SKY, Festival


def draw(festival: Festival, board: Board) -> Json:
    def player(seat: int) -> Json:
        counters = board.counter("Points", festival.points[seat]), board.counter("Lift", festival.lift(seat))
        return board.player(seat, *counters, board.fan(HAND[seat]), board.row("Sky", board.cards(SKY[seat])))

    piles = board.group("", board.pile(DECK), board.pile(DISCARDS))
    return board.page(f"Gust {festival.gust} of {turn.GUSTS}", [piles, *map(player, board.seats())], [board.hand(HAND)])


def evaluate(festival: Festival, seat: int) -> float:
    """How a beginner sees a position. The bots get nothing more."""
    assets = [festival.lift(each) + festival.count(HAND[each]) for each in range(festival.players)]
    return lead_of(seat, festival.points) + lead_of(seat, assets) / 2


RULES = Rules(
    name="kites",
    title="Kites",
    summary="Hold the most lift in the sky as each gust comes, and save your best for the last.",
    credit="An example game.",
    package=__name__,
    players=range(2, 5),
    max_moves=10_000,
    endings={"points": "The wind dropped."},
    zones=state.ZONES,
    verbs=state.VERBS,
    messages=state.MESSAGES,
    cards=cards.SCHEMA,
    state=turn.set_up,
    board=draw,
    face=lambda kite: Face("Kite", "trick" if kite.text else "kite", stats=(Badge("Lift", kite.lift),)),
    appraise=one_move_ahead(evaluate),
    gauge=Gauge("Gust", lambda festival: festival.gust, "Points", lambda festival: festival.points),
)
