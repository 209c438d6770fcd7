"""Cards in a designer's own words, played."""

import pytest

from cardwright.engine.errors import CardError
from cardwright.games.culturecapital.grammar import LANGUAGE
from cardwright.games.culturecapital.vocabulary import FACTS, HAND, PROJECT_STOCK, PROJECTS, STRATEGIES, Lifetime
from tests.culturecapital.table import ANA, BEN, CY, Table, community, company, fact, placing, project, strategy, value
from tests.culturecapital.test_language import contest


@pytest.mark.parametrize(
    ("cell", "text", "worth"),
    [
        (2, "Counts double when the Project is competing for a Community worth 1 point.", 4),
        (2, "Worth double on Musicals.", 2),
        (-1, "Triple this card if played on an Edgy Project.", -3),
        (0, "Roll the die. This Fact is worth the result minus 2.", 3),
        (1, "Roll and add the result.", 6),
        (-2, "Roll the die. On a 5, this Fact is worth +1.", 1),
        (2, "If the Project is losing, this is +4.", 4),
        (1, "If this is the first Fact on the Project, double it.", 2),
        (1, "Add +1 for each Company you control.", 2),
        (1, "Worth +2 for each Community you have won.", 0),
        (0, "Roll: 1-2 = -3, 3-5 = 0, 6 = +3.", 0),
    ],
)
def test_what_a_fact_comes_to(cell, text, worth):
    table = contest(fact(cell, text, "Word"), fact(1))
    table.will_roll(5)
    table.plays(ANA, "Play Word", "Choose Show")
    assert value(table, table.show) == 3 + worth


def test_a_story_might_be_a_rule_and_is_refused():
    with pytest.raises(CardError):
        Table().design(**fact(2, "Roll a die. On a 1, the show closes: this Fact is worth -1."))


def test_every_teaching_card_is_accepted():
    for _, cells in LANGUAGE.examples:
        Table().design(**cells)


def test_a_fact_reaches_every_project_in_the_contest():
    table = contest(fact(-2, "Affects all Projects in this Competition.", "Strike"), fact(1))
    table.plays(ANA, "Play Strike", "Choose Rival")
    assert (value(table, table.show), value(table, table.rival)) == (1, 2)


def test_a_fact_is_kept_from_where_it_cannot_go():
    table = contest(
        fact(-1, "Cannot be played on your own Project.", "Jibe"),
        fact(-2, "Play only on a Project that has a negative Fact on it.", "Echo"),
        fact(1),
    )
    assert not table.can(ANA, "Echo")
    table.plays(ANA, "Play Jibe")
    table.plays(ANA, "Play Echo")
    assert (value(table, table.show), value(table, table.rival)) == (3, 1)


def test_a_second_fact_comes_before_the_next_players_go():
    table = contest(fact(1, "Play another Fact right away.", "Run"), fact(2), fact(3))
    table.holds(BEN, fact(-1))
    table.plays(ANA, "Play Run", "Choose Show")
    table.plays(ANA, "Play Fact +2", "Choose Show")
    assert list(table.state.to_act) == [BEN]


def test_the_projects_owner_may_buy_a_fact_off():
    table = contest(fact(-3, "The Project's owner may discard a card to cancel this Fact.", "Smear"), fact(1))
    table.holds(BEN, project("Spare"))
    table.plays(ANA, "Play Smear", "Choose Rival")
    table.plays(BEN, table.labels(BEN)[0])
    table.plays(BEN, "Discard Spare")
    assert (table.names(FACTS), table.names(HAND[BEN])) == ([], [])


def test_a_prize_for_this_community_is_not_paid_for_the_next():
    table = contest(fact(5, "If this Project wins this Community, gain 2 points.", "Prize"))
    table.plays(ANA, "Play Prize", "Choose Show")
    table.finish_round()
    table.finish_round()
    assert len(table.won(ANA)) > 1 and table.state.extra_points[ANA] == 2


def test_a_sacrifice_in_a_text_is_a_sacrifice():
    table = placing(
        strategy("Whenever you sacrifice a Project, gain 1 point.", "rest of game", name="Grit"),
        strategy("Sacrifice a Project."),
    )
    table.plays(ANA, "Play Grit")
    table.plays(ANA, "Play Ploy")
    assert (table.projects(ANA), table.state.extra_points[ANA]) == ([], 1)


def test_an_effect_waits_for_the_next_round():
    table = placing(strategy("Your Projects get +2 next round."))
    table.plays(ANA, "Play Ploy")
    table.state.put(table.rival, HAND[BEN])
    values = []
    for _ in range(3):
        values.append(value(table, table.show))
        table.finish_round()
    assert values == [3, 5, 3]


def test_a_card_on_a_company_helps_its_later_projects():
    table = placing(strategy("Attach to one of your Companies. Its Project gets +2.", ""))
    table.plays(ANA, "Play Ploy")
    host = table.state.host_of(table.show)
    table.state.discard(table.show)
    assert value(table, table.runs(ANA, project("Next", 1), host)) == 3


@pytest.mark.parametrize(
    ("text", "grants"),
    [
        ("Your Companies roll twice for Grants and keep the better result.", 1),
        ("Your Companies roll twice for Grants and keep the worse result.", 0),
        ("Your Grant rolls automatically succeed.", 1),
    ],
)
def test_luck_with_grants(text, grants):
    table = placing(strategy(text, "for this round"))
    draft = table.runs(ANA, project("Draft", needs=3), company("Hopefuls", 2), grants=0)
    table.plays(ANA, "Play Ploy")
    table.will_roll(6, 1)
    table.begin("grants")
    table.lets_pass()
    assert table.state.grants[draft] == grants


def test_a_fact_is_cancelled_only_where_it_was_aimed():
    table = contest(fact(1), fact(-1), fact(2))
    table.holds(BEN, strategy("Cancel a Fact played on one of your Projects."))
    table.play(ANA, "Play Fact +1", "Choose Show")
    assert not table.stops(BEN)
    table.plays(ANA, "Play Fact -1", "Choose Rival")
    table.plays(BEN, "Play Ploy")
    assert table.names(FACTS) == ["Fact +1"]


def test_a_single_use_answer_waits_for_the_fact_to_land():
    table = contest(fact(-2), fact(1))
    text = "When a Fact is played on one of your Projects, move it to another Project in the same Competition."
    table.holds(BEN, strategy(text, timing="reaction"))
    table.plays(ANA, "Play Fact -2", "Choose Rival")
    table.plays(BEN, "Play Ploy")
    assert (value(table, table.show), value(table, table.rival)) == (1, 4)


def test_hands_are_cut_down_and_groups_are_counted():
    table = placing(strategy("Each opponent discards down to 2 cards. Score 1 point per Group you have collected."))
    table.has_won(ANA, community("P"), community("Q"), community("R", group="Country"))
    table.holds(BEN, fact(1), fact(2), fact(3))
    table.plays(ANA, "Play Ploy")
    table.plays(BEN, "Fact +1")
    assert (table.state.count(HAND[BEN]), table.state.extra_points[ANA]) == (2, 2)


@pytest.mark.parametrize(("cell", "lifetime"), [("one-shot", Lifetime.SINGLE), ("rest of the round", Lifetime.ROUND)])
def test_a_duration_in_other_words(cell, lifetime):
    assert Table().design(**strategy("Draw a card.", cell)).duration is lifetime


def test_a_discarded_project_is_staged_again():
    table = placing(strategy("Put a Project from the discard pile on one of your empty Companies with 1 Grant."))
    table.founds(ANA, company("Idle"))
    old = table.make(project("Old", needs=2), PROJECT_STOCK.discards)
    table.begin("place")
    table.plays(ANA, "Play Ploy")
    assert (table.projects(ANA), table.state.grants[old]) == (["Show", "Old"], 1)


def test_hands_are_swapped():
    table = placing(strategy("Swap hands with an opponent."), fact(1))
    table.holds(BEN, fact(2), fact(3))
    table.plays(ANA, "Play Ploy", "Choose Player 2")
    assert (table.state.count(HAND[ANA]), table.names(HAND[BEN])) == (2, ["Fact +1"])


def test_an_amount_for_everyone_counts_once_and_only_in_this_contest():
    table = contest(fact(-1, "Each competing Project gets -1.", "Draught"), fact(1))
    table.plays(ANA, "Play Draught", "Choose Rival")
    assert (value(table, table.show), value(table, table.rival)) == (2, 3)
    table.plays(ANA, "Pass")
    assert not table.state.lasting


def test_a_company_that_cannot_be_discarded_outlives_a_defeat():
    table = contest(strategy("Your Companies can't be discarded.", "this round"), fact(1))
    table.plays(ANA, "Play Ploy")
    table.finish_round()
    assert (table.companies(ANA), table.projects(ANA)) == (["Troupe"], [])


@pytest.mark.parametrize(
    ("text", "worth"),
    [
        ("Edgy Projects get an additional -2.", -3),
        ("Edgy Projects lose an additional 2.", -3),
        ("Digital Projects get an additional -2.", -1),
        ("Double this penalty against Edgy.", -2),
    ],
)
def test_a_keyword_on_a_fact_speaks_of_its_own_project_alone(text, worth):
    table = contest(fact(-1, text, "Word"), fact(1))
    table.plays(ANA, "Play Word", "Choose Show")
    assert (value(table, table.show), value(table, table.rival)) == (3 + worth, 4)


def test_a_company_turns_down_what_it_cannot_produce():
    table = Table()
    table.holds(ANA, company("Purists") | {"text": "Cannot produce Digital Projects."}, company("Others"))
    table.holds(ANA, project("App", keywords="Digital"), project("Play"))
    table.begin("place")
    table.plays(ANA, "Purists")
    assert table.can(ANA, "Play") and not table.can(ANA, "App")
    table.plays(ANA, "Others")
    table.plays(ANA, "App")
    (app,) = table.state.cards_in(PROJECTS[ANA])
    assert table.state.design(table.state.host_of(app)).name == "Others"


@pytest.mark.parametrize(("group", "worth"), [("Town", 5), ("Country", 3)])
def test_a_community_is_named_by_its_group(group, worth):
    table = placing(project("Local") | {"text": f"Gets +2 when competing for a {group} Community."}, company("Hosts"))
    table.plays(ANA, "Hosts")
    table.plays(ANA, "Local")
    local = table.state.cards_in(PROJECTS[ANA])[-1]
    table.state.grants[local] = 1
    assert value(table, local) == 3
    table.state.aim(local, 0)
    assert value(table, local) == worth


def test_a_fact_comes_back_from_a_defeat():
    text = "If the Project loses, return this card to your hand rather than discarding it."
    table = contest(fact(-1, text, "Rumour"))
    table.play(ANA, "Play Rumour", "Choose Show")
    table.lets_pass()
    while table.projects(ANA):
        table.plays(table.state.to_act[0], "Pass")
    assert "Rumour" in table.names(HAND[ANA])


def test_only_opponents_with_enough_are_told_to():
    table = placing(strategy("Each opponent with 2 or more Companies must discard a card."))
    table.founds(BEN)
    table.founds(CY)
    table.holds(BEN, fact(1))
    table.holds(CY, fact(1))
    table.plays(ANA, "Play Ploy")
    while table.names(HAND[BEN]):
        table.plays(BEN, "Fact +1")
    assert table.names(HAND[CY]) == ["Fact +1"]


def test_an_order_may_start_with_you():
    table = placing()
    table.holds(BEN, strategy("Starting with you, each player draws a Fact."))
    table.plays(BEN, "Play Ploy")
    assert [event["seat"] for event in table.events("drew")][-3:] == [BEN, CY, ANA]


def test_a_project_taken_from_the_discards_is_still_known():
    table = placing(
        strategy("Look through the discarded Projects and take one into your hand. If it's Edgy, gain 1 point.")
    )
    table.make(project("Old"), PROJECT_STOCK.discards)
    table.plays(ANA, "Play Ploy")
    assert (table.names(HAND[ANA]), table.state.extra_points[ANA]) == (["Old"], 1)


def test_a_later_sentence_knows_whose_company_the_card_is_on():
    text = "Play on a rival's Company. At the end of each round, its owner rolls the die: on a 6, discard this card."
    table = placing(strategy(text, "while attached"))
    table.plays(ANA, "Play Ploy")
    table.finish_round()
    assert table.events("rolled")[-1]["seat"] == BEN


def test_a_hand_that_is_shown_is_shown_to_one_player():
    table = placing(strategy("An opponent of your choice shows you their hand. Take one Fact card from it."))
    table.holds(BEN, fact(2), project("Secret"))
    table.plays(ANA, "Play Ploy")
    while not table.names(HAND[ANA]):
        table.plays(ANA, table.labels(ANA)[0])
    assert table.names(HAND[ANA]) == ["Fact +2"]
    assert ("Secret" in table.story(ANA), "Secret" in table.story(CY)) == (True, False)


@pytest.mark.parametrize(("when", "rounds"), [("the next", 2), ("the", 1), ("this", 1)])
def test_the_end_of_the_next_round_is_not_the_end_of_this_one(when, rounds):
    text = f"Play on a rival's Company. It cannot roll for Grants. Discard this card at the end of {when} round."
    table = placing(strategy(text, "while attached"))
    table.state.discard(table.rival)
    table.plays(ANA, "Play Ploy")
    for _ in range(rounds):
        assert table.names(STRATEGIES[ANA]) == ["Ploy"]
        table.finish_round()
    assert table.names(STRATEGIES[ANA]) == []


@pytest.mark.parametrize(
    "text",
    [
        "Whenever you fail a Grant roll, you may reroll it.",
        "This round, whenever you fail a Grant roll, you may reroll your failed Grant roll.",
    ],
)
def test_a_reroll_cannot_wait_for_every_roll(text):
    with pytest.raises(CardError, match="in answer to a roll"):
        Table().design(**strategy(text, "this round"))


@pytest.mark.parametrize(("anas", "worth"), [(0, 1), (2, 4)])
def test_every_other_player_includes_whoever_plays_the_fact(anas, worth):
    text = "Worth +4 instead if the Project's owner has fewer points than every other player."
    table = contest(fact(1, text, "Underdog"), fact(1))
    table.state.extra_points[:] = [anas, 1, 3]
    table.plays(ANA, "Play Underdog", "Choose Rival")
    assert value(table, table.rival) == 4 + worth


def test_a_moved_fact_takes_its_lasting_effect_along():
    table = contest(
        fact(1, "This Company has -1 Grant Power.", "Audit"), fact(1), strategy("Move a Fact to another Project.")
    )
    table.play(ANA, "Play Audit", "Choose Show")
    table.all_pass()
    table.play(ANA, "Play Ploy")
    table.lets_pass()
    state = table.state
    assert [state.grant_power(state.host_of(each)) for each in (table.show, table.rival)] == [3, 2]


def test_a_number_with_no_noun_is_not_taken_for_any_cards():
    with pytest.raises(CardError, match="what to draw"):
        Table().design(**strategy("Draw a Fact. If you are the Leader, draw two instead."))
