"""Rules that are added one at a time: with no Turn and no Round, a game is set up and then played by hand."""

import pytest

import cardwright
from cardwright.engine.errors import CardError
from cardwright.testing.conformance import check_game
from cardwright.workbook.checking import check_workbook
from tests.workbook.by_hand import PROTOTYPE, do, labels, names, table_of

MARKET = """\
Players,2 to 4
Deck,A standard deck
Place,"Deck: shared, face down"
Place,"Hand: each player, private"
Place,"Market: shared, face up"
Place,"Discard: shared, face up"
Number,"Gold: each player, starts at 3"
Setup,Shuffle all cards into the Deck. Deal 5 cards to each player.
"""
PARTNERS = """\
Players,4
Teams,2 teams
Deck,A standard deck
Place,"Deck: shared, face down"
Place,"Hand: each player, private"
Place,"Melds: each team, face up"
Number,Points: each team
Marker,Trump: a suit
Setup,Deal 3 cards to each player. Each player puts a card from their Hand in the Deck.
"""
OWN_DECKS = """\
Players,2
Deck,A standard deck
Place,"Deck: each player, face down, refilled from the Discard, starts with every Spade"
Place,"Discard: each player, face up"
Place,"Hand: each player, private"
Place,"Grid: each player, face down, in rows of 2"
Place,"Stock: shared, face down"
Setup,Each player draws 2 cards.
"""
ONLY_A_NAME = f"Game,Weather\nPlayers,2 to 4\nCards\n{PROTOTYPE}"


def ruled(rows, players):
    return table_of(f"Section,Text\n{rows}", players)


def counters(state, seat):
    return {part["title"]: part["value"] for part in state.view(seat)["board"]["purse"] if part["value"] != ""}


def test_the_setup_runs_and_the_rest_is_by_hand_over_the_rules_own_places():
    state = ruled(MARKET, 3)
    first, second, *_ = hand = names(state, "hand-1")
    assert len(hand) == 5
    do(state, 1, f"Play {first}", f"Discard {second}", "Gold −5", "Gold +1", "Draw from Deck")
    assert (names(state, "market"), names(state, "discard"), counters(state, 1)) == ([first], [second], {"Gold": 1})
    do(state, 1, "End the game", "Name yourself", "End the game")
    assert cardwright.restore(state.record()).winners == [1]


def test_a_first_row_takes_nothing_from_the_free_table():
    free, named = (
        table_of(PROTOTYPE + "Riddle,1,Spell,1,,Hop on one leg.,Main\n"),
        ruled(ONLY_A_NAME + "Riddle,1,Spell,1,,Hop on one leg.,Main\n", 3),
    )
    assert (named.game.rules.title, named.game.rules.players) == ("Weather", range(2, 5))
    assert labels(named, 0) == [label for label in labels(free, 0) if not label.startswith("Round ")]
    do(named, 0, "Discard the top of Events", "Gather")
    assert sorted(names(named, "event-deck")) == ["Calm"] * 3 + ["Storm"] * 3


def test_points_can_go_below_zero_though_no_row_names_them():
    state = ruled("Deck,A standard deck", 2)
    do(state, 0, "Points −5")
    assert counters(state, 0)["Points"] == -5


def test_partners_share_their_places_and_numbers_once_the_setup_has_asked_its_questions():
    state = ruled(PARTNERS, 4)
    assert not any(label.startswith("Roll") for seat in range(4) for label in labels(state, seat))
    for seat in range(4):
        state.play(seat, cardwright.bot("random", 1).choose(state, seat))
    card = names(state, "hand-0")[0]
    do(state, 0, f"Lay {card} in front", "Points +5", "Trump +1")
    assert f"Flip {card}" in labels(state, 2) and f"Flip {card}" not in labels(state, 1)
    assert [counters(state, seat) for seat in (1, 2)] == [{"Points": points, "Trump": "Clubs"} for points in (0, 5)]


def test_the_check_says_which_rows_are_not_yet_used():
    checked = check_workbook(ruled(MARKET + 'End,"If the Deck is empty, the most Gold wins."', 2).game.cards.sheet)
    assert (checked.problems, [note.row for note in checked.notes]) == ([], [0, 10])


def test_cards_with_nowhere_to_start_are_a_problem():
    with pytest.raises(CardError, match="No place holds the cards"):
        ruled('Deck,A standard deck\nPlace,"Grid: each player, face down"', 2)


def test_a_first_place_takes_away_neither_the_deck_nor_the_hands():
    state = ruled('Deck,A standard deck\nPlace,"Market: shared, face up"', 2)
    do(state, 0, "Draw from Deck", "Discard the top of Deck")
    assert [len(names(state, place)) for place in ("deck", "hand-0", "discard")] == [50, 1, 1]


@pytest.mark.long
@pytest.mark.parametrize("rows", [MARKET, PARTNERS, OWN_DECKS, ONLY_A_NAME], ids=lambda rows: str(len(rows)))
def test_it_conforms(rows):
    check_game(ruled(rows, 2 if rows is OWN_DECKS else 4).game, range(4))
