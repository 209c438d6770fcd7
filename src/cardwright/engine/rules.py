# Not compiled: it only declares.
"""What a game's package tells Cardwright about itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from cardwright.engine.display.narration import Narrator, listed
from cardwright.engine.errors import UserError
from cardwright.engine.extras import Balance, DeckBuilding, Gauge, Numbers, Outlook, SeatChoice, Shortcut
from cardwright.engine.options import Option, Preset, Setting

if TYPE_CHECKING:
    from cardwright.engine.designs import CardSet, Sheet
    from cardwright.engine.display.board import Board
    from cardwright.engine.display.faces import Explanation, Face
    from cardwright.engine.display.kit import Kit
    from cardwright.engine.game import Game, Opening
    from cardwright.engine.messages import Catalogue, Json
    from cardwright.engine.moves import Verbs
    from cardwright.engine.state import State
    from cardwright.engine.zones import Zones


class CardReader(Protocol):
    """The engine's side of a `cards.schema.Schema`."""

    @property
    def required(self) -> tuple[str, ...]: ...

    @property
    def columns(self) -> list[str]: ...

    def read(self, sheet: Sheet, revision: int | None = None) -> CardSet[Any]: ...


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
    explain: Callable[[Any, Narrator, int], Explanation | None] | None = None  # one of the viewer's legal moves
    shortcuts: tuple[Shortcut, ...] = ()  # of those that fit a question, a table offers the first two
    sheet: Sheet | None = None  # for a game in a workbook: its cards, in place of cards.csv, with its rules
    files: Mapping[str, str] = field(default_factory=dict)  # texts that stand in for the package's files, by name
    numbers: Numbers | None = None  # without them, `features` reads the gauge
    balance: Balance = field(default_factory=Balance)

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
