"""The names by which the lab's results are shown."""

from __future__ import annotations

from cardwright.engine.game import Game
from cardwright.lab.batch import CRASH


def seat_title(game: Game, seat: int | str) -> str:
    return "The team" if game.rules.cooperative else f"Seat {seat}{' (goes first)' if int(seat) == 0 else ''}"


def brought_title(game: Game, value: str) -> str:
    choice = game.rules.seat_choice
    return choice.choices(game).get(value, value) if choice else value


def ending_title(game: Game, ending: str) -> str:
    return "The game crashed." if ending == CRASH else game.rules.endings[ending]


def periods(game: Game) -> str:
    return f"{game.rules.gauge.period.lower() if game.rules.gauge else 'round'}s"
