"""What a game's package tells Cardwright about itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from cardwright.engine.errors import UserError
from cardwright.engine.narration import listed

if TYPE_CHECKING:
    from cardwright.engine.board import Board, Face
    from cardwright.engine.designs import CardSet, Sheet
    from cardwright.engine.game import Game, Opening
    from cardwright.engine.kit import Kit
    from cardwright.engine.messages import Catalogue, Json
    from cardwright.engine.moves import Verbs
    from cardwright.engine.state import State
    from cardwright.engine.zones import Zones

Setting = str | int


@dataclass(frozen=True)
class Option:
    """A table option. `values` maps each value to its meaning, the default first."""

    name: str
    title: str
    values: Mapping[Any, str]
    rule: str

    @property
    def default(self) -> Setting:
        first: Setting = next(iter(self.values))
        return first

    def read(self, given: object) -> Setting:
        """Accept a value or its spelling, as a command line gives it."""
        spelling = {True: "on", False: "off"}[given] if isinstance(given, bool) else str(given)
        values: list[Setting] = list(self.values)
        for value in values:
            if str(value) == spelling:
                return value
        choices = listed([str(value) for value in self.values], "or")
        raise UserError(f"Option {self.name} cannot be {given!r}. It can be {choices}.")


@dataclass(frozen=True)
class Preset:
    """The browser starts with the `recommended` one. "As printed" is the one named `printed`, or else the defaults."""

    name: str
    why: str
    options: Mapping[str, Setting]
    recommended: bool = False


@dataclass(frozen=True)
class SeatChoice:
    """What each seat brings, such as a deck or a faction: the one key of its `setup` entry."""

    key: str
    choices: Callable[[Game], Mapping[str, str]]  # value -> title
    exclusive: bool = False  # no two seats may bring the same


@dataclass(frozen=True)
class Outlook:
    """Lets `search` stop a playout early. Without one, it plays on to the end as `greedy` would."""

    worth: Callable[[Any, int], float]  # how good a position is for a seat, from 0 to 1; a finished one too
    clock: Callable[[Any], int]  # such as the turn: playouts all stop at one point of it, and so compare fairly
    horizon: int  # how far the clock runs in a playout
    policy: Callable[[Any, int, int], float] | None = None  # a quicker stand-in for `appraise` inside playouts


@dataclass(frozen=True)
class Gauge:
    """How a game stands as it goes, by public facts: for the graph at its end, and the lab's leads and comebacks."""

    period: str  # such as "Turn"
    clock: Callable[[Any], int]
    measure: str  # such as "Points"
    read: Callable[[Any], Sequence[float]]  # one number for each seat, or for each of `lines`
    lines: tuple[str, ...] = ()  # a co-operative game names its own
    behind: Callable[[Any], bool] | None = None  # and says when the team is losing


@dataclass(frozen=True)
class DeckBuilding:
    """Lets players keep a collection, build decks from it and stake a card on a game.

    A deck is `{"leader": id, "cards": {id: copies}}`, and a seat brings it as its `SeatChoice`.
    """

    size: int
    rule: str
    listed: Callable[[Game, int, object], Json]  # the deck that a seat's choice stands for; None is its default
    faults: Callable[[Game, object], list[str]]
    is_leader: Callable[[Any], bool]
    suits: Callable[[Any, Any], bool]  # may a deck with this leader hold that design?
    first_copies: Callable[[Any], int]  # of a design, in a new collection
    rarities: tuple[str, ...]  # commonest first
    rarity: Callable[[Any], str]
    stake_rule: str


class CardReader(Protocol):
    """The engine's side of a `cards.schema.Schema`."""

    @property
    def required(self) -> tuple[str, ...]: ...

    @property
    def columns(self) -> list[str]: ...

    def read(self, sheet: Sheet) -> CardSet[Any]: ...


@dataclass(frozen=True, eq=False)
class Rules:
    """The object that a `cardwright.games` entry point names."""

    name: str
    title: str
    summary: str
    credit: str
    package: str  # holds cards.csv and rules.md, and may hold guide.md, board.css and icons.svg
    players: range
    max_moves: int
    endings: dict[str, str]  # reason -> sentence
    zones: Zones
    verbs: Verbs
    messages: Catalogue
    cards: CardReader
    state: Callable[[Opening], State[Any]]
    board: Callable[[Any, Board], Json]
    face: Callable[[Any], Face]
    appraise: Callable[[Any, int, int], float]  # how good a move looks to `greedy`, on a resampled state
    outlook: Outlook | None = None
    gauge: Gauge | None = None
    cooperative: bool = False
    stalls: tuple[str, ...] = ()  # the endings that stop a game which is getting nowhere
    kit: Callable[[Game], Kit] | None = None  # what is printed besides the cards
    revision: int = 1  # raised by any fix that changes how old moves replay
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    seat_choice: SeatChoice | None = None
    deck_building: DeckBuilding | None = None
    asks_consent: bool = False  # a table then offers "always allow"
    has_windows: bool = False  # a table then lets a player mute a card, so that no window waits for it
    tells_stories: bool = False  # a table then offers to tell one, typed or aloud, apart from plain talk
    story: str = "story"  # what the game calls one
    reminders: Mapping[str, str] = field(default_factory=dict)  # message kinds that pop up unless muted -> their titles
    players_for: Callable[[Mapping[str, Setting]], range] | None = None  # where options narrow the player count
    check: Callable[[Game], None] | None = None  # raises CardError if the cards cannot serve this table

    def __post_init__(self) -> None:
        self.endings.setdefault("concession", "It was conceded.")

    def settle_options(self, given: Mapping[str, object] | None) -> dict[str, Setting]:
        """Every option's value. The key `preset` stands for that preset's options."""
        if given is not None and not isinstance(given, Mapping):
            raise UserError(f"Options must map names to values, not be {given!r}.")
        asked = dict(given or {})
        if "preset" in asked:
            asked = {**self._preset(asked.pop("preset")).options, **asked}
        known = {option.name: option for option in self.options}
        for name in asked:
            if name not in known:
                raise UserError(f"{self.title} has no option {name!r}. It has {listed(list(known)) or 'none'}.")
        return {name: option.read(asked[name]) if name in asked else option.default for name, option in known.items()}

    def player_counts(self, options: Mapping[str, Setting]) -> range:
        return self.players_for(options) if self.players_for else self.players

    def _preset(self, name: object) -> Preset:
        for preset in self.presets:
            if preset.name == name:
                return preset
        names = listed([preset.name for preset in self.presets]) or "none"
        raise UserError(f"{self.title} has no preset {name!r}. It has {names}.")
