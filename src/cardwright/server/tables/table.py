"""One live table. A change is worked out on a copy and stored before it takes effect, so a failure changes nothing."""

from __future__ import annotations

import hmac
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import orjson

from cardwright.engine import records
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.history import Deed
from cardwright.engine.state import State
from cardwright.server.errors import OUTDATED, VOID, Conflict
from cardwright.server.storage.store import Store
from cardwright.server.storage.tables import TableSummary
from cardwright.server.tables import shortcuts, take_backs
from cardwright.server.tables.faults import write_fault_file
from cardwright.server.tables.history import Entry, history_of, perform
from cardwright.server.tables.presence import Presence
from cardwright.server.tables.seats import HUMAN, Question, Seat, question
from cardwright.server.tables.views import Views
from cardwright.server.tokens import hashed

FAULT = "This table has met a fault in the server. Its moves so far are kept."
MOST_SPEECHES = 2000


class Table:
    def __init__(
        self, table_id: str, store: Store, state: State[Any], heading: TableSummary, automatic: list[bool]
    ) -> None:
        self.id = table_id
        self.state = state
        self.names = [seat.name for seat in heading.seats]
        self.presence = Presence(state.players)
        self.fault = ""
        self.listeners: list[Callable[[], None]] = []
        self.history = history_of(state, automatic, self.names)
        self.rewinds = 0  # how often moves have been taken back since it came into memory
        self._store = store
        self.views = Views(self)
        self._hushed = False
        self.heading = heading
        self.questions = [Question(FAULT, [])] * state.players
        with suppress(Conflict), self.catching_faults():
            self.heading, self.questions = self._asked_anew(state, heading)
        state.events()  # from here on, every copy keeps its events

    @property
    def seats(self) -> list[Seat]:
        return self.heading.seats

    @property
    def playing(self) -> bool:
        return self.heading.status == "playing"

    def seat_of(self, token: str) -> int | None:
        digest = hashed(token)
        for number, seat in enumerate(self.seats):
            if hmac.compare_digest(seat.next_token_hash, digest):
                self.amend(number, token_hash=digest, next_token_hash="")
            if hmac.compare_digest(self.seats[number].token_hash, digest):
                self.presence.hear_from(number)
                return number
        return None

    def answer(self, number: int, decision: int, move: int) -> None:
        seat = self.seats[number]
        if [decision, move] == seat.last_answer:
            return
        if decision != seat.decision:
            raise Conflict(OUTDATED)
        if move not in [offer["move"] for offer in self.questions[number].offers]:
            raise IllegalMove(f"{move} is not one of your moves now." if self.playing else "The game is over.")
        self.do(Deed(number, move), seat=replace(seat, last_answer=[decision, move]))

    def do(self, deed: Deed, *, automatic: bool = False, seat: Seat | None = None) -> None:
        """Carry out a deed. `seat` replaces its doer's in the same change."""
        if self.heading.status == "void":
            raise Conflict(VOID)
        if deed.text and sum(bool(earlier.deed.text) for earlier in self.history) >= MOST_SPEECHES:
            raise UserError(f"This table has reached its limit of {MOST_SPEECHES:,} things said.")
        state = self.state.copy()
        with self.catching_faults(deed):
            entry = perform(state, deed, automatic, self.names)
        heading = self.heading.with_seat(deed.seat, seat, **({"asked": ""} if deed.move >= 0 else {}))
        self.commit(take_backs.after(heading, entry), state, added=[entry])

    def set_shortcut(self, number: int, name: str, on: bool) -> None:
        """If it answers the present question, that answer is the seat's own choice, and so can be taken back."""
        shortcut = shortcuts.named(self.state, name)
        seat = shortcuts.switched(self.state, self.seats[number], shortcut, on, len(self.history))
        move = shortcuts.move_by(self.state, number, shortcut) if on and seat.waited_for else None
        if move is None:
            self.commit(self.heading.with_seat(number, seat))
        else:
            self.do(Deed(number, move), seat=seat)

    def amend(self, number: int, **changes: Any) -> None:
        """Change some fields of a seat."""
        self.commit(self.heading.with_seat(number, **changes))

    def note_rematch(self, rematch: str) -> None:
        self.commit(replace(self.heading, terms=replace(self.heading.terms, rematch=rematch)))

    def abandon(self) -> None:
        """Void a game that has met a fault. Only then may its record be shown."""
        if not self.fault and self.playing:
            raise Conflict("Only a game that has met a fault can be abandoned. You may concede it.")
        if self.playing:
            self.commit(replace(self.heading, status="void"))

    def report_fault(self, error: Exception, deed: Deed | None = None) -> None:
        """Tell the table, and leave the host a record that opens just before the fault."""
        write_fault_file(self._store.folder, self.id, self.state, deed, error)
        if not self.fault:
            self.fault = FAULT
            self.announce()

    def whereabouts(self) -> list[str | None]:
        return [self.presence.of(number) if seat.token_hash else None for number, seat in enumerate(self.seats)]

    def announce(self) -> None:
        for listener in [] if self._hushed else self.listeners.copy():
            listener()

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        self._hushed = True
        try:
            yield
        finally:
            self._hushed = False
            self.announce()

    def _asked_anew(self, state: State[Any], heading: TableSummary) -> tuple[TableSummary, list[Question]]:
        """Each seat's question, with a new decision for each person whose question has changed."""
        seats, questions = heading.seats.copy(), []
        for number, seat in enumerate(heading.seats):
            asking = seat.player == HUMAN and heading.status != "void"
            put = question(state, number, seat, self.names) if asking else Question(VOID, [])
            questions.append(put)
            waited_for = bool(put.offers) and number in state.to_act
            if (digest := hashed(orjson.dumps(tuple(put)).decode())) != seat.asked:
                seats[number] = replace(seat, decision=seat.decision + 1, asked=digest, waited_for=waited_for)
            elif waited_for != seat.waited_for:
                seats[number] = replace(seat, waited_for=waited_for)
        return replace(heading, seats=seats, status="over" if state.over else heading.status), questions

    @contextmanager
    def catching_faults(self, deed: Deed | None = None) -> Iterator[None]:
        try:
            yield
        except UserError:
            raise
        except Exception as error:
            self.report_fault(error, deed)
            raise Conflict("That met a fault in the game's rules. Nothing has changed.") from None

    def commit(
        self,
        heading: TableSummary,
        state: State[Any] | None = None,
        kept: int | None = None,
        added: Sequence[Entry] = (),
    ) -> None:
        """Store a change and put it into effect. A new `state` comes of the first `kept` entries and those `added`."""
        state = self.state if state is None else state
        kept = len(self.history) if kept is None else kept
        with self.catching_faults(added[0].deed if added else None):
            heading, questions = self._asked_anew(state, heading)
        entries = [(records.entry_for(state.game.rules, entry.deed), entry.automatic) for entry in added]
        self._store.tables.save(self.id, heading, kept, entries, state.winners)
        dropped = kept < len(self.history)
        if dropped:
            self.rewinds += 1
        if dropped or any(not entry.deed.text for entry in added):
            self.fault = ""  # play has found a way round it
        self.views.outdate(state is not self.state, dropped, added)
        self.history[kept:] = added
        self.state, self.heading, self.questions = state, heading, questions
        self.announce()
