"""The verbs for campaigns and for the Oppressive Forces."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.modifiers import above_zero, more_or_fewer
from cardwright.games.commons.resolution import neutralize
from cardwright.games.commons.vocabulary import CANCELLED, CHOOSE, FORCES, RECALLED, SENT, WAVE_CHANGED
from cardwright.games.commons.words import ENCLOSURE, NEUTRALIZING, PROJECT, RECALLING, RETURNING, SENDING
from cardwright.language.card_verbs import Look
from cardwright.language.cast import Cast, Pick
from cardwright.language.effects import Effect, Targeted
from cardwright.language.english import counted, literal
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection


def campaign(arena: Arena, seat: int, project: int, enclosure: int) -> None:
    arena.attach(project, enclosure)
    arena.tell(SENT, seat, project, enclosure)
    arena.happen(SENDING, seat, project)


class Recall(Targeted):
    def __init__(self, target: Selection) -> None:
        super().__init__(target, "recall", -1, RECALLING, (PROJECT,))

    def can_hit(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        return arena.is_campaigning(card)

    def hit(self, arena: Arena, cast: Cast, card: int, /) -> None:
        arena.happen_to([card], arena.owner(card), RECALLING, RETURNING)
        arena.detach(card)
        arena.tell(RECALLED, arena.owner(card), card)


class Dispatch(Targeted):
    """Sends idle Projects, beyond the turn's limit. Or it `moves` campaigning ones to another Enclosure."""

    def __init__(self, target: Selection, moves: bool = False) -> None:
        super().__init__(target, "move" if moves else "send", 1, SENDING, (PROJECT,))
        self.moves = moves

    def _ways(self, arena: Arena, cast: Cast, card: int) -> list[int]:
        return [each for each in arena.open_campaigns(arena.chooser(cast), card) if each != arena.host_of(card)]

    def can_hit(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        if arena.is_campaigning(card) != self.moves or (arena.exhausted[card] and not self.moves):
            return False
        return len(self._ways(arena, cast, card)) > 0

    def bind(self, scope: Scope, /) -> None:
        super().bind(scope)
        if self.target.random:
            raise PhraseError("A Project that is sent must be chosen.")

    def further_pick(self, arena: Arena, cast: Cast, answered: int, /) -> Pick | None:
        projects = self.aimed_at(arena, cast)
        if answered >= len(projects):
            return None
        words = f"the Enclosure for {literal(arena.design(projects[answered]).name)}"
        pick = Pick(arena.chooser(cast), CHOOSE, self._ways(arena, cast, projects[answered]), words, helps=-1)
        pick.label = "Campaign against {}"
        return pick

    def hit_all(self, arena: Arena, cast: Cast, cards: list[int], /) -> None:
        for project, answer in zip(self.aimed_at(arena, cast), self.further_answers(cast), strict=False):
            if project in cards and answer and answer[0] in self._ways(arena, cast, project):
                campaign(arena, arena.chooser(cast), project, answer[0])

    def said(self) -> str:
        return super().said() + (" to another Enclosure" if self.moves else " to campaign")


class Neutralize(Targeted):
    def __init__(self, target: Selection) -> None:
        super().__init__(target, "neutralize", -1, NEUTRALIZING, (ENCLOSURE,))

    def hit(self, arena: Arena, cast: Cast, card: int, /) -> None:
        neutralize(arena, arena.chooser(cast), card)

    def worth(self) -> float:
        return 5.0


class ForTheTeam(Effect):
    """It is the same whoever does it, so it needs nobody to."""

    def bind(self, scope: Scope, /) -> None:
        pass

    def is_deed(self) -> bool:
        return False


class Cancel(ForTheTeam):
    def __init__(self, says_when: bool = False) -> None:
        super().__init__()
        self._says_when = says_when  # as in "cancel a Crisis", which can only be in answer to one

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return arena.looming_crisis() != NO_CARD

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        crisis = arena.looming_crisis()
        cast.did = crisis != NO_CARD
        if cast.did:
            arena.discard_from_play(crisis)
            arena.tell(CANCELLED, crisis)

    def worth(self) -> float:
        return 3.0

    def said(self) -> str:
        return "cancel the Crisis"


class NextWave(ForTheTeam):
    def __init__(self, amount: int) -> None:
        super().__init__()
        self.amount = above_zero(amount)

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return arena.count(FORCES) > 0

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        if arena.count(FORCES) > 0:
            arena.wave_change += self.amount
            arena.tell(WAVE_CHANGED, "grew" if self.amount > 0 else "shrank", abs(self.amount))

    def worth(self) -> float:
        return -3.0 * self.amount

    def said(self) -> str:
        return f"the next wave has {more_or_fewer(self.amount, 'card')}"


class Escalate(ForTheTeam):
    """Further Oppressive Forces arrive at once, as they would in a wave."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = above_zero(count)

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return arena.count(FORCES) > 0

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        arena.reveal_forces(self.count)

    def worth(self) -> float:
        return -3.0 * self.count

    def said(self) -> str:
        return f"reveal {counted(self.count, 'more Oppressive Force')}"


class Revive(ForTheTeam):
    """The Enclosure arrives as if it had just been revealed."""

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return len(arena.neutralized) > 0

    def apply(self, arena: Arena, cast: Cast, /) -> None:
        cast.did = self.would_act(arena, cast)
        if cast.did:
            enclosure, arena.neutralized = arena.neutralized[-1], arena.neutralized[:-1]
            arena.revive(enclosure)

    def worth(self) -> float:
        return -5.0

    def said(self) -> str:
        return "return the last neutralized Enclosure to play"


class Foresee(Look):
    """A look at the Oppressive Forces, which the whole team shares."""

    def bind(self, scope: Scope, /) -> None:
        super().bind(scope)
        scope.mentions[-1].hidden = False

    def is_deed(self) -> bool:
        return False

    def would_act(self, arena: Arena, cast: Cast, /) -> bool:
        return any(self.target._remembered or not arena.is_public(card) for card in self.candidates(arena, cast))
