"""A game with its players, options and cards settled, ready to be dealt."""

from __future__ import annotations

import json
import operator
import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final

from cardwright.engine.chance import Rng, digest
from cardwright.engine.designs import CardSet
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.engine.options import Setting
from cardwright.engine.rules import Rules
from cardwright.engine.zones import Sight, Zone

if TYPE_CHECKING:
    from cardwright.engine.state import State

MOST_DIGITS: Final = 4300  # that Python will turn into a number, or back
_TOO_LARGE: Final[int] = pow(10, MOST_DIGITS)


def whole_number(value: Any) -> int | None:
    """The value as a plain int. NumPy's integers count, and booleans do not."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)
    except TypeError:
        return None


def checked_seed(seed: object) -> int:
    if seed is None:
        return secrets.randbits(128)
    if isinstance(seed, str) and seed.removeprefix("-").isdecimal():
        seed = int(seed) if len(seed.removeprefix("-")) <= MOST_DIGITS else _TOO_LARGE
    number = whole_number(seed)
    if number is None:
        raise UserError(f"A seed is a whole number, not {seed!r}.")
    if abs(number) >= _TOO_LARGE:
        raise UserError(f"A seed has at most {MOST_DIGITS} digits.")
    return number


class Game:
    def __init__(
        self,
        rules: Rules,
        cards: CardSet[Any],
        players: object = None,
        options: Any = None,
        revision: int | None = None,
    ) -> None:
        self.rules = rules
        self.name = rules.name
        self.cards = cards
        self.revision = rules.revision if revision is None else revision
        self.options: dict[str, Setting] = rules.settle_options(options)
        counts = rules.player_counts(self.options)
        count = counts[0] if players is None else whole_number(players)
        if count is None or count not in counts:
            seats = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
            these = "" if counts == rules.players else " with these options"
            raise UserError(f"{rules.title} is for {seats} players{these}, not {players!r}.")
        self.players: int = count
        # Bots want these at every move, and `rules` is not compiled.
        self.max_moves: int = rules.max_moves
        self.appraise: Any = rules.appraise
        self.hands: list[Zone] = [
            zone for zone in rules.zones.all if zone.sight is Sight.PRIVATE and zone.owner < self.players
        ]
        if rules.check is not None:
            rules.check(self)

    def number(self, option: str) -> int:
        return int(self.options[option])

    def summary(self) -> str:
        """The table in brief: its players, and the options that differ from the defaults."""
        changed = [option.name for option in self.rules.options if self.options[option.name] != option.default]
        return ", ".join([f"{self.players} players", *[f"{name}={self.options[name]}" for name in changed]])

    def start(self, seed: object = None, first: object = None, setup: object = None) -> State[Any]:
        """Deal a game. Without a seed it gets 128 secret bits. The seed picks who starts, among `first` if given."""
        return self.opening(seed, first, setup).deal()

    def opening(self, seed: object, first: object, setup: object) -> Opening:
        number = checked_seed(seed)
        starter = None if first is None else self._starter(first, number)
        return Opening(self, number, starter, self._checked_setup(setup), False)

    def _starter(self, first: object, seed: int) -> int:
        named = [whole_number(seat) for seat in (first if isinstance(first, (list, tuple)) else [first])]
        seats = [seat for seat in range(self.players) if seat in named]
        if not seats or any(seat not in seats for seat in named):
            raise UserError(f"The first player must be a seat from 0 to {self.players - 1}, not {first!r}.")
        return seats[0] if len(seats) == 1 else Rng(digest(f"first {seed}")).pick(seats)

    def _checked_setup(self, setup: object) -> list[Json]:
        if setup is None:
            return [{} for _ in range(self.players)]
        if not isinstance(setup, (list, tuple)) or len(setup) != self.players:
            raise UserError(f"The set-up must be a list with one entry for each of the {self.players} seats.")
        choice = self.rules.seat_choice
        entries: list[Json] = []
        for entry in setup:
            if entry is not None and not isinstance(entry, Mapping):
                raise UserError(f"Each seat's set-up must be a mapping, not {entry!r}.")
            for key in entry or {}:
                if choice is None or key != choice.key:
                    takes = "nothing" if choice is None else f"only {choice.key!r}"
                    raise UserError(f"A seat's set-up in {self.rules.title} takes {takes}, not {key!r}.")
            entries.append(_plain(dict(entry or {})))
        self._check_choices(entries)
        return entries

    def _check_choices(self, entries: list[Json]) -> None:
        choice = self.rules.seat_choice
        if choice is None:
            return
        # Anything but a name, such as a deck list, is the game's own to check.
        names = [entry[choice.key] for entry in entries if isinstance(entry.get(choice.key), str)]
        offered = list(choice.choices(self))
        for name in names:
            if name not in offered:
                raise UserError(f"There is no {choice.key} {name!r}. Choose {listed(offered, 'or')}.")
            if choice.exclusive and names.count(name) > 1:
                raise UserError(f"Only one seat can have the {choice.key} {name!r}.")

    def __deepcopy__(self, memo: object) -> Game:
        return self


def _plain(entry: Json) -> Json:
    try:
        copied: Json = json.loads(json.dumps(entry))
    except (TypeError, ValueError) as error:
        raise UserError(f"A seat's set-up must be plain JSON data: {error}.") from None
    return copied


class Opening:
    """Everything that decides a deal."""

    def __init__(self, game: Game, seed: int, first: int | None, setup: list[Json], logged: bool) -> None:
        self.game = game
        self.seed = seed
        self.stream_seed = digest(str(seed))
        self.first = first
        self.setup = setup
        self.logged = logged

    def deal(self) -> State[Any]:
        state: State[Any] = self.game.rules.state(self)
        state._settle()
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return (Opening, (self.game, self.seed, self.first, self.setup, self.logged))
