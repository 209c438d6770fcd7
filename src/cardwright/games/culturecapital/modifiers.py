"""The ways of bending a rule that only this game has."""

from __future__ import annotations

from typing import Final

from cardwright.engine.errors import PhraseError
from cardwright.games.culturecapital.relations import keyword_named
from cardwright.games.culturecapital.words import COMPANY, PROJECT
from cardwright.language.english import agreeing, counted
from cardwright.language.lasting import Modifier
from cardwright.language.players import You
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection

KEYWORDS: Final = "keywords"
ROOM: Final = "room"
REFUSING: Final = "refuses Projects"
KEEPING: Final = "keeps Grants"
PROTECTION: Final = "protection"
BADGE: Final = "badge"
TIES: Final = "ties"
BOOSTS: Final = "boosts"
SURE_ROLLS: Final = "sure rolls"
BETTER_ROLLS: Final = "better rolls"
WORSE_ROLLS: Final = "worse rolls"


class ExtraKeyword(Modifier):
    """With no `keyword`, it is the one that the card's player has named."""

    def __init__(self, cards: Selection, keyword: str = "") -> None:
        super().__init__(KEYWORDS, cards, only=(PROJECT,))
        self.keyword = keyword_named(keyword)

    def bind(self, scope: Scope, /) -> None:
        if not self.keyword and "keyword" not in scope.known:
            raise PhraseError("No keyword has been named for “that keyword” to mean.")

    def said(self) -> str:
        what = f"the keyword {self.keyword}" if self.keyword else "that keyword"
        return f"{self.subject()} {agreeing('gain', self.is_singular())} {what}"


class ExtraRoom(Modifier):
    def __init__(self, cards: Selection, amount: int = 1) -> None:
        super().__init__(ROOM, cards, only=(COMPANY,))
        self.amount = amount
        if amount < 1:
            raise PhraseError("0 changes nothing")

    def said(self) -> str:
        return f"{self.subject()} may hold {counted(self.amount, 'more Project')}"


class Refuses(Modifier):
    """The Companies cannot take on Projects that are printed like these."""

    def __init__(self, cards: Selection, projects: Selection) -> None:
        super().__init__(REFUSING, cards, None, -1, (COMPANY,))
        self.projects = projects

    def said(self) -> str:
        return f"{self.subject()} cannot produce {self.projects.things()}"


class KeepsGrants(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(KEEPING, cards, only=(COMPANY,))

    def said(self) -> str:
        return f"{self.subject()} {agreeing('keep', self.is_singular())} the Grants of a sacrificed Project"


class Protection(Modifier):
    def __init__(self, cards: Selection, once: bool = True) -> None:
        super().__init__(PROTECTION, cards, only=(COMPANY,))
        self.once = once

    def said(self) -> str:
        words = f"{self.subject()} {agreeing('survive', self.is_singular())} a Project's defeat"
        return words + ", once" if self.once else words


class WinsTies(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(TIES, cards, only=(PROJECT,))

    def said(self) -> str:
        return f"{self.subject()} {agreeing('win', self.is_singular())} ties"


class Boosting(Modifier):
    """The Projects' boosts count this many times over, from their Company, their Community, or both."""

    def __init__(self, cards: Selection, factor: int, giver: str = "") -> None:
        super().__init__(BOOSTS, cards, None, 1 if factor else -1, (PROJECT,))
        self.factor = factor
        self.giver = giver

    def said(self) -> str:
        boosts = f"{'double' if self.factor else 'no'} {self.giver} boosts"
        return f"{self.subject()} {agreeing('get', self.is_singular())} {boosts}"


class TakesBadge(Modifier):
    def __init__(self) -> None:
        super().__init__(BADGE, None, You())

    def said(self) -> str:
        return "take the Leader Badge at the end of the round"


class GrantLuck(Modifier):
    """A Company's Grant rolls are "sure", or the "better" or "worse" of two."""

    def __init__(self, cards: Selection, luck: str) -> None:
        super().__init__(f"{luck} rolls", cards, None, -1 if luck == "worse" else 1, (COMPANY,))
        self.luck = luck

    def said(self) -> str:
        one = self.is_singular()
        if self.luck == "sure":
            return f"{self.subject()} automatically {agreeing('succeed', one)} on Grant rolls"
        return f"{self.subject()} {agreeing('roll', one)} twice for Grants, keeping the {self.luck} result"
