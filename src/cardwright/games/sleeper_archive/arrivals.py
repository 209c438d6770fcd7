"""Verbs that bring a card into play, or change where and whose it is."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.games.sleeper_archive.effects import OnFaceUp
from cardwright.games.sleeper_archive.placement import arrive, open_to
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import CHOOSE_ZONE, TOOK_OVER, Kind
from cardwright.games.sleeper_archive.words import DEPARTING, DISPLACING, ENTERING, EVENT, FIGURE
from cardwright.language.cast import Cast, Pick
from cardwright.language.effects import Targeted
from cardwright.language.scope import Scope
from cardwright.language.selections import Ref, Selection


class PutIntoPlay(Targeted):
    """Free, and face up even if it is Sealed."""

    def __init__(self, target: Selection) -> None:
        super().__init__(target, "put into play", 1, anywhere=True)
        if EVENT in target.nouns:
            raise PhraseError("an Event is never in play")

    def bind(self, scope: Scope, /) -> None:
        target = self.target
        if target.ref is Ref.NONE and target.place is None:
            target.place = scope.language.hand
        super().bind(scope)
        if not target.is_one() or target.random or target.from_top:
            raise PhraseError("Only one chosen card at a time can be put into play.")
        if target.is_hidden() and not (target.is_picked() and target.nouns):
            raise PhraseError("Say what kind of card is put into play, or reveal it first.")
        scope.late = True
        scope.mentions[-1].place, scope.mentions[-1].hidden = None, False

    def can_hit(self, city: City, cast: Cast, card: int, /) -> bool:
        stays = city.design(card).kind is not Kind.EVENT
        return stays and not city.is_in_play(card) and len(open_to(city, cast.seat, card, played=False)) > 0

    def further_pick(self, city: City, cast: Cast, answered: int, /) -> Pick | None:
        cards = self.aimed_at(city, cast)
        if answered or not cards:
            return None
        zones = open_to(city, cast.seat, cards[0], played=False)
        return Pick(cast.seat, CHOOSE_ZONE, [zone.index for zone in zones], "its zone")

    def hit(self, city: City, cast: Cast, card: int, /) -> None:
        arrive(city, cast.seat, card, city.zone_at(cast.picks[-1][0]), 0, played=False)

    def worth(self) -> float:
        return 2.0

    def said(self) -> str:
        return f"put {self.target.said()} into play"


class Swap(OnFaceUp):
    """Two Figures in different zones change places."""

    def __init__(self, target: Selection, other: Selection) -> None:
        super().__init__(target, "swap", 0, DISPLACING, (FIGURE,))
        self.other = other
        if not (target.count == 1 or target.is_one()) or other.count != 1 or other.place or other.ref is not Ref.NONE:
            raise PhraseError("one Figure swaps with one other")

    def bind(self, scope: Scope, /) -> None:
        self.other.bind_words(scope)
        super().bind(scope)

    def _partners(self, city: City, cast: Cast, figure: int) -> list[int]:
        return [
            other
            for other in self.other.cards(city, cast)
            if city.zone_of(other) is not city.zone_of(figure) and self.reaches(city, cast, other)
        ]

    def asks_again(self) -> bool:
        return True

    def further_pick(self, city: City, cast: Cast, answered: int, /) -> Pick | None:
        cards = self.aimed_at(city, cast)
        if answered or not cards:
            return None
        return Pick(cast.seat, city.verb_for(self), self._partners(city, cast, cards[0]), "the Figure to swap it with")

    def hit(self, city: City, cast: Cast, card: int, /) -> None:
        for other in [each for answer in self.further_answers(cast) for each in answer]:
            here, there = city.zone_of(card), city.zone_of(other)
            barred = any(
                city.shielded(figure, cast, DEPARTING, start) or city.shielded(figure, cast, ENTERING, end)
                for figure, start, end in [(card, here, there), (other, there, here)]
            )
            if other in self._partners(city, cast, card) and not barred:
                city.travel(cast.seat, card, there)
                city.travel(cast.seat, other, here)

    def worth(self) -> float:
        return 0.5

    def said(self) -> str:
        return f"swap {self.target.said()} with {self.other.said()}"


class TakeOver(OnFaceUp):
    def __init__(self, target: Selection) -> None:
        super().__init__(target, "take control of", -1, None, (FIGURE,))

    def can_hit(self, city: City, cast: Cast, card: int, /) -> bool:
        return city.owner(card) != cast.seat and not city.design(card).leader

    def hit(self, city: City, cast: Cast, card: int, /) -> None:
        city.end([each for each in city.lasting if each.cast.source == card and each.stands()])
        city.owners[card] = cast.seat
        city.taken = [each for each in city.taken if each != card] if card in city.taken else [*city.taken, card]
        city.come_into_force(card, cast.seat)
        city.tell(TOOK_OVER, cast.seat, card)
