"""Set-up and the Planning phase."""

import json
from collections import Counter

import pytest

import cardwright
from cardwright.games.culturecapital.vocabulary import (
    BOX,
    COMMUNITY_DECK,
    COMPANY_STOCK,
    FACT_STOCK,
    FREE_PRIORITIES,
    HAND,
    ORGANIZER,
    STOCKS,
    Phase,
)
from cardwright.testing.scenes import Scene, rule
from tests.culturecapital.table import ANA, BEN, CY, Table, community, company, fact, project, strategy


def deal(players, first=0, seed=0):
    return Scene(cardwright.load("culturecapital", players), seed, first)


def backs(scene, seat):
    return Counter(scene.state.design(card).back for card in scene.state.cards_in(HAND[seat]))


@rule("K-01", "K-04", "K-05")
def test_the_components():
    scene = deal(3)
    state = scene.state
    assert len(state.per_card()) == 180
    assert (state.count(COMMUNITY_DECK), state.pile, [slot.title for slot in ORGANIZER]) == (15, 24, list("ABCD"))
    for stock in STOCKS:
        assert {state.design(card).kind for card in state.cards_in(stock.deck)} == {stock.kind}
        assert not any(state.knows(ANA, card) for card in state.cards_in(stock.deck))
    for seat in range(3):
        assert scene.names(FREE_PRIORITIES[seat]) == ["Priority A", "Priority B", "Priority C", "Priority D"]


@rule("K-02", "K-03")
def test_two_to_five_play_and_all_share_the_decks():
    for players in (2, 3, 4, 5):
        assert deal(players).state.count(COMPANY_STOCK.deck) == 36 - 2 * players
    for players in (1, 6):
        with pytest.raises(cardwright.UserError, match="2 to 5 players"):
            cardwright.load("culturecapital", players)
    with pytest.raises(cardwright.UserError, match="takes nothing"):
        cardwright.load("culturecapital", 2).start(setup=[{"deck": "mine"}, {}])


@rule("K-06", "K-08")
def test_the_first_leader_is_chosen_or_random_and_the_decks_are_shuffled():
    game = cardwright.load("culturecapital", 3)
    assert {game.start(seed, first=2).leader for seed in range(10)} == {2}
    states = [game.start(seed) for seed in range(20)]
    assert {state.leader for state in states} == {0, 1, 2}
    assert all(state.to_act == [state.leader] for state in states)
    for deck in (COMMUNITY_DECK, *(stock.deck for stock in STOCKS)):
        assert len({state.design(state.top(deck)).id for state in states}) > 5


@rule("K-07", "K-08", "K-11", "K-15", "K-E1")
def test_set_up():
    scene = deal(4, first=1)
    state = scene.state
    for seat in (1, 2, 3, 0):
        assert backs(scene, seat) == {"Company": 2, "Project": 2}
        assert all(state.knows(seat, card) for card in state.cards_in(HAND[seat]))
        assert (state.to_act, len(scene.labels(seat))) == ([seat], 4)
        scene.play(seat, "Facts", "Facts", "Strategies")
    assert [state.count(stock.deck) for stock in STOCKS] == [28, 36, 21, 32]
    assert [state.count(zone) for zone in (COMMUNITY_DECK, *ORGANIZER)] == [11, 1, 1, 1, 1]
    assert (state.round, state.phase, state.to_act) == (1, Phase.PLACE, [1])


@rule("K-09")
def test_hands_show_only_their_backs():
    table = Table()
    table.holds(ANA, company("Secret Troupe"), fact(2, name="Secret Fact"), fact(1))
    table.begin("place")
    for viewer in (BEN, None):
        assert "Secret" not in json.dumps([table.state.view(viewer), table.state.log(viewer)])
        assert [{"back": "Company"}, {"back": "Fact"}, {"back": "Fact"}] in [
            fan["cards"] for fan in table.parts(viewer, "fan")
        ]
    assert "Secret Fact" in json.dumps(table.state.view(ANA))
    table.play(ANA, "Place Secret Troupe")
    assert "Secret Troupe" in json.dumps(table.state.view(None))


@rule("K-10", "K-13", "K-14", "K-61")
def test_each_step_goes_round_from_the_leader_before_the_next():
    table = Table()
    state = table.state
    state.round, state.leader = 2, BEN
    for seat in range(3):
        table.holds(seat, *[company()] * 6)
    table.runs(BEN, project("One", needs=3), grants=0)
    table.runs(BEN, project("Two", needs=3), grants=0)
    table.runs(CY, project("Open"))
    table.begin("discard")
    asked = []
    while state.round == 2:
        seat = state.to_act[0]
        asked.append((state.phase.value, seat))
        table.play(
            seat,
            next(each for each in table.labels(seat) if each.endswith(("hand", "Companies", "placing", "all", "3"))),
        )
    planning = [(step, seat) for step in ("Discard", "Draw", "Place") for seat in (BEN, CY, ANA)]
    assert asked == [*planning, ("Grants", BEN), ("Priorities", CY)]
    assert (state.leader, state.to_act) == (CY, [CY])
    assert "Crowd A" not in table.display() and None not in table.display()


@rule("K-11", "K-12")
def test_slots_are_filled_from_a_to_d_while_the_deck_lasts():
    table = Table()
    table.displays(None, community("Stayer"), None, None)
    table.leave(2, COMMUNITY_DECK, BOX)
    second, first = table.names(COMMUNITY_DECK)
    table.begin("competition")
    assert table.display() == [first, "Stayer", second, None]


@rule("K-15", "K-16", "K-17", "K-18")
def test_discard_any_number_then_draw_up_to_seven_one_at_a_time():
    table = Table(2)
    state = table.state
    state.round = 2
    table.holds(ANA, company("Old"), fact(1), *[project()] * 5)
    table.holds(BEN, *[fact(2)] * 8)
    table.has_won(ANA, community())
    table.begin("discard")
    table.play(ANA, "Discard Old", "Discard Fact +1", "Done")
    assert (table.names(COMPANY_STOCK.discards), table.names(FACT_STOCK.discards)) == (["Old"], ["Fact +1"])
    assert "Player 1 discarded Old." in table.story(None)
    table.play(BEN, "Done")
    assert table.labels(ANA) == [f"Draw from the {deck}" for deck in ("Companies", "Projects", "Strategies", "Facts")]
    top = table.names(COMPANY_STOCK.deck)[-1]
    table.play(ANA, "Companies")
    assert f"You drew {top}." in table.story(ANA) and "Player 1 drew a Company card." in table.story(BEN)
    table.play(ANA, "Facts")
    assert (state.phase, state.count(HAND[ANA]), state.count(HAND[BEN])) == (Phase.PLACE, 7, 8)
    assert table.names(COMPANY_STOCK.discards) == ["Old"]


@rule("K-16", "K-19", "K-20", "K-E8")
def test_a_deck_is_reshuffled_as_its_last_card_is_drawn():
    table = Table(2)
    state = table.state
    state.round = 2
    table.holds(ANA, fact(1), fact(2), fact(3), *[company()] * 4)
    table.leave(6, FACT_STOCK.deck, BOX)
    table.leave(1, FACT_STOCK.deck, FACT_STOCK.discards)
    table.begin("discard")
    table.play(ANA, "Fact +1", "Fact +2", "Fact +3", "Done")
    assert state.count(FACT_STOCK.discards) == 8
    table.play(ANA, "Facts")
    assert (state.count(FACT_STOCK.deck), state.count(FACT_STOCK.discards)) == (8, 0)
    assert not any(state.knows(ANA, card) for card in state.cards_in(FACT_STOCK.deck))
    table.play(ANA, "Facts", "Facts")
    assert (state.count(FACT_STOCK.deck), state.count(FACT_STOCK.discards)) == (6, 0)


@rule("K-20")
def test_an_empty_deck_is_remade_when_wanted_and_a_hand_may_stay_short():
    table = Table(2)
    table.state.round = 2
    table.holds(ANA, company("Only"))
    for stock in STOCKS:
        table.leave(0, stock.deck, BOX)
    table.begin("discard")
    table.play(ANA, "Discard Only")
    assert table.labels(ANA) == ["Draw from the Companies"]
    table.play(ANA, "Companies")
    assert (table.state.phase, table.names(HAND[ANA])) == (Phase.PLACE, ["Only"])


@rule("K-21", "K-23", "K-24", "K-25")
def test_projects_go_to_own_companies_one_each_whatever_their_keywords():
    table = Table()
    table.founds(BEN, company("Rival"))
    table.holds(ANA, company("North"), company("South"), project("One"), project("Two"), project("Three"))
    table.begin("place")
    assert table.labels(ANA) == ["Place North", "Place South", "Done placing"]
    table.play(ANA, "Place North", "Place South", "Place One")
    assert table.labels(ANA) == ["Give it to North", "Give it to South"]
    table.play(ANA, "South")
    assert table.labels(ANA) == ["Place Two", "Place Three", "Done placing"]
    table.play(ANA, "Place Two")
    assert "gave One to South.\nPlayer 1 gave Two to North." in table.story(None)
    assert (table.names(HAND[ANA]), table.state.to_act) == (["Three"], [BEN])


@rule("K-22", "K-25")
def test_four_companies_at_most_and_they_may_stand_empty():
    table = Table()
    table.holds(ANA, *[company(f"No. {number}") for number in range(5)], project())
    table.begin("place")
    table.play(ANA, "No. 0", "No. 1", "No. 2", "No. 3")
    assert table.labels(ANA) == ["Place Show", "Done placing"]
    assert table.parts(ANA, "row")[0]["cards"][0]["why"]["rule"] == "K-22"
    table.play(ANA, "Done")
    assert (len(table.companies(ANA)), table.projects(ANA)) == (4, [])


@rule("K-26", "K-27", "K-28", "K-29")
def test_sacrifices_come_first_and_free_their_room_and_tokens():
    table = Table()
    table.carries(table.runs(ANA, project("Flop", needs=2), company("Doomed")), -1)
    table.runs(ANA, project("Dud", needs=3), company("Kept"), grants=1)
    table.founds(ANA, company("Third"))
    table.founds(ANA, company("Fourth"))
    table.holds(ANA, company("New"), project("Hit"))
    table.begin("place")
    assert not table.can(ANA, "Place New")
    table.play(ANA, "Make a sacrifice", "Sacrifice Doomed")
    assert [table.names(stock.discards) for stock in STOCKS] == [["Doomed"], ["Flop"], [], ["Fact -1"]]
    assert table.state.pile == 23
    table.play(ANA, "Make a sacrifice", "Sacrifice Dud", "Place New")
    assert (table.companies(ANA), table.state.pile) == (["Kept", "Third", "Fourth", "New"], 24)
    assert table.labels(ANA) == ["Place Hit", "Done placing"]
    table.play(ANA, "Place Hit", "Kept")
    assert table.projects(ANA) == ["Hit"]


@rule("K-26")
def test_a_lone_empty_company_is_sacrificed_in_one_tap_that_names_it():
    table = Table()
    table.founds(ANA)
    table.begin("place")
    table.play(ANA, "Sacrifice Troupe")
    assert table.names(COMPANY_STOCK.discards) == ["Troupe"]


@rule("K-30")
def test_the_latest_project_may_be_pitched_for_nothing():
    table = Table()
    table.founds(ANA)
    table.founds(BEN)
    table.holds(ANA, project())
    table.begin("place")
    table.state.say(ANA, "Hello.")
    table.play(ANA, "Place Show")
    assert "why Troupe is making Show" in table.parts(ANA, "note", "invitation")[0]["text"]
    before = table.state.view(BEN), table.labels(BEN)
    table.state.say(ANA, "Tea?", aside=True)
    for seat, words in ((BEN, "Why?"), (ANA, "It is urgent."), (ANA, "Your go.")):
        table.state.say(seat, words)
    assert [event["text"] for event in table.events("said")] == ["Hello.", "Tea?", "Why?", "Your go."]
    assert "Player 1 pitched Show for Troupe: “It is urgent.”" in table.story(None)
    assert (table.state.view(BEN), table.labels(BEN)) == before


@rule("K-31", "K-32", "K-34", "K-38", "K-40", "K-E2")
def test_a_project_rolls_each_round_and_competes_as_soon_as_it_is_funded():
    table = Table(2)
    show = table.runs(ANA, project(needs=2), company(power=3), grants=0)
    table.will_roll(4, 3, 1)
    table.begin("grants")
    assert (table.state.grants[show], table.state.round, table.state.leader) == (0, 2, BEN)
    table.finish_round()
    assert (table.state.grants[show], table.state.pile, len(table.events("no-competition"))) == (1, 23, 2)
    table.finish_round()
    assert (table.state.grants[show], table.rolls(), table.won(ANA)) == (2, [4, 3, 1], ["Crowd A"])


@rule("K-32", "K-35")
def test_the_owner_orders_the_rolls_and_cannot_decline_them():
    table = Table()
    table.state.leader = BEN
    first = table.runs(ANA, project("First", needs=3), grants=0)
    second = table.runs(ANA, project("Second", needs=3), grants=0)
    table.founds(BEN)
    table.holds(BEN, project("Fresh", needs=3))
    table.will_roll(2, 1, 6)
    table.begin("place")
    table.play(BEN, "Place Fresh")
    table.play(ANA, "Done")
    assert "got a Grant for Fresh" in table.story(None)
    assert table.labels(ANA) == ["Roll for First", "Roll for Second", "Roll for them all"]
    table.play(ANA, "Second")
    assert (table.state.grants[first], table.state.grants[second], table.rolls()) == (0, 1, [2, 1, 6])


@rule("K-33", "K-35", "K-69", "K-E2")
@pytest.mark.parametrize(
    ("power", "text", "grants"),
    [
        (6, "A Project has +1 value.", 1),
        (5, "A Company has +2 Grant Power.", 1),
        (5, "A Company has +2 Grant Power. Nobody can gain Grants.", 0),
        (2, "A Company has -3 Grant Power.", 0),
        (5, "A Company has +3 Grant Power and it has -2 Grant Power.", 1),
    ],
)
def test_no_die_is_rolled_at_six_at_zero_or_under_a_freeze(power, text, grants):
    table = Table()
    show = table.runs(ANA, project(needs=3), company(power=power), grants=0)
    table.holds(ANA, strategy(text, "this round", "before Grants"))
    table.begin("grants")
    table.play(ANA, "Play Ploy")
    assert (table.state.round, table.state.grants[show], table.rolls()) == (2, grants, [])


@rule("K-23", "K-33")
def test_both_projects_of_a_company_at_six_gain_a_grant():
    table = Table()
    table.runs(ANA, project("One", needs=3), company(power=6), grants=0)
    table.holds(ANA, "Open a Second Stage", project("Two", needs=3), project("Three"))
    table.begin("place")
    assert not table.can(ANA, "Place Two")
    table.play(ANA, "Play Open a Second Stage", "Place Two", "Roll for them all")
    assert [event["card"]["name"] for event in table.events("funded")] == ["One", "Two"]
    assert (table.rolls(), table.names(HAND[ANA])) == ([], ["Three"])


@rule("K-36", "K-E9")
@pytest.mark.parametrize(("supply", "grants"), [("box", 0), ("unlimited", 1)])
def test_the_last_token(supply, grants):
    table = Table(2, grant_supply=supply)
    first = table.runs(ANA, project(needs=3), company(power=4), grants=0)
    second = table.runs(BEN, project(needs=3), company(power=6), grants=0)
    table.state.pile = 1
    table.will_roll(2)
    table.begin("grants")
    assert (table.state.grants[first], table.state.grants[second]) == (1, grants)
    table.state.pile = 10
    table.finish_round()
    assert table.state.grants[second] == grants + 1


@rule("K-36")
def test_nobody_rolls_at_an_empty_pile():
    table = Table()
    table.runs(ANA, project("One"), grants=0)
    table.runs(ANA, project("Two"), grants=0)
    table.state.pile = 0
    table.begin("grants")
    assert (table.rolls(), table.state.round) == ([], 2)
    assert "got no Grant for Two: the pile was empty." in table.story(None)


@rule("K-37", "K-38")
def test_only_a_strategy_moves_tokens():
    table = Table()
    rich = table.runs(ANA, project("Rich", needs=3), grants=2)
    poor = table.runs(ANA, project("Poor", needs=1), grants=0)
    table.begin("place")
    assert table.labels(ANA) == ["Make a sacrifice", "Done placing"]
    table.holds(ANA, "Creative Accounting")
    table.begin("competition")
    table.play(ANA, "Play Creative Accounting")
    assert (table.state.grants[rich], table.state.grants[poor], table.state.pile) == (1, 1, 22)
    assert "that Poor will compete for" in table.prompt(ANA)


@rule("K-39")
def test_an_active_project_does_not_roll_and_holds_no_more_than_it_needs():
    table = Table()
    table.runs(ANA, project("Open"), company(power=6))
    show = table.runs(ANA, project("Nearly", needs=2), grants=1)
    table.holds(ANA, strategy("Put 3 Grants on a Project.", timing="before Grants"))
    table.begin("grants")
    table.play(ANA, "Play Ploy")
    assert (table.state.grants[show], table.state.pile, table.rolls(), table.manner) == (2, 21, [], "secret")


def test_a_project_with_no_company_says_that_it_needs_one():
    table = Table()
    table.holds(ANA, project(), company())
    table.begin("place")
    reasons = [card["why"]["text"] for row in table.parts(ANA, "row") for card in row["cards"] if "why" in card]
    assert reasons == ["A Project needs a Company first."]
