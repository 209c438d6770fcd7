"""A run of effects as one card carries them out, and a card being played with its targets."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.effects import Attach, Cast, Effect, Lasting, Targeted
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.targets import Condition, Exists, Reach
from cardwright.games.culturecapital.vocabulary import CHOOSE, Duration, Kind

MOST_INSTRUCTIONS: Final = 4
MOST_PICKS: Final = 3
_THE_HOST: Final = -1


class Instruction:
    phrase: ClassVar[str] = "[if {condition},] {effect} [{brief:this_round}]"

    def __init__(self, effect: Effect, condition: Condition | None = None, brief: bool = False) -> None:
        self.effect = effect
        self.condition = condition
        self.brief = brief
        if brief and not isinstance(effect, Lasting):
            raise PhraseError("it happens once, so “this round” means nothing")
        if condition is not None and isinstance(effect, Attach):
            raise PhraseError("attaching cannot have a condition")


class Clause:
    """An instruction in its script: where its picks begin, and which pick "it" means."""

    def __init__(self, instruction: Instruction, first_pick: int, named_pick: int) -> None:
        self.effect = instruction.effect
        self.condition = instruction.condition
        self.brief = instruction.brief
        self.first_pick = first_pick
        self.named_pick = named_pick


class Script:
    """For an ability, `host` is the type of card that its Strategy is attached to."""

    def __init__(self, instructions: list[Instruction], host: Kind | None = None) -> None:
        self.clauses: list[Clause] = []
        self.askers: list[Clause] = []  # for each pick, the clause that asks for it
        named, named_pick = host, _THE_HOST
        for instruction in instructions:
            effect = instruction.effect
            _check_subjects(effect, named)
            if isinstance(instruction.condition, Exists):
                instruction.condition.target.check()
            clause = Clause(instruction, len(self.askers), named_pick)
            if isinstance(effect, Targeted) and effect.target.reach is Reach.ONE:
                named, named_pick = effect.target.kind, len(self.askers)
            self.clauses.append(clause)
            self.askers += [clause] * len(effect.asks)
        effects = [clause.effect for clause in self.clauses]
        self.attaches = bool(effects) and isinstance(effects[0], Attach)
        if any(isinstance(effect, Attach) for effect in effects[1:]):
            raise PhraseError("“Attach to” comes first, and only once.")
        if len(instructions) > MOST_INSTRUCTIONS or len(self.askers) > MOST_PICKS:
            raise PhraseError(f"A card does at most {MOST_INSTRUCTIONS} things and makes {MOST_PICKS} choices.")


def _check_subjects(effect: Effect, named: Kind | None) -> None:
    for target, suits in effect.subjects:
        target.check()
        kind = target.kind
        if target.reach is Reach.SAME:
            if named is None or (kind is not None and kind is not named):
                raise PhraseError(f"No {'card' if kind is None else kind.value} has been chosen for “it” to mean.")
            kind = named
        if kind is not None and kind not in suits:
            wanted = listed([each.value for each in suits], "or")
            raise PhraseError(f"It names a {kind.value} where only a {wanted} makes sense.")


class Play:
    """A Fact or Strategy being played, or an ability being used, with the picks made so far."""

    def __init__(self, seat: int, card: int, script: Script, picks: tuple[int, ...] = ()) -> None:
        self.seat = seat
        self.card = card
        self.script = script
        self.picks = picks

    def with_pick(self, pick: int) -> Play:
        return Play(self.seat, self.card, self.script, self.picks + (pick,))

    def aimed(self) -> bool:
        return len(self.picks) == len(self.script.askers)

    def asker(self) -> Clause:
        return self.script.askers[len(self.picks)]

    def cast(self, sector: Sector, clause: Clause) -> Cast:
        named = sector.host_of(self.card) if clause.named_pick == _THE_HOST else self.picks[clause.named_pick]
        picks = self.picks and self.picks[clause.first_pick : clause.first_pick + len(clause.effect.asks)]
        brief = clause.brief or sector.design(self.card).duration is Duration.ROUND
        return Cast(self.seat, self.card, named, picks, brief)

    def legal(self, sector: Sector) -> bool:
        """K-64: it needs a target for everything that it names."""
        for clause in self.script.clauses:
            if not clause.effect.possible(sector, self.seat):
                return False
        return self._completable(sector)

    def options(self, sector: Sector) -> list[int]:
        """The next picks that leave a target for all the rest."""
        if len(self.picks) + 1 == len(self.script.askers):
            return self._candidates(sector)
        return [pick for pick in self._candidates(sector) if self.with_pick(pick)._completable(sector)]

    def _candidates(self, sector: Sector) -> list[int]:
        clause = self.asker()
        return clause.effect.options(sector, self.cast(sector, clause))

    def _completable(self, sector: Sector) -> bool:
        if self.aimed():
            return True
        last = len(self.picks) + 1 == len(self.script.askers)
        return any(last or self.with_pick(pick)._completable(sector) for pick in self._candidates(sector))

    def still_aimed(self, sector: Sector, clause: Clause) -> bool:
        """Answers may have taken a target away since it was picked."""
        cast = self.cast(sector, clause)
        for place, pick in enumerate(cast.picks):
            if pick not in clause.effect.options(sector, cast.with_picks(cast.picks[:place])):
                return False
        return clause.effect.possible(sector, self.seat)

    def cards_picked(self) -> list[int]:
        askers = self.script.askers
        return [pick for place, pick in enumerate(self.picks) if askers[place].effect.verb is CHOOSE]

    def first_target(self) -> int:
        cards = self.cards_picked()
        return cards[0] if cards else NO_CARD
