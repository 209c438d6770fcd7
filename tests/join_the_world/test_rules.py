import json
from collections import Counter

import pytest

import cardwright
from cardwright.games.join_the_world.vocabulary import DECK, GRAVEYARD, HAND, LABORATORY
from cardwright.testing.scenes import Scene, rule
from tests.join_the_world.table import ANN, BO, CY, Table


@rule("J-02")
def test_two_to_four_play():
    assert [cardwright.load("join-the-world", players).players for players in (2, 3, 4)] == [2, 3, 4]
    for players in (1, 5):
        with pytest.raises(cardwright.UserError, match="2 to 4 players"):
            cardwright.load("join-the-world", players)


@rule("J-03")
def test_the_starter_set_has_forty_cards_for_each_society():
    cards = cardwright.load("join-the-world").cards.designs
    expected = {0: [2, 3, 4, 3, 2], 1: [2, 2, 4, 2, 2], 2: [2, 3, 4, 3, 2]}
    for positive in (True, False):
        counts = Counter((card.colour, card.strength) for card in cards if card.positive == positive)
        assert {colour: [counts[colour, value] for value in range(1, 6)] for colour in range(3)} == expected
    assert len({card.name for card in cards}) == len({card.flavour for card in cards}) == 80


@rule("J-04", "J-05", "J-06", "J-07", "J-E1")
def test_set_up():
    world = cardwright.load("join-the-world", 3).start(1)
    assert [world.count(HAND[seat]) for seat in range(3)] == [7, 7, 7]
    assert [world.count(zone) for zone in (DECK, GRAVEYARD, *LABORATORY)] == [59, 0, 0, 0, 0, 0]
    assert world.supply == [10, 6, 10]
    assert (world.free.position, world.free.meter, world.current.position, world.current.meter) == (0, 0, 0, 0)
    assert world.route == 5


@rule("J-08", "J-09")
def test_the_team_names_the_first_player_or_chance_does():
    game = cardwright.load("join-the-world", 3)
    assert {game.start(seed, first=2).to_act[0] for seed in range(20)} == {2}
    assert {game.start(seed, first=[2, 0]).to_act[0] for seed in range(20)} == {0, 2}
    assert {game.start(seed).to_act[0] for seed in range(20)} == {0, 1, 2}


@rule("J-09", "J-12", "J-13")
def test_a_turn_is_one_action_and_cannot_be_passed():
    table = Table()
    order = []
    for _ in range(4):
        order.append(seat := table.state.to_act[0])
        assert not table.can(seat, "Pass")
        table.play(seat, "Give in to red -1")
    assert order == [ANN, BO, CY, ANN]


@rule("J-10")
def test_players_may_confer():
    table = Table()
    table.state.say(CY, "I have no ideas left.")
    assert "Player 3 said: “I have no ideas left.”" in table.story(ANN)


@rule("J-11")
def test_only_the_holder_sees_a_card_until_it_is_played():
    table = Table()
    table.holds(ANN, "blue -4", "green +2")
    assert "blue -4" in json.dumps(table.state.view(ANN))
    assert "blue -4" not in json.dumps([table.state.view(BO), table.state.view(None)])
    table.play(ANN, "blue -4")
    assert "Player 1 gave in to blue -4" in table.story(BO)
    assert "Player 1 drew a card." in table.story(BO)
    assert "blue -4" not in json.dumps(table.state.view(BO))


@rule("J-14", "J-15", "J-16", "J-17", "J-18", "J-22", "J-27", "J-E2", "J-E3", "J-E4")
def test_developing_shortage_and_publishing():
    table = Table()
    table.holds(ANN, "green +3", "red +5", "blue +3", "green +4", *["red -1"] * 3)
    table.holds(BO, "blue +5", *["red -1"] * 6)
    table.holds(CY, "blue +1", *["red -1"] * 6)
    for idea in ("green +3", "red +5"):
        table.play(ANN, f"Develop {idea}")
        assert not table.can(ANN, "green +4")
        table.play(BO, "red -1")
        table.play(CY, "red -1")
    assert not table.can(ANN, "green +4")
    table.play(ANN, "Develop blue +3")
    assert (table.laboratory(ANN), table.state.supply) == ([3, 3, 5], [7, 3, 5])
    assert (table.hand_size(ANN), table.state.free.meter) == (7, 0)

    table.play(BO, "Develop blue +5")
    assert (table.laboratory(BO), table.state.supply) == ([None, 3, None], [7, 0, 5])
    assert not table.can(CY, "blue +1")
    table.play(CY, "red -1")

    assert not table.can(ANN, "Develop")
    table.play(ANN, "Publish green +4")
    assert (table.laboratory(ANN), table.state.supply, table.state.free.meter) == ([2, 2, 4], [8, 1, 6], 4)
    assert table.laboratory(BO) == [None, 3, None]
    assert table.names(GRAVEYARD)[-1] == "green +4"


@rule("J-19", "J-23", "J-26", "J-E5")
@pytest.mark.parametrize(("overflow", "hope"), [("lost", 0), ("carry", 3)])
def test_a_step_for_the_free_society(overflow, hope):
    table = Table(overflow=overflow)
    table.stand(hope=4, resignation=2)
    table.has_laboratory(ANN, 1, 2, 4)
    table.holds(ANN, "red +5", "green +1")
    table.play(ANN, "Publish red +5")
    assert table.standing == (1, hope, 0, 2)
    assert table.laboratory(ANN) == [None, 1, 3]
    assert table.state.count(GRAVEYARD) == 2
    table.turn_of(ANN)
    assert table.can(ANN, "Develop green +1")
    assert not table.can(ANN, "Publish")


@rule("J-24", "J-25", "J-26", "J-27", "J-E6")
@pytest.mark.parametrize(("overflow", "resignation"), [("lost", 0), ("carry", 4)])
def test_dogmas(overflow, resignation):
    table = Table(overflow=overflow)
    table.stand(resignation=2)
    table.holds(ANN, "green -3")
    table.holds(BO, "blue -5")
    table.play(ANN, "green -3")
    assert table.standing == (0, 0, 0, 5)
    table.play(BO, "blue -5")
    assert table.standing == (0, 0, 1, resignation)
    assert (table.names(GRAVEYARD), table.state.supply) == (["green -3", "blue -5"], [10, 6, 10])


@rule("J-18", "J-20", "J-21", "J-29", "J-E7")
def test_research_for_a_teammate():
    table = Table()
    table.has_laboratory(ANN, 1, 2, 1)
    table.deck_down_to(30)
    assert [label for label in table.labels(ANN) if "Research" in label] == ["Research with 2 pawns from blue +5"]
    table.play(ANN, "Research", "Draw for Player 2")
    assert (table.hand_size(ANN), table.hand_size(BO), table.state.count(DECK)) == (7, 8, 29)
    assert (table.laboratory(ANN), table.state.supply) == ([1, None, 1], [9, 6, 9])
    assert table.names(GRAVEYARD)[-1] == "blue +5"


@rule("J-17", "J-20", "J-21")
def test_research_for_oneself_only_and_with_ones_own_pawns():
    table = Table(research_for="self")
    table.has_laboratory(ANN, 3, 0, 0)
    table.play(ANN, "Research")
    assert (table.hand_size(ANN), table.laboratory(ANN)) == (8, [1, None, None])
    table.has_laboratory(CY, 0, 4, 0)
    assert not table.can(BO, "Research")


@rule("J-28", "J-31", "J-E8")
def test_a_forced_dogma_and_a_forced_pass():
    table = Table()
    table.has_laboratory(ANN, 1, 0, 0)
    table.holds(ANN, *["green +2"] * 6, "red -2")
    assert table.labels(ANN) == ["Give in to red -2"]
    table.holds(ANN, *["green +2"] * 7)
    assert table.labels(ANN) == ["Pass"]
    table.play(ANN, "Pass")
    assert (table.hand_size(ANN), table.state.to_act) == (7, [BO])


@rule("J-28")
def test_under_the_strict_reading_a_hand_of_negative_cards_cannot_research():
    lenient, strict = Table(), Table(preset="printed")
    for table in (lenient, strict):
        table.has_laboratory(ANN, 3, 0, 0)
        table.holds(ANN, "red -2")
    assert lenient.can(ANN, "Research")
    assert strict.labels(ANN) == ["Give in to red -2"]
    strict.holds(ANN, "red -2", "green +1")
    assert strict.can(ANN, "Research")


@rule("J-28")
def test_a_record_that_lacks_the_option_opens_with_the_lenient_reading():
    record = json.loads(cardwright.load("join-the-world").start(1).record())
    del record["options"]["no_positive"]
    assert cardwright.restore(json.dumps(record)).game.options["no_positive"] == "may_research"


@rule("J-29")
def test_as_printed_playing_a_card_draws_nothing():
    table = Scene(cardwright.load("join-the-world"))
    table.state.play(ANN, table.state.moves(ANN)[0])
    assert table.state.count(HAND[ANN]) == 6


@rule("J-30", "J-31", "J-35", "J-E11")
def test_empty_hands_lose_their_turns_and_end_the_game():
    table = Table(players=2, draw="paid_only")
    table.holds(ANN)
    table.holds(BO)
    table.has_laboratory(ANN, 2, 2, 2)
    table.stand(free=1, current=2)
    assert table.labels(ANN) == ["Pass"]
    table.play(ANN, "Pass")
    assert not table.state.over
    table.play(BO, "Pass")
    assert (table.state.ending, table.state.winners, table.state.drawn) == ("stalemate", [], False)


@rule("J-35")
def test_passes_must_come_in_succession():
    table = Table(players=2, draw="paid_only")
    table.holds(ANN)
    for _ in range(3):
        table.play(ANN, "Pass")
        table.play(BO, "red -1")
    assert not table.state.over


@rule("J-01", "J-33", "J-34", "J-36", "J-E9")
@pytest.mark.parametrize(
    ("card", "tie", "winners", "drawn"),
    [("red +2", "draw", [0, 1, 2], False), ("red +1", "draw", [], True), ("red +1", "meters", [0, 1, 2], False)],
)
def test_the_last_card(card, tie, winners, drawn):
    table = Table(tie=tie)
    table.stand(free=3, hope=4, current=3, resignation=2)
    table.has_laboratory(ANN, 2, 2, 2)
    table.holds(ANN, card)
    table.deck_down_to(1)
    table.play(ANN, f"Publish {card}")
    assert (table.state.ending, table.state.winners, table.state.drawn) == ("deck", winners, drawn)


@rule("J-01", "J-32", "J-34", "J-E10")
def test_the_end_of_a_route_comes_before_the_draw():
    table = Table()
    table.stand(free=4, hope=5, current=4, resignation=3)
    table.holds(ANN, "red -3")
    table.deck_down_to(12)
    table.play(ANN, "red -3")
    assert (table.state.ending, table.state.winners, table.state.count(DECK)) == ("current-route", [], 12)


@rule("J-06", "J-32")
def test_a_shorter_route_is_won_sooner():
    table = Table(track_length=3)
    table.stand(free=2, hope=5)
    table.has_laboratory(ANN, 1, 1, 1)
    table.holds(ANN, "red +1")
    table.play(ANN, "Publish")
    assert (table.state.ending, table.state.winners) == ("free-route", [0, 1, 2])


@rule("J-18")
def test_no_pawn_is_ever_made_or_lost():
    world = cardwright.load("join-the-world", 4, {"preset": "balanced"}).start(3)
    greedy = cardwright.bot("greedy", 3)
    while not world.over:
        world.play(world.to_act[0], greedy.choose(world, world.to_act[0]))
        totals = world.supply.copy()
        for card in (card for laboratory in LABORATORY for card in world.cards_in(laboratory)):
            totals[world.design(card).colour] += world.pawns[card]
        assert totals == [10, 6, 10]
