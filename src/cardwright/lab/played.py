"""Games that were really played, as the lab sees them."""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.engine import records
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import RecordError, RulesFault, UserError
from cardwright.engine.game import Game
from cardwright.engine.history import Deed
from cardwright.engine.state import State
from cardwright.lab.batch import Outcome
from cardwright.lab.runner import Runner
from cardwright.lab.watching import Watcher, own_cards
from cardwright.library import reload_game

PERSON = "a person"
_MOST_NAMED = 3


class Played(NamedTuple):
    source: str
    game: Game
    outcome: Outcome  # whose seats count from the first player. A built deck goes by its list, as JSON


class LeftOut:
    def __init__(self) -> None:
        self._sources = defaultdict[str, list[str]](list)

    def add(self, source: str, reason: str) -> None:
        self._sources[reason].append(source)

    def notes(self) -> Iterator[str]:
        for reason, sources in self._sources.items():
            more = [f"{len(sources) - _MOST_NAMED} more"] * (len(sources) > _MOST_NAMED)
            yield f"Left out, {listed(sources[:_MOST_NAMED] + more)}: {reason}"


def replayed(source: str, state: State[Any], deeds: Sequence[Deed], bots: Sequence[str | None]) -> Played:
    """The state has just been dealt. `bots` has None for each person."""
    order, brought, watcher = state.in_turn(state.first), _brought(state), Watcher(state)
    outcome = Outcome(0, [bots[seat] or PERSON for seat in order], [brought[seat] for seat in order if brought])
    for deed in deeds:
        moves = state.moves(deed.seat) if deed.move >= 0 else []
        if deed.move in moves:
            watcher.before_a_move(deed.seat, moves.index(deed.move))
            outcome.moves += 1
            outcome.choices += len(moves) > 1
        state.redo(deed)
        watcher.after_a_move()
    if not state.over:
        raise RecordError("The game was not finished.")
    course = watcher.course()
    by_seat: dict[str, Any] = {
        name: [getattr(course, name)[seat] for seat in order] for name in ("held", "held_early", "played", "own")
    }
    outcome.course = replace(course, **by_seat)
    outcome.winners = sorted(order.index(seat) for seat in state.winners)
    outcome.drawn, outcome.ending = state.drawn, state.ending or ""
    return Played(source, state.game, outcome)


def _brought(state: State[Any]) -> list[str]:
    game, choice, building = state.game, state.game.rules.seat_choice, state.game.rules.deck_building
    if choice is None:
        return []
    offered, names = list(choice.choices(game)), []
    for seat, (entry, own) in enumerate(zip(state.opening().setup, own_cards(state), strict=True)):
        wanted = entry.get(choice.key)
        if building:
            deck = building.listed(game, seat, wanted)
            same = [name for name in offered if building.listed(game, seat, name) == deck]
            names.append(same[0] if same else json.dumps(deck, sort_keys=True))
        else:  # one that was dealt is a card in front of the seat
            dealt = [game.cards.designs[index].id for index in own]
            names.append(wanted or next((name for name in dealt if name in offered), "Dealt"))
    return names


def read_records(runner: Runner, folder: Path, left_out: LeftOut) -> Iterator[Played]:
    """The oldest file first."""
    if not folder.is_dir():
        raise UserError(f"There is no folder {folder}. --records takes a folder of the .json files that games save.")
    files = [path for path in folder.rglob("*") if path.suffix.lower() == ".json" and path.is_file()]
    seen: set[bytes] = set()
    for done, path in enumerate(sorted(files, key=lambda path: (path.stat().st_mtime, path))):
        if runner.stopped:
            return
        runner.progress("Replaying records", done, len(files))
        source = path.relative_to(folder).as_posix()
        try:
            played, fingerprint = _from_record(source, path.read_bytes())
        except (UserError, RulesFault, OSError) as error:
            left_out.add(source, error.strerror or "" if isinstance(error, OSError) else str(error))
            continue
        if fingerprint in seen:
            left_out.add(source, "Another file has the same game.")
        else:
            seen.add(fingerprint)
            yield played


def _from_record(source: str, data: bytes) -> tuple[Played, bytes]:
    record = records.parsed(data)
    state = next(records.replay_parsed(record, reload_game))
    deeds = [records.deed_for(state.game.rules, entry) for entry in record["history"]]
    bots = record.get("bots")
    if not isinstance(bots, list) or len(bots) != state.players:
        bots = [None] * state.players
    moves = [(deed.seat, deed.move) for deed in deeds if deed.move >= 0]
    fingerprint = hashlib.sha256(repr((record["game"], record["seed"], moves)).encode()).digest()
    return replayed(source, state, deeds, [name and str(name) for name in bots]), fingerprint
