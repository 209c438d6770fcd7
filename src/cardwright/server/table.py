"""One live table. A change is worked out on a copy and stored before it takes effect, so a failure changes nothing."""

from __future__ import annotations

import hmac
import json
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from typing import Any

import orjson

from cardwright.engine import records
from cardwright.engine.display import views
from cardwright.engine.display.board import Board
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.engine.state import NOTHING_TO_UNDO, State
from cardwright.server.journal import Journal
from cardwright.server.presence import Presence
from cardwright.server.seats import HUMAN, Question, Seat, bot_for, hashed, question
from cardwright.server.store import Store, TableSummary

FAULT = "This table has met a fault in the server. Its moves so far are kept."
VOID = "This game was stopped before its end."
MOST_SPEECHES = 2000

_NO_BOARD = orjson.Fragment('{"status":"","table":[],"hand":[],"result":[]}')
_log = logging.getLogger("cardwright")


class Conflict(UserError):
    """The request is sound, but the table is not at a point where it can be met."""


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
        self._store = store
        self._deeds = list(zip(state.deeds(), automatic, strict=True))  # each with whether the table made it
        self._journals: dict[int | None, Journal] = {}
        self._views: dict[int | None, Json] = {}
        self._boards: dict[int | None, orjson.Fragment] = {}
        self._hushed = False
        self.heading = heading
        self._questions = [Question(FAULT, [])] * state.players
        with suppress(Conflict), self._catching_faults():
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
        self._check_current(number, decision)
        if move not in [offer["move"] for offer in self._questions[number].offers]:
            raise IllegalMove(f"{move} is not one of your moves now." if self.playing else "The game is over.")
        self.do(Deed(number, move), last_answer=[decision, move])

    def do(self, deed: Deed, *, automatic: bool = False, **changes: Any) -> None:
        """Carry out a deed, along with any changes to the fields of its seat."""
        if self.heading.status == "void":
            raise Conflict(VOID)
        if deed.text and sum(bool(earlier.text) for earlier, _ in self._deeds) >= MOST_SPEECHES:
            raise UserError(f"This table has reached its limit of {MOST_SPEECHES:,} things said.")
        state = self.state.copy()
        with self._catching_faults(deed):
            state.redo(deed)
        changes |= {"asked": ""} if deed.move >= 0 else {}
        self._commit(state, self._with_seat(deed.seat, changes), added=[(deed, automatic)])

    def undo(self, number: int, decision: int | None) -> None:
        """Take back the seat's last real choice, with whatever the table has done for it since."""
        if decision is not None:
            self._check_current(number, decision)
        taken_back = self._to_take_back(number)
        if not taken_back:
            raise IllegalMove(NOTHING_TO_UNDO)
        state = self.state.copy()
        for _ in taken_back:
            state.undo(number)
        kept = taken_back[-1]
        said_since = [(deed, False) for deed in state.deeds()[kept:]]
        self._commit(state, self._with_seat(number, {"asked": ""}), len(self._deeds) - kept, said_since)

    def amend(self, number: int, **changes: Any) -> None:
        """Change some fields of a seat."""
        self._commit(self.state, self._with_seat(number, changes))

    def note_rematch(self, rematch: str) -> None:
        self._commit(self.state, replace(self.heading, terms=replace(self.heading.terms, rematch=rematch)))

    def abandon(self) -> None:
        """Void a game that has met a fault. Only then may its record be shown."""
        if not self.fault and self.playing:
            raise Conflict("Only a game that has met a fault can be abandoned. You may concede it.")
        if self.playing:
            self._commit(self.state, replace(self.heading, status="void"))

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
        }
        if number is not None:
            seat = self.seats[number]
            snapshot["decision"], snapshot["moves"] = seat.decision, self._questions[number].offers
            snapshot["you"] = {
                "asked": seat.waited_for,
                "in_chain": state.in_chain(number),
                "can_undo": bool(self._to_take_back(number)),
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

    def _with_seat(self, number: int, changes: dict[str, Any]) -> TableSummary:
        seats = self.seats.copy()
        seats[number] = replace(seats[number], **changes)
        return replace(self.heading, seats=seats)

    def _asked_anew(self, state: State[Any], heading: TableSummary) -> tuple[TableSummary, list[Question]]:
        """Each seat's question, with a new decision for each person whose question has changed."""
        seats, questions = heading.seats.copy(), []
        for number, seat in enumerate(heading.seats):
            asking = seat.player == HUMAN and heading.status != "void"
            put = question(state, number, seat, self.names) if asking else Question(VOID, [])
            questions.append(put)
            waited_for = bool(put.offers) and number in state.to_act
            if (digest := hashed(json.dumps(put))) != seat.asked:
                seats[number] = replace(seat, decision=seat.decision + 1, asked=digest, waited_for=waited_for)
            elif waited_for != seat.waited_for:
                seats[number] = replace(seat, waited_for=waited_for)
        return replace(heading, seats=seats, status="over" if state.over else heading.status), questions

    def _check_current(self, number: int, decision: int) -> None:
        if decision != self.seats[number].decision:
            raise Conflict("The game has moved on since that question. Fetch the view again.")

    def _to_take_back(self, number: int) -> list[int]:
        """The places of the deeds that an undo would remove, latest first. Empty if the seat cannot undo."""
        in_charge = self.playing and not bot_for(self.state, number, self.seats[number])
        moves = (place for place in reversed(range(len(self._deeds))) if not self._deeds[place][0].text)
        places = list(islice(moves, self.state.undoable(number) if in_charge else 0))
        return next((places[:count] for count, place in enumerate(places, 1) if not self._deeds[place][1]), [])

    @contextmanager
    def _catching_faults(self, deed: Deed | None = None) -> Iterator[None]:
        try:
            yield
        except UserError:
            raise
        except Exception as error:
            self.report_fault(error, deed)
            raise Conflict("That met a fault in the game's rules. Nothing has changed.") from None

    def _commit(
        self, state: State[Any], heading: TableSummary, dropped: int = 0, added: Sequence[tuple[Deed, bool]] = ()
    ) -> None:
        with self._catching_faults(added[0][0] if added else None):
            heading, questions = self._asked_anew(state, heading)
        kept = len(self._deeds) - dropped
        entries = [(records.entry_for(state.game.rules, deed), automatic) for deed, automatic in added]
        self._store.save(self.id, heading, kept, entries, state.winners)
        if dropped:
            self._journals = {}
        if dropped or any(not deed.text for deed, _ in added):
            self.fault = ""  # play has found a way round it
        if not dropped and len(added) == 1 and added[0][0].move >= 0 and state.in_chain(added[0][0].seat):
            self._boards.pop(added[0][0].seat, None)  # a chain changes nobody else's
        elif state is not self.state:
            self._boards = {}
        self._deeds[kept:] = added
        self.state, self.heading, self._questions, self._views = state, heading, questions, {}
        self.announce()
