"""The words on a card that pick out players."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NOBODY
from cardwright.language.cast import Cast
from cardwright.language.scope import Scope
from cardwright.language.tree import Node

if TYPE_CHECKING:
    from cardwright.language.amounts import Measure


@mypyc_attr(allow_interpreted_subclasses=True)
class Players(Node):
    """With `one`, an effect is about one of `seats`, who is chosen; a condition or a trigger takes any of them."""

    def __init__(self, one: bool = False) -> None:
        self.one = one
        self._each = False  # the words single them out one by one

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        raise NotImplementedError

    def includes(self, state: Any, cast: Cast, seat: int, /) -> bool:
        return seat in self.seats(state, cast)

    def whose(self) -> str:
        return f"{self.said()}'s"

    def whose_together(self) -> str:
        return self.whose()

    def is_third_person(self) -> bool:
        return True

    def is_single(self) -> bool:
        return True

    def side(self) -> int:
        """For bots: 1 for whoever acts, -1 for the others, 0 for either."""
        return 0


class You(Players):
    def __init__(self) -> None:
        super().__init__()

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        return [cast.you]

    def includes(self, state: Any, cast: Cast, seat: int, /) -> bool:
        return seat == cast.you

    def bind(self, scope: Scope, /) -> None:
        scope.need_owner()

    def said(self) -> str:
        return "you"

    def whose(self) -> str:
        return "your"

    def is_third_person(self) -> bool:
        return False

    def side(self) -> int:
        return 1


class They(Players):
    """The player last named. Under "each player ..." that is whoever is `acting`."""

    def __init__(self, acting: bool = False, possessive: bool = False) -> None:
        super().__init__()
        self.acting = acting
        self._possessive = possessive
        self._you = False

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seat = cast.seat if self.acting else cast.them
        return [] if seat == NOBODY else [seat]

    def bind(self, scope: Scope, /) -> None:
        if self.acting or scope.they_act or (self._possessive and (scope.delegated or "them" not in scope.known)):
            self.acting = True
            scope.need_doer()
            self._you = not scope.delegated
        elif scope.they_are_several:
            raise PhraseError("“They” are several players. Say what each does, or name them again.")
        else:
            scope.recall("them", "No player has been named for “they” to mean.")

    def plainest(self) -> Node:
        return You() if self._you else self

    def is_third_person(self) -> bool:
        return not self._you

    def said(self) -> str:
        return "you" if self._you else "that player"

    def whose(self) -> str:
        return "your" if self._you else "their" if self.acting else "that player's"

    def side(self) -> int:
        return 1 if self.acting else -1


class Everyone(Players):
    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seats: list[int] = state.all_players(cast)
        return seats

    def includes(self, state: Any, cast: Cast, seat: int, /) -> bool:
        return seat != NOBODY

    def said(self) -> str:
        return "a player" if self.one else "each player"

    def is_single(self) -> bool:
        return self.one


class Others(Players):
    def __init__(self, one: bool = False) -> None:
        super().__init__(one)
        self._words = "another player" if one else "each other player"
        self._only = False

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seats: list[int] = state.other_players(cast)
        return seats

    def includes(self, state: Any, cast: Cast, seat: int, /) -> bool:
        return seat != cast.seat and seat != NOBODY

    def bind(self, scope: Scope, /) -> None:
        scope.need_doer()
        self._only = scope.language.two_players
        self._words = scope.language.others_said(self.one)

    def said(self) -> str:
        return self._words

    def whose_together(self) -> str:
        return self.whose() if self.is_single() else f"your {self._words.removeprefix('each ')}s'"

    def is_single(self) -> bool:
        return self.one or self._only

    def side(self) -> int:
        return -1


class ActivePlayer(Players):
    def __init__(self) -> None:
        super().__init__()

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seat: int = state.whose_turn()
        return [] if seat == NOBODY else [seat]

    def said(self) -> str:
        return "the active player"


class ItsOwner(Players):
    """The owner of the card last named, as it was when it was named."""

    def __init__(self) -> None:
        super().__init__()
        self.of_this_card = False

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seat = cast.you if self.of_this_card else cast.its_owner
        return [] if seat == NOBODY else [seat]

    def bind(self, scope: Scope, /) -> None:
        self.of_this_card = scope.referent((), True, False) is None
        if self.of_this_card:
            scope.need_owner()

    def said(self) -> str:
        return "its owner"


class Foremost(Players):
    """One of those with the most of something or, if `sign` is -1, the fewest."""

    def __init__(self, sign: int, measure: Measure) -> None:
        super().__init__(True)
        self.sign = sign
        self.measure = measure

    def seats(self, state: Any, cast: Cast, /) -> list[int]:
        seats: list[int] = state.all_players(cast)
        scores = [self.sign * self.measure.of_seat(state, cast, seat) for seat in seats]
        best = max(scores)
        return [seat for place, seat in enumerate(seats) if scores[place] == best]

    def bind(self, scope: Scope, /) -> None:
        self.measure.bind(scope)

    def said(self) -> str:
        return f"the player with the {'most' if self.sign > 0 else 'fewest'} {self.measure.things()}"
