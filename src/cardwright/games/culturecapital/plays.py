"""Playing Facts and Strategies: aiming them, the windows for answers, and what they do (K-63 to K-70)."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import target_of
from cardwright.engine.shapes import Window
from cardwright.engine.steps import Decision, Link, Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.culturecapital.effects import DrawCards
from cardwright.games.culturecapital.scripts import Clause, Play
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import (
    COMPANIES,
    DISCARD,
    DISCARDED,
    FACTS,
    FIZZLED,
    HAND,
    LETTERS,
    PENDING,
    PLAY,
    PLAYED,
    PLAYED_ON,
    STRATEGIES,
    SWUNG,
    TOOK_EFFECT,
    USE,
    USED,
    Duration,
    Kind,
    Moment,
    figure,
    signed,
)

PLAYING: Final = 0
USING: Final = 1
_AIMS_TRIED: Final = 200


def intended(sector: Sector, seat: int, move: int) -> Play:
    """What a PLAY or USE move sets out to do."""
    card = target_of(move)
    design = sector.design(card)
    ability = design.ability
    return Play(seat, card, ability if ability is not None and USE.matches(move) else design.script)


def unplayed(sector: Sector, card: int) -> bool:
    """K-70: a card that comes back through a reshuffle waits for the next round."""
    return sector.times_used(card, PLAYING) == 0


def playable(sector: Sector, seat: int, card: int) -> bool:
    return unplayed(sector, card) and Play(seat, card, sector.design(card).script).legal(sector)


def unused_ability(sector: Sector, card: int) -> bool:
    return sector.design(card).ability is not None and sector.times_used(card, USING) == 0


def strategy_moves(sector: Sector, seat: int, moment: Moment | None = None) -> list[int]:
    """Every Strategy that the seat could play or use now, or only those whose timing names this window."""
    moves: list[int] = []
    for card in sector.cards_in(HAND[seat]):
        design = sector.design(card)
        wanted = design.kind is Kind.STRATEGY and (moment is None or moment in design.timing)
        if wanted and playable(sector, seat, card):
            moves.append(PLAY.on(card))
    for card in sector.cards_in(STRATEGIES[seat]):
        wanted = unused_ability(sector, card) and (moment is None or moment in sector.design(card).ability_timing)
        if wanted and intended(sector, seat, USE.on(card)).legal(sector):
            moves.append(USE.on(card))
    return moves


def go_on_aiming(sector: Sector, play: Play) -> None:
    if not play.aimed():
        sector.then(Pick(play))
    elif play.script is sector.design(play.card).ability:
        sector.note_use(play.card, USING)
        sector.tell(USED, play.seat, play.card)
        sector.then(*[CarryOut(play, clause) for clause in play.script.clauses], ShedExcess())
    else:
        announce(sector, play)
        sector.then(Window(Answer(Moment.ANSWER_CARD, play), sector.leader), Resolve(play))


def announce(sector: Sector, play: Play) -> None:
    sector.note_use(play.card, PLAYING)
    sector.move(play.card, PENDING)
    sector.plays.append(play)
    target = play.first_target()
    if target == NO_CARD:
        sector.tell(PLAYED, play.seat, play.card)
    else:
        sector.tell(PLAYED_ON, play.seat, play.card, target)


class Pick(Link[Sector]):
    doing: ClassVar[str] = "choose a target"

    def __init__(self, play: Play) -> None:
        super().__init__(play.seat, play.card)
        self.play = play

    def moves(self, sector: Sector, seat: int) -> list[int]:
        verb = self.play.asker().effect.verb
        return [verb.on(pick) for pick in self.play.options(sector)]

    def question(self, sector: Sector, seat: int) -> str:
        clause = self.play.asker()
        if sector.design(self.card).kind is Kind.FACT:
            return "{card}: choose the Project that it is about."
        return f"{{card}}: choose {clause.effect.asks[len(self.play.picks) - clause.first_pick]}."

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        go_on_aiming(sector, self.play.with_pick(target_of(move)))

    def picked(self, seat: int) -> tuple[int, ...]:
        return (self.card, *self.play.cards_picked())


def _result_so_far(sector: Sector) -> list[int]:
    """All that decides the roll that is waiting to count or, with none, the contest under way."""
    die = sector.die
    if die is None:
        return [
            number
            for project in sector.contenders(sector.letter)
            for number in (
                project,
                sector.value(project, sector.contested()),
                sector.protector(sector.host_of(project)),
            )
        ]
    if sector.design(die.card).kind is Kind.FACT:
        return []
    succeeds = die.face <= sector.grant_power(sector.host_of(die.card)) and not sector.frozen(die.card)
    return [die.card] if succeeds else []


def could_change_result(sector: Sector, play: Play, tries: int) -> bool:
    """Try it on a copy. With more than `tries` ways to aim it, assume so."""
    if not play.aimed():
        picks = play.options(sector)
        if len(picks) > tries:
            return True
        return any(could_change_result(sector, play.with_pick(pick), tries // len(picks)) for pick in picks)
    draws = any(isinstance(clause.effect, DrawCards) for clause in play.script.clauses)
    if draws and sector.die is None and sector.in_fact_round(play.seat):
        return True
    world = sector.copy()
    for clause in play.script.clauses:
        CarryOut(play, clause).run(world)
    return _result_so_far(world) != _result_so_far(sector)


def window(sector: Sector, moment: Moment) -> Step[Sector]:
    return Window(Answer(moment), sector.leader)


class Answer(Decision[Sector]):
    """What a seat may do in a window. `play` is the card that the window is for, if there is one."""

    def __init__(self, moment: Moment, play: Play | None = None) -> None:
        super().__init__(NOBODY if play is None else play.seat, NO_CARD if play is None else play.card)
        self.moment = moment
        self.play = play

    def skips(self, sector: Sector, seat: int) -> bool:
        if self.play is not None and self.play not in sector.plays:
            return True
        if self.moment is Moment.AFTER_ROLL and sector.die is None:
            return True
        in_force = sector.cards_in(STRATEGIES[seat])
        return not (sector.holds(seat, Kind.STRATEGY) or any(unused_ability(sector, card) for card in in_force))

    def moves(self, sector: Sector, seat: int) -> list[int]:
        if sector.timing_limits_play and not strategy_moves(sector, seat, self.moment):
            return []
        return strategy_moves(sector, seat)

    def prompts(self, sector: Sector, seat: int, move: int) -> bool:
        """K-67. Nobody is stopped to answer their own card."""
        if seat == self.seat:
            return False
        if move in strategy_moves(sector, seat, self.moment):
            return True
        at_stake = self.moment is Moment.BEFORE_RESULT or self.moment is Moment.AFTER_ROLL
        return at_stake and could_change_result(sector, intended(sector, seat, move), _AIMS_TRIED)

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        go_on_aiming(sector, intended(sector, seat, move))

    def question(self, sector: Sector, seat: int) -> str:
        moment, die = self.moment, sector.die
        if moment is Moment.ANSWER_CARD:
            return "{seat} played {card}: answer it with a Strategy, or pass."
        if moment is Moment.AFTER_ROLL and die is not None:
            occasion = f"before the {die.face} rolled for {sector.design(die.card).name} counts"
        elif moment is Moment.BEFORE_RESULT:
            occasion = f"before contest {LETTERS[sector.letter]} is decided"
        elif moment is Moment.AFTER_REVEAL:
            occasion = "before the contests begin"
        else:
            occasion = "before the Grant rolls" if moment is Moment.BEFORE_GRANTS else "before Priorities are chosen"
        return f"Play a Strategy {occasion}, or pass."


class Resolve(Step[Sector]):
    def __init__(self, play: Play) -> None:
        super().__init__(play.seat, play.card)
        self.play = play

    def run(self, sector: Sector) -> None:
        play = self.play
        if not take_up(sector, play):
            return
        if sector.design(play.card).kind is Kind.FACT:
            attach_fact(sector, play)
            if sector.design(play.card).outcomes:
                sector.throw(play.seat, play.card)
                sector.then(window(sector, Moment.AFTER_ROLL), CountFactRoll())
        else:
            sector.then(*[CarryOut(play, clause) for clause in play.script.clauses], PutAway(play), ShedExcess())


def take_up(sector: Sector, play: Play) -> bool:
    """The answers are over. Is the card still there, and has it something to be attached to if it needs that?"""
    if play not in sector.plays:
        return False
    sector.plays.remove(play)
    if play.script.attaches and not play.still_aimed(sector, play.script.clauses[0]):
        sector.tell(FIZZLED, play.card)
        sector.discard(play.card)
        return False
    return True


def attach_fact(sector: Sector, play: Play) -> None:
    sector.move(play.card, FACTS)
    sector.attach(play.card, play.picks[0])
    design = sector.design(play.card)
    if not design.outcomes:
        fix_swing(sector, play.card, design.value)


def fix_swing(sector: Sector, fact: int, amount: int) -> None:
    project = sector.host_of(fact)
    sector.swings[fact] = amount
    community = sector.contested() if sector.competing(project) else NO_CARD
    sector.tell(SWUNG, fact, project, signed(amount), figure(sector.value(project, community)))


class CountFactRoll(Step[Sector]):
    def run(self, sector: Sector) -> None:
        die = sector.die
        if die is not None:
            sector.die = None
            fix_swing(sector, die.card, sector.design(die.card).outcomes[die.face - 1])


class CarryOut(Step[Sector]):
    def __init__(self, play: Play, clause: Clause) -> None:
        super().__init__(play.seat, play.card)
        self.play = play
        self.clause = clause

    def run(self, sector: Sector) -> None:
        clause = self.clause
        if clause.condition is not None and not clause.condition.holds(sector, self.seat):
            return
        if self.play.still_aimed(sector, clause):
            clause.effect.apply(sector, self.play.cast(sector, clause))
        else:
            sector.tell(FIZZLED, self.card)


class PutAway(Step[Sector]):
    """A Strategy that has done its work is discarded. One that lasts stays, with the one card it bears on if any."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.seat, play.card)
        self.play = play

    def run(self, sector: Sector) -> None:
        design = sector.design(self.card)
        subjects = [force.card for force in sector.forces if force.source == self.card]
        if not subjects and design.ability is None:
            sector.discard(self.card)
            return
        sector.move(self.card, STRATEGIES[self.seat])
        sector.tell(TOOK_EFFECT, self.seat, self.card)
        if design.duration is Duration.ATTACHED:
            sector.attach(self.card, self.play.picks[0])
        elif design.ability is None and subjects[0] != NO_CARD and subjects.count(subjects[0]) == len(subjects):
            sector.attach(self.card, subjects[0])


class ShedExcess(Step[Sector]):
    """K-64: when extra room ends, the owner discards the Project that no longer fits."""

    def run(self, sector: Sector) -> None:
        if not sector.crowded:
            return
        for seat in sector.in_turn(sector.leader):
            for company in sector.cards_in(COMPANIES[seat]):
                if sector.spare_room(company) < 0:
                    sector.then(Shed(seat, company), self)
                    return
        sector.crowded = False


class Shed(Decision[Sector]):
    prompt: ClassVar[str] = "{card} has lost its extra room: choose the Project to discard."
    doing: ClassVar[str] = "discard a Project"

    def moves(self, sector: Sector, seat: int) -> list[int]:
        return [DISCARD.on(project) for project in sector.projects_of(self.card)]

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        sector.tell(DISCARDED, seat, target_of(move))
        sector.discard(target_of(move))
