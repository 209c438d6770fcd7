"""The part of the board for stories: the chance to tell one, those that may be rewarded, and gifts on offer."""

from __future__ import annotations

from cardwright.engine.display.board import Board
from cardwright.engine.display.narration import capitalised, listed
from cardwright.engine.messages import ALOUD, BEGINNING, Json
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.state import Story
from cardwright.games.commons.stories import can_give, occasion_for

_MOST_SHOWN = 3
_LONGEST_QUOTE = 160


def draw(arena: Arena, board: Board) -> list[Json]:
    notes = [_story(arena, board, story) for story in arena.stories[-_MOST_SHOWN:]]
    occasion = None if board.viewer is None or arena.over else occasion_for(arena, board.viewer)
    if occasion is not None:
        opener = "" if occasion.begun or arena.as_released else BEGINNING
        notes.append(board.invitation(f"Tell a story about {occasion.subject}", opener))
    return notes


def _story(arena: Arena, board: Board, story: Story) -> Json:
    who = board.narrator.who
    text = story.text if len(story.text) <= _LONGEST_QUOTE else story.text[:_LONGEST_QUOTE].rstrip() + "…"
    words = f"{capitalised(who(story.teller))}, on {story.occasion.subject}"
    words += ": told aloud." if story.text == ALOUD else f": “{text}”"
    if givers := [who(giver) for giver in story.unanswered if can_give(arena, giver)]:
        words += f" A gift is on offer from {listed(givers)}."
    return board.note(words, style="story")
