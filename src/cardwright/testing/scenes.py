"""For rule tests: set a position with a few cards of the test's own, then play through the public moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.box import Box
from cardwright.engine.designs import CardSet, Design
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game
from cardwright.engine.steps import Step
from cardwright.engine.whereabouts import IN_SIGHT
from cardwright.engine.zones import NOBODY, Zone

F = TypeVar("F", bound=Callable[..., Any])


def rule(*ids: str) -> Callable[[F], F]:
    """Name the rules and worked examples of a game's manual that a test proves."""

    def mark(test: F) -> F:
        test.rules = ids  # type: ignore[attr-defined]
        return test

    return mark


class Scene:
    """A game whose position may be arranged by hand. It keeps a log but no history, so it cannot be recorded."""

    def __init__(self, game: Game, seed: int = 0, first: int | None = 0, setup: object = None) -> None:
        cards = CardSet(game.cards.designs.copy(), game.cards.sheet)
        self.state: Any = Game(game.rules, cards, game.players, game.options, game.revision).start(seed, first, setup)
        self.state.log(None)
        self.state._forget_history()

    def design(self, **cells: object) -> Any:
        """A new design, from the cells that its row would have."""
        game = self.state.game
        schema: Schema[Any] = game.rules.cards
        place = len(game.cards.designs)
        row = Row({"id": f"test-{place}"} | {name: str(cell) for name, cell in cells.items()}, place)
        design = schema.design(row)
        if row.problems:
            raise CardError(*[f"test, column {column}: {what} {hint}" for column, what, hint in row.problems])
        game.cards.designs.append(design)
        game.cards.backs.setdefault(design.back, len(game.cards.backs))
        self.state._has_calls |= design.by_hand
        return design

    def starter(self, name: str) -> Any:
        """The design of this name or id in the card set."""
        return next(design for design in self.state.game.cards.designs if name in (design.name, design.id))

    def put(self, design: Design, zone: Zone, source: Zone) -> int:
        """Turn the bottom card of the pile `source` into this design, and put it on top of `zone`."""
        state = self.state
        card: int = state.cards_in(source)[0]
        state.reveal(card)
        state._own_trail().add([design], IN_SIGHT)
        designs = state._box.designs.copy()
        designs[card] = design
        state._box = Box(designs, state._box.identities, state._box.origins)
        state._forget(card)
        state.move(card, zone)
        return card

    def bury(self, zone: Zone, pile: Zone) -> None:
        """Put all of a zone's cards at the bottom of a pile, unseen."""
        for card in self.state.cards_in(zone).copy():
            self.state.move(card, pile)
            self.state._forget(card, but_for=pile.audience)
            cards = self.state._to_change(pile)
            cards.insert(0, cards.pop())

    def resume(self, *steps: Step[Any]) -> None:
        """Go on from these steps, in place of all that was pending."""
        self.state._agenda.clear()
        self.state._asking = None
        self.state._floor = NOBODY
        self.state.then(*steps)
        self.state._settle()

    def labels(self, seat: int) -> list[str]:
        self.state._offered_to = NOBODY  # the test may have moved cards since the question was put
        return [self.state.describe(seat, move) for move in self.state.moves(seat)]

    def can(self, seat: int, words: str) -> bool:
        return any(words in label for label in self.labels(seat))

    def play(self, seat: int, *chain: str) -> None:
        """Make each move in turn, named by its label or by words that only its label has."""
        for words in chain:
            labels = self.labels(seat)
            fitting = [words] if words in labels else sorted({label for label in labels if words in label})
            if len(fitting) != 1:
                raise AssertionError(f"{words!r} names {len(fitting)} of seat {seat}'s moves, which are {labels}")
            self.state.play(seat, self.state.moves(seat)[labels.index(fitting[0])])

    def names(self, zone: Zone) -> list[str]:
        return [self.state.design(card).name for card in self.state.cards_in(zone)]

    def story(self, seat: int | None) -> str:
        """The log as this seat reads it."""
        narrator = Narrator(self.state.players, seat)
        return "\n".join(narrator.sentence(self.state.game.rules.messages, event) for event in self.state.log(seat))
