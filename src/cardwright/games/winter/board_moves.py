"""What each move would bring and what it would throw away, said before it is made."""

from __future__ import annotations

from cardwright.engine.display.faces import Explanation
from cardwright.engine.display.narration import Narrator, listed
from cardwright.engine.moves import PASS, target_of
from cardwright.engine.shapes import UntilAllPass
from cardwright.games.winter.actions import bill_for
from cardwright.games.winter.clean_up import fits
from cardwright.games.winter.contacts import NO_KIND, distance, kind_of_move
from cardwright.games.winter.goods import CONQUEST, COOPERATION, FACTION_ACTIONS, GOODS, INCORPORATION, amounts
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import BREAK, EXCHANGE, HAND, LEAD, LEADER, REDEVELOP, VISIT


def explain(land: Wasteland, narrator: Narrator, move: int) -> Explanation | None:
    seat = narrator.viewer or 0
    if not isinstance(land.question_for(seat), UntilAllPass) or land.game.rules.verbs.of(move).by_hand:
        return None
    if move == PASS.move:
        return _passing(land, seat)
    if BREAK.matches(move):
        return Explanation("It stops paying you.")
    if LEAD.matches(move) and land.count(LEADER[seat]):
        old = land.design(land.top(LEADER[seat])).name
        return Explanation(f"In place of {old}.", f"You can have only one Leader, so {old} will be discarded.")
    kind, bill = kind_of_move(move), bill_for(land, seat, move)
    words = []
    if kind != NO_KIND:
        words.append(_outcome(land, seat, kind, target_of(move)))
    elif REDEVELOP.matches(move):
        words.append(f"The old Location is discarded, and you earn {land.figures.redevelopment_vp} VP.")
    elif VISIT.matches(move):
        words.append("You gain what it produces, and its owner gains a Worker.")
    if kind in (CONQUEST, COOPERATION) and _needs_room(land, seat, kind, target_of(move)):
        words.append("Your Base is full, so a card under it may have to go.")
    if bill.choices(land):
        reach = (
            "" if kind == NO_KIND else f" {FACTION_ACTIONS[kind]} Range {distance(land, seat, kind, target_of(move))}"
        )
        words.append(f"You choose next how to pay{reach}.")
    elif bill.cards:
        words.append(f"You discard {listed([land.design(card).name for card in bill.cards])} to pay.")
    return Explanation(" ".join(words))


def _needs_room(land: Wasteland, seat: int, kind: int, card: int) -> bool:
    tucked = land.zone_of(card) is HAND[seat] and (kind == CONQUEST or not land.design(card).brown)
    return tucked and len(land.under_base(seat)) >= land.base_slots(seat)


def _outcome(land: Wasteland, seat: int, kind: int, card: int) -> str:
    design = land.design(card)
    if kind == INCORPORATION:
        return f"Build it, for its ability and {land.figures.location_vp} VP."
    if kind == CONQUEST:
        if land.zone_of(card) is not HAND[seat]:
            return f"Destroy it for {design.spoils_text}."
        late = " But this turn is the last." * (land.turn >= land.last_turn)
        return f"Cash it in a later turn for {design.spoils_text}.{late}"
    if design.brown:
        return f"Put it under a Location: {design.agreement_text}."
    return f"{'Now and every' if land.figures.pays_on_signing else 'Every'} turn: {design.agreement_text}."


def _passing(land: Wasteland, seat: int) -> Explanation | None:
    """Nobody is warned about goods that no move could spend, or that they can keep."""
    player = land.player[seat]
    loose = [good for good in range(GOODS) for _ in range(player.goods[good] - player.on_leader.count(good))]
    spending = [move for move in land.legal(seat) if move not in (PASS.move, EXCHANGE.move) and not BREAK.matches(move)]
    stores = land.stores(seat) if land.turn < land.last_turn else []
    if not spending or fits(stores, loose):
        return None
    lost = "What you cannot store is" if stores else "Unspent goods are"
    return Explanation(warning=f"You still have {listed(amounts(loose))}. {lost} lost when the turn ends.")
