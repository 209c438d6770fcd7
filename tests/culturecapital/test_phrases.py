"""The phrases that no starter card uses, and the ways in which phrases combine."""

import csv
import io
import random
from contextlib import suppress

import pytest

from cardwright.cards.files import parse_sheet
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game
from cardwright.games.culturecapital import RULES
from cardwright.games.culturecapital.vocabulary import (
    FACTS,
    HAND,
    STRATEGIES,
    STRATEGY_STOCK,
    Lifetime,
    Timing,
)
from cardwright.library import package_file
from cardwright.testing.playing import play_through
from tests.culturecapital.table import ANA, BEN, CY, Table, community, fact, placing, project, strategy, value


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("a Project", "Show Draft Rival Sketch"),
        ("one of your Projects", "Show Draft"),
        ("a rival's Project", "Rival Sketch"),
        ("an active Project", "Show Rival"),
        ("a Project in development", "Draft Sketch"),
        ("a Stand Up Project", "Draft Sketch"),
    ],
)
def test_targets(words, offered):
    table = placing(strategy(f"{words} gets +1 value", "this round"))
    table.runs(ANA, project("Draft", keywords="stand-up"), grants=0)
    table.runs(BEN, project("Sketch", keywords="Stand up"), grants=0)
    table.play(ANA, "Play Ploy")
    assert table.labels(ANA) == [f"Choose {name}" for name in offered.split()]


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("all negative Facts", [1, 3]),
        ("each positive Fact on a rival's Project", [1, -2, -4]),
        ("a negative Fact from one of your Projects", [1, 3, -4]),
        ("every Fact", []),
    ],
)
def test_facts_as_targets(words, left):
    table = placing(strategy(f"Discard {words}."))
    for card, swing in ((table.show, 1), (table.show, -2), (table.rival, 3), (table.rival, -4)):
        table.carries(card, swing)
    table.play(ANA, "Play Ploy")
    assert table.names(FACTS) == [f"Fact {swing:+}" for swing in left]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you are the Leader", True),
        ("you are not the Leader", False),
        ("a rival has more points", False),
        ("there are at least 2 active Projects", True),
        ("there are 2 of your Companies in play", False),
    ],
)
def test_conditions(condition, holds):
    table = placing(strategy(f"If {condition}, your Projects have +1 value.", "rest of game"))
    table.play(ANA, "Play Ploy")
    assert (value(table, table.show), table.names(STRATEGIES[ANA])) == ((4, ["Ploy"]) if holds else (3, []))


def test_a_first_pick_is_offered_only_if_the_rest_can_follow():
    table = placing(strategy("A Project has +1 value. Discard a Fact from that Project.", "this round"))
    table.carries(table.rival, -2)
    table.play(ANA, "Play Ploy")
    assert (value(table, table.show), value(table, table.rival)) == (3, 5)


def test_an_ability_of_an_attached_card_knows_its_host():
    table = placing(strategy("Attach to a Project. Once per round: it has +2 value this round.", "while attached"))
    table.play(ANA, "Play Ploy", "Choose Rival", "Use Ploy")
    assert value(table, table.rival) == 6 and not table.can(ANA, "Use")
    table.finish_round()
    assert value(table, table.rival) == 4 and table.can(ANA, "Use Ploy")


def test_a_card_for_the_round_goes_with_its_one_target():
    table = placing(strategy("One of your Projects has +1 value.", "this round"))
    table.play(ANA, "Play Ploy", "Make a sacrifice", "Sacrifice Show")
    assert (table.names(STRATEGY_STOCK.discards), table.state.lasting) == (["Ploy"], ())


def test_a_gained_keyword_joins_a_trend_and_is_boosted_once():
    table = placing(
        strategy("Your Projects gain the keyword Dance. One of your Projects has the keyword Dance.", "this round"),
        strategy("Dance Projects have -5 value.", "rest of game", name="Trend"),
    )
    table.plays(ANA, "Play Trend")
    table.plays(ANA, "Play Ploy")
    assert (value(table, table.show), value(table, table.rival)) == (3 + 1 - 5, 4)


def test_each_rival_discards_what_they_can():
    table = placing(strategy("Each rival discards two cards"), fact(1))
    table.holds(BEN, fact(2))
    table.holds(CY, fact(3), fact(4))
    table.play(ANA, "Play Ploy")
    table.play(BEN, "Discard")
    table.play(CY, "Fact +4")
    assert [table.state.count(HAND[seat]) for seat in range(3)] == [1, 0, 0]


def test_a_facts_roll_can_be_rerolled_and_the_new_roll_answered():
    table = placing(fact(text="Roll a die. 1 to 3: -1. 4 to 5: +1. 6: +3."))
    table.holds(BEN, strategy("Reroll a Fact's roll.", timing="afterRoll"))
    table.holds(CY, strategy("Reroll a successful Grant roll.", timing="after a roll"))
    table.holds(ANA, strategy("Reroll a die roll.", timing="after a roll"))
    table.will_roll(6, 1, 4)
    table.begin("competition")
    table.lets_pass()
    table.aims("A", "B")
    table.plays(ANA, "Play Gamble")
    assert table.labels(CY) == ["Pass"]
    table.plays(BEN, "Play Ploy")
    table.plays(ANA, "Play Ploy")
    assert (table.rolls(), value(table, table.show)) == ([6, 1, 4], 4)


def test_once_contests_begin_only_later_projects_move_and_no_community_does():
    table = placing("Pivot", "Double-Book the Hall", fact(1))
    table.runs(ANA, project("Late"))
    table.displays(*[community(name) for name in "PQRS"])
    table.begin("competition")
    table.lets_pass()
    table.aims("BC", "B")
    table.all_pass()
    assert table.prompt(ANA).startswith("Contest B") and not table.can(ANA, "Double-Book")
    table.plays(ANA, "Play Pivot")
    assert table.story(None).endswith("Player 1 aimed Late at D, S.")


SENTENCES = {
    "single use": [
        "put 2 Grants on a Project",
        "return 3 Grants from all active Projects",
        "move 2 Grants from a Project to another Project",
        "discard a Fact",
        "discard all Strategies",
        "re-aim a Project",
        "swap two Communities",
        "draw 4 cards",
        "each rival discards 1 card",
        "a rival discards 7 cards",
        "reroll a die roll",
        "cancel a Strategy or Fact",
        "return 1 Grant from a competing Project and put 1 Grant on it",
    ],
    "lasting": [
        "a Company has -6 GP",
        "active Projects have -3 value",
        "a Project gains the keyword Edgy",
        "all Companies may hold 2 more Projects",
        "a Company may hold a second Project",
        "your Companies keep the Grants of a sacrificed Project",
        "all Companies survive a Project's defeat, once",
        "nobody can gain Grants this round",
        "take the Leader Badge at the end of the round",
        "once per round, after a roll: reroll a die roll",
        "once per round, answer card: cancel a Fact or Strategy",
        "once per round: discard a Strategy and a Company may hold 1 more Project this round",
    ],
}


def wild_strategies(rng, count):
    """Whatever mixtures of phrases, durations and timings pass the checks."""
    table, found = Table(), []
    while len(found) < count:
        duration = rng.choice(list(Lifetime)).value
        parts = rng.sample(SENTENCES["single use"], rng.randint(duration == "single use", 2))
        if duration != "single use":
            parts += rng.sample(SENTENCES["lasting"], rng.randint(1, 2))
        if duration == "while attached":
            parts.insert(0, rng.choice(["attach to a Company", "attach to a Project"]))
        timing = ", ".join(moment.value for moment in rng.sample(list(Timing), rng.randint(0, 4)))
        card = strategy(". ".join(parts), duration, timing, f"Wild {len(found)}")
        with suppress(CardError):
            table.design(**card)
            found.append(card)
    return found


def wild_game(seed):
    rows = list(csv.DictReader(package_file(RULES, "cards.csv").splitlines()[1:]))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows([row for row in rows if row["type"] != "Strategy"] + wild_strategies(random.Random(seed), 30))
    return Game(RULES, RULES.cards.read(parse_sheet(text.getvalue(), "wild.csv")), 2 + seed % 4)


@pytest.mark.parametrize("seed", range(6))
def test_any_mixture_gives_a_game_that_ends_with_every_token_in_place(seed):
    state, _ = play_through(wild_game(seed), seed)
    in_play = [card for card in range(len(state.grants)) if state.is_in_play(card)]
    assert state.pile + sum(state.grants[card] for card in in_play) == 24
    assert all(lasting.cast.source in in_play for lasting in state.lasting)
