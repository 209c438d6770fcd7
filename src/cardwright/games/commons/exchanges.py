"""The verbs that move cards among several hands."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.vocabulary import CHOOSE, CHOOSE_PLAYER, HAND, PASSED_CARD
from cardwright.games.commons.words import GIVING
from cardwright.language.card_verbs import Send
from cardwright.language.cast import Cast, Pick
from cardwright.language.effects import Effect
from cardwright.language.english import counted
from cardwright.language.scope import Scope
from cardwright.language.selections import ALL
from cardwright.language.structure import Acting


def _pass_on(arena: Arena, gifts: list[tuple[int, int, list[int]]]) -> None:
    """Each is a giver, a receiver and the cards."""
    for giver, receiver, cards in gifts:
        for card in arena.in_sheet_order(cards):
            arena.move(card, HAND[receiver])
            arena.tell(PASSED_CARD, giver, card, receiver)
    for giver, _, cards in gifts:
        if cards:
            arena.happen(GIVING, giver)


class PassHands(Effect):
    """All at once: to the left for a `step` of 1, and to the right for -1."""

    def __init__(self, step: int) -> None:
        super().__init__()
        self.step = step

    def bind(self, scope: Scope, /) -> None:
        pass

    def is_deed(self) -> bool:
        return False

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        seats = arena.all_players(cast)
        _pass_on(arena, [(at, (at + self.step) % arena.players, arena.cards_in(HAND[at]).copy()) for at in seats])

    def worth(self) -> float:
        return 0.0

    def said(self) -> str:
        return f"all players pass their hands to the {'left' if self.step > 0 else 'right'}"


class _Give(Effect):
    def __init__(self, count: int, receiver: int) -> None:
        super().__init__()
        self.count = count
        self.receiver = receiver

    def next_pick(self, arena: Arena, cast: Cast, /) -> Pick | None:
        if cast.picks:
            return None
        cards = arena.cards_in(HAND[cast.seat]).copy()
        pick = Pick(cast.seat, CHOOSE, cards, f"{counted(self.count, 'card')} to give", self.count, self.count, -1)
        pick.secret, pick.label = True, "Give {}"
        return pick

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        arena.conceal(arena.cards_in(HAND[cast.seat]).copy(), cast.seat)
        _pass_on(arena, [(cast.seat, self.receiver, list(cast.picks[0]))])
        cast.did = True


class Trade(Effect):
    """The doer gives first, or with `any_two`, the first player chosen. Both must have enough cards, unless ALL go."""

    def __init__(self, count: int, any_two: bool = False) -> None:
        super().__init__()
        self.count = count
        self.any_two = any_two

    def bind(self, scope: Scope, /) -> None:
        scope.late = True
        if not self.any_two:
            scope.need_doer()

    def is_deed(self) -> bool:
        return not self.any_two

    def _able(self, arena: Arena, cast: Cast) -> list[int]:
        seats = [seat for seat in arena.all_players(cast) if arena.count(HAND[seat]) >= self.count]
        return seats if len(seats) > 1 and (self.any_two or cast.seat in seats) else []

    def _chosen(self, cast: Cast) -> list[int]:
        return ([] if self.any_two else [cast.seat]) + [seat for answer in cast.picks for seat in answer]

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return len(self._able(arena, cast)) > 0

    def next_pick(self, arena: Arena, cast: Cast, /) -> Pick | None:
        chosen = self._chosen(cast)
        seats = [seat for seat in self._able(arena, cast) if seat not in chosen]
        if len(chosen) == 2 or not seats:
            return None
        return Pick(arena.chooser(cast), CHOOSE_PLAYER, seats, "a player to trade", helps=1)

    def unfold(self, arena: Arena, cast: Cast, /) -> tuple[Effect, ...] | None:
        chosen = self._chosen(cast)
        cast.did = len(chosen) == 2
        if not cast.did:
            return ()
        if self.count == ALL:
            return None
        one, other = chosen
        there, back = _Give(self.count, other), _Give(self.count, one)
        return (Acting(one, cast.them), there, Acting(other, cast.them), back, Acting(cast.seat, cast.them))

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        one, other = self._chosen(cast)
        first, second = arena.cards_in(HAND[one]).copy(), arena.cards_in(HAND[other]).copy()
        _pass_on(arena, [(one, other, first), (other, one, second)])

    def said(self) -> str:
        what = "hands" if self.count == ALL else counted(self.count, "card")
        return f"have any 2 players trade {what}" if self.any_two else f"trade {what} with a teammate"


class Distribute(Effect):
    """Cards that have been named go to hands one by one. `give` is the giving of one of them."""

    def __init__(self, give: Send) -> None:
        super().__init__()
        self.give = give

    def bind(self, scope: Scope, /) -> None:
        scope.need_doer()
        scope.late = True

    def bind_inside(self, scope: Scope, /) -> None:
        scope.bind_all((self.give,), False)
        if self.give.target._whereabouts is None or self.give.is_secret():
            raise PhraseError("Only cards that are not in play are distributed, and if by their kind, only face up.")

    def unfold(self, arena: Arena, cast: Cast, /) -> tuple[Effect, ...] | None:
        cast.did = False
        return tuple([self.give for _ in self.give.candidates(arena, cast)])

    def worth(self) -> float:
        return 2.0

    def said(self) -> str:
        target = self.give.target
        what = f"all {target.things()} from among them" if target.is_filtered() else "them"
        return f"distribute {what} among the players"
