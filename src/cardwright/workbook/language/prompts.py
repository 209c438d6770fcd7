# Not compiled: it runs once for each workbook.
"""Reading Prompt rows, which put a question of another row in the designer's own words."""

from __future__ import annotations

from collections.abc import Iterator

from cardwright.engine.display.narration import capitalised, listed
from cardwright.engine.errors import PhraseError
from cardwright.workbook.language.names import key_of, named
from cardwright.workbook.ruled.asking import Asking, Effects
from cardwright.workbook.ruled.choices import Choice
from cardwright.workbook.ruled.program import Program
from cardwright.workbook.ruled.words import Procedure

MOST_LETTERS = 120  # three lines on a phone


class Prompts:
    """Several rows with one name word its questions in order."""

    def __init__(self, program: Program, steps: list[Procedure]) -> None:
        bodies = {"Setup": program.setup, "Round": program.round, "Turn": program.turn}
        bodies |= {step.name: step.effects for step in steps}
        self._questions = {name: list(_questions(effects)) for name, effects in bodies.items()}

    def read(self, text: str) -> str:
        """Gives the row in standard words."""
        given, words = named(text, "Turn: Play a card to capture others.")
        name = next((name for name in reversed(self._questions) if key_of(name) == key_of(given)), None)
        if name is None or not self._questions[name]:
            what = f"No Step or Action is called “{given}”." if name is None else f"“{name}” asks nothing itself."
            asking = [each for each, questions in self._questions.items() if questions]
            raise PhraseError(what, f"Begin with the name of a row that asks: {listed(asking, 'or')}." * bool(asking))
        unworded = [question for question in self._questions[name] if not question._prompt]
        if not unworded:
            raise PhraseError(f"Every question of “{name}” has a Prompt already.")
        words = capitalised(" ".join(words.split()))
        if not 0 < len(words) <= MOST_LETTERS:
            raise PhraseError(f"A Prompt has from 1 to {MOST_LETTERS} letters after its colon.")
        unworded[0]._prompt = words + "." * words[-1].isalnum()
        return f"{name}: {unworded[0]._prompt}"


def _questions(effects: Effects) -> Iterator[Asking]:
    """As they are written, without those of the Steps that are called on."""
    for effect in effects:
        if isinstance(effect, Choice):
            is_put = effect.optional or len(effect.ways) > 1 or effect.is_of_actions()
            yield from [effect] * is_put
            for way in effect.ways:
                if way.call is None:
                    yield from _questions(way.body[1:] if is_put and way.head is not None else way.body)
        elif isinstance(effect, Asking):
            yield from [effect] * effect.asks()
        else:
            yield from _questions(getattr(effect, "effects", ()) + getattr(effect, "otherwise", ()))
