"""One live table. A change is worked out on a copy and stored before it takes effect, so a failure changes nothing."""

from __future__ import annotations

import hmac
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import orjson

from cardwright.engine import records
from cardwright.engine.display import views
from cardwright.engine.display.board import Board
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.server import shortcuts, take_backs
from cardwright.server.errors import OUTDATED, Conflict
from cardwright.server.history import Entry, history_of, perform
from cardwright.server.journal import Journal
from cardwright.server.presence import Presence
from cardwright.server.seats import HUMAN, Question, Seat, bot_for, hashed, question
from cardwright.server.store import Store, TableSummary

FAULT = "This table has met a fault in the server. Its moves so far are kept."
VOID = "This game was stopped before its end."
MOST_SPEECHES = 2000

_NO_BOARD = orjson.Fragment('{"status":"","table":[],"hand":[],"result":[]}')
_log = logging.getLogger("cardwright")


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
        self._journals: dict[int | None, Journal] = {}
        self._views: dict[int | None, Json] = {}
        self._boards: dict[int | None, orjson.Fragment] = {}
        self._hushed = False
        self.heading = heading
        self._questions = [Question(FAULT, [])] * state.players
        with suppress(Conflict), self.catching_faults():
            self.heading, self._questions = self._asked_anew(state, heading)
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
        if move not in [offer["move"] for offer in self._questions[number].offers]:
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
        path = self._store.folder / "faults" / f"{self.id}.json"
        _log.error("Table %s met a fault. Its record goes to %s.", self.id, path, exc_info=error)
        try:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            record = records.write_fault(self.state.opening(), self.state.deeds(), deed, error)
            path.write_text(record, encoding="utf-8")
        except OSError as failure:
            _log.error("The record could not be written: %s.", failure)
        if not self.fault:
            self.fault = FAULT
            self.announce()

    def snapshot(self, number: int | None) -> Json:
        """All that a seat or a spectator is sent, bar the log. It is for orjson to encode."""
        state, terms = self.state, self.heading.terms
        snapshot: Json = {
            "view": self._view(number),
            "over": not self.playing,
            "decision": None,
            "moves": [],
            "you": None,
            "bots": [bot_for(state, each, seat) for each, seat in enumerate(self.seats)],
            "presence": self.whereabouts(),
            "spectators": self.presence.spectators,
            "stakes": terms.stakes,
            "rematch": terms.rematch or None,
            "fault": self.fault if self.playing else "",
            **take_backs.seen_by(self, number),
        }
        if number is not None:
            seat = self.seats[number]
            snapshot["decision"], snapshot["moves"] = seat.decision, self._questions[number].offers
            snapshot["you"] = {
                "asked": seat.waited_for,
                "in_chain": state.in_chain(number),
                **take_backs.open_to(self, number),
                "shortcuts": shortcuts.listed(state, number, seat),
                "always_allow": seat.always_allow,
                "muted": seat.muted,
                "away": bool(seat.absence),
            }
        return snapshot

    def whereabouts(self) -> list[str | None]:
        return [self.presence.of(number) if seat.token_hash else None for number, seat in enumerate(self.seats)]

    def log(self, number: int | None) -> list[Json]:
        """The viewer's log in sentences. The list only grows; an undo starts a new one."""
        if number not in self._journals:
            self._journals[number] = Journal(number, self.names)
        return self._journals[number].catch_up(self.state)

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

    def _view(self, number: int | None) -> Json:
        if number not in self._views:
            narrator = Narrator(self.state.players, number, self.names)
            view = views.outline(self.state, narrator) | {"board": self._board(narrator)}
            if self.heading.status == "void":
                view["prompt"], view["waiting"] = VOID, []
            elif number is not None:
                view["prompt"] = self._questions[number].prompt
            self._views[number] = view
        return self._views[number]

    def _board(self, narrator: Narrator) -> orjson.Fragment:
        """Kept encoded: as objects, every table's boards together would hold up the garbage collector."""
        if narrator.viewer not in self._boards:
            try:
                board = self.state.game.rules.board(self.state, Board(self.state, narrator))
                self._boards[narrator.viewer] = orjson.Fragment(orjson.dumps(board))
            except Exception as error:
                self._boards[narrator.viewer] = _NO_BOARD
                self.report_fault(error)
        return self._boards[narrator.viewer]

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
        self._store.save(self.id, heading, kept, entries, state.winners)
        dropped = kept < len(self.history)
        if dropped:
            self._journals = {}
            self.rewinds += 1
        if dropped or any(not entry.deed.text for entry in added):
            self.fault = ""  # play has found a way round it
        if not dropped and len(added) == 1 and added[0].chained:
            self._boards.pop(added[0].deed.seat, None)  # a chain changes nobody else's
        elif state is not self.state:
            self._boards = {}
        self.history[kept:] = added
        self.state, self.heading, self._questions, self._views = state, heading, questions, {}
        self.announce()
