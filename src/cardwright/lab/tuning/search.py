"""The search: screen many changes at once, race the best, keep the winner, and at last drop what is not needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from cardwright.lab.tuning.knobs import Knob, Probe
from cardwright.lab.tuning.scores import Floats, Score
from cardwright.lab.tuning.variants import BLOCK, Bench, Variant

# Against a loss in which 5 points of a deck's wins count as 1.
_PRICE_OF_A_CHANGE = 0.3
_PRICE_OF_A_STEP = 0.15
_MOST_SCREENED = 96
_SHARE_AT_ONCE = 8  # one in this many of the probes go into each variant
_DOUBT = 100  # imagined games in which a probe does nothing
_FEWEST_LEADS = 12
_RACED, _SIZES = 18, 3  # changes in a race, and of one number
_MOST_FAILURES = 3

Settings = dict[Knob, int]


class _Lead(NamedTuple):
    knob: Knob
    probed: int  # how far it was turned
    slopes: Floats  # of each goal's value, for each 1 that it is turned up


def variant_of(settings: Settings) -> Variant:
    return Variant(tuple(knob.to(new) for knob, new in settings.items()))


def _price(settings: Settings) -> float:
    return sum(_PRICE_OF_A_CHANGE + _PRICE_OF_A_STEP * knob.size(new) for knob, new in settings.items())


def _with(settings: Settings, knob: Knob, new: int) -> Settings:
    return {each: value for each, value in (settings | {knob: new}).items() if value != each.value}


class Search:
    """`best` and `score` are sound at every moment, so it can be stopped at any."""

    def __init__(self, bench: Bench, probes: Sequence[Probe], score: Score, most_changes: int) -> None:
        self.best: Settings = {}
        self.score = score
        self.tried: set[Knob] = set()
        self._bench = bench
        self._games = bench.batch.games
        self._probes = probes
        self._most_changes = most_changes
        self._rng = Random(f"tuning {bench.batch.seed}")
        self._screened: set[Probe] = set()  # since the last change was kept

    def run(self, trimming_until: float) -> None:
        """Changes are added until the bench's deadline."""
        leads: list[_Lead] = []
        failures = 0
        while not (self.score.is_safe() or self._bench.is_over or failures == _MOST_FAILURES):
            fresh = not leads
            leads = leads or self._screen()
            if self._step(leads):
                self._screened, failures = set(), 0
            else:
                leads, failures = [], failures + fresh
        self._bench.deadline = trimming_until
        while self.best and not self._bench.is_over and self._trim():
            pass

    def _screen(self) -> list[_Lead]:
        """Each variant has a random few of the probes, so every game says something of several."""
        probes = self._sound_probes()
        if not probes:
            return []
        rows: list[tuple[list[int], Score]] = []
        kept = list(range(len(probes)))
        for games in (3 * self._games, 2 * self._games):
            at_once = max(len(kept) // _SHARE_AT_ONCE, 1)
            picks = [self._pick(probes, kept, at_once) for _ in range(games // BLOCK)]
            variants = [variant_of(self.best | dict(probes[at] for at in each)) for each in picks]
            scores = self._bench.play("Trying many changes at once", variants, BLOCK, matched=False)
            rows += [(each, score) for each, score in zip(picks, scores, strict=True) if score and score.games]
            leads = self._fitted(probes, rows)
            hopes = [min(self._hopes(lead), default=(np.inf, 0))[0] for lead in leads]
            kept = sorted(kept, key=hopes.__getitem__)[: max(len(probes) // 4, _FEWEST_LEADS)]
        self.tried |= {probes[at].knob for each, _ in rows for at in each}
        return [leads[at] for at in kept]

    def _sound_probes(self) -> list[Probe]:
        full = len(self.best) >= self._most_changes
        waiting = [
            each for each in self._probes if each not in self._screened and each.knob not in self.best and not full
        ]
        wanted, sound = min(max(self._games // 12, _FEWEST_LEADS), _MOST_SCREENED), list[Probe]()
        while waiting and len(sound) < wanted:
            some, waiting = waiting[: wanted - len(sound)], waiting[wanted - len(sound) :]
            self._screened.update(some)
            scores = self._bench.play(
                "Reading changed cards", [variant_of(self.best | dict([each])) for each in some], 1, block=1
            )
            sound += [probe for probe, score in zip(some, scores, strict=True) if score]
        return sound

    def _pick(self, probes: Sequence[Probe], among: list[int], count: int) -> list[int]:
        return list({probes[at].knob: at for at in self._rng.sample(among, count)}.values())

    def _fitted(self, probes: Sequence[Probe], rows: Sequence[tuple[list[int], Score]]) -> list[_Lead]:
        """A ridge regression for each goal."""
        present = np.zeros((len(rows), len(probes)))
        for row, (picked, _) in enumerate(rows):
            present[row, picked] = 1
        effects = np.zeros((len(probes), len(self.score.values)))
        for goal, usual in enumerate(np.nan_to_num(self.score.values)):
            cases = np.array([score.cases[goal] for _, score in rows])
            shifts = np.nan_to_num(np.array([score.values[goal] for _, score in rows]) - usual)
            weighted = present.T * cases
            effects[:, goal] = np.linalg.solve(weighted @ present + _DOUBT * np.eye(len(probes)), weighted @ shifts)
        return [
            _Lead(knob, new - knob.value, effect / (new - knob.value))
            for (knob, new), effect in zip(probes, effects, strict=True)
        ]

    def _hopes(self, lead: _Lead) -> Iterator[tuple[float, int]]:
        """The loss and price that each setting should have. A slope is trusted for twice as far as it was measured."""
        knob, now = lead.knob, self.best.get(lead.knob, lead.knob.value)
        for new in (new for new in knob.values if new != now):
            turned = (new - now) / lead.probed
            if abs(turned) <= 2 and (turned > 0 or knob in self.best):
                settings = _with(self.best, knob, new)
                if len(settings) <= self._most_changes:
                    yield self._bench.goals.loss(self.score.values + lead.slopes * (new - now)) + _price(settings), new

    def _step(self, leads: Sequence[_Lead]) -> bool:
        hopes = [(sizes, lead.knob) for lead in leads if (sizes := sorted(self._hopes(lead))[:_SIZES])]
        hopes.sort(key=lambda each: each[0][0][0])
        turns = dict.fromkeys((knob, new) for sizes, knob in hopes for _, new in sizes)
        runners = [_with(self.best, knob, new) for knob, new in list(turns)[:_RACED]]
        found = self._race("Racing the best changes", runners)
        if found is None or found[1].loss >= self.score.loss:
            return False
        # The winner of a race was also lucky, so it must beat the best so far on new deals.
        variants = [variant_of(self.best), variant_of(found[0])]
        old, new = self._bench.play(f"Checking change {len(self.best) + 1}", variants, self._games)
        if old is None or new is None:
            return False
        self.score = self.score.joined(old)
        if self.score.is_safe() or not new.beats(old):
            return False
        self.best, self.score = found[0], new
        return True

    def _trim(self) -> bool:
        """Try without each change, and with each a step smaller."""
        lesser = [
            _with(self.best, knob, value)
            for knob, new in self.best.items()
            for value in dict.fromkeys([knob.value, _a_step_back(knob, new)])
        ]
        found = self._race("Dropping what is not needed", [self.best, *filter(None, lesser)])
        if (
            found is None
            or self._bench.is_over
            or found[0] == self.best
            or (self.score.is_safe() and not found[1].is_safe())
        ):
            return False
        self.best, self.score = found
        return True

    def _race(self, stage: str, runners: Sequence[Settings]) -> tuple[Settings, Score] | None:
        variants = [variant_of(each) for each in runners]
        found = self._bench.race(stage, variants, self._games, lambda at, score: score.loss + _price(runners[at]))
        return found and (runners[found[0]], found[1])


def _a_step_back(knob: Knob, new: int) -> int:
    between = [value for value in knob.values if min(knob.value, new) < value < max(knob.value, new)]
    return min(between, key=lambda value: abs(value - new), default=knob.value)
