"""Cards in zones, who knows them, and the chance and events that go with handling them.

Rules refer to a card by its slot, a small integer that stays with it until it is shuffled. Players never see slots.
They get handles, which are issued afresh whenever a card goes into or out of hiding, and so cannot be followed.
A slot's number depends on hidden facts: go through cards zone by zone, never in the order of their slots.
"""

from __future__ import annotations

from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from cardwright.engine.chance import Rng, Seed
from cardwright.engine.copying import Part
from cardwright.engine.designs import Design
from cardwright.engine.messages import DREW, ROLLED, Event, Glimpse, Message, Value
from cardwright.engine.zones import EVERYONE, NO_CARD, Sight, Zone, Zones

D = TypeVar("D", bound=Design)

# Smaller handles are kept for the hands that resampling deals.
_FIRST_HANDLE: Final = 1000
_DICE_STREAM: Final = 1 << 16
_LOTS_STREAM: Final = 1 << 17
_PLACE_BITS: Final = 20
ABILITIES_PER_CARD: Final = 64


class Box(Generic[D]):
    """The physical cards of one game, shared by all copies of its state."""

    def __init__(self, zones: list[Zone], designs: list[D], origins: list[int]) -> None:
        self.zones = zones
        self.designs = designs
        self.origins = origins  # the zone each card began in: cards of different decks never trade places


@mypyc_attr(allow_interpreted_subclasses=True)
class Tabletop(Part, Generic[D]):
    def __init__(self, zones: Zones, seed: Seed, logged: bool) -> None:
        self._box: Box[D] = Box(zones.all, [], [])
        self._contents: list[list[int]] = [[] for _ in zones.all]
        self._identity: list[int] = []  # slot -> physical card
        self._where: list[int] = []
        self._known: list[int] = []
        self._handle: list[int] = []
        self._next_handle = _FIRST_HANDLE
        self._hosts: dict[int, int] = {}
        self._uses: dict[int, int] = {}
        self._seed = seed
        self._stream_uses: dict[int, int] = {}
        self._learned = False  # since the current move began; it bars undo
        self._events: list[Event] | None = [] if logged else None

    # Cards

    def add_cards(self, zone: Zone, designs: list[D]) -> None:
        """At set-up, make one card for each design given. Shuffle them before they are dealt."""
        box = self._box
        first = len(self._identity)
        count = len(designs)
        self._box = Box(box.zones, box.designs + designs, box.origins + [zone.index] * count)
        slots = list(range(first, first + count))
        self._contents[zone.index].extend(slots)
        self._identity.extend(slots)
        self._where.extend([zone.index] * count)
        self._known.extend([zone.audience] * count)
        self._handle.extend(range(self._next_handle, self._next_handle + count))
        self._next_handle += count

    def per_card(self, value: int = 0) -> list[int]:
        """A number for each card, such as its tokens. Clear a card's number before it goes into hiding."""
        return [value] * len(self._identity)

    def design(self, card: int) -> D:
        return self._box.designs[self._identity[card]]

    def deck_of(self, card: int) -> tuple[int, str]:
        """What is public about any card: the zone in which it began the game, and its back."""
        return (self._box.origins[self._identity[card]], self.design(card).back)

    def zone_of(self, card: int) -> Zone:
        return self._box.zones[self._where[card]]

    def cards_in(self, zone: Zone) -> list[int]:
        """Bottom first. This is the zone's own list: copy it before moving cards while going through it."""
        return self._contents[zone.index]

    def count(self, zone: Zone) -> int:
        return len(self._contents[zone.index])

    def top(self, zone: Zone) -> int:
        cards = self._contents[zone.index]
        return cards[-1] if cards else NO_CARD

    def move(self, card: int, zone: Zone, *, face_down: bool = False, shown: bool = False) -> None:
        """Put a card on top of a zone, detaching it from its host.

        `face_down` hides it in an open zone. `shown` lets everyone see it on its way to a hand or a blind pile.
        """
        source = self.zone_of(card)
        witnesses = EVERYONE if shown else 0 if face_down else zone.audience
        self._contents[source.index].remove(card)
        if source.sight is Sight.PRIVATE and witnesses != EVERYONE:
            self._lose_track(card, source, witnesses | source.audience)
        self._contents[zone.index].append(card)
        self._where[card] = zone.index
        self._learn(card, witnesses)
        if source.sight is not Sight.OPEN or zone.sight is not Sight.OPEN:
            self._handle[card] = self._next_handle
            self._next_handle += 1
        if self._hosts:
            self.detach(card)

    def move_all(self, source: Zone, zone: Zone) -> None:
        for card in self.cards_in(source).copy():
            self.move(card, zone)

    def draw(self, pile: Zone, hand: Zone) -> int:
        """Move a pile's top card to a hand and log it. An empty pile gives NO_CARD."""
        card = self.top(pile)
        if card != NO_CARD:
            self.move(card, hand)
            self.tell(DREW, hand.owner, card)
        return card

    def attach(self, card: int, host: int) -> None:
        """Tuck one card in play under another. The rules say what becomes of it when its host leaves."""
        self.detach(card)
        self._hosts[card] = host

    def detach(self, card: int) -> None:
        self._hosts.pop(card, NO_CARD)

    def host_of(self, card: int) -> int:
        return self._hosts.get(card, NO_CARD)

    def attached_to(self, host: int) -> list[int]:
        """Oldest first."""
        return [card for card, its_host in self._hosts.items() if its_host == host]

    def times_used(self, card: int, ability: int = 0) -> int:
        """For "once per turn" limits. The count follows the physical card, even through a shuffle."""
        return self._uses.get(self._identity[card] * ABILITIES_PER_CARD + ability, 0)

    def note_use(self, card: int, ability: int = 0) -> None:
        self._uses[self._identity[card] * ABILITIES_PER_CARD + ability] = self.times_used(card, ability) + 1

    def forget_uses(self) -> None:
        self._uses.clear()

    # Knowledge

    def knows(self, seat: int, card: int) -> bool:
        return self._known[card] >> seat & 1 == 1

    def is_public(self, card: int) -> bool:
        return self._known[card] == EVERYONE

    def show(self, card: int, seat: int) -> None:
        self._learn(card, 1 << seat)

    def reveal(self, card: int) -> None:
        self._learn(card, EVERYONE)

    def _learn(self, card: int, witnesses: int) -> None:
        known = self._known[card]
        if known | witnesses != known:
            self._known[card] = known | witnesses
            self._learned = True

    def _lose_track(self, card: int, hand: Zone, witnesses: int) -> None:
        """Whoever did not see which card left a hand can no longer place any card with that back."""
        back = self.design(card).back
        self._known[card] &= witnesses
        for other in self._contents[hand.index]:
            if self._known[other] & ~witnesses and self.design(other).back == back:
                self._known[other] &= witnesses

    # Chance

    def shuffle(self, pile: Zone) -> None:
        """Shuffle a blind pile. The slots stay where they are, and the cards change places among them."""
        rng = self._stream(pile.index)
        slots = self._contents[pile.index]
        identities = [self._identity[slot] for slot in slots]
        copies_seen: dict[int, int] = {}
        lots: list[int] = []
        for place, identity in enumerate(identities):
            design = self._box.designs[identity]
            copy = copies_seen.get(design.index, 0)
            copies_seen[design.index] = copy + 1
            lots.append(rng.rank(design.salt, copy) << _PLACE_BITS | place)
        lots.sort()
        for place, slot in enumerate(slots):
            self._identity[slot] = identities[lots[place] & (1 << _PLACE_BITS) - 1]
            self._known[slot] = 0

    def roll(self, seat: int, sides: int = 6) -> int:
        """Roll a die in the open."""
        result = self._stream(_DICE_STREAM).below(sides) + 1
        self.tell(ROLLED, seat, result)
        return result

    def draw_lots(self, among: int) -> int:
        """A number below `among`, for a random player or faction. The dice are left alone."""
        return self._stream(_LOTS_STREAM).below(among)

    def _stream(self, stream: int) -> Rng:
        use = self._stream_uses.get(stream, 0)
        self._stream_uses[stream] = use + 1
        self._learned = True
        return Rng(self._seed, stream, use)

    # Events

    def tell(self, message: Message, *values: Value) -> None:
        """Log an event for everyone. A card in it is named only to those who know its face at this moment."""
        if self._events is not None:
            self._events.append(self._event(message, values, EVERYONE))

    def whisper(self, seat: int, message: Message, *values: Value) -> None:
        if self._events is not None:
            self._events.append(self._event(message, values, 1 << seat))

    def _event(self, message: Message, values: tuple[Value, ...], audience: int) -> Event:
        kept: list[Value | Glimpse] = []
        for kind, value in zip(message.blanks.values(), values, strict=True):
            if kind == "card" and isinstance(value, int):
                kept.append(Glimpse(self.design(value), self._known[value]))
            else:
                kept.append(value)
        return Event(message, kept, audience)
