"""Which ways to win are closed, to whom, and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardwright.engine.extras import Need, Way
from cardwright.engine.game import Game
from cardwright.lab.decks import Side
from cardwright.lab.tally import Share, Tally
from cardwright.lab.wording import ending_title, sentence_quoted

RARE = 0.02  # of a side's wins, below which a way counts as closed


class Closed(NamedTuple):
    way: Way
    side: Side | None  # None: to everybody
    share: Share  # of its wins
    short_of: list[tuple[Need, int]]  # with the totals that it has


def ways_to_win(game: Game, tally: Tally) -> list[Way]:
    """Those that the game declares, or else those that commonly win it."""
    ignored = (*game.rules.stalls, "concession")
    common = [name for name, times in tally.won.items() if times > 5 * RARE * tally.won.total() and name not in ignored]
    return list(game.rules.balance.ways) or [Way(ending) for ending in sorted(common) if len(common) > 1]


def way_title(game: Game, way: Way) -> str:
    return way.title or sentence_quoted(ending_title(game, way.ending))


def total_of(game: Game, side: Side, need: Need) -> int:
    return sum(need.amount(game.cards.designs[index]) * copies for index, copies in side.cards.items())


def share_of_wins(wins: Counter[str], way: Way) -> Share:
    return Share.of(wins[way.ending], wins.total())


def closed_ways(game: Game, tally: Tally, sides: Sequence[Side]) -> Iterator[Closed]:
    for way in ways_to_win(game, tally):
        each = [_closed_to(game, tally, side, way) for side in sides]
        overall = share_of_wins(tally.won, way)
        if _is_rare(overall) and not any(closed and closed.short_of for closed in each):
            yield Closed(way, None, overall, [])
        else:
            yield from filter(None, each)


def _closed_to(game: Game, tally: Tally, side: Side, way: Way) -> Closed | None:
    """Too low a total proves it in however few games, unless the cards' text makes up for it."""
    share = share_of_wins(tally.endings_won[side.kind, side.name], way)
    short_of = [(need, total) for need in way.needs if (total := total_of(game, side, need)) < need.least]
    closed = share.wins <= RARE * share.games if short_of else _is_rare(share)
    return Closed(way, side, share, short_of) if closed else None


def _is_rare(share: Share) -> bool:
    return share.games > 0 and share.rate < RARE and share.interval()[1] < 2 * RARE
