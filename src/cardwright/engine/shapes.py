"""The shapes of asking that many games share. For "each player in turn", see `State.each_in_turn`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar

from mypy_extensions import mypyc_attr

from cardwright.engine.chance import Rng
from cardwright.engine.messages import ALLOWED, PASSED, REFUSED
from cardwright.engine.moves import ALLOW, DONE, PASS, REFUSE, Verb, aims_at_card, target_of
from cardwright.engine.steps import Decision, Link, Step
from cardwright.engine.zones import NO_CARD

if TYPE_CHECKING:
    from cardwright.engine.flow import Flow

S = TypeVar("S", bound="Flow[Any]")


_JUST_PASS: Final = [PASS.move]


def _or_pass(moves: list[int]) -> list[int]:
    return moves + _JUST_PASS if moves else _JUST_PASS


class UntilAllPass(Decision[S]):
    """Round and round from `seat`, each takes one `go` or passes.

    It ends when all have passed in succession. With `final`, whoever passes is out for good.
    """

    def __init__(self, go: Decision[S], seat: int, final: bool = False, passed: int = 0) -> None:
        super().__init__(seat)
        self.go = go
        self.final = final
        self.passed = passed

    def has_passed(self, seat: int) -> bool:
        return self.passed >> seat & 1 == 1

    def run(self, state: S, /) -> None:
        if self.go.skips(state, self.seat):
            self._go_on(state, self.passed | 1 << self.seat)
        else:
            state._ask_later(self)  # there is always the pass, and a bot that looks ahead never needs the rest

    def moves(self, state: S, seat: int, /) -> list[int]:
        return _or_pass(self.go.moves(state, seat))

    def choose(self, state: S, seat: int, move: int, /) -> None:
        if move == PASS.move:
            state.tell(PASSED, seat)
            self._go_on(state, self.passed | 1 << seat)
        else:
            self._go_on(state, self.passed if self.final else 0)
            self.go.choose(state, seat, move)

    def _go_on(self, state: S, passed: int) -> None:
        seat = self.seat
        for _ in range(state.players):
            seat = state.left_of(seat)
            if passed >> seat & 1 == 0:
                state.then(UntilAllPass(self.go, seat, self.final, passed))
                return

    def interruptible(self) -> bool:
        return self.go.interruptible()

    def allows_calls(self) -> bool:
        return self.go.allows_calls()

    def voice(self) -> Decision[S]:
        return self.go


class Window(Step[S]):
    """Everyone may `answer` at once, listed from `seat`. It closes when all have passed since the last answer.

    Passes are not logged, and no view says whom a window is waiting for.
    """

    def __init__(self, answer: Decision[S], seat: int) -> None:
        super().__init__(seat)
        self.answer = answer

    def run(self, state: S, /) -> None:
        asked = [seat for seat in state.in_turn(self.seat) if not self.answer.skips(state, seat)]
        if asked:
            state._ask_later(_OpenWindow(self, asked))


class _OpenWindow(Decision[S]):
    manner: ClassVar[str] = "window"

    def __init__(self, window: Window[S], waiting: list[int]) -> None:
        super().__init__()
        self.window = window
        self.waiting = waiting

    def run(self, state: S, /) -> None:
        state._ask_later(self)

    def seats(self) -> list[int]:
        return self.waiting

    def moves(self, state: S, seat: int, /) -> list[int]:
        return _or_pass(self.window.answer.moves(state, seat))

    def choose(self, state: S, seat: int, move: int, /) -> None:
        if move != PASS.move:
            state.then(self.window)
            self.window.answer.choose(state, seat, move)
        elif len(self.waiting) > 1:
            state._ask_later(_OpenWindow(self.window, [other for other in self.waiting if other != seat]))

    def allows_calls(self) -> bool:
        return self.window.answer.allows_calls()

    def voice(self) -> Decision[S]:
        return self.window.answer


@mypyc_attr(allow_interpreted_subclasses=True)
class ChooseCards(Decision[S]):
    """Pick between `least` and `most` cards, one at a time and in an order that is kept. Fewer if there are no more."""

    def __init__(self, seat: int, verb: Verb, least: int, most: int, card: int = NO_CARD) -> None:
        super().__init__(seat, card)
        self.verb = verb
        self.least = least
        self.most = most

    def candidates(self, state: S, /) -> list[int]:
        raise NotImplementedError

    def chosen(self, state: S, cards: tuple[int, ...], /) -> None:
        raise NotImplementedError

    def run(self, state: S, /) -> None:
        if self.most > 0 and self.candidates(state):
            state._ask(self, self.moves(state, self.seat))
        else:
            self.chosen(state, ())

    def moves(self, state: S, seat: int, /) -> list[int]:
        return self._moves_after(state, ())

    def choose(self, state: S, seat: int, move: int, /) -> None:
        self._take(state, (), move)

    def privately(self) -> Link[S]:
        """The same choice as a link, for use inside a chain."""
        return _MoreCards(self, ())

    def _moves_after(self, state: S, picks: tuple[int, ...]) -> list[int]:
        moves = [self.verb.on(card) for card in self.candidates(state) if not picks or card not in picks]
        if len(picks) >= self.least or not moves:
            moves.append(DONE.move)
        return moves

    def _take(self, state: S, picks: tuple[int, ...], move: int) -> None:
        if move != DONE.move:
            picks = (*picks, target_of(move))
            if len(picks) < self.most:
                state.then(_MoreCards(self, picks))
                return
        self.chosen(state, picks)


class _MoreCards(Link[S]):
    def __init__(self, choice: ChooseCards[S], picks: tuple[int, ...]) -> None:
        super().__init__(choice.seat, choice.card)
        self.choice = choice
        self.picks = picks

    def moves(self, state: S, seat: int, /) -> list[int]:
        return self.choice._moves_after(state, self.picks)

    def choose(self, state: S, seat: int, move: int, /) -> None:
        self.choice._take(state, self.picks, move)

    def picked(self, seat: int, /) -> tuple[int, ...]:
        return self.picks if self.card == NO_CARD else (self.card, *self.picks)

    def voice(self) -> Decision[S]:
        return self.choice


@mypyc_attr(allow_interpreted_subclasses=True)
class SecretChoice(Decision[S]):
    """Everyone chooses at once, each by a short series of moves that stay sealed until all have finished."""

    def options(self, state: S, seat: int, picks: tuple[int, ...], /) -> list[int]:
        """The next moves after `picks`; none means finished. Whether there is a first must follow from public facts."""
        raise NotImplementedError

    def reveal(self, state: S, picks: list[tuple[int, ...]], /) -> None:
        """Carry out the choices, given by seat."""
        raise NotImplementedError

    def run(self, state: S, /) -> None:
        waiting = [seat for seat in state.in_turn(max(self.seat, 0)) if self.options(state, seat, ())]
        nothing_yet: tuple[int, ...] = ()
        state.then(_Sealing(self, [nothing_yet] * state.players, waiting))


class _Sealing(Decision[S]):
    manner: ClassVar[str] = "secret"

    def __init__(self, choice: SecretChoice[S], picks: list[tuple[int, ...]], waiting: list[int]) -> None:
        super().__init__()
        self.choice = choice
        self.picks = picks
        self.waiting = waiting

    def run(self, state: S, /) -> None:
        if self.waiting:
            state._ask_later(self)
        else:
            state._learned = True
            self.choice.reveal(state, self.picks)

    def seats(self) -> list[int]:
        return self.waiting

    def moves(self, state: S, seat: int, /) -> list[int]:
        return self.choice.options(state, seat, self.picks[seat])

    def choose(self, state: S, seat: int, move: int, /) -> None:
        picks = self.picks.copy()
        picks[seat] = (*picks[seat], move)
        options = self.choice.options(state, seat, picks[seat])
        while len(options) == 1:
            picks[seat] = (*picks[seat], options[0])
            options = self.choice.options(state, seat, picks[seat])
        state.then(_Sealing(self.choice, picks, [other for other in self.waiting if options or other != seat]))

    def sealed(self, seat: int, /) -> tuple[int, ...]:
        return self.picks[seat]

    def picked(self, seat: int, /) -> tuple[int, ...]:
        last = self.picks[seat][-1:] if seat in self.waiting else ()
        return tuple(target_of(move) for move in last if aims_at_card(move))

    def voice(self) -> Decision[S]:
        return self.choice

    def redrawn(self, state: S, viewer: int, rng: Rng, /) -> Decision[S]:
        picks = self.picks.copy()
        for seat in range(state.players):
            if seat != viewer:
                picks[seat] = () if seat in self.waiting else self._any_choice(state, seat, rng)
        return _Sealing(self.choice, picks, self.waiting)

    def _any_choice(self, state: S, seat: int, rng: Rng) -> tuple[int, ...]:
        picks: tuple[int, ...] = ()
        while options := self.choice.options(state, seat, picks):
            picks = (*picks, rng.pick(options))
        return picks


@mypyc_attr(allow_interpreted_subclasses=True)
class Consent(Decision[S]):
    """`seat` allows or refuses what `asker` wants to do with their cards. A table may answer for them."""

    prompt: ClassVar[str] = "Do you allow it?"
    doing: ClassVar[str] = "answer a request"
    manner: ClassVar[str] = "consent"

    def __init__(self, seat: int, asker: int, card: int = NO_CARD) -> None:
        super().__init__(seat, card)
        self.asker = asker

    def allowed(self, state: S, /) -> None:
        raise NotImplementedError

    def refused(self, state: S, /) -> None:
        raise NotImplementedError

    def moves(self, state: S, seat: int, /) -> list[int]:
        return [ALLOW.move, REFUSE.move]

    def choose(self, state: S, seat: int, move: int, /) -> None:
        if move == ALLOW.move:
            state.tell(ALLOWED, seat, self.asker)
            self.allowed(state)
        else:
            state.tell(REFUSED, seat, self.asker)
            self.refused(state)


class CarryOut(Step[S]):
    """Calls `effect.apply(state, seat)` when its turn comes, so that one effect's choices precede the next effect."""

    def __init__(self, effect: Any, seat: int) -> None:
        super().__init__(seat)
        self.effect = effect

    def run(self, state: S, /) -> None:
        self.effect.apply(state, self.seat)
