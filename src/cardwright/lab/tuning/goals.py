"""What a designer wants of a game, as measures that should each lie within a band."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import WHOLE_WIN, Outcome
from cardwright.lab.decks import Side
from cardwright.lab.early import hands_in
from cardwright.lab.findings.finding import MOST_STALLS, TEAM_WINS, UNFAIR
from cardwright.lab.study import Study
from cardwright.lab.tally import Share
from cardwright.lab.ways import RARE, way_title, ways_to_win
from cardwright.lab.wording import ending_measure, periods, seat_title

Band = tuple[float, float]
Wishes = Mapping[str, Band | None]  # None turns a goal off
Count = tuple[float, int]  # an amount, and the cases that it is out of

_FAMILIES = ("decks", "seats", "endings", "win", "length", "cards", "stalls")
_ALIASES = {"factions": "decks", "deck": "decks", "faction": "decks", "wins": "win", "team": "win", "paths": "endings"}
_BAND = re.compile(r"([0-9]{1,6}(?:\.[0-9]+)?)%?(?:\s*(?:-|–|\.\.|to)\s*([0-9]{1,6}(?:\.[0-9]+)?)%?)?")


@dataclass(frozen=True)
class Goal:
    family: str
    title: str
    low: float
    high: float
    count: Callable[[Outcome], Count]
    side: Side | None = None
    by_cards: bool = True  # False if a miss is left to the rules
    only_kept: bool = False  # its band is stretched to take in the figure as it was

    @property
    def is_rate(self) -> bool:
        return self.family != "length"

    @property
    def room(self) -> float:
        """How far inside the band the search aims, so that new deals find it there too."""
        width = self.high - self.low
        return min(width / 4, UNFAIR / 2, self.low or inf) if self.is_rate else width / 4

    @property
    def scale(self) -> float:
        """A miss of this size counts as 1."""
        return 2 * self.room or (UNFAIR if self.is_rate else 1.0)

    def aim(self) -> str:
        if self.only_kept:
            return "no worse"
        low, high = (f"{round(end * (100 if self.is_rate else 1), 1):g}" for end in (self.low, self.high))
        if not self.is_rate:
            return f"{low} to {high}"
        return f"at least {low}%" if self.high == 1 else f"at most {high}%" if self.low == 0 else f"{low} to {high}%"


def read_wishes(given: Sequence[str]) -> Wishes:
    wishes: dict[str, Band | None] = {}
    for wish in given:
        name, _, value = (part.strip().casefold() for part in wish.rpartition("="))
        name, found = _ALIASES.get(name, name), _BAND.fullmatch(value)
        if name and value == "off":
            wishes[name] = None
            continue
        if not name or found is None or (found[2] is None and name not in ("endings", "stalls")):
            raise UserError(f"A goal is a name and a band, such as decks=48-52, or decks=off. It is not {wish!r}.")
        first = float(found[1])
        low, high = (first, float(found[2])) if found[2] else (first, 100) if name == "endings" else (0, first)
        unit = 1 if name == "length" else 100
        if low > high:
            raise UserError(f"The goal {wish!r} must run from its lower end to its upper.")
        if unit == 100 and (high > 100 or 0 < low < high <= 1):
            raise UserError(f"The goal {wish!r} must be in percentages, such as 45-55.")
        wishes[name] = (low / unit, high / unit)
    return wishes


def goals_for(study: Study, wishes: Wishes) -> list[Goal]:
    """The usual goals, with the designer's bands in their place or beside them."""
    game, fair = study.game, 1 / study.game.players
    even = (fair - UNFAIR, fair + UNFAIR)
    has_decks = game.rules.seat_choice is not None
    bands: dict[str, Band | None] = {"decks": even, "seats": even, "endings": (RARE, 1)}
    bands |= {"win": TEAM_WINS, "stalls": (0, MOST_STALLS), **wishes}
    goals, known = [], set()
    for names, goal in _all_goals(study):
        known |= {*names}
        name = next((name for among in (wishes, bands) for name in names if name in among), None)
        if name is not None and (band := bands[name]):
            unasked = goal.family == "seats" and name not in wishes
            if kept := unasked and has_decks:
                assert goal.side is not None
                wins = study.tally.seats[goal.side.name].parts
                low, high = Share(wins, study.tally.won.total() or 1).interval()
                band = (min(band[0], low), max(band[1], high))
            by_cards = not unasked or bool(study.sides)
            goals.append(replace(goal, low=band[0], high=band[1], by_cards=by_cards, only_kept=kept))
    if unknown := [name for name, band in wishes.items() if name not in known and (band or name not in _FAMILIES)]:
        own = [side.title for side in study.sides if side.kind == "brought"] + list(_endings(study))
        choices = [family for family in _FAMILIES if family in known] + own
        raise UserError(f"{game.rules.title} has no goal {unknown[0]!r}. Choose {listed(choices, 'or')}.")
    if not goals:
        raise UserError("Every goal is off, so there is nothing to tune for.")
    return goals


def _endings(study: Study) -> dict[str, None]:
    return dict.fromkeys([*(way.ending for way in study.game.rules.balance.ways), *sorted(study.tally.endings)])


def _all_goals(study: Study) -> Iterator[tuple[Sequence[str], Goal]]:
    """Each with the names that set its band, the most particular first."""
    game, decks = study.game, [side for side in study.sides if side.kind == "brought"]

    def goal(family: str, title: str, count: Callable[[Outcome], Count], side: Side | None = None) -> Goal:
        return Goal(family, title, 0, 1, count, side)

    if game.rules.cooperative:
        yield ["win"], goal("win", "The team wins", lambda outcome: (bool(outcome.winners), 1))
    for side in decks if len(decks) > 1 else ():
        names = [side.name.casefold(), side.title.casefold(), "decks"]
        yield names, goal("decks", f"{side.title} wins", partial(_wins, side), side)
    for seat in range(0 if game.rules.cooperative else game.players):
        own = [side for side in study.sides if (side.kind, side.name) == ("seat", str(seat))]
        side = own[0] if own else Side.of_seat(seat)
        names = [f"seat {seat}", *["decks"] * bool(own), "seats"]
        yield names, goal("seats", f"{seat_title(game, seat)} wins", partial(_wins, side), side)
    owners: list[Side | None] = [*study.sides] or [None]
    for way in ways_to_win(game, study.tally):
        for owner in owners:
            title = f"{f'{owner.title}’s wins' if owner else 'Wins'} by {way_title(game, way)}"
            yield ["endings"], goal("endings", title, partial(_wins_by, way.ending, owner), owner)
    for ending in _endings(study):
        title = ending_measure(game, ending)
        yield [ending], goal("endings", title, partial(_ends_with, (ending,)))
    if game.rules.stalls:
        yield ["stalls"], goal("stalls", "Games that get nowhere", partial(_ends_with, game.rules.stalls))
    yield ["length"], goal("length", f"Length in {periods(game)}", _length)
    yield from (
        (["cards"], goal("cards", f"Wins with {card.design.name} early", partial(_wins_with, game, card.design.index)))
        for card in study.cards
        if card.effect
    )


def _wins(side: Side, outcome: Outcome) -> Count:
    """Of the games that somebody won."""
    seats = side.seats(outcome) if outcome.winners else []
    return sum(outcome.win(seat, False) for seat in seats) / WHOLE_WIN, len(seats)


def _wins_by(ending: str, side: Side | None, outcome: Outcome) -> Count:
    won = any(side is None or seat in side.seats(outcome) for seat in outcome.winners)
    return won and outcome.ending == ending, won


def _ends_with(endings: Sequence[str], outcome: Outcome) -> Count:
    return outcome.ending in endings, 1


def _length(outcome: Outcome) -> Count:
    return (outcome.course.length, 1) if outcome.course else (0, 0)


def _wins_with(game: Game, design: int, outcome: Outcome) -> Count:
    wins = [hand.win for hand in hands_in(outcome, game.rules.cooperative) if hand.early >> design & 1]
    return sum(wins) / WHOLE_WIN, len(wins)
