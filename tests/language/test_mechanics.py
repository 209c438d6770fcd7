"""Each mechanic of the language, played through the public moves of Sleeper Archive."""

import json

import pytest

import cardwright
from cardwright.games.sleeper_archive.vocabulary import COUNCIL, DECK, DISCARDS, LOWER_CITY, SPINE
from tests.sleeper_archive.table import event, figure, place, record, system


def stack(table, player, *designs):
    """The last goes on top of the deck."""
    for cells in designs:
        table.put(table.design(**cells), DECK[player.seat], DECK[player.seat])


# Selections


def test_a_number_narrows_the_targets(table):
    ann, bo = table.seats
    bo.has(figure("Clerk", cost=2), figure("Porter", cost=3), figure("Marshal", cost=5), zone=SPINE)
    ann.casts("Return an opposing Figure that costs 3 or less to its owner's hand.")
    assert ann.labels == ["Choose Clerk", "Choose Porter"]
    ann.does("Porter")
    assert bo.hand == ["Porter"]


@pytest.mark.parametrize(
    ("words", "targets"),
    [
        ("with less Authority than this Figure", ["Clerk", "Porter"]),
        ("with Authority greater than or equal to this card's Authority", ["Peer", "Marshal"]),
        ("that costs less than the number of Figures in play", ["Clerk", "Porter", "Peer"]),
    ],
)
def test_a_number_is_compared_with_another(table, words, targets):
    ann, bo = table.seats
    ann.has(figure("Bully", "3/0/0/0", f"Exhaust: suppress an opposing Figure {words}."), zone=SPINE)
    bo.has(figure("Clerk", "1/0/0/0"), figure("Porter", "2/0/0/0"), figure("Peer", "3/0/0/0", cost=4), zone=SPINE)
    bo.has(figure("Marshal", "4/0/0/0", cost=5), zone=SPINE)
    ann.acts("Use Bully")
    assert ann.labels == [f"Choose {name}" for name in targets]


@pytest.mark.parametrize(("records", "drawn"), [(0, 0), (1, 0), (2, 1)])
def test_a_player_is_picked_out_by_what_they_have(table, records, drawn):
    ann, bo = table.seats
    ann.has(record())
    bo.has(*[record()] * records)
    ann.casts("Draw a card. Each player who has more Records than you draws a card.")
    assert (len(ann.hand), len(bo.hand)) == (1, drawn)


def test_a_bonus_for_a_while_goes_to_those_there_now(table):
    ann = table.ann
    ann.has(figure("Clerk"), zone=SPINE)
    ann.has(figure("Porter"), zone=LOWER_CITY)
    ann.casts("Choose a zone. Your Figures there get +1 Influence this turn.", "Industrial Spine")
    ann.acts("Move Porter")
    assert (table.zone("Porter"), table.power("Clerk"), table.power("Porter")) == (SPINE, "0/1/0/0", "0/0/0/0")


@pytest.mark.parametrize(("which", "turns"), [("this", 1), ("your", 1), ("the next", 2), ("your next", 3)])
def test_the_end_of_a_later_turn_is_waited_for(table, which, turns):
    table.bo.has(figure("Clerk"), zone=SPINE)
    table.ann.casts(f"At the end of {which} turn, discard all Figures in play.")
    for _ in range(turns):
        assert table.names(DISCARDS[table.bo.seat]) == []
        table.next_turn()
    assert table.names(DISCARDS[table.bo.seat]) == ["Clerk"]


@pytest.mark.parametrize(("limit", "drawn"), [("The first time each turn", 0), ("Once per turn, when", 1)])
def test_the_first_time_may_have_been_before_the_card_came(table, limit, drawn):
    ann = table.ann
    ann.holds(record("Diary"), figure("Reader", text=f"{limit} you play a Record, draw a card."), record("Ledger"))
    ann.does("Play Diary")
    ann.does("Play Reader", "Lower City")
    ann.does("Play Ledger")
    assert len(ann.hand) == drawn


@pytest.mark.parametrize(
    ("when", "cost", "left"), [("", 0, 4), (" this turn", 0, 2), (" this turn", 1, 2), (" this turn", 3, 1)]
)
def test_resources_for_this_turn_are_spent_first_and_then_go(table, when, cost, left):
    ann = table.ann
    ann.resources = 2
    ann.holds(event("Draw a card.", "Errand", cost=cost))
    ann.casts(f"Gain 2 Resources{when}.")
    ann.acts("Play Errand")
    table.next_turn()
    assert ann.resources == left


def test_an_effect_readies_what_the_ready_step_may_not(table):
    ann = table.ann
    ann.has(system("Pump"), system("Mill"), zone=SPINE)
    ann.casts("Exhaust all Systems. They don't ready during their controllers' next Ready step.")
    ann.casts("Ready a System.", "Pump")
    table.next_turn(2)
    assert (table.statuses("Pump"), table.statuses("Mill")) == (set(), {"Exhausted"})


def test_up_to_two_may_stop_at_one(table):
    ann, bo = table.seats
    bo.has(figure("Clerk"), figure("Porter"), figure("Marshal"), zone=SPINE)
    ann.casts("Exhaust up to two opposing Figures.", "Clerk", "Done")
    assert [table.statuses(name) for name in ("Clerk", "Porter")] == [{"Exhausted"}, set()]


def test_a_card_may_speak_of_itself_by_name(table):
    table.ann.holds(figure("The Night Porter", text="When the Night Porter enters play, draw a card."))
    table.ann.does("Play The Night Porter", "Lower City")
    assert len(table.ann.hand) == 1


def test_another_is_not_the_card_just_named(table):
    ann, bo = table.seats
    bo.has(figure("Clerk"), figure("Porter"), zone=SPINE)
    ann.casts("Exhaust a Figure and discredit another Figure.", "Clerk")
    assert (table.statuses("Clerk"), table.statuses("Porter")) == ({"Exhausted"}, {"Discredited"})


def test_the_player_with_the_most_loses_one_of_them(table):
    ann, bo = table.seats
    ann.has(record("Diary"))
    bo.has(record("Ledger"), record("Census"))
    ann.casts("The player with the most Records must discard one of them.")
    bo.does("Census")
    assert table.names(DISCARDS[bo.seat]) == ["Census"]


def test_a_random_card_is_not_chosen_by_anybody(table):
    ann, bo = table.seats
    bo.holds(figure("Clerk"), figure("Porter"))
    ann.casts("Steal a card from your opponent.")
    assert sorted(ann.hand + bo.hand) == ["Clerk", "Porter"]
    assert len(ann.hand) == 1
    assert ann.hand[0] not in table.story(None)


def test_a_hidden_records_face_does_not_decide_what_can_be_chosen(table):
    ann, bo = table.seats
    bo.holds(record("Secret", knowledge=1, sealed="yes"))
    table.next_turn()
    bo.does("Play Secret")
    ann.holds(event("Dispute an opposing Record with 1 or less Knowledge."))
    assert not ann.gets_a_go().can("Play Event")


# Amounts and conditions


def test_for_each_is_counted_afresh_while_it_stands(table):
    ann = table.ann
    ann.has(figure("Crowd", "0/1/0/0", "Gets +1 Influence for each other Figure you control here."), zone=SPINE)
    ann.has(figure("Clerk"), figure("Porter"), zone=SPINE)
    assert table.power("Crowd") == "0/3/0/0"
    ann.acts("Move Clerk", "Lower City")
    assert table.power("Crowd") == "0/2/0/0"


def test_an_amount_equal_to_a_cost(table):
    ann = table.ann
    ann.has(figure("Marshal", cost=3), zone=SPINE)
    ann.casts("Return one of your Figures to your hand. Draw cards equal to its cost.")
    assert len(ann.hand) == 4


@pytest.mark.parametrize(("held", "drawn", "resources"), [([LOWER_CITY], 1, 3), ([], 0, 2)])
def test_a_condition_reaches_to_the_end_of_its_sentence(table, held, drawn, resources):
    table.ann.holds_zones(*held)
    table.ann.casts("If you control the Lower City, draw a card and gain 1 Resource.")
    assert (len(table.ann.hand), table.ann.resources) == (drawn, resources)


@pytest.mark.parametrize(("held", "drawn"), [([COUNCIL], 3), ([], 1)])
def test_instead_replaces_the_instruction_before(table, held, drawn):
    table.ann.holds_zones(*held)
    table.ann.casts("Draw a card. If you control the Council District, draw 3 cards instead.")
    assert len(table.ann.hand) == drawn


@pytest.mark.parametrize(("answer", "statuses", "left"), [("Pay", set(), 0), ("Decline", {"Suppressed"}, 2)])
def test_unless_they_pay(table, answer, statuses, left):
    ann, bo = table.seats
    bo.has(figure("Clerk"), zone=SPINE)
    ann.casts("Suppress an opposing Figure unless its controller pays 2 Resources.")
    bo.does(answer)
    assert (table.statuses("Clerk"), bo.resources) == (statuses, left)


def test_a_modifier_cannot_depend_on_itself(table):
    table.ann.has(figure("Clerk", "2/0/0/0", "Figures with 2 or more Authority get +1 Authority."), zone=SPINE)
    table.ann.has(figure("Porter", "1/0/0/0"), zone=SPINE)
    assert (table.power("Clerk"), table.power("Porter")) == ("3/0/0/0", "1/0/0/0")


def test_what_happened_this_turn(table):
    ann = table.ann
    ann.holds(figure("Clerk"), figure("Porter"))
    ann.does("Play Clerk", "Lower City", "Play Porter", "Lower City")
    ann.casts("Gain 1 Resource for each Figure you have played this turn.")
    assert ann.resources == 4


# Common verbs


def test_a_subject_carries_on_and_each_makes_their_own_choices(table):
    ann, bo = table.seats
    bo.holds(figure("Clerk"))
    ann.casts("Your opponent draws a card, then discards a card.")
    bo.does("Discard Clerk")
    assert (ann.hand, len(bo.hand)) == ([], 1)


def test_looking_at_a_hand_and_choosing_from_it(table):
    ann, bo = table.seats
    bo.holds(figure("Clerk"), event("Draw 1 card.", "Rumour"))
    ann.casts("Look at your opponent's hand and choose a card. They discard it.")
    offered = table.state.view(ann.seat)["board"]["hand"][0]
    assert sorted(card["name"] for card in offered["cards"] if "target" in card) == ["Clerk", "Rumour"]
    ann.does("Rumour")
    assert bo.hand == ["Clerk"]
    assert "Clerk" not in table.story(None)


def test_a_search_shows_what_was_found_and_shuffles(table):
    ann = table.ann
    stack(table, ann, record("Diary"))
    ann.casts("Search your deck for a Record, reveal it and put it into your hand. Then shuffle.", "Diary")
    assert ann.hand == ["Diary"]
    assert "Diary" in table.story(1)
    assert not any(table.state.knows(ann.seat, card) for card in table.state.cards_in(DECK[ann.seat]))


@pytest.mark.parametrize(
    ("answers", "hand", "bottom"), [(["Put", "Diary"], ["Diary"], {"Clerk"}), (["Decline"], [], {"Clerk", "Diary"})]
)
def test_the_rest_is_whatever_was_not_taken(table, answers, hand, bottom):
    ann = table.ann
    stack(table, ann, record("Diary"), figure("Clerk"))
    ann.casts(
        "Look at the top 2 cards of your deck. You may put a Record from among them into your hand. "
        "Put the rest on the bottom of your deck.",
        *answers,
    )
    assert ann.hand == hand
    assert set(table.names(DECK[ann.seat])[: len(bottom)]) == bottom


def test_a_player_with_nothing_that_fits_is_asked_all_the_same(table):
    ann, bo = table.seats
    bo.holds(figure("Clerk"))
    ann.casts("Your opponent discards a Record from their hand.")
    assert (table.state.to_act, bo.labels) == ([bo.seat], ["Choose none"])


def test_a_die_picks_one_outcome(table):
    table.ann.casts("Roll a die. On a 1-3, draw 1 card. On a 4 or higher, draw 2 cards.")
    (rolled,) = [event["roll"] for event in table.state.log(0) if event["kind"] == "rolled"]
    assert len(table.ann.hand) == (1 if rolled <= 3 else 2)


def test_each_player_flips_their_own_coin(table):
    for _ in range(6):
        table.ann.casts("Each player flips a coin. On tails, they draw a card.")
    rolls = [event for event in table.state.log(0) if event["kind"] == "rolled"]
    tails = [sum(event["roll"] <= 3 for event in rolls if event["seat"] == seat) for seat in (0, 1)]
    assert len(rolls) == 12
    assert [len(table.ann.hand), len(table.bo.hand)] == [tails[table.ann.seat], tails[table.bo.seat]]


def test_counters_add_up_and_show_on_the_board(table):
    text = "At the end of your turn, put a Year counter on this card. It has +1 Authority for each Year counter on it."
    table.ann.has(figure("Sleeper", text=text), zone=SPINE)
    table.next_turn(3)
    assert table.power("Sleeper") == "2/0/0/0"
    assert '"label": "Year", "value": 2' in json.dumps(table.state.view(1))


def test_a_card_that_leaves_play_comes_back_clean(table):
    ann = table.ann
    ann.has(figure("Clerk", "1/0/0/0"), zone=SPINE)
    ann.casts("Discredit a Figure and exhaust it, then return it to its owner's hand.")
    ann.casts("Put a Figure from your hand into play.", "Clerk", "Lower City")
    assert (table.statuses("Clerk"), table.power("Clerk")) == (set(), "1/0/0/0")


# Structure


def test_choose_one_offers_only_what_would_do_something(table):
    table.ann.casts("Choose one: draw 2 cards; or ready a Figure; or gain 1 Resource.")
    assert table.ann.labels == ["Draw 2 cards", "Gain 1 Resource"]
    table.ann.does("Draw 2 cards")
    assert len(table.ann.hand) == 2


@pytest.mark.parametrize(("answers", "resources"), [(["Discard", "Clerk"], 4), (["Decline"], 2)])
def test_if_you_do(table, answers, resources):
    table.ann.holds(figure("Clerk"))
    table.ann.casts("You may discard a card. If you do, gain 2 Resources.", *answers)
    assert table.ann.resources == resources


def test_every_cost_is_paid_and_a_limit_holds(table):
    ann = table.ann
    ann.has(
        system("Press", text="Once per turn, you may pay 1 Resource and discard a card to draw 2 cards."), zone=SPINE
    )
    assert not ann.gets_a_go().can("Use Press")
    ann.holds(figure("Clerk"))
    ann.acts("Use Press", "Discard Clerk")
    assert (len(ann.hand), ann.resources) == (2, 1)
    assert not ann.gets_a_go().can("Use Press")


def test_exhaust_and_discard_are_two_costs(table):
    ann = table.ann
    ann.has(figure("Clerk", text="Exhaust, discard a card: gain 2 Resources."), zone=SPINE)
    ann.holds(figure("Porter"))
    ann.acts("Use Clerk", "Discard Porter")
    assert (table.statuses("Clerk"), ann.hand, ann.resources) == ({"Exhausted"}, [], 4)


def test_a_card_cannot_be_its_own_additional_cost(table):
    ann = table.ann
    ann.holds(event("As an additional cost, discard a card. Gain 3 Resources."))
    assert not ann.gets_a_go().can("Play Event")
    ann.holds(figure("Clerk"))
    ann.acts("Play Event", "Discard Clerk")
    assert ann.resources == 5


# Triggers


def test_a_trigger_knows_its_card_and_fires_each_time(table):
    ann, bo = table.seats
    ann.has(place("Gate", text="Whenever an opposing Figure enters this zone, exhaust it."), zone=SPINE)
    bo.has(figure("Clerk"), figure("Porter"), zone=COUNCIL)
    bo.acts("Move Clerk")
    bo.acts("Move Porter")
    assert table.statuses("Clerk") == table.statuses("Porter") == {"Exhausted"}


def test_the_first_time_each_turn(table):
    ann = table.ann
    ann.has(place("Office", text="The first time you play a Record each turn, gain 1 Resource."), zone=SPINE)
    ann.holds(record("Diary"), record("Ledger"))
    ann.does("Play Diary", "Play Ledger")
    assert ann.resources == 3


def test_a_card_sees_itself_leave(table):
    ann, bo = table.seats
    bo.has(figure("Martyr", text="When this Figure is discarded, draw 2 cards."), zone=SPINE)
    ann.casts("Destroy target Figure.")
    assert len(bo.hand) == 2


def test_a_delayed_trigger_fires_once(table):
    table.ann.casts("At the start of your next turn, gain 2 Resources.")
    table.next_turn(2)
    assert table.ann.resources == 5
    table.next_turn(2)
    assert table.ann.resources == 4


def test_a_loop_of_triggers_is_a_fault_that_names_the_card(table):
    text = "Whenever this Figure becomes Exhausted, ready it. Whenever this Figure is readied, exhaust it."
    table.ann.has(figure("Seesaw", text=text), zone=SPINE)
    with pytest.raises(cardwright.RulesFault, match="without end: Seesaw"):
        table.ann.casts("Exhaust a Figure.")


# Lasting effects


def test_the_next_card_uses_a_discount_up(table):
    ann = table.ann
    ann.holds(event("Gain 1 Resource.", "First", cost=2), event("Gain 1 Resource.", "Second", cost=1))
    ann.casts("The next Event you play this turn costs 2 less.")
    ann.acts("Play First for 0")
    assert ann.gets_a_go().can("Play Second for 1")


def test_a_card_may_lower_its_own_cost_from_the_hand(table):
    ann = table.ann
    ann.has(record("Diary"), record("Ledger"))
    ann.holds(figure("Reader", text="This card costs 1 less for each Record you control.", cost=4))
    assert ann.can("Play Reader for 2")


def test_a_ban_lasts_for_its_duration(table):
    ann, bo = table.seats
    bo.holds(event("Draw 1 card.", "Rumour"))
    ann.casts("Until the end of your next turn, your opponent cannot play Events.")
    table.next_turn(2)
    assert not bo.gets_a_go().can("Play Rumour")
    table.next_turn()
    assert bo.gets_a_go().can("Play Rumour")


def test_hand_size(table):
    ann, bo = table.seats
    bo.has(place("Curfew", text="Your opponent's hand limit is reduced by 6."), zone=SPINE)
    ann.holds(figure("Clerk", cost=8), figure("Porter", cost=8))
    table.next_turn()
    assert len(ann.hand) == 1


# Whose instruction it is


def test_a_choice_that_begins_with_another_player_is_still_yours(table):
    ann = table.ann
    ann.casts("Choose one: your opponent draws a card; or draw 2 cards.")
    assert (table.state.to_act, ann.labels) == ([ann.seat], ["Your opponent draws 1 card", "Draw 2 cards"])


def test_you_among_another_players_choices_are_still_you(table):
    ann, bo = table.seats
    ann.casts("Your opponent either draws a card or you draw 2 cards.")
    bo.does("You draw 2 cards")
    assert (len(ann.hand), len(bo.hand)) == (2, 0)


def test_the_way_out_is_offered_to_whoever_the_text_names(table):
    table.ann.casts("Your opponent draws a card unless you pay 1.")
    assert table.state.to_act == [table.ann.seat]
    assert any("ay 1 Resource" in label for label in table.ann.labels)


def test_to_decline_what_comes_instead_is_to_keep_what_it_replaces(table):
    table.ann.casts("Draw a card. If it is your turn, you may draw 3 cards instead.")
    table.ann.does(table.ann.labels[-1])
    assert len(table.ann.hand) == 1


def test_a_card_that_cannot_be_chosen_is_still_reached_by_what_hits_everything(table):
    ann, bo = table.seats
    bo.has(figure("Ghost", text="This cannot be chosen by Events."), figure("A"), figure("B"), zone=SPINE)
    ann.casts("Exhaust an opposing Figure.")
    assert ann.labels == ["Choose A", "Choose B"]
    ann.does("Choose A")
    ann.casts("Suppress all opposing Figures.")
    assert table.statuses("Ghost") == table.statuses("B") != table.statuses("A")
