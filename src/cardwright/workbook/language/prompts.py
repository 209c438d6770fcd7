# Not compiled: it runs once for each workbook.
"""Reading Prompt rows, which put a question of another row in the designer's own words."""

from __future__ import annotations

from collections.abc import Iterator

from cardwright.engine.display.narration import capitalised, listed
from cardwright.engine.errors import PhraseError
from cardwright.language.effects import Effect
from cardwright.workbook.language.names import key_of, named
from cardwright.workbook.ruled.asking import Asking, Effects
from cardwright.workbook.ruled.choices import Choice
from cardwright.workbook.ruled.program import Program
from cardwright.workbook.ruled.words import Procedure, Row

MOST_LETTERS = 120  # three lines on a phone
_FOR = " (for “"


class Prompts:
    """Several rows with one name word its questions in order."""

    def __init__(self, program: Program, steps: list[Procedure], faulty: list[Row]) -> None:
        bodies = {"Setup": program.setup, "Round": program.round, "Turn": program.turn}
        bodies |= {step.name: step.effects for step in steps}
        self._questions = {name: list(_questions(effects)) for name, effects in bodies.items()}
        self._faulty = {key_of(name) for row in faulty for name in (row.section, row.text.partition(":")[0])}

    def read(self, text: str) -> str:
        """Gives the row in standard words, with the instruction whose question it is."""
        given, words = named(text, "Turn: Play a card to capture others.")
        if key_of(given) in self._faulty:  # that row has no questions yet, which is not this one's fault
            return text
        words, _, meant = " ".join(words.split()).partition(_FOR)
        name = next((name for name in reversed(self._questions) if key_of(name) == key_of(given)), None)
        if name is None or not self._questions[name]:
            what = f"No Step or Action is called “{given}”." if name is None else f"“{name}” asks nothing itself."
            asking = [each for each, questions in self._questions.items() if questions]
            raise PhraseError(what, f"Begin with the name of a row that asks: {listed(asking, 'or')}." * bool(asking))
        unworded = [question for question in self._questions[name] if not question._prompt]
        if not unworded:
            raise PhraseError(f"Every question of “{name}” has a Prompt already.")
        question = next((each for each in unworded if meant == f"{each.said()}”)"), unworded[0])
        words = capitalised(words)
        if not 0 < len(words) <= MOST_LETTERS:
            raise PhraseError(f"A Prompt has from 1 to {MOST_LETTERS} letters after its colon.")
        question._prompt = words + "." * words[-1].isalnum()
        return f"{name}: {question._prompt}{_FOR}{question.said()}”)"


def _as_written(effects: Effects) -> list[Effect]:
    """In "give a card to another player", the player is asked for first but named last."""
    ordered = list(effects)
    for at in reversed(range(len(ordered) - 1)):
        question, following = ordered[at : at + 2]
        if question._chained and isinstance(following, Asking):
            ordered[at : at + 2] = following, question
    return ordered


def _questions(effects: Effects) -> Iterator[Asking]:
    """As they are written, without those of the Steps that are called on."""
    for effect in _as_written(effects):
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
