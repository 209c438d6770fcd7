"""The play and replay commands."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from cardwright.bots.roster import maker
from cardwright.cli.arguments import write_file
from cardwright.cli.drawing import Sketch, console, show
from cardwright.engine import records
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game, checked_seed
from cardwright.engine.moves import PASS
from cardwright.engine.state import State
from cardwright.library import require_rules, restore

YOU = 0
HELP = "Type a move's number, or: undo, concede, say TEXT, quit."


def play_in_terminal(game: Game, bot_names: tuple[str, ...], seed: int | None, record: Path | None) -> None:
    if game.players > 1:
        require_rules(game.rules)
    state = game.start(seed)
    makers = [maker(name, game) for name in bot_names]
    bots = {
        seat: makers[(seat - 1) % len(makers)](checked_seed(None) if seed is None else seed + seat)
        for seat in range(game.players)
    }
    names = [None if seat == YOU else bot_names[(seat - 1) % len(bot_names)] for seat in range(game.players)]
    _keep(state, names, record)
    sketch = Sketch(game)
    told = 0
    try:
        while not state.over:
            seat = YOU if YOU in state.to_act else state.to_act[0]
            if seat != YOU or YOU in state.conceded or len(state.moves(YOU)) == 1:
                state.play(seat, bots[seat].choose(state, seat))
                continue
            if not state.worth_asking(YOU):
                state.play(YOU, PASS.move)
                continue
            told = _tell(state, YOU, told)
            sketch.draw(state.view(YOU))
            if not _take_an_answer(state):
                return
            told = min(told, len(state.log(YOU)))
    finally:
        _keep(state, names, record)
    _show_ending(state, YOU, told)


def _take_an_answer(state: State[Any]) -> bool:
    """Ask until something is done. False means that the player has left."""
    moves = {str(number): move for number, move in enumerate(state.moves(YOU), 1)}
    console.print()
    show(state.view(YOU)["prompt"], "bold")
    for number, move in moves.items():
        show(f"{number:>3}  {state.describe(YOU, move)}")
    while True:
        try:
            word, _, rest = input("> ").strip().partition(" ")
        except EOFError:
            return False
        try:
            if word in moves:
                state.play(YOU, moves[word])
            elif word == "undo":
                _undo(state)
            elif word == "concede":
                state.concede(YOU)
            elif word == "say":
                state.say(YOU, rest)
            elif word != "quit":
                raise UserError(HELP)
        except UserError as error:
            show(str(error))
        else:
            return word != "quit"


def _undo(state: State[Any]) -> None:
    """Go back past any moves that were made for want of a choice."""
    state.undo(YOU)
    while YOU in state.to_act and not state.worth_asking(YOU):
        state.undo(YOU)


def _keep(state: State[Any], bots: list[str | None], record: Path | None) -> None:
    if record is not None:
        write_file(record, records.write(state.opening(), state.deeds(), {"bots": bots}).encode())


def _tell(state: State[Any], seat: int | None, told: int) -> int:
    narrator = Narrator(state.players, seat)
    events = state.log(seat, since=told)
    for event in events:
        show(narrator.sentence(state.game.rules.messages, event), "dim")
    return told + len(events)


def _show_ending(state: State[Any], seat: int | None, told: int) -> None:
    _tell(state, seat, told)
    Sketch(state.game).draw(state.view(seat))
    console.print()
    show(state.view(seat)["prompt"], "bold")


def replay_in_terminal(record: Path, seat: int | None) -> None:
    try:
        text = record.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {record}: {error.strerror}.") from None
    _show_ending(restore(text), seat, 0)
    if isinstance(fault := json.loads(text).get("fault"), dict):
        show(f"The game then met a fault: {fault.get('error')}", "bold")
