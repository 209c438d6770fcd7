"""The names by which the lab's results are shown."""

from __future__ import annotations

import re

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Game
from cardwright.lab.batch import CRASH

_NUMBER = re.compile(r"[-+−]?[0-9.]+")


def seat_title(game: Game, seat: int | str) -> str:
    return "The team" if game.rules.cooperative else f"Seat {seat}{' (goes first)' if int(seat) == 0 else ''}"


def brought_title(game: Game, value: str) -> str:
    choice = game.rules.seat_choice
    return choice.choices(game).get(value, value) if choice else value


def ending_title(game: Game, ending: str) -> str:
    return "The game crashed." if ending == CRASH else game.rules.endings[ending]


def ending_measure(game: Game, ending: str) -> str:
    return f"Ends with {sentence_quoted(ending_title(game, ending))}"


def sentence_quoted(sentence: str) -> str:
    return f"“{sentence.rstrip('.')}”"


def signed_points(share: float) -> str:
    return f"{share * 100:+.0f}".replace("-", "−")


def cell_change(column: str, old: str, new: str) -> str:
    before, after = ("blank" if not cell else cell if _NUMBER.fullmatch(cell) else f"“{cell}”" for cell in (old, new))
    return f"{column.replace('_', ' ')} {before} → {after}"


def periods(game: Game) -> str:
    return f"{game.rules.gauge.period.lower() if game.rules.gauge else 'round'}s"


def by_hand_names(*games: Game) -> list[str]:
    designs = [design for game in games for design in game.cards.designs]
    return list(dict.fromkeys(design.name for design in designs if design.by_hand))


def by_hand_note(*games: Game) -> str:
    names = by_hand_names(*games)
    return f"These cards are played by hand, and bots take their text for blank: {listed(names)}." if names else ""
