"""Priorities, contests, scoring and the variants."""

from collections import Counter

import pytest

from cardwright.games.culturecapital.vocabulary import (
    BOX,
    COMMUNITY_DECK,
    COMPANIES,
    FACT_STOCK,
    FACTS,
    FREE_PRIORITIES,
    HAND,
    STRATEGY_STOCK,
)
from cardwright.testing.scenes import rule
from tests.culturecapital.table import ANA, BEN, CY, Table, community, company, fact, project, strategy


def contest(*values, **options):
    """A table with one Project a seat, named after its owner. None gives a seat no Project."""
    table = Table(**options)
    for seat, value in enumerate(values):
        if value is not None:
            name = ("Ana", "Ben", "Cy")[seat]
            table.runs(seat, project(f"{name}'s show", value), company(f"{name}'s troupe"))
    return table


def fight(table, *letters):
    table.begin("competition")
    table.lets_pass()
    table.aims(*(letters or "AAA"))
    table.lets_pass()


def presented(table):
    return [(event["card"]["name"], event["value"]) for event in table.events("presented")]


@rule("K-41", "K-44")
def test_priorities_are_chosen_at_once_and_show_nothing_until_all_are_in():
    seen = []
    for letter in "AD":
        table = contest(3, 4, 5)
        table.begin("competition")
        assert table.state.to_act == [ANA, BEN, CY]
        table.play(CY, f"Aim at {letter}")
        table.play(ANA, "Aim at B")
        assert [part["value"] for part in table.parts(CY, "counter", "priority")] == [letter, "?"]
        worlds = [table.state.resample(BEN, seed) for seed in range(12)]
        guesses = [world.asking.sealed(CY) for world in worlds]
        assert len(set(guesses)) == 4
        seen.append([guesses, *((table.state.view(seat), table.state.log(seat)) for seat in (ANA, BEN, None))])
        table.play(BEN, "Aim at C")
        assert [event["zone"]["title"] for event in table.events("aimed")] == ["B", "C", letter]
    assert seen[0] == seen[1]


@rule("K-42", "K-43", "K-E7")
def test_with_few_communities_every_one_is_covered_and_the_rest_sit_out():
    table = contest(None, 9)
    table.displays(None, community("Bee"), None, community("Dee"))
    for name in ("One", "Two", "Three"):
        table.runs(ANA, project(name))
    table.begin("competition")
    assert table.labels(BEN) == ["Aim at B, Bee, starting at 9", "Aim at D, Dee, starting at 9"]
    assert table.labels(ANA) == ["Let One sit out", "Let Two sit out", "Let Three sit out"]
    table.play(ANA, "Two sit out", "Aim at D")
    assert table.state.to_act == [BEN]
    assert len(table.parts(BEN, "group", "unplaced")[0]["parts"]) == len(table.parts(BEN, "counter", "priority")) == 2
    table.play(BEN, "Aim at B")
    assert (table.projects(ANA), table.won(ANA), table.won(BEN)) == (["One", "Two"], ["Dee"], ["Bee"])


@rule("K-42", "K-45", "K-62")
def test_contests_run_from_a_to_d_and_each_project_competes_once():
    table = contest(3)
    table.runs(ANA, project("Second"))
    table.holds(BEN, fact(1), fact(1))
    table.begin("competition")
    table.play(ANA, "Aim at D")
    assert not table.can(ANA, "Aim at D")
    table.play(ANA, "Aim at B")
    table.play(BEN, "Play", "Pass")
    assert (table.state.count(HAND[BEN]), table.names(FREE_PRIORITIES[ANA])) == (1, ["Priority A", "Priority C"])
    assert [part["value"] for part in table.parts(None, "counter", "turns-over")] == ["D", "B"]
    table.play(BEN, "Pass")
    assert presented(table) == [("Second", "3"), ("Ana's show", "3")]
    assert table.display()[::2] == ["Crowd A", "Crowd C"]
    assert table.state.count(FREE_PRIORITIES[ANA]) == 4


@rule("K-24", "K-46", "K-47", "K-48", "K-E3")
@pytest.mark.parametrize(("letter", "value"), [("A", 9), ("B", 5)])
def test_starting_value(letter, value):
    table = contest(None, 1)
    table.displays(community("Fans", boosts="Musical +1, Outdoor +3"), community(boosts="Classic +2, Comedy +1"))
    show = table.runs(ANA, project("Show", 4, 1, "Musical, Outdoor"), company(boosts="Musical +2, Classic +1"))
    table.carries(show, -1)
    table.holds(ANA, fact(1))
    fight(table, letter, letter)
    assert presented(table) == [("Show", str(value)), ("Ben's show", "1")]
    assert table.can(ANA, "Play Fact +1")
    from_fans = ["+1 for Musical from Fans.", "+3 for Outdoor from Fans."] if letter == "A" else []
    row, spelled, total = table.parts(None, "group", "winning")[0]["parts"]
    reasons = ["Printed value 4.", "+2 for Musical from Troupe.", *from_fans, "−1 from Fact -1."]
    assert row["cards"][0]["now"]["reasons"] == reasons
    assert spelled["text"] == ("4 + 2 + 1 + 3 − 1" if from_fans else "4 + 2 (Musical) − 1 (Fact -1)")
    assert total["value"] == str(value)


@rule("K-49", "K-50", "K-55", "K-56", "K-57", "K-60", "K-E4")
def test_the_fact_round():
    table = contest(None, None, 5)
    table.runs(BEN, project("Ben's show", 6, needs=2), company("Ben's troupe"))
    table.holds(ANA, fact(3))
    table.holds(BEN, fact(-2), fact(-5))
    table.holds(CY, fact(4), fact(1), fact(2))
    fight(table, "", "A", "A")
    table.play(ANA, "Pass")
    table.play(BEN, "Fact -2", "Cy's show")
    table.play(CY, "Fact +4", "Cy's show")
    assert table.parts(None, "note", "folded")[0]["text"] == "Can still play Facts: Player 2 (1) and Player 3 (2)."
    table.play(BEN, "Pass")
    table.play(CY, "Fact +1", "Cy's show", "Pass")
    assert [event["value"] for event in table.events("swung")] == ["3", "7", "8"]
    assert (table.won(CY), table.names(FACTS)) == (["Crowd A"], ["Fact -2", "Fact +4", "Fact +1"])
    assert (table.companies(BEN), table.projects(BEN), table.state.pile) == ([], [], 23)
    assert table.parts(None, "sums", "verdict")[0]["rows"] == [
        ["Player 2, with Ben's show: 6", "6", "lost"],
        ["Player 3, with Cy's show: 5 − 2 (Fact -2) + 4 (Fact +4) + 1 (Fact +1)", "8", "won"],
    ]
    table.finish_round()
    assert presented(table)[-1] == ("Cy's show", "8")


@rule("K-50")
@pytest.mark.parametrize(("option", "asked"), [("everyone", ANA), ("contenders", BEN)])
def test_who_may_play_facts_on_a_lone_project(option, asked):
    table = contest(None, 3, fact_players=option)
    table.holds(ANA, fact(-1))
    table.holds(BEN, fact(1))
    fight(table)
    assert table.state.to_act == [asked]


@rule("K-51")
def test_a_fact_goes_only_on_a_project_in_the_current_contest():
    table = contest(3, 4, 5)
    table.holds(ANA, fact(1))
    table.begin("place")
    assert not table.can(ANA, "Fact")
    fight(table, "A", "B", "A")
    table.play(ANA, "Play Fact +1")
    assert table.labels(ANA) == ["Choose Ana's show", "Choose Cy's show"]


@rule("K-52", "K-53")
@pytest.mark.parametrize(("face", "value"), [(2, "3"), (3, "6"), (6, "9")])
def test_a_die_decides_some_facts_once_and_for_all(face, value):
    table = contest(5, 1)
    table.holds(ANA, fact(text="Roll a die. 1-2: -2. On 3 to 5: +1. 6: +4."))
    table.will_roll(face)
    fight(table)
    table.play(ANA, "Play Gamble")
    assert table.rolls() == []
    table.play(ANA, "Ana's show")
    table.finish_round()
    assert (table.rolls(), presented(table)[-1]) == ([face], ("Ana's show", value))


@rule("K-54", "K-68")
def test_a_pass_lasts_until_the_next_community_but_bars_no_strategy():
    table = contest(3, 3)
    table.holds(ANA, fact(1), strategy("Draw 1 card."))
    table.holds(BEN, fact(2), fact(3), strategy("A Project has +1 value.", "this round", name="Boost"))
    fight(table, "A", "B")
    table.plays(ANA, "Pass")
    table.plays(BEN, "Play Boost", "Ben's show")
    assert table.labels(ANA) == ["Play Ploy"]
    table.plays(ANA, "Play Ploy")
    table.play(ANA, "Facts")
    assert (table.state.to_act, table.labels(ANA)) == ([BEN], [])
    table.play(BEN, "Fact +2")
    assert table.state.to_act == [BEN]
    table.play(BEN, "Pass")
    assert table.prompt(ANA).startswith("Contest B: play a Fact")


@rule("K-55")
def test_a_player_with_no_fact_is_skipped_and_takes_part_on_drawing_one():
    table = contest(3)
    table.holds(ANA, strategy("Draw 1 card."))
    table.holds(BEN, fact(1), fact(2))
    fight(table)
    assert (table.state.to_act, table.state.folded) == ([BEN], [])
    table.play(ANA, "Play Ploy", "Facts")
    table.play(BEN, "Fact +1")
    assert table.state.to_act == [ANA]


@rule("K-55", "K-67")
def test_a_fact_drawn_just_before_the_result_can_still_be_played():
    table = contest(3, 4)
    table.holds(ANA, strategy("Draw 1 card."))
    table.holds(BEN, fact(1))
    table.make(fact(2), FACT_STOCK.deck)
    fight(table)
    table.play(BEN, "Pass")
    assert "before contest A is decided" in table.prompt(ANA) and table.stops(ANA)
    table.play(ANA, "Play Ploy", "Facts", "Play Fact +2", "Ana's show")
    assert table.won(ANA) == ["Crowd A"]


@rule("K-54", "K-68")
def test_a_player_who_chose_to_pass_stays_out_whatever_they_draw():
    table = contest(3, 4)
    table.holds(ANA, fact(1), strategy("Draw 1 card."))
    fight(table)
    table.play(ANA, "Pass")
    assert not table.stops(ANA)
    table.play(ANA, "Play Ploy", "Facts")
    assert table.won(BEN) == ["Crowd A"]


@rule("K-48", "K-56", "K-57", "K-58", "K-E5")
def test_zero_wins_and_less_collapses():
    for swing, won, companies in ((-2, ["Crowd A"], ["Ana's troupe"]), (-3, [], [])):
        table = contest(2)
        table.holds(BEN, fact(swing))
        fight(table)
        table.play(BEN, "Play")
        assert (table.won(ANA), table.companies(ANA), table.display()[0] == "Crowd A") == (won, companies, not won)
    table = contest(2, 1)
    table.holds(CY, fact(-3), fact(-5))
    fight(table)
    table.play(CY, "Fact -3", "Ana's show", "Fact -5", "Ben's show")
    assert [event["value"] for event in table.events("collapsed")] == ["−1", "−4"]
    assert (table.companies(ANA), table.companies(BEN), table.display()[0]) == ([], [], "Crowd A")


@rule("K-39", "K-58")
def test_a_project_left_short_drops_out_unharmed_and_stays_out():
    table = contest(2)
    table.holds(BEN, "Surprise Audit")
    table.holds(ANA, strategy("Put 1 Grant on a Project.", timing="before a result"))
    table.begin("competition")
    table.all_pass()
    table.aims("A")
    table.plays(BEN, "Surprise Audit")
    assert table.state.pile == 24
    table.plays(ANA, "Play Ploy")
    assert (table.projects(ANA), table.won(ANA), table.display()[0]) == (["Ana's show"], [], "Crowd A")
    assert table.state.round == 2


@rule("K-59", "K-E6")
def test_a_tie_is_a_standoff_or_a_roll_off():
    table = contest(7, 7, 4)
    fight(table)
    assert [len(table.companies(seat)) for seat in range(3)] == [1, 1, 0]
    assert table.display()[0] == "Crowd A"
    winners = Counter()
    for seed in range(60):
        table = contest(7, 7, 4, ties="roll_off", seed=seed)
        fight(table)
        assert [len(table.projects(seat)) for seat in range(3)] == [1, 1, 0]
        winners.update(seat for seat in range(3) if table.won(seat))
    assert winners[ANA] + winners[BEN] == 60 and 20 <= winners[ANA] <= 40


@rule("K-60")
def test_a_fleeting_fact_counts_for_one_contest():
    table = contest(3, 5)
    table.holds(ANA, fact(4, "Discard after the contest."))
    fight(table)
    table.play(ANA, "Play", "Ana's show")
    assert (table.won(ANA), table.names(FACTS), table.names(FACT_STOCK.discards)) == (["Crowd A"], [], ["Fact +4"])


@rule("K-29", "K-43")
def test_a_collapse_takes_a_second_project_that_has_yet_to_compete():
    table = contest(1, 5)
    table.holds(ANA, "Open a Second Stage", project("Sequel"))
    table.will_roll(1)
    table.begin("place")
    table.play(ANA, "Play Open a Second Stage", "Place Sequel")
    table.play(BEN, "Done")
    table.aims("AC", "A")
    assert [name for name, _ in presented(table)] == ["Ana's show", "Ben's show"]
    assert (table.projects(ANA), table.state.pile, table.display()[2]) == ([], 23, "Crowd C")
    assert table.names(STRATEGY_STOCK.discards) == ["Open a Second Stage"]


def last_contest(**options):
    table = contest(3, **options)
    table.displays(community("Last", 2, "Third"))
    return table


def finish(table):
    table.leave(0, COMMUNITY_DECK, BOX)
    fight(table)


@rule("K-71", "K-72", "K-73", "K-E10")
@pytest.mark.parametrize(("option", "bonuses", "total"), [("per_card", (2, 3), 17), ("per_extra_card", (1, 2), 15)])
def test_scoring(option, bonuses, total):
    table = last_contest(group_bonus=option)
    table.has_won(ANA, *[community(points=points, group="First") for points in (3, 1)])
    table.has_won(ANA, *[community(points=points, group="Second") for points in (1, 2, 3)])
    table.has_won(BEN, *[community(points=3, group=group) for group in "PQRS"], community(points=1, group="T"))
    finish(table)
    assert (table.state.ending, table.state.winners) == ("communities", [ANA])
    assert table.parts(ANA, "sums", "scores")[0]["rows"][:2] == [
        ["You", 12, f"+{sum(bonuses)}", total],
        ["Player 2", 13, "+0", 13],
    ]
    assert table.parts(ANA, "sums", "breakdown")[0]["rows"][:3] == [
        ["You: First", "3 + 1", f"+{bonuses[0]}"],
        ["You: Second", "1 + 2 + 3", f"+{bonuses[1]}"],
        ["You: Third", "2", "+0"],
    ]


@rule("K-71")
def test_clearing_the_display_ends_nothing_while_the_deck_lasts():
    table = last_contest()
    fight(table)
    assert (table.won(ANA), table.state.over) == (["Last"], False)


@rule("K-74")
def test_equal_totals_share_the_win():
    table = last_contest()
    table.has_won(CY, community(points=2))
    finish(table)
    assert table.state.winners == [ANA, CY]


@rule("K-75", "K-E11")
@pytest.mark.parametrize("late_win", [False, True])
def test_twelve_idle_rounds_end_the_game(late_win):
    table = contest(3, players=2)
    state = table.state
    state.round = 9
    fight(table)
    state.discard(state.cards_in(COMPANIES[ANA])[0])
    while state.round < 21:
        assert bool(table.parts(ANA, "note", "alert")) == bool(table.events("warned")) == (state.round > 18)
        table.finish_round()
    if late_win:
        table.runs(ANA, project())
    table.finish_round()
    if late_win:
        assert (state.over, state.round, table.parts(ANA, "note", "alert")) == (False, 22, [])
    else:
        assert (state.ending, state.round, state.winners, state.score(ANA)) == ("stalemate", 21, [ANA], 1)


@rule("K-76", "K-77", "K-78", "K-E12")
def test_hardcore():
    table = Table(2, hardcore="on")
    state = table.state
    table.displays(community())
    table.leave(0, COMMUNITY_DECK, BOX)
    for seat, value, needs in ((ANA, 9, 2), (BEN, 1, 3)):
        table.runs(seat, project(value=value, needs=needs), grants=0)
        table.holds(seat, strategy("Put 3 Grants on one of your Projects.", timing="before Priorities"))
    state.pile = 0
    table.begin("competition")
    table.plays(ANA, "Play")
    table.plays(BEN, "Play")
    assert state.purses == [18, 17]
    table.aims("A", "A")
    assert "Player 1 took 3 coins from Troupe." in table.story(None)
    assert table.parts(ANA, "sums", "breakdown")[1]["rows"] == [["You", "23"], ["Player 2", "17"]]


@rule("K-76", "K-77", "K-78")
def test_hardcore_coins_without_a_victor_go_to_the_government_and_decide_nothing():
    table = contest(7, 7, 4, hardcore="on")
    state = table.state
    table.runs(ANA, project("Debt", needs=3), company(power=6), grants=0)
    state.purses[ANA] = 0
    table.has_won(ANA, community())
    state.round = 12
    table.begin("grants")
    assert state.purses == [-1, 20, 20]
    table.aims(*"AAA")
    assert (state.government, state.purses, state.winners) == (1, [1, 21, 20], [ANA])


@rule("K-79", "K-80")
@pytest.mark.parametrize(
    ("trigger", "sips"),
    [("off", [0, 0, 0]), ("opponent_grant", [1, 1, 2]), ("own_failure", [0, 0, 1]), ("own_grant", [1, 1, 0])],
)
def test_drunkcore(trigger, sips):
    table = Table(drunkcore=trigger)
    for seat, power in enumerate((3, 6, 3)):
        table.runs(seat, project(needs=3), company(power=power), grants=0)
    table.will_roll(1, 5)
    table.begin("grants")
    assert [len(table.events("sip", seat)) for seat in range(3)] == sips
    assert ("drink responsibly" in table.story(None)) == (trigger != "off")
    assert (table.state.round, table.state.pile, table.events("sip")) == (2, 22, [])
    assert "sip" in table.state.game.rules.reminders
