"""The kinds of paragraph that only this game's cards have."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.games.culturecapital.relations import Unlike
from cardwright.games.culturecapital.vocabulary import Timing
from cardwright.games.culturecapital.words import PROJECT, THIS_ROUND
from cardwright.language.abilities import Ability, Activated, Limit
from cardwright.language.effects import Effect
from cardwright.language.scope import Scope
from cardwright.language.selections import Ref, Selection


class Timed(Activated):
    """`moments` are the windows at which it prompts. Unless it says otherwise, it is used once a round (K-70)."""

    def __init__(self, limit: Limit | None, moments: tuple[Timing, ...] = (), costs: tuple[Effect, ...] = ()) -> None:
        super().__init__(costs, limit)
        self.moments = moments
        self._runs_on = False  # headed "action", it takes in the sentences that follow

    def bind(self, scope: Scope, /) -> None:
        self.limit = self.limit or Limit(1, THIS_ROUND)
        super().bind(scope)

    def heading(self) -> str:
        windows = " or ".join([each.value for each in self.moments])
        return f"{windows}, action: " if windows else super().heading()


class Fleeting(Ability):
    def said(self) -> str:
        return "discard this card after the contest"


class Sure(Ability):
    def said(self) -> str:
        return "this card cannot be cancelled"


class PlayedOn(Ability):
    """Which of the Projects in the contest a Fact may be played on or, if `barred`, may not."""

    def __init__(self, cards: Selection, barred: bool = False) -> None:
        super().__init__()
        self.barred = barred
        self.cards = cards.twin()
        self.cards.count = 1
        if cards.nouns != (PROJECT,) or cards.ref is not Ref.NONE or cards.place is not None or cards.random:
            raise PhraseError("a Fact is played on a Project")

    def hosts(self) -> Selection:
        if not self.barred:
            return self.cards
        hosts = Selection(1, nouns=(PROJECT,))
        hosts.traits = (Unlike(self.cards),)
        return hosts

    def bind(self, scope: Scope, /) -> None:
        self.cards.refer(scope, True)
        self.cards.bind_words(scope)

    def said(self) -> str:
        if self.barred:
            return f"this card cannot be played on {self.cards.said()}"
        return f"play this card only on {self.cards.said()}"
