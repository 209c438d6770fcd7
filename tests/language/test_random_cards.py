"""Cards drawn at random from each game's grammar pass the conformance suite."""

import os

import pytest

from cardwright import RulesFault
from cardwright.engine.game import Game
from cardwright.library import cards_from, rules_of, starter_cards
from cardwright.testing import check_game
from tests.language.random_cards import random_sheet
from tests.language.test_reading import GAMES

SEEDS = range(int(os.environ.get("RANDOM_CARD_SETS", "1")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_random_cards_conform(game, seed):
    rules = rules_of(game)
    sheet = random_sheet(rules, seed)
    starter = {design.text for design in starter_cards(rules).designs}
    assert len({design.text for design in cards_from(rules, sheet).designs} - starter) >= 20
    counts = rules.player_counts(rules.settle_options(None))[:3]
    try:
        check_game(Game(rules, cards_from(rules, sheet), counts[-1 - seed % len(counts)]), seeds=[seed], samples=5)
    except RulesFault as fault:
        # Random triggers may well set one another off, and this is how that should end.
        if "without end" not in str(fault):
            raise
