from dataclasses import dataclass
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright.engine.errors import PhraseError
from cardwright.language.phrasebook import FreeText, Phrasebook, Several


class Effect:
    pass


@dataclass
class Draw(Effect):
    phrase: ClassVar[str] = "draw {count:number} cards [from {pile}]"
    count: int
    pile: str = "deck"

    def __post_init__(self):
        if self.count == 0:
            raise PhraseError("nobody draws nothing")


@dataclass
class Boost(Effect):
    phrase: ClassVar[str] = "(each|every) {keyword} Company gets {signed}"
    keyword: str
    signed: int


BOOK = Phrasebook(
    text=Several("effect", ". | and"),
    effect=Effect,
    pile={"[the] deck": "deck", "your rival's hand": "hand"},
    keyword=FreeText(),
)


@pytest.mark.parametrize(
    "text", ["Draw 1 card.", "draw a card", "  DRAW  one\u00a0cards ", "Draw 1 card, from the deck..", "Draw １ card;"]
)
def test_case_spacing_plurals_and_number_words_are_forgiven(text):
    assert BOOK.parse("text", text) == (Draw(1),)


def test_phrases_combine():
    text = "Draw two cards from your rival’s hand.\nEvery Street Art company gets −2 and each Opera Companies get +1"
    assert BOOK.parse("text", text) == (Draw(2, "hand"), Boost("Street Art", -2), Boost("Opera", 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Draw 1 card. Drwa 2 cards.",
            "“Drwa 2 cards” is not understood from “Drwa” on.*Nearest phrases: “draw <number> cards",
        ),
        ("Draw 1 card twice", "from “twice” on"),
        ("Draw 1 card from", "stops too soon.*“deck”"),
        ("Each Opera Company gets 2", "a number with \\+ or -"),
        ("Draw 0 cards", "“Draw 0 cards” does not work: nobody draws nothing"),
        ("Draw 1000 cards", "numbers go up to 99"),
        ("__import__('os')", "not understood"),
    ],
)
def test_text_that_is_not_understood_is_explained(text, message):
    with pytest.raises(PhraseError, match=message):
        BOOK.parse("text", text)


@given(
    st.lists(
        st.sampled_from(["draw", "1", "card", ".", "each", "Company", "gets", "+2", "and", "²", "\n"])
        | st.text(max_size=4)
    )
)
def test_any_text_is_parsed_whole_or_refused(words):
    try:
        effects = BOOK.parse("text", " ".join(words))
    except PhraseError as error:
        assert "“" in str(error)
    else:
        assert len(effects) == words.count("draw") + words.count("gets")


def test_a_phrase_that_would_recur_for_ever_is_a_clear_fault():
    class Again:
        phrase = "{again} again"

    with pytest.raises(ValueError, match="begins with a blank of that same kind"):
        Phrasebook(again=Again).parse("again", "again")
