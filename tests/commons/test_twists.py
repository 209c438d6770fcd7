"""Trades, tolls, doubling, stand-in payments, and orders that each player carries out for themselves."""

import pytest

from cardwright.games.commons.vocabulary import DISCARDS, ENCLOSURES, HAND
from cardwright.language.tree import tree
from tests.commons.table import ANA, BEN, CY, IDEAS, MEANS, Table, action, attitude, crisis, enclosure, junk, project


def test_each_player_who_cannot_pay_is_punished_and_no_other():
    table = Table()
    table.has(CY, MEANS)
    table.acts("Each player exhausts a Resource. If they cannot, they draw 2 cards.")
    table.play(CY, table.labels(CY)[0])
    assert (table.hand_sizes(), table.ready(CY)) == ([3, 3, 1], [])


def test_a_choice_that_begins_with_each_player_is_made_once():
    table = Table()
    table.acts("Choose one: each player draws a card; or draw 3 cards.")
    table.play(ANA, "Each player draws 1 card")
    assert table.hand_sizes() == [2, 2, 2]


def test_a_discount_for_you_is_not_for_your_teammates():
    table = Table()
    table.has(BEN, attitude("Projects cost you 1 less Means."))
    table.adds(ANA, project(cost="1 Means"))
    assert not table.can(ANA, "Deploy Garden")


def test_hands_go_round_all_at_once():
    table = Table()
    for seat, name in enumerate("ABC"):
        table.holds(seat, junk(name))
    table.acts("Each player passes their hand to the player on their right.")
    assert [table.hand(seat) for seat in (ANA, BEN, CY)] == [["B"], ["C"], ["A"]]


def test_two_teammates_trade():
    table = Table()
    table.holds(BEN, junk("B"))
    table.holds(CY, junk("C"))
    table.acts("Any two players swap a card.")
    table.play(ANA, table.labels(ANA)[1])
    table.play(ANA, table.labels(ANA)[1])
    table.play(BEN, "Give B")
    table.play(CY, "Give C")
    assert [table.hand(seat) for seat in (ANA, BEN, CY)] == [["Junk"], ["C"], ["B"]]


def test_revealed_cards_go_to_different_hands():
    table = Table()
    table.deck(MEANS, junk("Dross"), IDEAS, junk())
    table.acts(
        "Reveal the top 3 cards of the deck. Share the Resources among them between the players. Discard the rest."
    )
    table.play(ANA, table.labels(ANA)[0])
    table.play(ANA, table.labels(ANA)[1])
    table.play(ANA, table.labels(ANA)[2])
    assert table.hand_sizes() == [1, 2, 2]
    assert "Dross" in table.names(DISCARDS)


def test_a_stand_in_pays_only_once():
    table = Table()
    table.has(ANA, MEANS, attitude("Once per cycle, treat a Means Resource as Ideas."))
    table.holds(ANA, project(cost="1 Ideas"), project("Shed", cost="1 Ideas"), junk())
    assert not table.can(ANA, "Deploy Garden")
    table.play(ANA, "Use Mood")
    table.play(ANA, "Deploy Garden")
    table.acts("Renew 1 Resource.")
    assert table.ready(ANA) == ["Means"]
    assert not table.can(ANA, "Deploy Shed")


def test_influence_doubles_only_against_the_right_enclosures():
    table = Table(arena=[enclosure(), enclosure("Wall", phase=2)])
    text = "This Project counts twice against phase 2 Enclosures."
    table.campaigning(ANA, project("Here", text=text))
    table.campaigning(ANA, project("There", text=text), "Wall")
    assert (table.influence("Here"), table.influence("There")) == ([0, 0, 1, 0], [0, 0, 2, 0])


def test_a_toll_on_sending_can_be_borrowed():
    table = Table(arena=[enclosure(text="It costs 1 Means to send a Project.")])
    table.has(ANA, project())
    assert not table.can(ANA, "Send Garden")
    table.has(BEN, MEANS)
    table.play(ANA, "Send Garden")
    assert "paying with your Means" in table.prompt(BEN)
    table.play(BEN, table.labels(BEN)[0])
    assert (table.under(), table.ready(BEN)) == (["Garden"], [])


def test_a_toll_of_cards_comes_from_the_senders_hand():
    table = Table(arena=[enclosure(text="Sending a Project costs 1 card.")])
    table.has(ANA, project())
    table.adds(ANA, junk("Dross"))
    table.play(ANA, "Send Garden", "Discard Dross")
    assert (table.under(), table.hand(ANA)) == (["Garden"], ["Junk"])


def test_a_crisis_brings_back_the_last_enclosure():
    table = Table(arena=[enclosure(), enclosure("Wall", phase=2)])
    table.acts("Neutralize a phase 2 Enclosure.")
    table.suffer(crisis("Bring back the last neutralized Enclosure."))
    assert table.names(ENCLOSURES) == ["Fence", "Wall"]


def test_an_enclosure_may_need_several_players():
    table = Table(arena=[enclosure(influence="1 People", text="Needs Projects from 2 players."), enclosure("Wall")])
    table.campaigning(ANA, project())
    table.acts("Draw a card.")
    assert table.under() == ["Garden"]
    table.campaigning(BEN, project("Shed"))
    table.acts("Draw a card.")
    assert table.names(ENCLOSURES) == ["Wall"]


def test_an_open_hand_shows_what_is_drawn():
    table = Table()
    table.has(BEN, attitude("Play with your hand face up."))
    table.acts("Each player draws a card.")
    shown = [[table.state.is_public(card) for card in table.state.cards_in(HAND[seat])] for seat in (BEN, CY)]
    assert shown == [[True, True], [False, False]]


def test_a_shield_holds_only_against_what_it_names():
    table = Table()
    table.has(ANA, MEANS, attitude("Crises never force you to discard Resources."))
    table.has(BEN, IDEAS)
    table.suffer(crisis("Each player discards a Resource."))
    assert (table.ready(ANA), table.ready(BEN)) == (["Means"], [])


@pytest.mark.parametrize(
    ("card", "text", "plain"),
    [
        (attitude, "When your turn ends, refill your hand to 3 cards.", "Your refill size is 3."),
        (attitude, "You can play 2 Resources rather than 1 each turn.", "You may deploy 1 more Resource each turn."),
        (attitude, "Playing an Action costs you 1 more Ideas.", "Your Actions cost 1 more Ideas."),
        (attitude, "Give up a turn to draw 3 cards.", "Skip your next turn: draw 3 cards."),
        (action, "Switch off an Enclosure's text this cycle.", "An Enclosure has no effect this cycle."),
        (action, "Dig through the deck for an Action.", "Search the deck for an Action."),
        (crisis, "Players discard 2 cards between them.", "A player discards a card. A player discards a card."),
        (
            crisis,
            "Name a family. Exhaust all Resources of that family.",
            "Choose one: exhaust all Means Resources; or exhaust all Methods Resources; or exhaust all People"
            " Resources; or exhaust all Ideas Resources.",
        ),
    ],
)
def test_other_wordings_mean_the_same(card, text, plain):
    table = Table()
    assert tree(table.design(**card(text)).meaning) == tree(table.design(**card(plain)).meaning)


def test_what_is_discarded_after_a_hand_is_shown_comes_from_that_hand():
    table = Table()
    table.has(BEN, MEANS)
    table.adds(BEN, IDEAS)
    table.adds(CY, IDEAS)
    table.suffer(crisis("Each player shows their hand, then discards all Resources."))
    assert (table.ready(BEN), table.names(DISCARDS)) == (["Means"], ["Ideas", "Ideas"])


def test_you_both_are_you_and_the_player_named():
    table = Table()
    table.acts("Pick a teammate. You both draw 2 cards.")
    table.play(ANA, table.labels(ANA)[1])
    assert table.hand_sizes() == [3, 1, 3]


def test_the_lender_is_that_player():
    table = Table()
    table.has(ANA, attitude("When you mobilize a teammate's Resource, that player draws a card."))
    table.has(BEN, MEANS)
    table.adds(ANA, project(cost="1 Means"))
    table.play(ANA, "Deploy Garden")
    table.play(BEN, table.labels(BEN)[0])
    assert table.hand_sizes() == [1, 2, 1]
