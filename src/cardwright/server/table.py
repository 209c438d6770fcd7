"""One live table. A change is worked out on a copy and stored before it takes effect, so a failure changes nothing."""

from __future__ import annotations

import hmac
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from cardwright.engine import records, views
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.engine.narration import Narrator
from cardwright.engine.state import NOTHING_TO_UNDO, State
from cardwright.server.seats import HUMAN, Seat, automatic_move, bot_for, hashed
from cardwright.server.store import Store


class Outdated(UserError):
    """The answer is to a question that is no longer being asked."""


class Table:
    def __init__(
        self, table_id: str, store: Store, state: State[Any], seats: list[Seat], automatic: list[bool]
    ) -> None:
        self.id = table_id
        self.state = state
        self.names = [seat.name for seat in seats]
        self.seats = self._asked_anew(state, seats)
        self.fault = ""
        self.listeners: list[Callable[[], None]] = []
        self._store = store
        self._deeds = list(zip(state.deeds(), automatic, strict=True))  # each with whether the table made it
        self._logs: dict[int | None, list[Json]] = {}
        state.log(None)  # from here on, every copy keeps its events

    def seat_of(self, token: str) -> int | None:
        digest = hashed(token)
        return next(
            (number for number, seat in enumerate(self.seats) if hmac.compare_digest(seat.token_hash, digest)), None
        )

    def answer(self, number: int, decision: int, move: int) -> None:
        seat = self.seats[number]
        if [decision, move] == seat.last_answer:
            return
        self._check_current(number, decision)
        if move not in [offer["move"] for offer in self._question(self.state, number, seat)[1]]:
            raise IllegalMove("The game is over." if self.state.over else f"{move} is not one of your moves now.")
        self.do(Deed(number, move), seat=replace(seat, last_answer=[decision, move]))

    def do(self, deed: Deed, *, seat: Seat | None = None, automatic: bool = False) -> None:
        state = self.state.copy()
        state.redo(deed)
        seat = seat or self.seats[deed.seat]
        self._commit(state, deed.seat, replace(seat, asked="") if deed.move >= 0 else seat, added=[(deed, automatic)])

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
        self._commit(state, number, replace(self.seats[number], asked=""), len(self._deeds) - kept, said_since)

    def prefer(self, number: int, always_allow: bool, muted: list[str]) -> None:
        known = {design.id for design in self.state.game.cards.designs}
        if unknown := [design for design in muted if design not in known]:
            raise UserError(f"There is no card {unknown[0]!r} at this table.")
        seat = replace(self.seats[number], always_allow=always_allow, muted=sorted(set(muted)))
        self._commit(self.state, number, seat)

    def report_fault(self, fault: str) -> None:
        self.fault = fault
        self._announce()

    def snapshot(self, number: int | None) -> Json:
        """All that a seat or a spectator is sent, bar the log."""
        state = self.state
        snapshot: Json = {
            "view": views.view(state, number, self.names),
            "over": state.over,
            "decision": None,
            "moves": [],
            "bots": [bot_for(state, each, seat) for each, seat in enumerate(self.seats)],
            "fault": self.fault,
            "you": None,
        }
        if number is not None:
            seat = self.seats[number]
            snapshot["view"]["prompt"], snapshot["moves"] = self._question(state, number, seat)
            snapshot["decision"] = seat.decision
            snapshot["you"] = {
                "asked": number in state.to_act and bool(snapshot["moves"]),
                "in_chain": state.in_chain(number),
                "can_undo": bool(self._to_take_back(number)),
                "always_allow": seat.always_allow,
                "muted": seat.muted,
            }
        return snapshot

    def log(self, number: int | None) -> list[Json]:
        """The viewer's log in sentences. The list only grows; an undo starts a new one."""
        lines = self._logs.setdefault(number, [])
        narrator = Narrator(self.state.players, number, self.names)
        for event in self.state.log(number, since=len(lines)):
            designs = [value["design"] for value in event.values() if isinstance(value, dict) and "design" in value]
            text = narrator.sentence(self.state.game.rules.messages, event)
            lines.append({"kind": event["kind"], "text": text, "seat": event.get("seat"), "designs": designs})
        return lines

    def _question(self, state: State[Any], number: int, seat: Seat) -> tuple[str, list[Json]]:
        """The prompt and the moves. While the table is about to move for the seat, it offers none."""
        if bot_for(state, number, seat) and not state.over:
            return "You have conceded, and a bot is playing on in your seat.", []
        forced = automatic_move(state, number, seat)
        if forced is None:
            return views.prompt(state, Narrator(state.players, number, self.names)), views.offers(
                state, number, self.names
            )
        if state.asking is not None and state.asking.manner == "window":
            return views.prompt(state, Narrator(state.players, None, self.names)), []
        return f"Nothing for you to decide: {state.describe(number, forced)}.", []

    def _asked_anew(self, state: State[Any], seats: list[Seat]) -> list[Seat]:
        """The seats, with a new decision for each person whose question has changed."""
        updated = seats.copy()
        for number, seat in enumerate(seats):
            if (
                seat.player == HUMAN
                and (asked := hashed(json.dumps(self._question(state, number, seat)))) != seat.asked
            ):
                updated[number] = replace(seat, decision=seat.decision + 1, asked=asked)
        return updated

    def _check_current(self, number: int, decision: int) -> None:
        if decision != self.seats[number].decision:
            raise Outdated("The game has moved on since that question. Fetch the view again.")

    def _to_take_back(self, number: int) -> list[int]:
        """The places of the deeds that an undo would remove, latest first. Empty if the seat cannot undo."""
        depth = 0 if bot_for(self.state, number, self.seats[number]) else self.state.undoable(number)
        moves = (place for place in reversed(range(len(self._deeds))) if not self._deeds[place][0].text)
        places = list(islice(moves, depth))
        return next((places[:count] for count, place in enumerate(places, 1) if not self._deeds[place][1]), [])

    def _commit(
        self, state: State[Any], number: int, seat: Seat, dropped: int = 0, added: Sequence[tuple[Deed, bool]] = ()
    ) -> None:
        seats = self._asked_anew(state, [*self.seats[:number], seat, *self.seats[number + 1 :]])
        kept = len(self._deeds) - dropped
        self._store.save(
            self.id, seats, kept, [(records.entry_for(state.game.rules, deed), automatic) for deed, automatic in added]
        )
        if dropped:
            self._logs = {}
        self._deeds[kept:] = added
        self.state, self.seats = state, seats
        self._announce()

    def _announce(self) -> None:
        for listener in self.listeners.copy():
            listener()
