"""What the wordings do at the table. Setup rows take cards by name, so that no test hangs on a shuffle."""

import pytest

from cardwright.engine.display import views
from cardwright.workbook.ruled.board import obstacles
from tests.workbook.writing import PLAIN, do, game_of, names, number, offered

NEVER = "End | If a player has 999 Points, they win."
WAIT = "Name a colour."
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
RANKS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SEATS = ["The first player", "The next player", "The player 2 seats after the first player", "The previous player"]


def card(short):
    return f"{RANKS.get(short[:-1], short[:-1])} of {SUITS[short[-1]]}"


def cards(shorts):
    return [card(short) for short in shorts.split()]


def start(rules, *hands, players=None, end=NEVER, **places):
    """Seat 0 goes first. `places` are shared ones, with their cards from the bottom up."""
    setup = [
        f"Setup | {seat} takes the {name} from the Deck."
        for seat, hand in zip(SEATS, hands, strict=False)
        for name in cards(hand)
    ]
    setup += [f"Setup | Put the {name} in the {place}." for place, held in places.items() for name in cards(held)]
    count = players or max(len(hands), 2)
    return game_of("\n".join([PLAIN, f"Players | {count}", *setup, rules, end])).start(0, 0)


def plays(shorts):
    return sorted(f"Play {name}" for name in cards(shorts))


def points(table):
    return [number(table, "Points", seat) for seat in range(table.players)]


# Rules on what may be played


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("A card played to the Pile must match the top card of the Pile in suit or rank.", "7C 8H KH"),
        ("You may only play a card higher than the top card of the Pile.", "8H KH AS"),
        ("You may only play a card 1 rank higher or lower than the top card of the Pile.", "8H 6D"),
        ("A card must be lower than the top card of the Pile and of the opposite colour.", "2S"),
        ("You cannot play a Heart or an Ace.", "7C 6D 2S"),
        ("You may only play a Heart if the Pile is empty.", "7C 6D 2S AS"),
        ("If the Pile is not empty, you may only play a Heart.", "8H KH"),
        ("You must play a Queen if you can.", "7C 8H KH 6D 2S AS"),
        ("You must play a Spade if you can. You cannot play an Ace if you can help it.", "2S"),
        ("You may only play a Heart. 2s are wild.", "8H KH 2S"),
        ("Nothing can be played onto a 7. You may always play a King.", "KH"),
        ("If you hold the Ace of Spades and a King or a Queen, you must play the Ace of Spades.", "AS"),
        ("The next player cannot play a Heart.", "7C 8H KH 6D 2S AS"),
    ],
)
def test_a_rule_leaves_these_cards(rule, allowed):
    table = start(f"Turn | Play a card to the Pile.\nRule | {rule}", "7C 8H KH 6D 2S AS", Pile="7H")
    assert offered(table) == plays(allowed)


def test_a_barred_card_cites_the_row_that_bars_it():
    table = start("Turn | Play a card to the Pile.\nRule | You cannot play a Heart.", "7C 8H 2S")
    (rule,) = [rule for rule in table.game.rules.sheet.rules if rule.section == "Rule"]
    ((barred, why),) = obstacles(table, 0).items()
    assert (table.printed(barred).name, why.text, why.rule) == ("8 of Hearts", rule.text, f"R-{rule.line}")
    assert f"**{why.rule}**" in table.game.rules.files["rules.md"]
    assert obstacles(table, 1) == {}


def test_a_player_with_no_card_to_play_is_still_asked():
    table = start(
        "Turn | Play a card to the Pile. If you cannot, gain 1 Point.\nRule | You cannot play a 7.", "7C", "8C"
    )
    assert offered(table) == ["Pass"]
    do(table, "Pass")
    assert points(table) == [1, 0]


def test_a_rule_for_empty_piles_takes_over_from_one_about_the_top_card():
    table = start(
        """Place | Column: shared, face up, 2 piles
        Setup | Put the 9 of Clubs on Column 1.
        Turn | Play a card to a Column.
        Rule | A card moved to a Column must be 1 rank lower than the top card of that pile.
        Rule | Only a King may be moved to an empty Column.""",
        "8H KD 4S",
    )
    assert offered(table) == plays("8H KD")
    do(table, "Play King of Diamonds")
    assert names(table, "column-pile2") == cards("KD")


def test_only_a_card_taken_from_the_discard_is_barred():
    rules = """Turn | Draw a card. Take the top card of the Discard. Discard a card.
    Rule | You cannot discard a card taken from the Discard this turn."""
    table = start(rules, "2C", Discard="KH")
    assert len(offered(table)) == 2
    assert "Discard King of Hearts" not in offered(table)


# Groups of cards

MELDS = """Place | Meld: shared, face up, 3 piles
Term | Set: 3 or more cards of the same rank
Term | Run: 3 or more cards of the same suit in sequence
Term | Spread: a Set or a Run
"""


def test_only_cards_that_can_be_part_of_a_group_are_offered():
    table = start(f"{MELDS}Turn | Play a Spread to an empty Meld.", "5H 6H 7H 8H 5C 5D KS KD 9S")
    assert offered(table) == plays("5H 6H 7H 8H 5C 5D")
    do(table, "Play 8 of Hearts")
    assert offered(table) == plays("5H 6H 7H")
    do(table, "Play 7 of Hearts")  # which leaves only the 6 to complete it, or the 5 and the 6
    do(table, "Play 6 of Hearts")
    assert offered(table) == ["Done", "Play 5 of Hearts"]
    do(table, "Done")
    assert sorted(names(table, "meld-pile1")) == cards("6H 7H 8H")


def test_a_wild_card_fills_a_gap_in_a_run():
    table = start(f"{MELDS}Turn | Play a Run to an empty Meld.\nRule | 2s are wild.", "5H 7H 2C KS 10D")
    assert offered(table) == plays("5H 7H 2C")


@pytest.mark.parametrize("proviso", ["it and that pile form a Spread", "that pile is still a Spread"])
def test_laying_off(proviso):
    laid = "".join(f"Setup | Put the {name} on Meld 2.\n" for name in cards("5H 6H 7H"))
    assert offered(start(f"{MELDS}{laid}Turn | Play a card to a Meld so that {proviso}.", "4H 8H 9H 8C")) == plays(
        "4H 8H"
    )


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("the total rank of the Pile that form no Spread", 5 + 5 + 13),
        ("the number of Sets in the Pile", 1),
        ("the number of cards of the same suit in the Pile", 3),
        ("the total rank of cards of the same suit in the Pile", 18),
        ("the number of different ranks in the Pile", 4),
        ("2 for each Heart in the Pile, and 10 for the King of Spades", 16),
        ("the highest rank in the Pile minus 2 times 3", 7),
        ("the highest of 3, the number of cards in the Pile and 4", 6),
    ],
)
def test_an_amount(amount, value):
    table = start(f"{MELDS}Turn | Gain Points equal to {amount}. {WAIT}", Pile="5H 6H 7H 5C 5D KS")
    assert points(table)[0] == value


def test_cards_with_a_total_are_picked_and_not_all_taken():
    table = start("Turn | Discard cards whose total rank is 10 or more.", "2C 9H KS")
    do(table, "Discard King of Spades", "Done")
    assert names(table, "discard") == cards("KS")


# Moving cards


def test_looking_and_keeping_one():
    table = start("Turn | Look at the top 3 cards of the Deck. Put 1 of them in your Hand and the rest under the Deck.")
    top = names(table, "deck")[-3:]
    do(table, f"Move {top[0]}")
    assert (names(table, "hand-0"), sorted(names(table, "deck")[:2])) == (top[:1], sorted(top[1:]))


def test_a_pile_that_is_turned_over_comes_round_in_the_same_order():
    table = start(f"Turn | Turn the Discard over to form the Deck. {WAIT}", Discard="2C 3C 4C")
    assert names(table, "deck")[-3:] == cards("4C 3C 2C")


def test_a_place_after_discard_is_where_the_cards_are():
    assert names(start(f"Turn | Discard every Heart in the Pile. {WAIT}", "3H", Pile="2H 2C"), "discard") == cards("2H")


def test_discarding_down():
    table = start(f"Turn | Discard until you have 2 cards. {WAIT}", "2C 3C 4C 5C")
    do(table, "Discard 2 of Clubs", "Discard 5 of Clubs")
    assert names(table, "hand-0") == cards("3C 4C")


def test_it_is_the_card_of_whichever_way_was_chosen():
    rules = (
        f"Turn | Take a card from the Pile or take the top card of the Discard. Gain Points equal to its rank. {WAIT}"
    )
    table = start(rules, Pile="4C 9C", Discard="6D")
    do(table, "Take 9 of Clubs")
    assert points(table) == [9, 0]


def test_swapping_hands():
    table = start(f"Turn | Choose another player. Swap Hands with them. {WAIT}", "2C 3C", "KH")
    assert (names(table, "hand-0"), sorted(names(table, "hand-1"))) == (cards("KH"), cards("2C 3C"))


def test_cards_that_are_passed_round_are_chosen_before_any_arrives():
    table = start(
        "Round | Each player passes a card to the left. The first player names a colour.", "2C 3C", "KH QH", "9D"
    )
    do(table, "Give 2 of Clubs", seat=0)
    assert offered(table, 1) == ["Give King of Hearts", "Give Queen of Hearts"]
    do(table, "Give King of Hearts", seat=1)
    do(table, "Give 9 of Diamonds", seat=2)
    assert [names(table, f"hand-{seat}") for seat in range(3)] == [cards("3C 9D"), cards("QH 2C"), cards("KH")]


def test_a_rule_answers_a_discard_from_the_hand():
    table = start(
        f"Turn | Discard your Hand. {WAIT}\nRule | When a player discards the King of Hearts, they gain 5 Points.",
        "KH 2C",
    )
    assert points(table) == [5, 0]


def test_only_what_can_be_paid_for_is_on_offer():
    rules = "Number | Coins: each player, starts at 5\nTurn | Take a card from the Pile. Pay Coins equal to its rank."
    assert offered(start(rules, Pile="2C 5C 6C")) == ["Take 2 of Clubs", "Take 5 of Clubs"]


# Numbers and markers


@pytest.mark.parametrize(
    ("text", "own", "coins", "pot"),
    [
        ("Take 2 Coins from the Pot.", 0, 5, 2),
        ("Take the Pot as Coins.", 0, 7, 0),
        ("Add 2 Coins to the Pot.", 0, 1, 6),
        ("Pay 9 Coins into the Pot.", 0, 3, 4),
        ("Lose 9 Coins and 9 Points.", -9, 0, 4),
        ("Gain 1 Point and 2 Coins for each card in the Pile.", 2, 7, 4),
        ("If a player has 3 Coins, gain 1 Point.", 1, 3, 4),
    ],
)
def test_changing_numbers(text, own, coins, pot):
    rules = f"Number | Coins: each player, starts at 3\nNumber | Pot: shared, starts at 4\nTurn | {text} {WAIT}"
    table = start(rules, Pile="2C 3C")
    assert (points(table), number(table, "Coins"), number(table, "Pot")) == ([own, 0], coins, pot)


def test_a_marker_steps_from_the_highest_round_to_the_lowest():
    table = start(f"Marker | Call: a rank\nSetup | Set the Call to Ace.\nTurn | Advance the Call. {WAIT}")
    assert number(table, "Call") == 2


# The course of play


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("", [0, 1, 2, 3, 0]),
        ("The next player misses a turn.", [0, 2, 0, 2, 0]),
        ("Reverse the direction of play.", [0, 3, 0, 3, 0]),
        ("If the turn number is 2, go again.", [0, 1, 1, 2, 3]),
        ("If the turn number is 1, the next player is out of the game.", [0, 2, 3, 0, 2]),
    ],
)
def test_whose_turn_it_is(text, turns):
    table, seen = start(f"Turn | {WAIT} {text}", players=4), []
    for _ in turns:
        seen += table.to_act
        do(table, "red")
    assert seen == turns


@pytest.mark.parametrize("until", ["it is the Knocker's turn", "the next player is the Knocker"])
def test_everyone_else_has_one_more_turn(until):
    rules = f"""Marker | Knocker: a player, reset each round
    Round | Players take turns until {until}.
    Turn | {WAIT} If the turn number is 2, become the Knocker."""
    table = start(rules, players=3)
    do(table, "red", "red", "red")
    assert table.round == 1
    do(table, "red")
    assert table.round == 2


def test_otherwise_answers_a_run_of_ifs_about_one_number():
    rules = (
        "Setup | If there are 2 players, deal 9 cards each. If there are 3 or 4 players, deal 7 cards each. "
        "Otherwise, deal 5 cards each.\nTurn | Discard a card."
    )
    assert [len(names(start(rules, players=count), "hand-0")) for count in (2, 4, 5)] == [9, 7, 5]


def test_players_are_asked_until_someone_does():
    rules = f"""Step | Doubt: gain 1 Point.
    Turn | Each other player may Doubt until someone does. If someone does, they gain 10 Points. {WAIT}"""
    table = start(rules, players=4)
    do(table, "Decline", "Doubt")
    assert (points(table), table.to_act) == ([0, 0, 11, 0], [0])


def test_what_was_not_called_for_has_not_failed():
    rules = f"Turn | If the Pile is not empty, discard a card. If you cannot, gain 1 Point. {WAIT}"
    assert [points(start(rules, Pile=pile))[0] for pile in ("", "2C")] == [0, 1]


def test_an_offer_that_hangs_on_a_hand_tells_nothing():
    game = start(
        f"Setup | Deal 1 card to each player.\nTurn | If you hold a red card, you may gain 1 Point. {WAIT}"
    ).game
    tables = [game.start(seed, 0) for seed in range(8)]
    assert {tuple(offered(table)) for table in tables} == {("Decline", "Gain 1 Point"), ("Decline",)}
    for table in tables:
        do(table, "Decline")
    assert all(table.log(None) == tables[0].log(None) for table in tables)


def test_actions_are_offered_by_their_first_pick_and_their_limits():
    rules = """Turn | Take any number of Actions.
    Action | Shed: discard a card.
    Action | Rest: once per turn, gain 1 Point.
    Action | Boast: only if you have a Point. End the turn."""
    table = start(rules, "2C")
    assert offered(table) == ["Done", "Rest", "Shed: 2 of Clubs"]
    do(table, "Rest")
    assert offered(table) == ["Boast", "Done", "Shed: 2 of Clubs"]
    do(table, "Boast")
    assert table.to_act == [1]


@pytest.mark.parametrize(
    ("who", "gains"),
    [
        ("The player with the highest card in their Hand", [0, 1, 1]),
        ("The player with the highest card in their Hand outright", [0, 0, 0]),
        ("The player with the most cards", [1, 0, 0]),
        ("The player holding the 2 of Clubs", [1, 0, 0]),
        ("Each player who holds a King", [0, 1, 1]),
        ("Each player other than the first player", [0, 1, 1]),
    ],
)
def test_who_is_meant(who, gains):
    rules = f"Setup | Reveal every Hand. {who} gains 1 Point.\nTurn | {WAIT}"
    assert points(start(rules, "2C 3C 4C", "KH", "KS 5S")) == gains


# Teams and endings

TEAMS = """Teams | 2 teams
Number | Score: each team
Setup | Each player gains Points equal to the number of cards in their Hand.
"""


@pytest.mark.parametrize(
    "scoring",
    [
        "Setup | Each team gains Score equal to their Points.",
        "Setup | Each team does Count.\nStep | Count: gain Score equal to your Points.",
    ],
)
def test_a_team_acts_once_with_what_its_members_have(scoring):
    table = start(f"{TEAMS}{scoring}\nTurn | {WAIT}", "2C", "3C 4C", "5C 6C 7C", "8C 9C 10C JC")
    assert [number(table, "Score", seat) for seat in range(4)] == [4, 6, 4, 6]


@pytest.mark.parametrize(
    ("end", "winners"),
    [
        ("If a player has 4 Points, they win.", [1, 3]),
        ("If a team has 6 Points, the other team wins.", [0, 2]),
        ("If there is no tie for the most Score, the team with the fewest Score wins.", [0, 2]),
    ],
)
def test_partners_win_together(end, winners):
    rules = f"{TEAMS}Setup | Each team gains Score equal to their Points.\nTurn | {WAIT}"
    table = start(rules, "2C", "3C 4C", "5C 6C 7C", "8C 9C 10C JC", end=f"End | {end}")
    do(table, "red")
    assert table.winners == winners


@pytest.mark.parametrize(
    ("end", "winners"),
    [
        ("If the Pile is empty, the most Points wins.", [0, 1, 2]),
        ("If the Pile is empty, the most Points wins. Ties go to the most cards in their Hand.", [1, 2]),
        ("If a player holds 2 cards, they win.", [1, 2]),
        ("If a player holds only 1 card, they lose.", [1, 2]),
        ("The game ends when the Pile is empty. The fewest cards in their Hand wins.", [0]),
        ("If the Pile is empty, the game is a draw.", []),
    ],
)
def test_who_wins_and_why(end, winners):
    table = start(f"Turn | {WAIT}", "2C", "3C 4C", "5C 6C", end=f"End | {end}")
    do(table, "red")
    assert (table.over, table.winners) == (True, winners)
    assert end in views.view(table, 0)["prompt"]


def test_players_are_knocked_out_until_one_is_left():
    rules = """Number | Lives: each player, starts at 1
    Turn | Another player loses 1 Life.
    Rule | A player with no Lives is out."""
    table = start(rules, players=3, end="End | When only one player is left, they win.")
    do(table, "Choose Player 2")
    assert (table.winners, table.gone) == ([2], 0b011)


# Card text

UNITS = """Players | 2
Place | Deck: shared, face down
Place | Hand: each player, private, starts with every Unit
Place | Field: each player, face up, in play
Place | Discard: shared, face up
Number | Points: each player
Step | Cheer: gain 100 Points.
Turn | Take an Action. Gain Points equal to the total attack of your Field.
Action | Play: play a card.
Action | Use: use an ability.
End | If a player has 999 Points, they win."""


@pytest.mark.parametrize(
    ("text", "gained"),
    [
        ("", 3),
        ("Do Cheer.", 103),
        ("Your other Units get +5 attack.", 8),
        ("Whenever you play a Unit with attack 2, gain 20 Points.", 23),
        ("At the start of your turn, gain 30 Points.", 33),
    ],
)
def test_card_text_is_carried_out(text, gained):
    table = game_of(UNITS, f"name|type|attack|text\nFirst|Unit|1|{text}\nSecond|Unit|2|").start(0, 0)
    do(table, "Play: First", "Play: Second", "Play: Second")
    assert number(table, "Points") - 1 == gained


def test_a_card_may_be_left_to_the_players():
    table = game_of(UNITS, "name|type|attack|text|plays as\nOdd|Unit|0|Sing.|by hand\nPlain|Unit|0||").start(0, 0)
    do(table, "Play: Odd", "Points…", "Gain 1 Point", "Done with this card")
    assert (points(table), table.to_act) == ([1, 0], [1])


# Wordings that could be read in two ways


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("You may only play a card higher than a card in the Pile.", "6D 8H KH"),
        ("You may only play a card higher than every card in the Pile.", "KH"),
        ("You may only play a card higher than the lowest card in the Pile.", "6D 8H KH"),
        ("You may only play a card 1 rank higher than a card in the Pile.", "6D"),
        ("You cannot play a card of the same colour as a card in the Pile.", "6D 8H KH"),
        ("You may only play a card that is a multiple of 3.", "6D 3C"),
        ("A card played to the Pile must be a Club or match the top card of the Pile in rank.", "3C"),
    ],
)
def test_a_rule_about_several_cards_leaves_these(rule, allowed):
    table = start(f"Turn | Play a card to the Pile.\nRule | {rule}", "3C 6D 8H KH", Pile="5S 9S")
    assert offered(table) == plays(allowed)


@pytest.mark.parametrize(("led", "allowed"), [("9H", "KH"), ("AH", "8H KH")])
def test_a_trick_must_be_headed_if_it_can_be(led, allowed):
    rules = """Place | Trick: each player, face up
        Turn | Play a card to your Trick.
        Rule | You must follow suit.
        Rule | You must beat the highest card in the Trick if you can."""
    table = start(rules, f"{led} 2C", "8H KH AS")
    do(table, *plays(led))
    assert offered(table) == plays(allowed)


def test_a_full_pile_takes_no_more():
    rules = "Turn | Play a card to the Pile or discard a card.\nRule | The Pile can hold at most 2 cards."
    assert not any("Pile" in label or "Play" in label for label in offered(start(rules, "3C 6D", Pile="5S 9S")))
    assert any("Play" in label for label in offered(start(rules, "3C 6D", Pile="5S")))


@pytest.mark.parametrize(("change", "ends_after"), [("Lose 1 Life", 3), ("Gain 1 Life", None)])
def test_a_number_reaches_0_from_above(change, ends_after):
    rules = f"Number | Lives: shared, starts at 3\nTurn | {WAIT} {change}."
    table = start(rules, end="End | If the Lives reach 0, everyone loses.")
    turns = 0
    while not table.over and turns < 6:
        do(table, offered(table)[0])
        turns += 1
    assert (turns if table.over else None) == ends_after


def test_every_pair_is_discarded_and_the_odd_cards_stay():
    table = start(f"Term | Pair: 2 cards of the same rank\nTurn | Discard all Pairs. {WAIT}", "3C 3D 8H KH KS")
    while "Discard" in offered(table)[0]:
        do(table, offered(table)[0])
    assert names(table, "hand-0") == cards("8H")


def test_an_amount_that_depends_on_a_condition():
    rules = f"Term | Prize: 3 if the Pile is empty, otherwise 1\nTurn | Gain Points equal to your Prize. {WAIT}"
    assert (points(start(rules))[0], points(start(rules, Pile="2C"))[0]) == (3, 1)


def test_times_and_division_go_from_left_to_right():
    assert points(start(f"Turn | Gain Points equal to 7 times 3 divided by 2 times 2. {WAIT}"))[0] == 20


def test_a_tie_broken_at_random_has_one_winner_and_not_always_the_same():
    game = game_of(
        f"{PLAIN}Players | 3\nRound | Each player names a colour.\nEnd"
        f" | The most Points wins. Ties are broken at random."
    )
    winners = set()
    for seed in range(12):
        table = game.start(seed, 0)
        while not table.over:
            do(table, offered(table)[0])
        (winner,) = table.winners
        winners.add(winner)
    assert winners == {0, 1, 2}


def test_an_ending_counts_those_who_are_only_out_of_the_round():
    turn = f"Turn | {WAIT} If you are the first player, gain 5 Points and go out of the round."
    rules = f"Round | Each player takes a turn.\n{turn}"
    table = start(rules, end="End | After 1 round, the most Points wins.")
    while not table.over:
        do(table, offered(table)[0])
    assert list(table.winners) == [0]


def test_a_deck_a_hand_a_discard_and_points_need_no_row():
    rules = "Deck | A standard deck\nSetup | Deal 2 cards to each player.\nTurn | Discard a card. Gain 1 Point."
    table = game_of(f"{rules}\nEnd | If a player holds no cards, they win.").start(0, 0)
    do(table, offered(table)[0])
    assert (len(names(table, "hand-0")), len(names(table, "discard")), points(table)) == (1, 1, [1, 0])


def test_a_lone_action_is_still_asked():
    table = start("Action | Flip: turn up the top card of the Deck onto the Pile.\nTurn | Take an Action.")
    assert (offered(table), names(table, "pile")) == (["Flip"], [])


def test_a_place_starts_with_so_many_of_several_cards():
    rules = f"Place | Library: each player, face down, starts with 3 Coppers and 1 Estate\nTurn | {WAIT}\n{NEVER}"
    table = game_of(f"{PLAIN}{rules}", "name\nCopper\nEstate").start(0)
    assert sorted(names(table, "library-1")) == ["Copper", "Copper", "Copper", "Estate"]
