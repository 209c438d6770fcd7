"""One study of played games, which may differ in their cards, their options and their number of players."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Game
from cardwright.lab.batch import Outcome
from cardwright.lab.cells import cells_in_play
from cardwright.lab.played import PERSON, Played
from cardwright.lab.study import Study
from cardwright.lab.tally import Tally
from cardwright.lab.watching import Course


class Pooled(NamedTuple):
    study: Study
    outcomes: list[Outcome]
    sources: list[str]  # of each
    notes: list[str]


def version_of(game: Game) -> str:
    """Alike for two sets that play alike."""
    return json.dumps([cells_in_play(game), [rule[:2] for rule in game.cards.sheet.rules or ()]], sort_keys=True)


def pooled(games: Sequence[Played]) -> Pooled:
    """They are all of one game, the oldest first. The latest cards stand for the rest, which are matched by id."""
    players = Counter(each.game.players for each in games).most_common(1)[0][0]
    main = [each for each in reversed(games) if each.game.players == players]
    study, built = Study(main[0].game), dict[str, str]()
    outcomes = [replace(_as_of(study.game, each, built), number=number) for number, each in enumerate(main)]
    for outcome in outcomes:
        study.add(outcome)
    study.sum_up()
    for count in sorted({each.game.players for each in games}):
        study.by_count[count] = study.tally if count == players else Tally(study.game.rules.cooperative)
    for each in (each for each in games if each.game.players != players):
        study.by_count[each.game.players].add(each.outcome)
    return Pooled(study, outcomes, [each.source for each in main], list(_notes(study, main, len(games))))


def _as_of(game: Game, played: Played, built: dict[str, str]) -> Outcome:
    """`built` gathers a name for each deck that a player built."""
    outcome, places = played.outcome, {design.id: design.index for design in game.cards.designs}
    for deck in (name for name in outcome.brought if name.startswith("{") and name not in built):
        leader = next(design for design in played.game.cards.designs if design.id == json.loads(deck)["leader"])
        built[deck] = f"Built deck {len(built) + 1} ({leader.name})"
    moved = {design.index: places[design.id] for design in played.game.cards.designs if design.id in places}
    sentence = played.game.rules.endings[outcome.ending]
    # A workbook's endings are numbered by row, and rows come and go.
    ending = next((name for name, words in game.rules.endings.items() if words == sentence), "rules")
    return replace(
        outcome,
        brought=[built.get(name, name) for name in outcome.brought],
        ending=outcome.ending if game.rules.sheet is None else ending,
        course=outcome.course and _renumbered(outcome.course, moved),
    )


def _renumbered(course: Course, moved: dict[int, int]) -> Course:
    def bits(designs: int) -> int:
        return sum(1 << new for old, new in moved.items() if designs >> old & 1)

    return replace(
        course,
        dealt=bits(course.dealt),
        seen=bits(course.seen),
        seen_early=bits(course.seen_early),
        held=list(map(bits, course.held)),
        held_early=list(map(bits, course.held_early)),
        played=list(map(bits, course.played)),
        own=[[moved[index] for index in own if index in moved] for own in course.own],
    )


def _notes(study: Study, main: Sequence[Played], total: int) -> Iterator[str]:
    yield (
        "These games were not dealt out evenly as bots’ are. The intervals take them as independent, which games "
        "among the same few people are not, and a deck shares the record of whoever chose it."
    )
    if total > len(main):
        yield f"{total - len(main)} more had another number of players, and count only in the charts by player count."
    distinct = {each.game.cards: each.game for each in main}.values()
    if (versions := len({version_of(game) for game in distinct})) > 1:
        yield f"They were played with {versions} versions of the cards, which the figures mix. The latest is shown."
    if len(tables := Counter(each.game.summary() for each in main)) > 1:
        yield f"Their options differ: {listed([f'{times} with “{table}”' for table, times in tables.most_common()])}."
    if with_bots := sum(set(each.outcome.bots) != {PERSON} for each in main):
        mixed = Tally(study.game.rules.cooperative)
        for each in (each for each in main if PERSON in each.outcome.bots and len(set(each.outcome.bots)) > 1):
            mixed.add(each.outcome)
        people = f" Beside bots, people win {mixed.bots[PERSON]}." if mixed.games else ""
        yield f"Bots had seats in {with_bots} of them.{people}"
