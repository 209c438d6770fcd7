"""What Strategies can do, each effect beside the phrase that means it."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.engine.moves import Verb
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.hands import DiscardSome, DrawSome
from cardwright.games.culturecapital.modifiers import Force, Modifier
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.targets import Reach, Side, Stage, Target, on_side
from cardwright.games.culturecapital.vocabulary import (
    AIMED,
    CANCELLED,
    CHOOSE,
    CHOOSE_RIVAL,
    FREE_PRIORITIES,
    GRANTS_MOVED,
    GRANTS_RETURNED,
    HAND,
    HAND_SIZE,
    NO_LETTER,
    ORGANIZER,
    REMOVED,
    SWAPPED,
    Kind,
    Moment,
)

_PLANNING: Final = [Moment.BEFORE_GRANTS, Moment.BEFORE_PRIORITIES]


class Cast:
    """One effect being aimed or applied: whose it is, the card that "it" means, and the picks made for it so far."""

    def __init__(self, seat: int, source: int, named: int, picks: tuple[int, ...], brief: bool) -> None:
        self.seat = seat
        self.source = source
        self.named = named
        self.picks = picks
        self.brief = brief

    def with_picks(self, picks: tuple[int, ...]) -> Cast:
        return Cast(self.seat, self.source, self.named, picks, self.brief)


class Effect:
    """`asks` holds the words of each pick that its player makes, in order."""

    def __init__(self, asks: list[str], verb: Verb = CHOOSE) -> None:
        self.asks = asks
        self.verb = verb
        self.subjects: list[tuple[Target, list[Kind]]] = []  # each target, with the types that would suit
        self.needs: Moment | None = None  # the only window that gives it something to act on
        self.never: list[Moment] = []

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        """The cards or seats for the next pick."""
        return []

    def possible(self, sector: Sector, seat: int) -> bool:
        """For what an effect needs besides its picks."""
        return True

    def apply(self, sector: Sector, cast: Cast) -> None:
        raise NotImplementedError


def _sensible(count: int, most: int) -> int:
    if not 1 <= count <= most:
        raise PhraseError(f"the number must be from 1 to {most}")
    return count


class Targeted(Effect):
    """An effect on one chosen card in play, on "it", or on all that fit."""

    def __init__(self, target: Target, ask: str, suits: list[Kind]) -> None:
        super().__init__([ask] if target.reach is Reach.ONE else [])
        self.target = target
        self.subjects.append((target, suits))
        host = target.host()
        if host is not None:
            self.subjects.insert(0, (host, [Kind.PROJECT]))
        if target.reach is Reach.ONE and (host or target).stage is Stage.COMPETING:
            self.never = _PLANNING + [Moment.AFTER_REVEAL]

    def can_hit(self, sector: Sector, cast: Cast, card: int) -> bool:
        return card != cast.source

    def candidates(self, sector: Sector, cast: Cast) -> list[int]:
        return [card for card in self.target.cards(sector, cast.seat, cast.named) if self.can_hit(sector, cast, card)]

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        return self.candidates(sector, cast)

    def apply(self, sector: Sector, cast: Cast) -> None:
        for card in [cast.picks[0]] if self.target.reach is Reach.ONE else self.candidates(sector, cast):
            self.hit(sector, cast, card)

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        raise NotImplementedError


class Attach(Targeted):
    phrase: ClassVar[str] = "attach [this [card]] to {target}"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "the card to attach it to", [Kind.COMPANY, Kind.PROJECT])
        if target.reach is not Reach.ONE:
            raise PhraseError("a card is attached to one chosen card")

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        """The card is attached once all its text has been carried out."""


class Lasting(Targeted):
    phrase: ClassVar[str] = "{modifier}"

    def __init__(self, modifier: Modifier) -> None:
        target = modifier.target or Target(modifier.suits, Reach.ALL)
        super().__init__(target, f"a {modifier.suits.value}", [modifier.suits])
        self.modifier = modifier

    def apply(self, sector: Sector, cast: Cast) -> None:
        if self.target.reach is Reach.ALL:
            self.hit(sector, cast, NO_CARD)
        else:
            super().apply(sector, cast)

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        sector.forces.append(Force(self.modifier, cast.seat, cast.source, card, cast.brief))


class GainGrants(Targeted):
    phrase: ClassVar[str] = "put {count:number} Grants on {target}"

    def __init__(self, count: int, target: Target) -> None:
        super().__init__(target, "the Project to fund", [Kind.PROJECT])
        self.count = _sensible(count, 3)
        if target.stage is Stage.ACTIVE or target.stage is Stage.COMPETING:
            raise PhraseError("only a Project in development can take a Grant")

    def can_hit(self, sector: Sector, cast: Cast, card: int) -> bool:
        return sector.can_gain_grant(card)

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        for _ in range(self.count):
            if sector.can_gain_grant(card):
                sector.gain_grant(card)


class RemoveGrants(Targeted):
    phrase: ClassVar[str] = "(return|remove) {count:number} Grants from {target}"

    def __init__(self, count: int, target: Target) -> None:
        super().__init__(target, "the Project that loses funding", [Kind.PROJECT])
        self.count = _sensible(count, 3)

    def can_hit(self, sector: Sector, cast: Cast, card: int) -> bool:
        return sector.grants[card] > 0

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        count = min(self.count, sector.grants[card])
        sector.tell(GRANTS_RETURNED, sector.owner(card), count, card)
        sector.take_grants(card, count)
        sector.bank(count)


class TwoPart(Targeted):
    """An effect on one Project that then asks where to."""

    def __init__(self, target: Target, ask: str, ask_where: str) -> None:
        super().__init__(target, ask, [Kind.PROJECT])
        self.asks.append(ask_where)
        if target.reach is Reach.ALL:
            raise PhraseError("it works on one Project at a time")

    def destinations(self, sector: Sector, cast: Cast, project: int) -> list[int]:
        raise NotImplementedError

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        projects = self.candidates(sector, cast)
        if self.target.reach is Reach.ONE:
            return self.destinations(sector, cast, cast.picks[0]) if cast.picks else projects
        return self.destinations(sector, cast, projects[0]) if projects else []


class TransferGrants(TwoPart):
    phrase: ClassVar[str] = "move {count:number} Grants from {target} to {receiver:target}"

    def __init__(self, count: int, target: Target, receiver: Target) -> None:
        super().__init__(target, "the Project to take Grants from", "the Project to move them to")
        self.count = _sensible(count, 3)
        self.receiver = receiver
        self.subjects.append((receiver, [Kind.PROJECT]))
        if receiver.reach is Reach.ALL or receiver.stage is Stage.ACTIVE or receiver.stage is Stage.COMPETING:
            raise PhraseError("Grants move to one Project in development")
        if receiver.reach is Reach.SAME and target.reach is Reach.SAME:
            raise PhraseError("Grants move to another Project")

    def can_hit(self, sector: Sector, cast: Cast, card: int) -> bool:
        return sector.grants[card] > 0

    def destinations(self, sector: Sector, cast: Cast, project: int) -> list[int]:
        receivers = self.receiver.cards(sector, cast.seat, cast.named)
        return [other for other in receivers if other != project and not sector.active(other)]

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        receiver = cast.picks[-1]
        count = min(self.count, sector.grants[card], sector.shortfall(receiver))
        sector.tell(GRANTS_MOVED, count, card, receiver)
        sector.take_grants(card, count)
        sector.put_grants(receiver, count)


class Retarget(TwoPart):
    phrase: ClassVar[str] = "re-aim {target} [that has yet to compete]"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "the Project to re-aim", "its new Community")
        self.never = _PLANNING
        if target.stage is Stage.DEVELOPING or target.stage is Stage.COMPETING:
            raise PhraseError("only an active Project that has yet to compete can be re-aimed")

    def can_hit(self, sector: Sector, cast: Cast, card: int) -> bool:
        return sector.aim_of(card) > sector.letter

    def destinations(self, sector: Sector, cast: Cast, project: int) -> list[int]:
        owner = sector.owner(project)
        return [
            community
            for community in sector.on_display()
            if sector.letter_of(community) > sector.letter
            and sector.free_priority(owner, sector.letter_of(community)) != NO_CARD
        ]

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        owner, community = sector.owner(card), cast.picks[-1]
        sector.move(sector.priority_on(card), FREE_PRIORITIES[owner])
        sector.aim(card, sector.letter_of(community))
        sector.tell(AIMED, cast.seat, card, sector.zone_of(community), community)


class Remove(Targeted):
    phrase: ClassVar[str] = "discard {target} [in play]"

    def __init__(self, target: Target) -> None:
        super().__init__(target, "the card to discard", [Kind.FACT, Kind.STRATEGY])

    def hit(self, sector: Sector, cast: Cast, card: int) -> None:
        sector.tell(REMOVED, cast.source, card)
        sector.discard(card)


class Cancel(Effect):
    phrase: ClassVar[str] = "cancel (a [{side}] | {side}) {kinds:playables} [as it is played]"

    def __init__(self, kinds: tuple[Kind, ...], side: Side | None = None) -> None:
        super().__init__(["the card to cancel"])
        self.kinds = kinds
        self.side = side
        self.needs = Moment.ANSWER_CARD

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        return [
            play.card
            for play in sector.plays
            if sector.design(play.card).kind in self.kinds and on_side(self.side, cast.seat, play.seat)
        ]

    def apply(self, sector: Sector, cast: Cast) -> None:
        play = sector.plays.pop([play.card for play in sector.plays].index(cast.picks[0]))
        sector.tell(CANCELLED, cast.source, play.card, play.seat)
        sector.discard(play.card)


class Reroll(Effect):
    phrase: ClassVar[str] = "reroll (a [{side}] | {side}) ([{succeeded:success}] {made_for:rolled} | die) roll"

    def __init__(self, side: Side | None = None, succeeded: bool | None = None, made_for: Kind | None = None) -> None:
        super().__init__([])
        self.side = side
        self.succeeded = succeeded
        self.made_for = made_for
        self.needs = Moment.AFTER_ROLL
        if succeeded is not None and made_for is not Kind.PROJECT:
            raise PhraseError("only a Grant roll succeeds or fails")

    def possible(self, sector: Sector, seat: int) -> bool:
        die = sector.die
        if die is None or not on_side(self.side, seat, die.seat):
            return False
        if self.made_for is not None and sector.design(die.card).kind is not self.made_for:
            return False
        return self.succeeded is None or self.succeeded == (die.face <= sector.grant_power(sector.host_of(die.card)))

    def apply(self, sector: Sector, cast: Cast) -> None:
        die = sector.die
        assert die is not None
        sector.throw(die.seat, die.card)


class SwapCommunities(Effect):
    phrase: ClassVar[str] = "swap two Communities [before any contest starts]"

    def __init__(self) -> None:
        super().__init__(["a Community to move", "the Community to swap it with"])
        self.never = [Moment.BEFORE_RESULT]

    def possible(self, sector: Sector, seat: int) -> bool:
        return sector.letter == NO_LETTER

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        return [community for community in sector.on_display() if community not in cast.picks]

    def apply(self, sector: Sector, cast: Cast) -> None:
        one, other = cast.picks
        letter = sector.letter_of(one)
        sector.move(one, sector.zone_of(other))
        sector.move(other, ORGANIZER[letter])
        sector.tell(SWAPPED, one, other)


class DrawCards(Effect):
    phrase: ClassVar[str] = "draw {count:number} cards"

    def __init__(self, count: int) -> None:
        super().__init__([])
        self.count = _sensible(count, HAND_SIZE)

    def apply(self, sector: Sector, cast: Cast) -> None:
        sector.then(DrawSome(cast.seat, cast.source, self.count))


class ForceDiscard(Effect):
    phrase: ClassVar[str] = "{reach} rival discards {count:number} cards [of their choice]"

    def __init__(self, reach: Reach, count: int) -> None:
        super().__init__(["the rival who discards"] if reach is Reach.ONE else [], CHOOSE_RIVAL)
        self.count = _sensible(count, HAND_SIZE)

    def options(self, sector: Sector, cast: Cast) -> list[int]:
        return [seat for seat in sector.in_turn(sector.leader) if seat != cast.seat and sector.count(HAND[seat]) > 0]

    def apply(self, sector: Sector, cast: Cast) -> None:
        rivals = [cast.picks[0]] if self.asks else self.options(sector, cast)
        sector.then(*[DiscardSome(rival, cast.source, self.count) for rival in rivals])
