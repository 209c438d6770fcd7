"""A game in progress, as programs outside the rules see it."""

from __future__ import annotations

from array import array
from typing import Any, Final, Self, SupportsIndex, TypeVar, final

from mypy_extensions import mypyc_attr

from cardwright.engine import records
from cardwright.engine.chance import digest
from cardwright.engine.copying import Part
from cardwright.engine.display import views
from cardwright.engine.errors import IllegalMove, RecordError, UserError
from cardwright.engine.flow import Flow
from cardwright.engine.game import Opening, checked_seed, whole_number
from cardwright.engine.history import ASIDE, CONCESSION, SPEECH, Deed, packed, unpacked
from cardwright.engine.messages import CONCEDED, SAID, Event, Json
from cardwright.engine.moves import aims_at_card, retargeted, same_verb, target_of
from cardwright.engine.resampling import resampled
from cardwright.engine.zones import NOBODY, SPECTATOR, Sight

D = TypeVar("D")

MAX_SPEECH: Final = 2000
NOTHING_TO_UNDO: Final = (
    "There is nothing to take back: a move stands once anyone learns something, chance is used or another player moves."
)
_PLACES_PER_ZONE: Final = 1024
_NO_HISTORY: Final = array("q")
_MOST_RECENT: Final = 48


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Flow[D]):
    """A game extends this with its own fields, and in `__init__` adds its cards and pushes its first steps."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.conceded: list[int] = []  # shared with copies, and so replaced
        self._opening: Opening | None = opening  # None when there is no history
        self._history = _NO_HISTORY  # shared with copies, and so never changed
        self._recent: list[int] = []  # deeds still to join it
        self._speeches: tuple[str, ...] = ()
        self._last_mover = NOBODY
        self._undoable = 0

    def _copy_own_fields(self, other: Part) -> None:
        super()._copy_own_fields(other)
        assert isinstance(other, State)
        self._opening = other._opening
        self._last_mover = other._last_mover
        self._undoable = other._undoable
        self.conceded = other.conceded
        self._speeches = other._speeches
        self._history = other._history
        self._recent = other._recent if other._opening is None else other._recent.copy()

    def moves(self, seat: SupportsIndex) -> list[int]:
        """What this seat may do now. A seat outside `to_act` may have any-time moves."""
        return [self._outward(move) for move in self.legal(self._checked(seat))]

    def play(self, seat: SupportsIndex, move: SupportsIndex) -> None:
        """Make one of `moves(seat)`. Anything else raises IllegalMove and changes nothing."""
        mover = self._checked(seat)
        inner = self._inward(mover, move)
        self._note(mover, self._outward(inner))
        self._learned = False
        self.make(mover, inner)
        if self._learned or self.over:
            self._undoable = 0
        else:
            self._undoable = self._undoable + 1 if mover == self._last_mover else 1
        self._last_mover = mover

    def describe(self, seat: SupportsIndex, move: SupportsIndex) -> str:
        mover = self._checked(seat)
        return views.label(self, mover, self._inward(mover, move))

    def key(self, seat: SupportsIndex, move: SupportsIndex) -> int:
        """What a move means in every world that looks alike: its verb, with a design or a public position."""
        return self.key_of(self._inward(self._checked(seat), move))

    def key_of(self, move: int) -> int:
        if not aims_at_card(move):
            return move
        card = target_of(move)
        zone = self.zone_of(card)
        if zone.sight is not Sight.OPEN:
            return retargeted(move, 2 * self.printed(card).index)
        return retargeted(move, 2 * (zone.index * _PLACES_PER_ZONE + self.cards_in(zone).index(card)) + 1)

    def view(self, seat: SupportsIndex | None) -> Json:
        """The position as this seat sees it, or a spectator for None, as plain JSON data."""
        return views.view(self, None if seat is None else self._checked(seat))

    def log(self, seat: SupportsIndex | None, since: int = 0) -> list[Json]:
        """The events that this seat saw, leaving out its first `since`."""
        bit = 1 << (SPECTATOR if seat is None else self._checked(seat))
        seen = [event for event in self.events() if event.audience & bit]
        return [event.seen_by(bit) for event in seen[since:]]

    def events(self) -> list[Event]:
        """Everything that has happened, whoever saw it. Do not change the list."""
        if self._events is None and self._opening is not None:
            # Events cost time and memory, so none are kept until somebody first asks.
            self._events = self._replayed(self.deeds(), logged=True)._events
        return self._events or []

    def undoable(self, seat: SupportsIndex) -> int:
        """How many of its last moves this seat may take back."""
        return self._undoable if self._checked(seat) == self._last_mover and self._opening is not None else 0

    def undo(self, seat: SupportsIndex) -> None:
        """Take back this seat's last move, unless anyone has since learned something, used chance or moved."""
        deeds = self.deeds()
        if not self.undoable(seat):
            raise IllegalMove(NOTHING_TO_UNDO)
        # What has been said since stays said.
        del deeds[max([index for index, deed in enumerate(deeds) if not deed.text])]
        self._become(self._replayed(deeds, logged=self._events is not None))

    def concede(self, seat: SupportsIndex) -> None:
        """Give up. While two rivals or one teammate remain, the game goes on and the seat must still be played."""
        quitter = self._checked(seat)
        if self.over:
            raise IllegalMove("The game is over.")
        if quitter in self.conceded:
            raise IllegalMove(f"Seat {quitter} has already conceded.")
        self._note(quitter, CONCESSION)
        self._undoable = 0
        self.conceded = [*self.conceded, quitter]
        self.tell(CONCEDED, quitter)
        staying = [other for other in range(self.players) if other not in self.conceded]
        if len(staying) <= (0 if self.game.rules.cooperative else 1):
            self.finish("concession", staying)

    def say(self, seat: SupportsIndex, text: object, aside: bool = False) -> None:
        """Say something, for the log and the record. A game may take it as a story, unless it is an `aside`."""
        speaker = self._checked(seat)
        if not isinstance(text, str) or not text.strip():
            raise UserError("There is nothing to say: give some text.")
        if len(text) > MAX_SPEECH:
            raise UserError(f"That is {len(text)} characters long. The limit is {MAX_SPEECH}.")
        if any(0xD800 <= ord(letter) <= 0xDFFF for letter in text):
            raise UserError("That text is not valid Unicode.")
        if aside:
            self.tell(SAID, speaker, text)
        else:
            self.hear(speaker, text)
        self._note(speaker, ASIDE if aside else SPEECH)
        self._speeches += (text,)
        self._offered_to = NOBODY

    def resample(self, seat: SupportsIndex, seed: object = None) -> Self:
        """A new state that looks the same from this seat, with all that is hidden from it dealt afresh."""
        world: Self = resampled(self, self._checked(seat), digest(f"resample {checked_seed(seed)}"))
        return world

    def record(self) -> str:
        """The whole game so far as JSON text, hidden cards and seed included."""
        return records.write(self.opening(), self.deeds())

    def opening(self) -> Opening:
        if self._opening is None:
            raise RecordError("A resampled state has no history, so it cannot be recorded or undone.")
        return self._opening

    def deeds(self) -> list[Deed]:
        """All that the players have done, in order."""
        self.opening()
        return unpacked([*self._history, *self._recent], list(self._speeches))

    def redo(self, deed: Deed) -> None:
        if deed.move == CONCESSION:
            self.concede(deed.seat)
        elif deed.move <= SPEECH:
            self.say(deed.seat, deed.text, deed.move == ASIDE)
        else:
            self.play(deed.seat, deed.move)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return (records.rebuild, (self.opening(), self.deeds()))

    def _replayed(self, deeds: list[Deed], logged: bool) -> State[Any]:
        opening = self.opening()
        return records.rebuild(Opening(opening.game, opening.seed, opening.first, opening.setup, logged), deeds)

    @final
    def _note(self, seat: int, code: int) -> None:
        if self._opening is not None:
            self._recent.append(packed(seat, code))
            if len(self._recent) == _MOST_RECENT:
                self._history, self._recent = self._history + array("q", self._recent), []

    def _forget_history(self) -> None:
        self._opening = None
        self._history = _NO_HISTORY
        self._recent.clear()
        self._speeches = ()
        self._last_mover = NOBODY
        self._undoable = 0
        self._moves_left = self.game.max_moves

    @final
    def _checked(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.players:
            raise IllegalMove(f"There is no seat {seat!r}: this game has seats 0 to {self.players - 1}.")
        return number

    @final
    def _outward(self, move: int) -> int:
        return retargeted(move, self._handle(target_of(move))) if aims_at_card(move) else move

    @final
    def _inward(self, seat: int, move: object) -> int:
        wanted = whole_number(move)
        legal = self.legal(seat)
        if wanted is not None:
            outer: int = wanted
            for inner in legal:
                if same_verb(inner, outer) and self._outward(inner) == outer:
                    return inner
        if self.over:
            raise IllegalMove("The game is over.")
        if not legal:
            raise IllegalMove(f"Seat {seat} has no move now.")
        raise IllegalMove(f"{move!r} is not one of seat {seat}'s moves now.")
