"""The cards phrases command."""

from __future__ import annotations

import json
from itertools import groupby

from rich.padding import Padding

from cardwright.cards.glossary import NOTATION, WAYS_OUT, Example, Phrase, examples, grammar
from cardwright.cli.drawing import console, show
from cardwright.engine.display.narration import listed
from cardwright.library import open_rules, schema_of, starter_cards


def list_phrases(game: str, reference: bool, as_json: bool) -> None:
    rules = open_rules(game)
    schema = schema_of(rules)
    cards, phrases = examples(schema), grammar(schema, starter_cards(rules).sheet)
    if as_json:
        found = {"examples": [each._asdict() for each in cards], "phrases": [each._asdict() for each in phrases]}
        print(json.dumps({"columns": schema.columns, **found}, indent=2))
        return
    show(f"The columns are {listed(schema.columns)}.")
    if not phrases:
        show(f"The cards of {rules.title} have no rules text.")
    elif reference or not cards:
        _show_grammar(phrases)
    else:
        _show_examples(cards)
        console.print()
        show(WAYS_OUT)
        show(f"For every phrase: cardwright cards phrases {game} --grammar")


def _show_examples(cards: list[Example]) -> None:
    for topic, alike in groupby(cards, lambda card: card.topic):
        console.print()
        show(topic, "bold")
        for card in alike:
            show(f"  {card.text}")
            show(f"    Understood as: {card.understood_as}", "dim")
            show(f"    On a card with {card.particulars()}", "dim")


def _show_grammar(phrases: list[Phrase]) -> None:
    show(NOTATION)
    for kind, alike in groupby(phrases, lambda phrase: phrase.kind):
        console.print()
        show(f"<{kind}>", "bold")
        for _, phrase, example in alike:
            console.print(Padding.indent(phrase, 2))
            if example:
                console.print(Padding.indent(f"“{example}”", 6), style="dim")
