"""Raw results as CSV."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardwright.cards.export import csv_text
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import WHOLE_WIN, Outcome


@contextmanager
def game_rows(path: Path | None, game: Game) -> Iterator[Callable[[Outcome], None]]:
    """Gives a function that writes a watched game to the file at once, as one row for each seat."""
    if path is None:
        yield lambda outcome: None
        return
    with _writing(path):
        file = path.open("w", encoding="utf-8-sig", newline="")

    def write(outcome: Outcome) -> None:
        with _writing(path):
            file.write(csv_text(_rows(game, outcome)))

    try:
        file.write("game,seat,bot,setup,win,ending,choices,length,lead_changes,comeback,held_early,held,played\r\n")
        yield write
    finally:
        with _writing(path):
            file.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def _rows(game: Game, outcome: Outcome) -> Iterator[list[object]]:
    course = outcome.course
    for seat, name in enumerate(outcome.bots):
        win = outcome.win(seat, game.rules.cooperative) / WHOLE_WIN
        row = [
            outcome.number,
            seat,
            name,
            "".join(outcome.brought[seat : seat + 1]),
            win,
            outcome.ending,
            outcome.choices,
        ]
        if course is not None:
            row += [course.length, course.lead_changes, int(course.comeback)]
            row += [
                "; ".join(design.id for design in game.cards.designs if designs[seat] >> design.index & 1)
                for designs in (course.held_early, course.held, course.played)
            ]
        yield row
