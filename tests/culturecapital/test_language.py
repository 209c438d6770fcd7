"""One card of each mechanic of the card language, on each type of card."""

import pytest

from cardwright.games.culturecapital.vocabulary import FACTS, HAND, STRATEGIES
from tests.culturecapital.table import ANA, BEN, Table, community, company, fact, placing, project, strategy, value


def contest(*cards):
    """Ana's Show (3) meets Ben's Rival (4) at A, and it is her go."""
    table = placing(*cards)
    table.begin("competition")
    table.lets_pass()
    table.aims("A", "A")
    table.lets_pass()
    return table


@pytest.mark.parametrize(
    ("cell", "text", "worth"),
    [
        (1, "If this Project is EDGY, it gets an additional +2.", 3),
        (1, "If this Project is a Musical, it gets an additional +2.", 1),
        (1, "If you are the Leader, this card is worth +5 instead.", 5),
        (2, "This Project gets +2.", 2),
        ("", "+2 for each competing Project.", 4),
        (-1, "Roll the die. On a 5 or 6, it gets +3 instead.", 3),
        ("", "Roll a die: 1-4: -1, 5-6: +2", 2),
    ],
)
def test_a_facts_text_and_value_combine(cell, text, worth):
    table = contest(fact(cell, text, "Word"), fact(1))
    table.will_roll(5)
    table.plays(ANA, "Play Word", "Choose Show")
    assert value(table, table.show) == 3 + worth


def test_a_fact_is_played_only_where_it_says():
    table = contest(
        fact(-2, "Play only on the Project with the highest value.", "Envy"),
        fact(1, "Can only be played on a Musical Project.", "Encore"),
    )
    assert not table.can(ANA, "Encore")
    table.plays(ANA, "Play Envy")
    assert value(table, table.rival) == 2


def test_a_fact_waits_for_its_project_to_win():
    table = contest(fact(5, "If this Project wins, gain 2 points.", "Prize"))
    table.plays(ANA, "Play Prize", "Choose Show")
    assert table.state.score(ANA) == 3


def test_all_facts_on_a_project_are_those_of_one():
    table = placing(strategy("Discard all Facts on a Project."))
    table.carries(table.show, 1)
    table.carries(table.rival, 2)
    table.plays(ANA, "Play Ploy", "Choose Rival")
    assert table.names(FACTS) == ["Fact +1"]


def test_a_condition_covers_its_whole_sentence():
    table = placing(strategy("If you are not the Leader, draw a Fact and gain 1 point."), company())
    table.plays(ANA, "Play Ploy")
    assert table.state.score(ANA) == 0


def test_a_company_acts_as_it_is_placed_and_its_text_stands():
    guild = company("Guild") | {"text": "Your Projects get +1 value. When you place this Company, draw a Fact."}
    table = placing(guild)
    table.plays(ANA, "Place Guild")
    assert (value(table, table.show), table.state.count(HAND[ANA])) == (4, 1)


def test_a_companys_ability_has_a_cost():
    table = placing(company("Guild") | {"text": "Discard a card: gain 1 point."}, fact(1), company())
    table.plays(ANA, "Place Guild")
    table.plays(ANA, "Use Guild", "Discard Fact +1")
    assert table.state.score(ANA) == 1 and not table.can(ANA, "Use Guild")


def test_a_community_rewards_its_winner():
    table = Table()
    table.displays(community() | {"text": "Whoever wins this Community gains 2 points."})
    table.runs(ANA, project())
    table.begin("competition")
    table.aims("A")
    assert table.state.score(ANA) == 3


def test_a_ban_keeps_facts_in_the_hand():
    table = placing(strategy("Players cannot play negative Facts.", "this round"), fact(-1), fact(1))
    table.plays(ANA, "Play Ploy")
    table.begin("competition")
    table.aims("A", "A")
    assert table.labels(ANA) == ["Play Fact +1", "Pass"]


def test_a_single_use_card_stays_while_its_effect_does():
    table = placing(strategy("Choose one: draw a Fact; or your Projects get +2 this round."))
    table.plays(ANA, "Play Ploy", "get +2")
    assert (value(table, table.show), table.names(STRATEGIES[ANA])) == (5, ["Ploy"])
    table.finish_round()
    assert table.names(STRATEGIES[ANA]) == []


def test_a_blank_timing_still_prompts_for_a_change_to_a_roll():
    table = Table()
    show = table.runs(ANA, project(needs=2), grants=0)
    table.holds(ANA, strategy("Add or subtract 1 from a die roll."))
    table.will_roll(4)
    table.begin("grants")
    table.plays(ANA, "Play Ploy", "Make it 3")
    assert table.state.grants[show] == 1


def test_a_stolen_card_is_seen_by_the_two_players_alone():
    table = placing(strategy("Steal a card from an opponent at random."))
    table.holds(BEN, fact(7))
    table.plays(ANA, "Play Ploy")
    assert table.names(HAND[ANA]) == ["Fact +7"] and "Fact +7" not in table.story(None)


def test_a_card_by_hand_is_carried_out_and_can_be_called_on_again():
    table = placing(strategy("Something odd.", "rest of game") | {"plays_as": "by hand"})
    table.play(ANA, "Play Ploy", "Dice, points", "Gain 1 point", "Done with this card")
    assert table.state.score(ANA) == 1 and table.can(ANA, "Carry out Ploy")


@pytest.mark.parametrize("between", ["If you are the Leader,", "Gain 1 point."])
def test_it_reaches_back_past_other_instructions(between):
    table = placing(strategy(f"A Project has +1 value. {between} discard a Fact from it.", "this round"))
    table.carries(table.rival, -2)
    table.plays(ANA, "Play Ploy")
    assert (value(table, table.show), value(table, table.rival)) == (3, 5)


def test_your_project_is_one_of_them():
    table = placing(strategy("Your Project gets +2.", "this round"))
    other = table.runs(ANA, project("Other", 1))
    table.plays(ANA, "Play Ploy", "Choose Other")
    assert (value(table, table.show), value(table, other)) == (3, 3)
