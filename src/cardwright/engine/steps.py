"""Pending work, as data. Steps are shared between copies of a state, so a step never changes once built.

A step may hold cards, seats, numbers and the effects of public cards, but nothing worked out from a hidden face.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import RulesFault
from cardwright.engine.zones import NO_CARD, NOBODY

if TYPE_CHECKING:
    from cardwright.engine.chance import Rng
    from cardwright.engine.flow import Flow

S = TypeVar("S", bound="Flow[Any]")


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """Runs by itself, and may push further steps with `state.then`."""

    def __init__(self, seat: int = NOBODY, card: int = NO_CARD) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: S, /) -> None:
        raise NotImplementedError

    def is_link(self) -> bool:
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step[S]):
    """Asks its seat for a move.

    A decision with no moves is dropped, which everyone can tell. So when having a move depends on a hidden card,
    offer a pass as well. `prompt` and `doing` may name the step's `{card}` and `{seat}`.
    """

    prompt: ClassVar[str] = "Choose a move."
    doing: ClassVar[str] = "move"  # the others read "Waiting for Ann to move."
    manner: ClassVar[str] = "turn"  # or "window", "consent", "secret": how a table should ask

    def run(self, state: S, /) -> None:
        moves = self.moves(state, self.seat)
        if moves:
            state._ask(self, moves)

    def moves(self, state: S, seat: int, /) -> list[int]:
        raise NotImplementedError

    def choose(self, state: S, seat: int, move: int, /) -> None:
        raise NotImplementedError

    def interruptible(self) -> bool:
        """May any-time moves be made while this is being asked? It is asked again after each."""
        return False

    def allows_calls(self) -> bool:
        """May whoever is asked first call on a card of theirs that is carried out by hand? It is then asked again."""
        return self.interruptible()

    def skips(self, state: S, seat: int, /) -> bool:
        """Inside a shape that asks several seats: do public facts alone leave this one out?"""
        return False

    def prompts(self, state: S, seat: int, move: int, /) -> bool:
        """Is this move worth stopping the seat for? If none is, a table passes a window, or gives a lone answer."""
        return True

    def question(self, state: S, seat: int, /) -> str:
        """The prompt, for a decision whose wording depends on the position."""
        return self.prompt

    def label(self, state: S, seat: int, move: int, /) -> str | None:
        """Better words for a move than its verb's label, such as with its price. `{}` is still the target."""
        return None

    def about(self, state: S, seat: int, /) -> int:
        """The card that the table shows beside the prompt."""
        return self.card

    def picked(self, seat: int, /) -> tuple[int, ...]:
        """The cards that this seat has pointed at so far, for the table to mark."""
        return ()

    def laid_out(self, state: S, seat: int, /) -> list[int]:
        """The cards to choose from. The board lays out those that are not on it already."""
        return []

    def sealed(self, seat: int, /) -> tuple[int, ...]:
        """The moves this seat has made so far in a secret choice."""
        return ()

    def seats(self) -> list[int]:
        return [self.seat]

    def first_seat(self) -> int:
        return self.seats()[0] if self.seat == NOBODY else self.seat

    def voice(self) -> Decision[S]:
        """The decision that supplies the wording. A shape gives the one it wraps."""
        return self

    def redrawn(self, state: S, viewer: int, rng: Rng, /) -> Decision[S]:
        """This decision with whatever it keeps from `viewer` chosen afresh."""
        return self


@mypyc_attr(allow_interpreted_subclasses=True)
class Link(Decision[S]):
    """A later question in a chain, such as where to put the card just picked.

    A chain is private, so only its last move may change the position or log anything: carry the picks in the links.
    A link with one answer is answered at once. A link with none is a fault, because the chain should not have been
    offered. Pushed by a step and not by a move, a link opens a chain in public, so its answers must be public too.
    """

    def run(self, state: S, /) -> None:
        moves = self.moves(state, self.seat)
        if len(moves) > 1:
            self.put(state, moves)
        elif moves:
            self.choose(state, self.seat, moves[0])
        else:
            raise RulesFault(f"A chain was offered that cannot be completed: {type(self).__name__} has no moves.")

    def put(self, state: S, moves: list[int]) -> None:
        """Ask, even if there is only one answer."""
        state._ask(self, moves)
        if state._chaining == self.seat:
            state._floor = self.seat

    def is_link(self) -> bool:
        return True

    def picked(self, seat: int, /) -> tuple[int, ...]:
        return () if self.card == NO_CARD else (self.card,)
