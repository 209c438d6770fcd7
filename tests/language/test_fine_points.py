"""Texts whose meaning shows only in an unusual position, in each game."""

import pytest

from cardwright.engine.errors import CardError
from cardwright.engine.zones import NOBODY
from cardwright.games.commons.vocabulary import ASIDE
from cardwright.games.commons.vocabulary import DECK as COMMONER_DECK
from cardwright.games.culturecapital.vocabulary import FACT_STOCK, HAND
from cardwright.games.sleeper_archive.vocabulary import SPINE
from cardwright.games.winter.vocabulary import DECK, DISCARDS
from tests.commons import table as commons
from tests.culturecapital import table as culture
from tests.culturecapital.test_language import contest
from tests.sleeper_archive.table import Table, event, figure, record
from tests.winter import table as winter

ANA = 0


@pytest.mark.parametrize(("earlier", "paid"), [([], 1), (["Play Diary"], 2)])
def test_the_first_card_of_a_turn_may_be_played_before_the_discount(earlier, paid):
    ann = Table().ann
    ann.resources = 5
    ann.holds(record("Diary"), record("Ledger", cost=2))
    ann.holds(figure("Clerk", text="The first Record you play each turn costs 1 less."))
    for move in earlier:
        ann.does(move)
    ann.does("Play Clerk", "Industrial Spine")
    ann.does("Play Ledger")
    assert ann.resources == 5 - paid


def test_the_first_card_is_the_first_though_the_discount_was_off():
    ann = Table().ann
    ann.resources = 5
    text = "While you control a Record, the first Record you play each turn costs 1 less."
    ann.has(figure("Clerk", text=text), zone=SPINE)
    ann.holds(record("Diary"), record("Ledger", cost=2))
    ann.does("Play Diary")
    ann.does("Play Ledger")
    assert ann.resources == 3


@pytest.mark.parametrize(("faction", "paid"), [("order", 1), ("people", 1)])
def test_a_later_discount_tells_nothing_of_a_hidden_record(faction, paid):
    ann = Table().ann
    ann.resources = 5
    ann.holds(record("Diary", sealed="yes", faction=faction), record("Ledger", cost=2, faction="order"))
    ann.holds(figure("Clerk", text="The first Order Record you play each turn costs 1 less.", faction="neutral"))
    ann.does("Play Diary")
    ann.does("Play Clerk", "Industrial Spine")
    ann.does("Play Ledger")
    assert ann.resources == 5 - paid


@pytest.mark.parametrize(("cue", "drawn"), [("a Figure enters play", 1), ("you play a Figure", 0)])
def test_a_card_put_into_play_is_not_played(cue, drawn):
    ann = Table().ann
    ann.has(record(text=f"Whenever {cue}, draw a card."))
    ann.holds(figure("Clerk"))
    ann.casts("Put a Figure from your hand into play.", "Clerk", "Industrial Spine")
    assert len(ann.hand) == drawn


@pytest.mark.parametrize(("cue", "drawn"), [("a card enters play", 0), ("you play a card", 1)])
def test_an_event_never_enters_play(cue, drawn):
    ann = Table().ann
    ann.has(record(text=f"Whenever {cue}, draw a card."))
    ann.holds(event("Gain 1 Resource.", "Errand"))
    ann.acts("Play Errand")
    assert len(ann.hand) == drawn


@pytest.mark.parametrize("status", ["Disputed", "Exhausted"])
def test_entering_with_a_status_is_not_coming_to_have_it(status):
    table = Table()
    ann = table.ann
    ann.has(record("Watch", text=f"Whenever a Record becomes {status}, draw a card."))
    ann.holds(record("Rumour", text=f"This Record enters play {status}."))
    ann.does("Play Rumour")
    assert (ann.hand, status in table.statuses("Rumour")) == ([], True)


@pytest.mark.parametrize(
    ("text", "drawn"), [("At the end of your turn, draw back up to 5.", 4), ("Your hand size is 5.", 5)]
)
def test_a_larger_refill_leaves_the_draw_for_an_empty_hand(text, drawn):
    table = commons.Table()
    table.has(ANA, commons.attitude(text))
    table.holds(ANA, commons.project("Last"))
    table.deck(*[commons.junk()] * 9)
    table.play(ANA, "Deploy Last", f"Draw {drawn} from the deck")
    assert table.hand_sizes()[ANA] == drawn
    table.end_turn()
    assert table.hand_sizes()[ANA] == 5


@pytest.mark.parametrize(("needs", "drawn"), [(2, 1), (3, 0)])
def test_a_project_becomes_active_by_needing_less(needs, drawn):
    table = culture.placing(culture.strategy("Your Projects need 1 fewer Grant.", "permanent"), culture.fact(1))
    gala = culture.project("Gala", needs=needs) | {"text": "When this Project becomes active, gain 1 point."}
    card = table.runs(ANA, gala, grants=1)
    table.state.bring_into_force(card, ANA, table.state.design(card).lasting)
    table.plays(ANA, "Play Ploy")
    assert table.state.extra_points[ANA] == drawn


@pytest.mark.parametrize(
    ("text", "barred"),
    [
        ("-1 for each competing Project.", True),
        ("+1 for each competing Project.", False),
        ("Roll a die: 1-4: -1, 5-6: +2", False),
    ],
)
def test_a_fact_with_no_value_may_be_negative_by_its_text(text, barred):
    table = culture.placing(
        culture.strategy("Players cannot play negative Facts.", "this round"),
        culture.fact("", text, "Word"),
        culture.fact(1),
    )
    table.plays(ANA, "Play Ploy")
    table.begin("competition")
    table.lets_pass()
    table.aims("A", "A")
    table.lets_pass()
    assert table.can(ANA, "Play Word") != barred


def test_a_short_deck_is_made_up_beneath_its_own_cards():
    table, ann, _ = winter.duel()
    ann.holds(winter.instant("Scout", "Look at the top 3 cards of the deck. Put them back in any order."))
    table.bury(DECK, DISCARDS)
    table.put(table.design(**winter.place("Last")), DECK, DISCARDS)
    ann.begins("Play Scout")
    assert len(ann.options) == 3
    assert "Put back Last" in ann.options


def test_a_short_deck_of_facts_is_made_up():
    table = contest(culture.strategy("Put the top 3 cards of the Fact deck into your hand."), culture.fact(1))
    table.leave(1, FACT_STOCK.deck, FACT_STOCK.discards)
    table.all_pass()
    table.plays(ANA, "Play Ploy")
    assert table.state.count(HAND[ANA]) == 4


def test_set_aside_piles_make_up_a_short_deck_and_stay_unknown():
    table = commons.Table()
    table.deck(commons.project("Top"))
    table.aside(ANA, *[commons.project(name) for name in "ABC"])
    table.acts("Reveal the top 2 cards of the deck.")
    state = table.state
    assert (table.names(COMMONER_DECK)[-1], state.count(ASIDE[ANA])) == ("Top", 0)
    assert [state.knows(ANA, card) for card in state.cards_in(COMMONER_DECK)] == [False, False, True, True]


def test_discarding_an_agreement_says_that_it_means_a_card():
    design = winter.Table().design(**winter.instant("Deal", "Discard one of your Agreements to draw 2 cards."))
    assert "Agreements under the Base" in design.understood_as()


def test_a_ban_for_a_turn_covers_a_location_built_later():
    _, ann, bo = winter.duel("new-era+winter")
    ann.holds(winter.instant("Truce", "Your Locations cannot be conquered this turn.")).does("Play Truce")
    bo.gets("1 Conquest 6 token")
    ann.has(winter.place("Shed"))
    bo.takes_a_go()
    assert not bo.can("Shed")


def test_a_card_is_chosen_before_what_is_done_to_it():
    table = commons.Table(arena=[commons.enclosure(), commons.enclosure("Wall")])
    table.campaigning(ANA, commons.project("Garden"))
    table.acts(
        "Return a campaigning Project to its owner's Network, or reassign it to a different Enclosure.", "Move it"
    )
    assert table.under("Wall") == ["Garden"]


def test_one_choice_cannot_speak_of_anothers_card():
    with pytest.raises(CardError, match="Choose the card first"):
        Table().design(**event("Choose one: draw a card and exhaust a Figure; or suppress that Figure."))


@pytest.mark.parametrize("order", [1, -1])
def test_a_resource_with_text_is_never_spent_unasked(order):
    table = commons.Table()
    frail = commons.resource("Means", "Frail") | {"text": "After this Resource is mobilized, discard it."}
    table.has(ANA, *[frail, commons.resource("Means or People", "Sturdy")][::order])
    table.holds(ANA, commons.project("Garden", cost="1 Means"), commons.junk())
    table.play(ANA, "Deploy Garden")
    assert table.can(ANA, "Frail") and table.can(ANA, "Sturdy")


def test_a_threshold_sees_a_bonus_that_has_a_condition():
    table = Table()
    table.ann.has(figure("Chief", "3/0/0/0", "While you control a Record, this gets +2 Authority."), zone=SPINE)
    table.ann.has(record(text="Figures with 4 or more Authority get -1 Authority."))
    assert table.power("Chief") == "4/0/0/0"


def test_a_ban_on_playing_facts_leaves_those_already_there():
    tithe = culture.fact(3, "If this Project wins a Community, remove one Grant Token from it.", "Tithe")
    embargo = culture.fact(2, "No more Facts can be played on this Project this round.", "Embargo")
    table = contest(tithe, embargo, culture.fact(1, name="Third"), culture.fact(1))
    table.plays(ANA, "Play Tithe", "Choose Show")
    table.plays(ANA, "Play Embargo", "Choose Show")
    table.plays(ANA, "Play Third")
    assert culture.value(table, table.rival) == 5
    table.finish_round()
    assert table.state.grants[table.show] == 0


def test_aiming_shows_what_a_communitys_text_would_do():
    table = culture.placing()
    table.displays(culture.community("Prudes") | {"text": "Edgy Projects competing for this Community get -2."})
    prudes = table.state.on_display()[0]
    table.state.bring_into_force(prudes, NOBODY, table.state.design(prudes).on_display)
    table.begin("competition")
    table.lets_pass()
    assert "Aim at A, Prudes, starting at 1" in table.labels(ANA)


def test_a_hidden_record_cannot_wait_to_reveal_itself():
    with pytest.raises(CardError, match="no abilities"):
        Table().design(**record(text="When your opponent declares victory, you may reveal this Record.", sealed="yes"))


def test_exposing_does_not_dispute_what_cannot_be():
    table = Table()
    ann, bo = table.seats
    ann.has(figure("Warden", text="Your Records cannot be Disputed."), zone=SPINE)
    ann.holds(record("Diary", sealed="yes"))
    ann.does("Play Diary")
    bo.casts("Expose an opposing Hidden Record.")
    assert table.state.verified(table.card("Diary"))


@pytest.mark.parametrize("back", [False, True])
def test_a_figure_that_was_taken_over_returns_to_its_owner(back):
    ann, bo = Table().seats
    ann.has(figure("Clerk"), zone=SPINE)
    bo.casts("Take control of an opposing Figure.")
    if back:
        ann.casts("Take control of an opposing Figure.")
    bo.casts("Return a Figure to its owner's hand.")
    assert (ann.hand, bo.hand) == (["Clerk"], [])


def test_declining_leaves_a_triggers_one_use():
    ann = Table().ann
    ann.has(figure("Clerk", text="Once per turn, when you play a Record, you may draw a card."), zone=SPINE)
    ann.holds(record("Diary"), record("Ledger"), record("Atlas"))
    ann.does("Play Diary", "Decline")
    ann.does("Play Ledger", "Draw 1 card")
    ann.does("Play Atlas")
    assert (len(ann.hand), ann.can("Draw 1 card")) == (1, False)


@pytest.mark.parametrize("records", [0, 1])
def test_an_offer_with_a_condition_is_not_made_in_vain(records):
    ann = Table().ann
    ann.has(figure("Clerk", text="Once per turn, if you control a Record, you may draw a card."), zone=SPINE)
    ann.has(*[record()] * records)
    ann.gets_a_go()
    assert ann.can("Use Clerk") == bool(records)


@pytest.mark.parametrize(("than", "gained"), [("any other player", 0), ("anyone else", 0), ("an opponent", 1)])
def test_more_than_any_other_is_more_than_each(than, gained):
    ann, bo, _ = winter.Table(factions=winter.FACTIONS[:3]).seats
    ann.has(winter.place())
    bo.has(winter.place("Barn"), winter.place("Silo"))
    ann.holds(winter.instant("Census", f"Draw a card. If you have more Locations than {than}, gain 1 VP."))
    ann.does("Play Census")
    assert ann.base == gained


def test_a_count_of_verified_records_leaves_a_discard_to_the_hand():
    design = Table().design(**event("If you have at least 1 Verified Record, discard 1."))
    assert design.understood_as().endswith("discard a card from your hand.")


def test_one_of_two_chosen_cards_is_discarded():
    ann, bo = Table().seats
    bo.has(figure("Clerk"), figure("Porter"), figure("Marshal"), zone=SPINE)
    bo.holds(record())
    ann.casts("Choose two opposing Figures. Your opponent discards one.", "Clerk", "Porter")
    assert bo.labels == ["Discard Clerk", "Discard Porter"]
