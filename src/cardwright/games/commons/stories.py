"""Stories and the gift (C-63 to C-66). Nothing here ever makes play wait."""

from __future__ import annotations

from cardwright.engine.messages import ALOUD, BEGINNING, SAID
from cardwright.engine.moves import target_of
from cardwright.engine.zones import NOBODY
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.resolution import Aftermath
from cardwright.games.commons.state import Occasion, Story
from cardwright.games.commons.vocabulary import (
    ACCEPT,
    ASIDE,
    BEGAN_STORY,
    DECLINE,
    GIFT_ACCEPTED,
    GIFT_DECLINED,
    GIFT_OFFERED,
    GIFT_SEEN,
    HAND,
    REWARD,
    TOLD,
    TOLD_ALOUD,
)


def occasion_for(arena: Arena, seat: int) -> Occasion | None:
    """What this seat's next story would be about: the one it has begun, or the latest event that allows it one."""
    for occasion in arena.occasions:
        if occasion.begun and occasion.teller == seat:
            return occasion
    for occasion in reversed(arena.occasions):
        if occasion.teller in (seat, NOBODY):
            return occasion
    return None


def hear(arena: Arena, seat: int, text: str) -> None:
    """With no event to tell of, a story is mere talk."""
    occasion = occasion_for(arena, seat)
    if text == BEGINNING and not arena.as_released:
        if occasion is not None and not occasion.begun:
            _keep_for(arena, seat, occasion)
        return
    if occasion is None:
        arena.tell(SAID, seat, text)
        return
    arena.occasions.remove(occasion)
    if occasion.begun:
        occasion = Occasion(seat, occasion.subject, arena.turn + 1)
    arena.stories.append(Story(seat, occasion, text))
    if text == ALOUD:
        arena.tell(TOLD_ALOUD, seat, occasion.subject)
    else:
        arena.tell(TOLD, seat, occasion.subject, text)


def _keep_for(arena: Arena, seat: int, occasion: Occasion) -> None:
    """Play cannot go past the teller's own next turn without them, so the chance lasts however slowly they type."""
    arena.occasions.remove(occasion)
    arena.occasions.append(Occasion(seat, occasion.subject, arena.turn + arena.players, True))
    arena.tell(BEGAN_STORY, seat, occasion.subject)


def let_stories_lapse(arena: Arena) -> None:
    arena.occasions = [occasion for occasion in arena.occasions if occasion.lapses > arena.turn]
    arena.stories = [story for story in arena.stories if story.occasion.lapses > arena.turn]


def can_give(arena: Arena, seat: int) -> bool:
    return not arena.gift_spent[seat] and arena.count(ASIDE[seat]) > 0


def _rewardable(arena: Arena, giver: int, teller: int) -> Story | None:
    """Of one teller's stories that this giver has made no offer for, the one that lapses last."""
    best: Story | None = None
    for story in arena.stories:
        if story.teller != teller:
            continue
        if giver in story.unanswered:
            return None
        if giver not in story.offered_by and (best is None or story.occasion.lapses > best.occasion.lapses):
            best = story
    return best


def _offer(arena: Arena, giver: int, teller: int) -> Story | None:
    for story in arena.stories:
        if story.teller == teller and giver in story.unanswered:
            return story
    return None


def gift_moves(arena: Arena, seat: int) -> list[int]:
    moves: list[int] = []
    for other in arena.in_turn(seat)[1:]:
        if can_give(arena, seat) and _rewardable(arena, seat, other) is not None:
            moves.append(REWARD.on(other))
        if can_give(arena, other) and _offer(arena, other, seat) is not None:
            moves += [ACCEPT.on(other), DECLINE.on(other)]
    return moves


def make_gift_move(arena: Arena, seat: int, move: int) -> None:
    other = target_of(move)
    story = _rewardable(arena, seat, other) if REWARD.matches(move) else _offer(arena, other, seat)
    assert story is not None
    if REWARD.matches(move):
        story.offered_by.append(seat)
        story.unanswered.append(seat)
        arena.tell(GIFT_OFFERED, seat, other)
        return
    story.unanswered.remove(other)
    if DECLINE.matches(move):
        arena.tell(GIFT_DECLINED, seat, other)
        return
    card = arena.top(ASIDE[other])
    arena.gift_spent[other] = True
    arena.move(card, HAND[seat])
    arena.tell(GIFT_ACCEPTED, seat, other)
    arena.whisper(seat, GIFT_SEEN, card)
    arena.then(Aftermath())
