"""Which feature stands where, for one game with its players, options and cards. See docs/research.md."""

from __future__ import annotations

from functools import lru_cache
from struct import pack
from typing import Any, Final

from cardwright.engine.designs import CardSet, Design
from cardwright.engine.extras import Numbers
from cardwright.engine.game import Game
from cardwright.engine.rules import Rules
from cardwright.engine.state import State
from cardwright.engine.zones import NOBODY, Sight, Zone
from cardwright.observing.traits import traits_of

# Raised whenever a feature's name, place or meaning changes, in any of the games that come with Cardwright.
FEATURES_VERSION: Final = 1

MANNERS: Final = ("turn", "window", "consent", "secret")
_TABLE_FLOW: Final = ("over", "asked", "in a chain", *[f"question is {manner}" for manner in MANNERS])
_SEAT_FLOW: Final = ("to move", "has passed", "went first", "won")
_COUNTS: Final = ("cards", "unseen", "public")
_IN_HAND: Final = 0
_IN_SIGHT: Final = 1
_FIRST_SEAT: Final = 2


class Area:
    """Cards that are added up together: a zone, one player's share of it, its top card, or the cards picked."""

    def __init__(self, layout: Layout, name: str, lists: tuple[int, ...]) -> None:
        self.layout = layout
        self.first = len(layout.names)
        self.lists = lists  # the lists of designs in which its cards count too
        self.entries: dict[int, bytes] = {}  # kept as they are first needed
        layout.names += [f"{name}/{part}" for part in layout.parts]

    def entries_for(self, design: Design, public: bool) -> bytes:
        """What a card that the seat knows adds: pairs of a feature's place and an amount."""
        key = 2 * design.index + int(public)
        entries = self.entries.get(key)
        if entries is None:
            traits = self.layout.traits
            pairs = self._pairs(traits[design.index] | {"cards": 1, "public": int(public), _backed(design.back): 1})
            pairs += [(each * len(traits) + design.index, 1) for each in self.lists]
            entries = self.entries[key] = _packed(pairs)
        return entries

    def entries_for_unseen(self, back: str, count: int) -> bytes:
        layout = self.layout
        key = -1 - (count * len(layout.backs) + layout.backs[back])
        entries = self.entries.get(key)
        if entries is None:
            entries = self.entries[key] = _packed(self._pairs({"cards": count, "unseen": count, _backed(back): count}))
        return entries

    def _pairs(self, amounts: dict[str, int]) -> list[tuple[int, int]]:
        places = self.layout.parts
        return [(self.first + places[part], amount) for part, amount in amounts.items() if part in places]


def _packed(pairs: list[tuple[int, int]]) -> bytes:
    return b"".join([pack("=if", place, amount) for place, amount in pairs])


def _backed(back: str) -> str:
    return f"back is {back}"


class Layout:
    """Seats are named by how far they sit to the viewer's left, so that one policy serves them all."""

    def __init__(self, game: Game) -> None:
        rules, designs = game.rules, game.cards.designs
        self.game = game
        self.traits: list[dict[str, int]] = traits_of(designs)
        self.backs = game.cards.backs
        backs = [_backed(back) for back in self.backs] if len(self.backs) > 1 else []
        traits = sorted({trait for each in self.traits for trait in each})
        self.parts = {part: place for place, part in enumerate(dict.fromkeys([*_COUNTS, *backs, *traits]))}
        seats = [f"seat+{offset}" for offset in range(game.players)]
        self.names = [f"{each}/design {design.id}" for each in ["hand", "in sight", *seats] for design in designs]
        self.numbers: Any = rules.numbers or _from_gauge(rules)
        self.zones: list[Zone] = [zone for zone in rules.zones.all if zone.owner < game.players]
        self.areas: list[list[Area]] = []  # for each of `zones`: one, or one for each seat to the viewer's left
        self.tops: list[tuple[Zone, Area]] = []
        self._add_areas(seats)
        self.picked = Area(self, "picked", ())
        self.first_number = len(self.names)
        sample: State[Any] = game.start(0, 0)
        self.names += [*_TABLE_FLOW, *[f"table/{name}" for name in self.numbers.of_table(sample)]]
        self.names += [f"{seat}/{name}" for seat in seats for name in [*_SEAT_FLOW, *self.numbers.of_seat(sample, 0)]]
        self.own_numbers: list[str] = [] if self.numbers.of_hand is None else list(self.numbers.of_hand(sample, 0))
        self.names += [f"own/{name}" for name in self.own_numbers]
        self.size = len(self.names)
        self._places = {name: place for place, name in enumerate(self.names)}

    def places_of(self, names: tuple[str, ...]) -> list[int]:
        return [self._places[name] for name in names]

    def _add_areas(self, seats: list[str]) -> None:
        families: dict[str, list[Area]] = {}
        for zone in self.zones:
            if zone.owner == NOBODY and zone not in self.numbers.held:
                self.areas.append([Area(self, zone.key, (_IN_SIGHT,))])
                if zone.sight is Sight.OPEN:
                    self.tops.append((zone, Area(self, f"top of {zone.key}", ())))
                continue
            family = zone.key.removesuffix(f"-{zone.owner}")
            if family not in families:
                families[family] = [
                    Area(self, f"{seat} {family}", _lists(zone, offset)) for offset, seat in enumerate(seats)
                ]
            self.areas.append(families[family])


def _lists(zone: Zone, offset: int) -> tuple[int, ...]:
    return (_IN_HAND,) if zone.sight is Sight.PRIVATE and offset == 0 else (_IN_SIGHT, _FIRST_SEAT + offset)


def _from_gauge(rules: Rules) -> Numbers:
    gauge: Any = rules.gauge
    if gauge is None:
        return Numbers(lambda state: {}, lambda state, seat: {})
    if gauge.lines:
        return Numbers(lambda state: _lines(gauge, state), lambda state, seat: {})
    return Numbers(
        lambda state: {gauge.period: gauge.clock(state)}, lambda state, seat: {gauge.measure: gauge.read(state)[seat]}
    )


def _lines(gauge: Any, state: Any) -> Any:
    return {gauge.period: gauge.clock(state)} | dict(zip(gauge.lines, gauge.read(state), strict=True))


def layout_of(game: Game) -> Layout:
    layout: Layout = _layout(game.rules, game.cards, game.players, tuple(game.options.items()), game.revision)
    return layout


@lru_cache(maxsize=16)
def _layout(rules: Rules, cards: CardSet[Any], players: int, options: tuple[Any, ...], revision: int) -> Layout:
    return Layout(Game(rules, cards, players, dict(options), revision))
