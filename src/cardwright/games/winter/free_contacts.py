"""The verbs that make a contact without any Range, or fetch a card without a Worker."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.games.winter.bans import may
from cardwright.games.winter.contacts import Incorporation, hosts, make_contact
from cardwright.games.winter.effects import labelled
from cardwright.games.winter.goods import CONQUEST
from cardwright.games.winter.state import MOST_GOES, Wasteland
from cardwright.games.winter.vocabulary import FETCHED, HAND, Kind
from cardwright.games.winter.words import CONQUERING, COOPERATING, FETCHING, INCORPORATING, LOCATION, PLAYING
from cardwright.language.cast import Cast, Pick
from cardwright.language.effects import Targeted
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection
from cardwright.language.traits import UNLIMITED


class Annex(Targeted):
    """An Incorporation that needs no Range."""

    def __init__(self, target: Selection) -> None:
        super().__init__(target, "incorporate", 1, anywhere=True)

    def bind(self, scope: Scope, /) -> None:
        super().bind(scope)
        if self.target._whereabouts is None:
            raise PhraseError("Say where the Location comes from, as in “from your hand” or “one of your Agreements”.")
        if self.target.is_hidden() and self.target.is_picked() and self.target.nouns != (LOCATION,):
            raise PhraseError("Only a Location can be incorporated, so say “a Location”.")
        scope.mentions[-1].place, scope.mentions[-1].hidden = None, False

    def can_hit(self, land: Wasteland, cast: Cast, card: int, /) -> bool:
        if self.target.is_hidden() and not self.target.is_picked():
            return True
        return self._may_enter(land, cast.seat, card)

    def _may_enter(self, land: Wasteland, seat: int, card: int) -> bool:
        if land.design(card).kind is not Kind.LOCATION or land.is_in_play(card) or not land.may_leave(card):
            return False
        return may(land, seat, INCORPORATING, card) and may(land, seat, PLAYING, card)

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        return labelled(super().next_pick(land, cast), "Incorporate {}")

    def hit(self, land: Wasteland, cast: Cast, card: int, /) -> None:
        if not land.is_public(card) and not self.target.is_picked():
            land.reveal_for(cast, card)
        if self._may_enter(land, cast.seat, card) and land.player[cast.seat].annexed < MOST_GOES:
            land.player[cast.seat].annexed += 1
            Incorporation(cast.seat, card).do(land, "nothing")

    def worth(self) -> float:
        return 2.5

    def said(self) -> str:
        return f"incorporate {self.target.said()} for free"


class Approach(Targeted):
    """A Conquest or a Cooperation that needs no Range."""

    def __init__(self, target: Selection, kind: int) -> None:
        super().__init__(target, "conquer" if kind == CONQUEST else "cooperate with", -1, anywhere=True)
        self.kind = kind

    def bind(self, scope: Scope, /) -> None:
        super().bind(scope)
        target = self.target
        if target.count != 1 or target.nouns != (LOCATION,) or not target.is_picked():
            raise PhraseError("A contact is made with one chosen Location.")
        own = target.place is scope.language.hand and target.owner is not None and target.owner.side() > 0
        if not (own or (target.place is None and target.owner is not None and target.owner.side() < 0)):
            raise PhraseError("Say “a Location from your hand”, or “an opponent's Location”.")
        self._helps = 0 if own else -1

    def can_hit(self, land: Wasteland, cast: Cast, card: int, /) -> bool:
        design, player = land.design(card), land.player[cast.seat]
        if design.kind is not Kind.LOCATION or player.goes >= MOST_GOES:
            return False
        if self.kind == CONQUEST or land.bars(COOPERATING, cast.seat, card):
            return self.kind == CONQUEST and not land.bars(CONQUERING, cast.seat, card)
        if not land.is_in_play(card):
            return not design.brown or len(hosts(land, cast.seat, design)) > 0
        return not (design.brown or card in player.treaties) and len(player.treaties) < land.figures.foreign_agreements

    def hit(self, land: Wasteland, cast: Cast, card: int, /) -> None:
        land.reveal(card)
        make_contact(land, cast.seat, self.kind, card, UNLIMITED)

    def worth(self) -> float:
        return 2.0

    def said(self) -> str:
        return f"{super().said()} for free"


class Fetch(Targeted):
    """The Frozen City's action (W-105), so bans and triggers see it."""

    def __init__(self, target: Selection) -> None:
        super().__init__(target, "fetch", 1, anywhere=True)

    def bind(self, scope: Scope, /) -> None:
        super().bind(scope)
        scope.mentions[-1].place, scope.mentions[-1].hidden = scope.language.hand, True

    def can_hit(self, land: Wasteland, cast: Cast, card: int, /) -> bool:
        return not land.bars(FETCHING, cast.seat, card)

    def hit(self, land: Wasteland, cast: Cast, card: int, /) -> None:
        land.tell(FETCHED, cast.seat, card, "no Worker")
        land.move(card, HAND[cast.seat])
        land.happen(FETCHING, cast.seat)

    def worth(self) -> float:
        return 1.0
