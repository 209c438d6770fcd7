"""What the board of a workbook's game says."""

import cardwright
from tests.workbook.shapes import shaped


def parts(state, seat, **wanted):
    def within(found):
        return [each for part in found for each in (part, *within(part.get("parts", ())))]

    board = state.view(seat)["board"]
    return [part for part in within(board["table"] + board["purse"]) if wanted.items() <= part.items()]


def play_until(state, done):
    bot = cardwright.bot("random", 2)
    while not done():
        state.play(state.to_act[0], bot.choose(state, state.to_act[0]))


def test_a_trick_lies_together_and_ends_with_the_viewers_card():
    state = shaped("partners")
    leader = state.to_act[0]
    play_until(state, state.deeds)
    (trick,) = parts(state, 1, style="trick")
    assert [row["title"] for row in trick["parts"]] == ["Player 3", "Player 4", "Player 1", "You"]
    assert [len(row["cards"]) for row in trick["parts"]] == [seat == leader for seat in (2, 3, 0, 1)]


def test_teams_are_named_for_players_and_spectators():
    state = shaped("partners")
    assert [rival["subtitle"] for rival in parts(state, 1, part="player")] == ["Team 1", "Partner", "Team 1"]
    assert [seat["subtitle"] for seat in parts(state, None, part="player")] == ["Team 1", "Team 2"] * 2


def test_one_of_a_number_is_named_in_the_singular():
    state = cardwright.load("go-fish", 2).start(1)
    play_until(state, lambda: parts(state, None, part="counter", title="Book"))
    assert {part["value"] for part in parts(state, None, part="counter", title="Book")} == {1}
    assert not parts(state, None, title="Books", value=1)


def test_a_player_who_is_out_is_marked():
    state = shaped("knockout")
    play_until(state, lambda: state.gone)
    out = [seat["seat"] for seat in parts(state, None, part="player", subtitle="Out")]
    assert [1 << seat for seat in out] == [state.gone]


def test_a_second_private_place_is_apart_from_the_hand_and_only_its_owner_sees_it():
    state = shaped("knockout")
    (reserve,) = parts(state, 0, title="Your Reserve")
    assert len(state.view(0)["board"]["hand"][0]["cards"]) == 5
    assert reserve["cards"][0]["name"] not in str(state.view(1))


def test_a_number_that_a_card_in_play_has_changed_is_shown_as_it_stands():
    state = cardwright.load("duel").start(1)

    def changed():
        return [card for row in parts(state, None, part="row") for card in row["cards"] if "now" in card]

    play_until(state, changed)
    card = changed()[0]
    printed = next(int(design.cells["Attack"]) for design in state.game.cards.designs if design.id == card["design"])
    assert card["now"]["stats"][0]["value"] > printed
    assert card["now"]["reasons"] == [f"Its Attack is printed as {printed}."]
