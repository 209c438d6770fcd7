"""A seat's view, and the wording of its prompt and moves. All of it is built up from what that seat knows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardwright.engine.display.board import Board, target_name
from cardwright.engine.display.narration import Narrator, capitalised, listed, unseen
from cardwright.engine.messages import Json
from cardwright.engine.moves import Aim, target_of
from cardwright.engine.zones import NO_CARD, SPECTATOR

if TYPE_CHECKING:
    from cardwright.engine.state import State
    from cardwright.engine.steps import Decision


def view(state: State[Any], seat: int | None, names: Sequence[str] | None = None, all_faces: bool = False) -> Json:
    """`all_faces` turns every card up, for the replay of a finished game."""
    narrator = Narrator(state.players, seat, names)
    return outline(state, narrator) | {"board": state.game.rules.board(state, Board(state, narrator, all_faces))}


def outline(state: State[Any], narrator: Narrator) -> Json:
    """A view without its board."""
    asking = state.asking
    return {
        "game": state.game.name,
        "seat": narrator.viewer,
        "players": narrator.names,
        "options": dict(state.game.options),
        "over": state.over,
        "winners": list(state.winners),
        "ending": state.ending,
        "manner": asking.manner if asking else None,
        "waiting": waiting_for(state),
        "prompt": prompt(state, narrator),
        "about": _about(state, narrator.viewer),
    }


def _about(state: State[Any], seat: int | None) -> str | None:
    """The design of the card that this seat's question is about."""
    voice = None if seat is None else state.voice_for(seat)
    if seat is None or voice is None:
        return None
    card = voice.about(state, seat)
    return state.printed(card).id if card != NO_CARD and state.knows(seat, card) else None


def waiting_for(state: State[Any]) -> list[int]:
    asking = state.asking
    return [] if asking is None or asking.manner == "window" else state.to_act


def prompt(state: State[Any], narrator: Narrator) -> str:
    asking = state.asking
    if asking is None:
        return _outcome(state, narrator)
    seat = narrator.viewer
    question = None if seat is None else state.question_for(seat)
    if question is not None and seat is not None:
        return _worded(state, narrator, question.voice(), question.voice().question(state, seat))
    if asking.manner == "window":
        return "Play pauses for responses."
    who = listed([narrator.who(other) for other in state.to_act])
    if state.to_act != asking.seats():
        return f"Waiting for {who} to finish an any-time move."
    return f"Waiting for {who} {_worded(state, narrator, asking.voice(), 'to ' + asking.voice().doing)}."


def _worded(state: State[Any], narrator: Narrator, decision: Decision[Any], template: str) -> str:
    values: Json = {"seat": decision.seat, "asker": getattr(decision, "asker", decision.seat)}
    if decision.card != NO_CARD:
        values["card"] = {"name": card_name(state, narrator.viewer, decision.card)}
    return narrator.fill(template, values)


def _outcome(state: State[Any], narrator: Narrator) -> str:
    rules = state.game.rules
    if state.drawn:
        verdict = "The game is drawn."
    elif state.players == 1 and narrator.viewer is not None:
        verdict = "You win!" if state.winners else "You lose."
    elif rules.cooperative:
        verdict = "The team wins!" if state.winners else "The team loses."
    elif state.winners == [narrator.viewer]:
        verdict = "You win!"
    else:
        winners = listed([narrator.who(seat) for seat in state.winners])
        verdict = f"{winners} wins." if len(state.winners) == 1 else f"{capitalised(winners)} share the win."
    return f"{verdict} {rules.endings[state.ending or '']}"


def card_name(state: State[Any], viewer: int | None, card: int) -> str:
    design = state.design(card)
    return design.name if state.knows(SPECTATOR if viewer is None else viewer, card) else unseen(design.back)


def label(state: State[Any], seat: int, move: int, names: Sequence[str] | None = None) -> str:
    """The words for one of `state.legal(seat)`."""
    verb = state.game.rules.verbs.of(move)
    question = state.question_for(seat)
    template = (question and question.voice().label(state, seat, move)) or verb.label
    target = target_of(move)
    if verb.aim is Aim.CARD:
        words = card_name(state, seat, target)
    elif verb.aim is Aim.ZONE:
        words = state.game.rules.zones.all[target].title
    elif verb.aim is Aim.SEAT:
        words = "yourself" if target == seat else Narrator(state.players, seat, names).who(target)
    else:
        words = verb.words[target] if verb.words else str(target)
    return template.replace("{}", words, 1)


def offers(state: State[Any], seat: int, names: Sequence[str] | None = None) -> list[Json]:
    moves = zip(state.legal(seat), state.moves(seat), strict=True)
    return [offer(state, seat, inner, outer, names) for inner, outer in moves]


def offer(state: State[Any], seat: int, inner: int, outer: int, names: Sequence[str] | None) -> Json:
    """A move for a table: its words, and the thing on the board that makes it."""
    worded: Json = {"move": outer, "label": label(state, seat, inner, names), "target": target_name(state, inner)}
    return worded | _explained(state, seat, inner, names)


def _explained(state: State[Any], seat: int, move: int, names: Sequence[str] | None) -> Json:
    explain = state.game.rules.explain
    explanation = explain and explain(state, Narrator(state.players, seat, names), move)
    return {name: words for name, words in vars(explanation).items() if words} if explanation else {}
