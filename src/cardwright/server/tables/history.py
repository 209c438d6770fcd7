"""A table's deeds, each with what taking it back would involve, and the replay that takes one back."""

from __future__ import annotations

from collections.abc import Sequence
from time import thread_time
from typing import Any, NamedTuple

from cardwright.engine.display import views
from cardwright.engine.display.board import target_name
from cardwright.engine.history import ASIDE, CONCESSION, SPEECH, Deed
from cardwright.engine.messages import BEGINNING, Json
from cardwright.engine.moves import PASS, aims_at_card
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE
from cardwright.server.storage.tables import Maker

CHECKPOINT_EVERY = 100  # deeds
SLOW_DEED = 0.005  # seconds


class Entry(NamedTuple):
    """Only the first two fields are stored. The rest come back with a replay."""

    deed: Deed
    maker: Maker
    logged: int  # how many events came before it
    label: str = ""
    card: str = ""  # the target of a choice that aims at a card
    learned: bool = False  # somebody learned something, chance was used or the game ended
    chained: bool = False  # it left its seat inside a chain
    unseen: bool = False  # that, or a pass in a window that stayed open, or a secret choice that stayed sealed
    heard: Sequence[Json] = ()  # what the game made of a speech
    checkpoint: State[Any] | None = None  # the position before it, so that going back never replays a whole game
    outcome: State[Any] | None = None  # the position after a slow one, so that going back never repeats it

    @property
    def automatic(self) -> bool:
        return self.maker is not Maker.SEAT


class Rewound(NamedTuple):
    state: State[Any]
    kept: int  # how many entries stand as they were
    added: list[Entry]


def perform(state: State[Any], deed: Deed, maker: Maker, names: Sequence[str], place: int) -> Entry:
    """Carry a deed out on this state. `place` is its own in the table's history."""
    seat, move = deed.seat, deed.move
    logged, checkpoint = len(state.events()), None if place % CHECKPOINT_EVERY else state.copy()
    if move < 0:
        state.redo(deed)
        heard = [event.seen_by(EVERYONE) for event in state.events()[logged:]]
        return Entry(deed, maker, logged, heard=heard, checkpoint=checkpoint)
    label = card = ""
    if maker is Maker.SEAT and move in (moves := state.moves(seat)):
        inner = state.legal(seat)[moves.index(move)]
        label = views.label(state, seat, inner, names)
        card = target_name(state, inner) if aims_at_card(inner) else ""
    asked, began = state.asking, thread_time()
    state.redo(deed)
    outcome = state.copy() if thread_time() - began > SLOW_DEED else None
    chained = state.in_chain(seat)
    sealed = asked is not None and (asked.manner == "secret" or (asked.manner == "window" and move == PASS.move))
    still_open = asked is not None and state.asking is not None and state.asking.voice() is asked.voice()
    unseen = chained or (sealed and still_open)
    return Entry(deed, maker, logged, label, card, not state.undoable(seat), chained, unseen, (), checkpoint, outcome)


def position_before(history: Sequence[Entry], place: int) -> State[Any]:
    start = place - place % CHECKPOINT_EVERY
    checkpoint = history[start].checkpoint
    for later in range(start, place):
        if history[later].outcome is not None:
            start, checkpoint = later + 1, history[later].outcome
    assert checkpoint is not None
    state = checkpoint.copy()
    for entry in history[start:place]:
        state.redo(entry.deed)
    return state


def last_choice(history: Sequence[Entry], seat: int) -> int | None:
    """The place of the last move that the seat chose for itself, unless somebody has conceded since."""
    for place in reversed(range(len(history))):
        deed = history[place].deed
        if deed.move == CONCESSION:
            break
        if deed.seat == seat and deed.move >= 0 and not history[place].automatic:
            return place
    return None


def is_free(history: Sequence[Entry], place: int) -> bool:
    """Has nobody learned anything since this move, nor been seen to move?

    Others' unseen moves must not count, or the Undo button would announce them.
    """
    seat, others_moved = history[place].deed.seat, False
    for entry in history[place:]:
        if entry.deed.move >= 0:
            others_moved |= entry.deed.seat != seat
            if entry.learned or (others_moved and not entry.unseen):
                return False
    return True


def picks(history: Sequence[Entry], seat: int) -> dict[str, int]:
    """The cards chosen in the seat's unfinished chain, in order, each with the place of its last choosing."""
    found: dict[str, int] = {}
    for place in reversed(range(len(history))):
        entry = history[place]
        if entry.deed.text:
            continue
        if entry.deed.seat != seat or not entry.chained or entry.learned:
            break
        if entry.card:
            found.setdefault(entry.card, place)
    return dict(reversed(found.items()))


def rewound(history: Sequence[Entry], place: int, names: Sequence[str], keep_picks: bool = False) -> Rewound:
    """The game without the move at `place` and those after it. What has been said stays said."""
    seat = history[place].deed.seat
    # Where several choose at once, the others' choices stand, so they never learn that this one was changed.
    keep_others = history[place].unseen and is_free(history, place)
    state = position_before(history, place)
    added: list[Entry] = []
    for entry in history[place + 1 :]:
        deed = entry.deed
        if deed.text == BEGINNING:
            continue
        if deed.text:
            changed = deed.move == SPEECH and perform(state.copy(), deed, Maker.SEAT, names, 1).heard != entry.heard
            # A story whose occasion has gone becomes plain talk, and not a story about something else.
            said = deed._replace(move=ASIDE) if changed else deed
            added.append(perform(state, said, Maker.SEAT, names, place + len(added)))
            continue
        if deed.seat == seat:
            keep_picks = keep_picks and _stays_in_chain(state, deed)
        if keep_picks if deed.seat == seat else keep_others and deed.move in state.moves(deed.seat):
            added.append(perform(state, deed, entry.maker, names, place + len(added)))
    return Rewound(state, place, added)


def _stays_in_chain(state: State[Any], deed: Deed) -> bool:
    if deed.move not in state.moves(deed.seat):
        return False
    trial = state.copy()
    trial.redo(deed)
    return trial.in_chain(deed.seat) and trial.undoable(deed.seat) > 0
