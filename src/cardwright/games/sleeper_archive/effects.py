"""What cards can do, each effect beside the phrase that means it."""

from __future__ import annotations

from typing import ClassVar

from cardwright.cards.phrasebook import PhraseError
from cardwright.engine.narration import listed
from cardwright.engine.shapes import ChooseCards
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.sleeper_archive.lasting import NEVER, Affliction, Duration, Force, Shutdown, expiry
from cardwright.games.sleeper_archive.modifiers import Harm, Modifier
from cardwright.games.sleeper_archive.state import MOST_RESOURCES, City
from cardwright.games.sleeper_archive.targets import Mark, Place, Reach, Side, Target
from cardwright.games.sleeper_archive.vocabulary import (
    ASIDE,
    BECAME,
    CHANGED,
    DECK,
    DISCARD,
    DISCARDED,
    DISCARDS,
    DISTRICTS,
    EXPOSED,
    EXPOSED_HAND,
    GAINED,
    HAND,
    INSPECTED,
    MOVED,
    PUT_BACK,
    REVEALED,
    SAW,
    ZONE_DISABLED,
    Kind,
    Status,
    Timing,
    adjacent,
    rival_of,
)


class Cast:
    """Who is using which card, and the card and zone chosen for one of its effects."""

    def __init__(self, seat: int, source: int, card: int = NO_CARD, district: Zone | None = None) -> None:
        self.seat = seat
        self.source = source
        self.card = card
        self.district = district


class Effect:
    def apply(self, city: City, cast: Cast) -> None:
        raise NotImplementedError


class Targeted(Effect):
    """An effect on cards in play. `only` is the one type that it suits, if there is one."""

    def __init__(
        self, target: Target, verb: str, harm: Harm = Harm.ANY, only: Kind | None = None, hidden: bool = False
    ) -> None:
        self.target = target
        self.verb = verb
        self.harm = harm
        self.only = only
        self.hidden = hidden
        if only is not None and not target.any_kind and target.kinds != [only]:
            raise PhraseError(f"you can {verb} only a {only.value}")
        if Kind.EVENT in target.kinds and not target.any_kind:
            raise PhraseError("an Event is never in play")
        if hidden and target.mark is Mark.FACE_UP:
            raise PhraseError(f"you can {verb} only a Hidden Record")
        if not hidden and target.mark is Mark.HIDDEN and harm is not Harm.DISPUTE:
            raise PhraseError(f"you cannot {verb} a Hidden Record")

    def reaches(self, city: City, card: int) -> bool:
        """Is the card the right way up for this effect?"""
        return city.hidden(card) == self.hidden

    def can_hit(self, city: City, seat: int, card: int) -> bool:
        suits = self.reaches(city, card) and (self.only is None or city.design(card).kind is self.only)
        return suits and not city.protected(card, seat, self.harm)

    def candidates(self, city: City, seat: int, source: int) -> list[int]:
        cards = city.in_play(seat) + city.in_play(rival_of(seat))
        return [card for card in cards if self._suits(city, seat, source, card, city.zone_of(card))]

    def has_candidate(self, city: City, seat: int, source: int) -> bool:
        for zone in self.target.zones(city, source):
            for card in city.cards_in(zone):
                if self._suits(city, seat, source, card, zone):
                    return True
        return False

    def _suits(self, city: City, seat: int, source: int, card: int, zone: Zone) -> bool:
        return self.target.matches(city, seat, source, card, zone) and self.can_hit(city, seat, card)

    def districts(self, city: City, card: int) -> list[Zone]:
        """The zones among which the player must choose, if any."""
        return DISTRICTS if self.target.place is Place.CHOSEN else []

    def apply(self, city: City, cast: Cast) -> None:
        if self.target.reach is not Reach.ALL:
            cards = [cast.card] if self.can_hit(city, cast.seat, cast.card) else []
        else:
            cards = self.candidates(city, cast.seat, cast.source)
        for card in cards:
            if self.target.place is not Place.CHOSEN or city.zone_of(card) is cast.district:
                self.hit(city, cast, card)

    def hit(self, city: City, cast: Cast, card: int) -> None:
        raise NotImplementedError


class Displace(Targeted):
    phrase: ClassVar[str] = "move {target} [to an adjacent zone]"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "move", Harm.MOVE, Kind.FIGURE)
        if target.reach is Reach.ALL:
            raise PhraseError("an effect moves one Figure at a time")

    def districts(self, city: City, card: int) -> list[Zone]:
        return adjacent(city.zone_of(card)) if city.design(card).kind is Kind.FIGURE else []

    def hit(self, city: City, cast: Cast, card: int) -> None:
        if cast.district is not None and cast.district in adjacent(city.zone_of(card)):
            city.move(card, cast.district)
            city.tell(MOVED, cast.seat, card, cast.district)


class Exhaust(Targeted):
    phrase: ClassVar[str] = "exhaust {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "exhaust", Harm.EXHAUST)

    def hit(self, city: City, cast: Cast, card: int) -> None:
        if card not in city.exhausted:
            city.exhausted.append(card)
            city.tell(BECAME, city.owner[card], card, "Exhausted")


class Ready(Targeted):
    phrase: ClassVar[str] = "ready {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "ready")

    def hit(self, city: City, cast: Cast, card: int) -> None:
        if card in city.exhausted:
            city.exhausted.remove(card)
            city.tell(BECAME, city.owner[card], card, "ready")


class Afflict(Targeted):
    def __init__(
        self, target: Target, harm: Harm, status: Status, duration: Duration, only: Kind | None = None
    ) -> None:
        super().__init__(target, harm.value, harm, only)
        self.status = status
        self.duration = duration

    def hit(self, city: City, cast: Cast, card: int) -> None:
        city.afflict(card, self.status, expiry(self.duration, cast.seat, city.owner[card]))


class Suppress(Afflict):
    phrase: ClassVar[str] = "suppress {target} [{duration}]"

    def __init__(self, target: Target, duration: Duration = Duration.OWNERS_NEXT_TURN) -> None:
        super().__init__(target, Harm.SUPPRESS, Status.SUPPRESSED, duration)


class Discredit(Afflict):
    phrase: ClassVar[str] = "discredit {target} [{duration}]"

    def __init__(self, target: Target, duration: Duration = Duration.UNTIL_REMOVED) -> None:
        super().__init__(target, Harm.DISCREDIT, Status.DISCREDITED, duration, Kind.FIGURE)


class Dispute(Afflict):
    phrase: ClassVar[str] = "dispute {target} [{duration}]"

    def __init__(self, target: Target, duration: Duration = Duration.UNTIL_REMOVED) -> None:
        super().__init__(target, Harm.DISPUTE, Status.DISPUTED, duration, Kind.RECORD)

    def reaches(self, city: City, card: int) -> bool:
        return city.hidden_can_be_disputed or not city.hidden(card)


class Disable(Afflict):
    phrase: ClassVar[str] = "disable {target} [{duration}]"

    def __init__(self, target: Target, duration: Duration = Duration.MY_NEXT_TURN) -> None:
        super().__init__(target, Harm.DISABLE, Status.DISABLED, duration)

    def apply(self, city: City, cast: Cast) -> None:
        district = cast.district
        if district is None or self.target.mark or self.target.other or self.duration is Duration.OWNERS_NEXT_TURN:
            super().apply(city, cast)
            return
        spared = [card for card in city.cards_in(district) if city.protected(card, cast.seat, self.harm)]
        city.shutdowns.append(
            Shutdown(district, self.target, cast.seat, spared, expiry(self.duration, cast.seat, cast.seat))
        )
        kinds = "cards" if self.target.any_kind else listed([f"{kind.value}s" for kind in self.target.kinds])
        city.tell(ZONE_DISABLED, cast.source, kinds, district)


class Restore(Targeted):
    phrase: ClassVar[str] = "restore {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "restore")

    def hit(self, city: City, cast: Cast, card: int) -> None:
        for status in (Status.SUPPRESSED, Status.DISCREDITED, Status.DISABLED):
            city.cure(card, status)


class Verify(Targeted):
    phrase: ClassVar[str] = "verify {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "verify", only=Kind.RECORD)

    def reaches(self, city: City, card: int) -> bool:
        return not city.hidden(card) or city.has(card, Status.DISPUTED)

    def hit(self, city: City, cast: Cast, card: int) -> None:
        city.cure(card, Status.DISPUTED)


def reveal(city: City, record: int) -> None:
    city.come_into_force(record)
    city.tell(REVEALED, city.owner[record], record)
    city.trigger(record, Timing.REVEALED)


class Reveal(Targeted):
    phrase: ClassVar[str] = "reveal {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "reveal", only=Kind.RECORD, hidden=True)
        if target.side is not Side.OWN:
            raise PhraseError("you reveal your own Hidden Records, and expose opposing ones")

    def hit(self, city: City, cast: Cast, card: int) -> None:
        reveal(city, card)


class Expose(Targeted):
    phrase: ClassVar[str] = "expose {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "expose", Harm.EXPOSE, Kind.RECORD, hidden=True)
        if target.side is not Side.OPPOSING:
            raise PhraseError("you expose opposing Hidden Records, and reveal your own")

    def hit(self, city: City, cast: Cast, card: int) -> None:
        city.come_into_force(card)
        city.afflictions.append(Affliction(Status.DISPUTED, card, NEVER))
        city.tell(EXPOSED, cast.seat, card)


class Impose(Targeted):
    phrase: ClassVar[str] = "{modifier} {duration} | {duration}, {modifier}"

    def __init__(self, modifier: Modifier, duration: Duration) -> None:
        super().__init__(Target() if modifier.binds_player() else modifier.target, "affect")
        self.modifier = modifier
        self.duration = duration

    def apply(self, city: City, cast: Cast) -> None:
        if self.modifier.binds_player():
            affected = rival_of(cast.seat) if self.modifier.target.side is Side.OPPOSING else cast.seat
            city.enforce(Force(self.modifier, cast.seat, cast.source, until=expiry(self.duration, cast.seat, affected)))
        else:
            super().apply(city, cast)

    def hit(self, city: City, cast: Cast, card: int) -> None:
        city.enforce(
            Force(self.modifier, cast.seat, cast.source, card, expiry(self.duration, cast.seat, city.owner[card]))
        )
        city.tell(CHANGED, city.owner[card], card, cast.source)


class ExposeHand(Effect):
    phrase: ClassVar[str] = "expose (the|your) opponent's hand"

    def apply(self, city: City, cast: Cast) -> None:
        rival = rival_of(cast.seat)
        city.tell(EXPOSED_HAND, cast.seat, rival)
        # By design, since the order of a hand tells when each card was drawn.
        for _, card in sorted([(city.design(card).index, card) for card in city.cards_in(HAND[rival])]):
            city.show(card, cast.seat)
            city.whisper(cast.seat, SAW, cast.seat, card)


class Counting(Effect):
    """An effect on a number of cards or Resources, yours unless it is the opponent who does it."""

    def __init__(self, number: int, rival: bool = False) -> None:
        self.number = number
        self.rival = rival

    def doer(self, cast: Cast) -> int:
        return rival_of(cast.seat) if self.rival else cast.seat


class Gain(Counting):
    phrase: ClassVar[str] = "[{rival:player}] gain {number} Resources"

    def apply(self, city: City, cast: Cast) -> None:
        player = city.player[self.doer(cast)]
        gained = min(self.number, MOST_RESOURCES - player.resources)
        player.resources += gained
        city.tell(GAINED, self.doer(cast), gained)


class Draw(Counting):
    phrase: ClassVar[str] = "[{rival:player}] draw {number} [cards]"

    def apply(self, city: City, cast: Cast) -> None:
        for _ in range(self.number):
            city.draw(DECK[self.doer(cast)], HAND[self.doer(cast)])


class Discard(Counting):
    phrase: ClassVar[str] = "[{rival:player}] discard {number} [cards]"

    def apply(self, city: City, cast: Cast) -> None:
        city.then(ChooseDiscards(self.doer(cast), self.number))


class Inspect(Counting):
    phrase: ClassVar[str] = "(inspect|look at) the top {number} cards of your deck [and put them back in any order]"

    def apply(self, city: City, cast: Cast) -> None:
        seat = cast.seat
        count = min(self.number, city.count(DECK[seat]))
        city.tell(INSPECTED, seat, count)
        for _ in range(count):
            card = city.top(DECK[seat])
            city.move(card, ASIDE[seat])
            city.whisper(seat, SAW, seat, card)
        city.then(PutBack(seat, PUT_BACK, count, count))


class ChooseDiscards(ChooseCards[City]):
    doing: ClassVar[str] = "discard"

    def __init__(self, seat: int, count: int) -> None:
        super().__init__(seat, DISCARD, count, count)

    def question(self, city: City, seat: int) -> str:
        return "Discard a card." if self.most == 1 else f"Discard {self.most} cards."

    def candidates(self, city: City) -> list[int]:
        return city.cards_in(HAND[self.seat])

    def chosen(self, city: City, cards: tuple[int, ...]) -> None:
        for card in cards:
            city.move(card, DISCARDS[self.seat])
            city.tell(DISCARDED, self.seat, card)


class PutBack(ChooseCards[City]):
    prompt: ClassVar[str] = "Put these cards back on your deck. The first that you choose goes on top."
    doing: ClassVar[str] = "put cards back"

    def candidates(self, city: City) -> list[int]:
        return city.cards_in(ASIDE[self.seat])

    def chosen(self, city: City, cards: tuple[int, ...]) -> None:
        for card in cards[::-1]:
            city.move(card, DECK[self.seat])
