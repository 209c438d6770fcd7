"""The numbers that the tuner may turn, how far, and which are likeliest to matter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from statistics import median
from typing import NamedTuple

from cardwright.cards.rows import PLAYS_AS, whole_number_in
from cardwright.engine.designs import Design, column_key
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.card_tally import CardFigures
from cardwright.lab.cells import cell_at, columns_in_play, row_of
from cardwright.lab.naming import called, nearest_name
from cardwright.lab.numerals import Change, Plurals, counted_thing, numerals
from cardwright.lab.study import Study
from cardwright.lab.tuning.goals import Goal

_UNKNOWN_EFFECT = 0.05
_OWN_CARD = 4.0  # times as promising as one that every side has
_CLOSE_BY = 25  # steps
_STEPS = {*range(1, _CLOSE_BY + 1), *(round(1.1**power) for power in range(220))}

Locks = set[tuple[int | None, str | None]]  # a design, a column, or one cell


@dataclass(frozen=True, eq=False)
class Knob:
    card: CardFigures
    place: int
    column: str
    nth: int
    value: int
    values: Sequence[int]  # the others that it may take
    step: int
    usual: float  # of the like numbers on other cards
    nouns: dict[int, str]
    suspect: bool  # its card stands out from its peers

    def to(self, new: int) -> Change:
        return Change(self.place, self.card.design.name, self.column, self.nth, self.value, new, self.nouns[new])

    def nearer(self, new: int) -> float:
        """How much closer that is to what like cards have."""
        return max(abs(self.value - self.usual) - abs(new - self.usual), 0)

    def size(self, new: int) -> float:
        """In steps. Those towards what like cards have count for less, so that a slip is mended where it was made."""
        return (abs(new - self.value) - 0.75 * self.nearer(new)) / self.step / max(self.usual / self.step / 2, 1)


class Probe(NamedTuple):
    """A change that is large enough to show."""

    knob: Knob
    new: int


def read_locks(game: Game, given: Sequence[str]) -> Locks:
    """Each is a card, a column, CARD:COLUMN, or COLUMN=VALUE for all the cards that have it."""
    sheet, locks = game.cards.sheet, Locks()
    columns = {
        column_key(header): column_key(column) for header, column in zip(sheet.headers, sheet.columns, strict=False)
    }
    columns |= {column: column for column in (*map(column_key, sheet.columns), *columns_in_play(game))}
    for lock in given:
        card, _, column = lock.rpartition(":")
        found: Locks = {(design.index, None) for design in called(game, lock)}
        if column_key(lock) in columns:
            found.add((None, columns[column_key(lock)]))
        if not found and column_key(column) in columns:
            found = {(design.index, columns[column_key(column)]) for design in called(game, card)}
        column, _, value = lock.partition("=")
        if not found and value and (key := columns.get(column_key(column))):
            rows = [(design, row_of(game, design)) for design in game.cards.designs]
            cells = {design.index: cell_at(sheet, place, key) for design, place in rows if place is not None}
            found = {(index, None) for index, cell in cells.items() if column_key(cell) == column_key(value)}
        if not found:
            raise UserError(
                f"There is no card or column {lock!r} to lock. The nearest card is {nearest_name(game, lock)!r}, "
                f"and the columns are {listed(sorted(columns_in_play(game) - {'name'}))}. "
                "To lock all the cards of a faction or a type, write such as type=Event."
            )
        locks |= found
    return locks


class _Found(NamedTuple):
    card: CardFigures
    place: int
    column: str
    cell: str
    nth: int
    value: int
    thing: str


def knobs_in(study: Study, locks: Locks, fill_blanks: bool) -> list[Knob]:
    """A number stays within a step of those in its column on cards of its type."""
    found, plurals = list(_numbers(study)), Plurals(study.game)
    like = defaultdict[tuple[str, str], list[_Found]](list)
    by_thing = defaultdict[tuple[str, str], list[_Found]](list)
    for each in found:
        like[each.card.kind, each.column].append(each)
        by_thing[each.column, each.thing] += [each] * bool(each.cell)
    knobs, suspects = [], {card.design.index for card in study.unusual_cards()}
    for group in like.values():
        filled = [each.value for each in group if each.cell]
        alone = all(whole_number_in(each.cell) is not None for each in group if each.cell)
        if not filled:
            continue
        step = gcd(*filled) if len(set(filled) - {0}) > 2 else 1
        has_none = alone and any(each.value == 0 for each in group) and group[0].column != "copies"
        for each in (each for each in group if each.cell or (alone and fill_blanks)):
            design, column = each.card.design.index, "text" if each.column == PLAYS_AS else each.column
            if locks & {(design, None), (None, column), (design, column), (None, each.column), (design, each.column)}:
                continue
            least = 0 if has_none and not each.cell.startswith(("-", "−", "–")) else step
            values = _nearest(each.value, range(least, max(filled) + 2 * step, step))
            others = [other.value for other in group if other.cell and other.thing == each.thing and other is not each]
            others = others or [other.value for other in by_thing[each.column, each.thing] if other is not each]
            usual = median(others) if others else each.value
            if each.column == "copies":  # one more of some card can hide a fault that it does not mend
                values = [value for value in values if min(usual, each.value) <= value <= max(usual, each.value)]
            if not values:
                continue
            nouns = {value: plurals.noun_for(each.cell, each.nth, value) for value in values}
            knobs.append(
                Knob(
                    each.card,
                    each.place,
                    each.column,
                    each.nth,
                    each.value,
                    values,
                    step,
                    usual,
                    nouns,
                    design in suspects,
                )
            )
    return knobs


def _numbers(study: Study) -> Iterator[_Found]:
    game, sheet = study.game, study.game.cards.sheet
    columns = sorted((columns_in_play(game) - {"name"}) & set(map(column_key, sheet.columns)))
    for card in study.cards:
        if (place := row_of(game, card.design)) is None:
            continue
        for column in (column for column in columns if _is_read(card.design, column)):
            cell = cell_at(sheet, place, column)
            for nth, each in enumerate(numerals(cell)):
                yield _Found(card, place, column, cell, nth, each.value, counted_thing(cell, nth))


def _is_read(design: Design, column: str) -> bool:
    return column not in ("text", PLAYS_AS) or (not design.by_hand and (column == PLAYS_AS) == bool(design.plays_as))


def _nearest(value: int, allowed: range) -> list[int]:
    """Every value close by, and fewer further off."""
    near = {value + sign * count * allowed.step for count in _STEPS for sign in (-1, 1)} | {allowed.start}
    return sorted(each for each in near if each in allowed and each != value)


def probes_of(knobs: Sequence[Knob], study: Study, missed: Sequence[Goal]) -> list[Probe]:
    """Up and down for each knob, the most promising first. Then the same as far as they go, for what needs that."""
    shared = set.intersection(*(set(side.cards) for side in study.sides)) if study.sides else set()
    own = {design for goal in missed if goal.side for design in goal.side.cards} - shared

    def promise(probe: Probe) -> float:
        knob, effect = probe.knob, probe.knob.card.effect
        weight = knob.card.seen.rate * (abs(effect.value) + effect.error if effect else _UNKNOWN_EFFECT)
        nearer = knob.nearer(probe.new) / max(knob.usual, knob.step)
        return weight * (_OWN_CARD if knob.card.design.index in own else 1) * (1 + 3 * nearer)

    probes, furthest = [], []
    for knob in knobs:
        for sign in (-1, 1):
            half = knob.value + sign * max(knob.step, knob.value // 2)
            target = knob.usual if sign * (knob.usual - half) > 0 else half
            if ahead := [value for value in knob.values if sign * (value - knob.value) > 0]:
                probes.append(Probe(knob, min((abs(value - target), value) for value in ahead)[1]))
                furthest.append(Probe(knob, max(ahead) if sign > 0 else min(ahead)))
    return list(dict.fromkeys(each for some in (probes, furthest) for each in sorted(some, key=promise, reverse=True)))
