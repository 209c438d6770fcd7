"""What bots make of the language's questions, so that they can play a card that nobody wrote a judgement for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from cardwright.engine.moves import DONE, Aim, target_of
from cardwright.engine.zones import NOBODY
from cardwright.language.by_hand import CarryOutByHand
from cardwright.language.resolving import Ask
from cardwright.language.state import TextState

_DEEPEST: Final = 3
_MOST_ANSWERS: Final = 24


def advice(state: TextState[Any], seat: int, move: int, worth: Callable[[Any, int], float]) -> float | None:
    """How good an answer to card text looks, or None if the seat is being asked something else.

    It helps friends and harms rivals, the dearest card first. `worth(state, card)` is the game's, and is above 0.
    """
    question = state.question_for(seat)
    if not isinstance(question, Ask):
        return None
    pick, target = question.pick, target_of(move)
    if move == DONE.move:
        return 0.0
    if pick.worths:
        return pick.worths[target]
    if pick.verb.aim is Aim.SEAT:
        return float(pick.helps * _side(state, seat, target))
    if pick.verb.aim is not Aim.CARD:
        return 0.1
    owner = state.owner(target)
    # A card that is taken or put back is as good as one's own, and an ownerless card in play is the enemy's.
    side = _side(state, seat, owner) if state.is_in_play(target) or (pick.helps < 0 and owner != NOBODY) else 1
    return (pick.helps * side or 0.1) * worth(state, target)


def foreseen(
    world: TextState[Any],
    seat: int,
    move: int,
    evaluate: Callable[[Any, int], float],
    worth: Callable[[Any, int], float],
    depth: int = _DEEPEST,
    width: int = 0,
) -> float:
    """`evaluate` once this move's text has been carried out. Use it on resampled states only.

    Every way of making the first few picks of its chain is tried. All other questions are answered by `advice`.
    With a `width`, only so many answers to each pick are tried: those that `advice` likes best.
    """
    after = world.copy()
    after.make(seat, move)
    for _ in range(_MOST_ANSWERS):
        question = after._asking
        if after.in_chain(seat) and depth > 0 and not (isinstance(question, Ask) and question.pick.most > 1):
            tried = after.unaided(seat)
            if 0 < width < len(tried) and isinstance(question, Ask):
                order = sorted([(-(advice(after, seat, each, worth) or 0.0), at) for at, each in enumerate(tried)])
                tried = [tried[at] for _, at in order[:width]]
            return max([foreseen(after, seat, each, evaluate, worth, depth - 1, width) for each in tried])
        if not (after.in_chain(seat) or isinstance(question, (Ask, CarryOutByHand))):
            break
        asked = after.next_to_act()
        answers = after.unaided(asked)
        ratings = [advice(after, asked, each, worth) or 0.0 for each in answers]
        after.make(asked, answers[ratings.index(max(ratings))])
    return evaluate(after, seat)


def _side(state: TextState[Any], seat: int, other: int) -> int:
    return 1 if other == seat or (state.game.rules.cooperative and other != NOBODY) else -1
