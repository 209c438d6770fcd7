import re

import pytest

import cardwright
from cardwright.cards.glossary import example_row, examples, grammar
from cardwright.library import rules_of, starter_cards

SPEAKING = [name for name in cardwright.game_names() if rules_of(name).cards.language]


@pytest.mark.parametrize("name", SPEAKING)
def test_each_example_is_a_valid_row_and_is_said_back(name):
    schema = rules_of(name).cards
    assert examples(schema)
    for example in examples(schema):
        schema.design(row := example_row(example.topic, example.cells))
        assert (example.text, row.problems) == (example.text, [])
        assert set(example.cells) <= set(schema.columns)
        assert example.understood_as


@pytest.mark.parametrize("name", SPEAKING)
def test_the_reference_begins_with_a_sentence_and_explains_every_blank(name):
    rules = rules_of(name)
    phrases = grammar(rules.cards, starter_cards(rules).sheet)
    blanks = {blank for each in phrases for blank in re.findall("<(.+?)>", each.phrase)}
    assert phrases[0].kind == "sentence"
    assert blanks - {each.kind for each in phrases} <= {"number", "signed"}
    assert [each for each in phrases if "{" in each.phrase] == []
