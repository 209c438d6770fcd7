"""Stories and the gift."""

import json

import cardwright
from cardwright.engine.messages import BEGINNING
from cardwright.games.commons.vocabulary import ASIDE
from cardwright.testing.scenes import rule
from tests.commons.table import ANA, BEN, CY, MEANS, Table, action, enclosure, junk, project


def after_a_deployment():
    table = Table(4)
    table.holds(ANA, project(), project("Orchard"), *[junk()] * 3)
    table.aside(BEN, junk("Present"), junk("Under"))
    table.aside(CY, junk("Spare"))
    table.play(ANA, "Deploy Garden")
    return table


def after_a_story():
    table = after_a_deployment()
    table.state.say(ANA, "It began with one tomato.")
    return table


def stories(table):
    return [(event["seat"], event["subject"]) for event in table.state.log(None) if event["kind"].startswith("story")]


@rule("C-63", "C-65")
def test_a_deployment_allows_its_deployer_one_story_and_play_does_not_wait():
    table = after_a_deployment()
    moves = table.labels(ANA)
    table.state.say(BEN, "Nice.")
    table.state.say(ANA, "Shall I send it?", aside=True)
    table.state.say(ANA, "It began with one tomato.")
    table.state.say(ANA, "And then there were two.")
    assert table.story(CY).splitlines()[-4:] == [
        "Player 2 said: “Nice.”",
        "Player 1 said: “Shall I send it?”",
        "Player 1 told a story about Garden: “It began with one tomato.”",
        "Player 1 said: “And then there were two.”",
    ]
    assert (table.state.to_act, table.labels(ANA)) == ([ANA], moves)


@rule("C-63", "C-65")
def test_anyone_may_tell_of_a_neutralization_and_nobody_of_a_resource():
    table = Table(arena=[enclosure(influence="1 People"), enclosure("Wall")])
    table.holds(ANA, MEANS, junk())
    table.holds(BEN, action("Draw 1 card."))
    table.has(ANA, project())
    table.play(ANA, "Deploy Means")
    table.state.say(ANA, "A field.")
    table.play(BEN, "Deploy Deed")
    table.play(ANA, "Send Garden", "against Fence")
    for seat in (CY, ANA, BEN):
        table.state.say(seat, "(told aloud)")
    assert stories(table) == [(CY, "Fence"), (BEN, "Deed")]
    assert "Player 3 told a story about Fence aloud." in table.story(None)


@rule("C-E10", "C-64", "C-66")
def test_the_gift():
    table = after_a_story()
    table.play(BEN, "Offer your gift to Player 1")
    table.play(CY, "Offer your gift to Player 1")
    assert (table.hand_sizes()[ANA], table.state.to_act) == (4, [ANA])
    table.play(ANA, "Accept the gift from Player 2", "Decline the gift from Player 3")
    assert (table.hand(ANA)[4:], table.names(ASIDE[BEN]), table.names(ASIDE[CY])) == (["Present"], ["Under"], ["Spare"])
    assert "The gift was Present." in table.story(ANA)
    for viewer in (BEN, CY, None):
        assert "Present" not in json.dumps([table.state.view(viewer), table.state.log(viewer)])
    assert not table.can(CY, "gift")
    table.end_cycle()
    table.end_turn()
    assert table.hand_sizes()[ANA] == 5
    table.end_cycle()
    table.play(ANA, "Deploy Orchard")
    table.state.say(ANA, "(told aloud)")
    assert (table.can(BEN, "gift"), table.can(CY, "gift")) == (False, True)


@rule("C-66")
def test_a_giver_is_another_player_with_a_pile_and_there_must_be_a_story():
    table = after_a_deployment()
    table.aside(ANA, junk())
    assert not table.can(BEN, "gift")
    table.state.say(ANA, "Once.")
    assert [table.can(seat, "gift") for seat in range(4)] == [False, True, True, False]


@rule("C-66")
def test_the_gift_is_whatever_is_on_top_when_it_is_accepted():
    table = after_a_story()
    table.play(BEN, "Offer your gift")
    table.end_turn()
    table.holds(BEN, junk("Later"))
    table.play(BEN, "Set cards aside")
    table.play(ANA, "Accept")
    assert table.hand(ANA)[-1] == "Later"


@rule("C-64", "C-66")
def test_one_gift_offered_twice_is_given_once():
    table = after_a_story()
    table.holds(CY, action("Draw 1 card."))
    table.play(CY, "Deploy Deed")
    table.state.say(CY, "Mine is better.")
    table.play(BEN, "gift to Player 1", "gift to Player 3")
    table.play(CY, "Accept")
    assert not table.can(ANA, "Accept")


@rule("C-65", "C-66")
def test_stories_and_offers_lapse_when_the_following_turn_ends():
    table = after_a_story()
    table.play(ANA, "Deploy Orchard")
    table.play(BEN, "Offer your gift")
    table.end_turn()
    assert (table.can(ANA, "Accept"), table.can(CY, "Offer your gift")) == (True, True)
    in_time = table.state.copy()
    in_time.say(ANA, "Just in time.")
    assert in_time.log(None)[-1]["kind"] == "story"
    table.end_turn()
    table.state.say(ANA, "Too late.")
    assert (table.can(ANA, "Accept"), table.can(CY, "gift"), stories(table)) == (False, False, [(ANA, "Garden")])
    assert (table.names(ASIDE[BEN]), table.state.gift_spent[BEN]) == (["Under", "Present"], False)


@rule("C-65")
def test_no_window_waits_for_a_gift():
    table = after_a_story()
    table.play(CY, "Ask for a hold")
    table.end_turn()
    assert (table.can(BEN, "Offer your gift"), table.prompting(BEN)) == (True, [])


def test_stories_and_gifts_are_kept_in_the_record():
    state, greedy = cardwright.load("commons", 2).start(2), cardwright.bot("greedy", 2)
    while not state.over and not any(state.gift_spent):
        seat = state.to_act[0]
        state.play(seat, greedy.choose(state, seat))
        if state.occasions:
            state.say(seat, "We <all> dug {together}.")
    assert any(state.gift_spent)
    restored = cardwright.restore(state.record())
    assert [restored.log(seat) for seat in (0, 1)] == [state.log(seat) for seat in (0, 1)]
    assert "We <all> dug {together}." in [event.get("text") for event in restored.log(None) if event["kind"] == "story"]


@rule("C-65")
def test_a_story_that_has_been_begun_waits_for_its_teller():
    for begun in (False, True):
        table = after_a_deployment()
        if begun:
            table.state.say(ANA, BEGINNING)
        for _ in range(3):
            table.end_turn()
        table.state.say(ANA, "It took me a while to type.")
        assert (table.state.log(None)[-1]["kind"] == "story") is begun
