"""Resampling keeps to what everyone knows of where the hidden cards are."""

from collections import Counter
from itertools import product

import pytest

from cardwright.testing.playing import random_move, stream
from tests.engine.parlour import DECK, DISCARDS, EVERYTHING, HAND, ROW, STOCK, ZONES, game

ANN, BO, CY = range(3)


def name(state, card):
    return state.design(card).name


def found(state, wanted, viewer=CY, worlds=150):
    """How often each zone holds a card of this name in the viewer's worlds."""
    return Counter(
        zone
        for seed in range(worlds)
        for world in [state.resample(viewer, seed)]
        for zone in ZONES.all
        if wanted in [name(world, card) for card in world.cards_in(zone)]
    )


def bought(state, seat):
    """Buy three cards in the open, and shuffle them into a deck that still has cards of the unseen deal."""
    for _ in range(3):
        state.do_buy(seat)
    last = name(state, state.top(DISCARDS[seat]))
    state.move_all(DISCARDS[seat], DECK[seat])
    state.shuffle(DECK[seat])
    return last


def test_a_purchase_stays_with_its_buyer():
    state = game(3).start(1)
    hers, his = bought(state, ANN), bought(state, BO)
    assert set(found(state, hers)) == {DECK[ANN]}
    for seat in (ANN, BO):
        state.draw(DECK[seat], HAND[seat])
        state.draw(STOCK, HAND[seat])
    assert set(found(state, hers)) == {DECK[ANN], HAND[ANN]}
    assert set(found(state, his)) == {DECK[BO], HAND[BO]}


def test_a_purchase_is_as_likely_to_be_drawn_as_any_card_of_the_deck():
    state = game(3).start(1)
    hers = bought(state, ANN)
    state.move_all(HAND[ANN], DISCARDS[ANN])
    state.draw(DECK[ANN], HAND[ANN])
    assert 70 < found(state, hers, worlds=500)[HAND[ANN]] < 130


def test_a_steal_lets_cards_go_only_the_way_that_it_went():
    state = game(3).start(1)
    hers, his = bought(state, ANN), bought(state, BO)
    for seat in (ANN, BO):
        state.draw(DECK[seat], HAND[seat])
    state.do_steal(BO, ANN)
    assert set(found(state, hers)) == {DECK[ANN], HAND[ANN], HAND[BO]}
    assert set(found(state, his)) == {DECK[BO], HAND[BO]}


def test_a_hand_that_has_been_emptied_holds_nothing_of_what_it_might_have():
    state = game(3).start(1)
    hers = bought(state, ANN)
    state.move(next(card for card in state.cards_in(DECK[ANN]) if name(state, card) != hers), HAND[BO])
    state.move_all(HAND[BO], DISCARDS[BO])
    state.draw(STOCK, HAND[BO])
    assert set(found(state, hers)) == {DECK[ANN]}


def test_a_new_deal_pools_the_cards_again():
    state = game(3).start(1)
    hers = bought(state, ANN)
    state.do_redeal(ANN)
    while hers in [name(state, card) for card in state.cards_in(HAND[CY])]:
        state.do_redeal(ANN)
    assert set(found(state, hers, worlds=300)) == {STOCK, *DECK[:3], *ROW[:3], HAND[ANN], HAND[BO]}


def test_face_down_cards_on_the_table_are_followed_one_by_one_until_they_are_shuffled():
    state = game(3).start(1)
    hers = bought(state, ANN)
    state.move(state.top(DECK[ANN]), ROW[BO], face_down=True)

    def positions():
        rows = [[name(w, card) for card in w.cards_in(ROW[BO])] for w in (state.resample(CY, n) for n in range(150))]
        return {row.index(hers) for row in rows if hers in row}

    assert positions() == {2}
    state.shuffle(ROW[BO])
    assert positions() == {0, 1, 2}


def test_a_copy_that_is_played_does_not_set_the_bought_ones_free():
    state = game(3, copies=16).start(1)
    state.move_all(DECK[ANN], STOCK)
    wanted = name(state, state.top(STOCK))
    for card in [card for card in state.cards_in(STOCK) if name(state, card) == wanted][:4]:
        state.move(card, DECK[ANN], shown=True)
    state.shuffle(DECK[ANN])
    state.do_play(ANN, state.draw(DECK[ANN], HAND[ANN]))
    for seed in range(30):
        world = state.resample(BO, seed)
        assert [name(world, card) for card in world.cards_in(DECK[ANN])] == [wanted] * 3


def test_decks_with_one_back_cannot_be_told_apart_once_they_are_shuffled_together():
    worlds = []
    for seed in range(4):
        state = game(3).start(seed)
        state.add_cards(DECK[3], state.game.cards.designs[:5])
        for zone in ZONES.all[1:]:
            state.move_all(zone, STOCK)
        state.shuffle(STOCK)
        world = state.resample(ANN, 0)
        worlds.append([name(world, card) for card in world.cards_in(STOCK)])
    assert worlds == worlds[:1] * 4


def test_what_happens_in_a_copy_is_not_known_in_the_original():
    state = game(3).start(1)
    hers = bought(state, ANN)
    twin = state.copy()
    twin.draw(DECK[ANN], HAND[BO])
    state.draw(DECK[ANN], HAND[ANN])
    assert (set(found(state, hers)), set(found(twin, hers))) == ({DECK[ANN], HAND[ANN]}, {DECK[ANN], HAND[BO]})


@pytest.mark.parametrize(("copies", "seed"), list(product([1, 4, 16], range(2))))
def test_the_true_deal_is_never_ruled_out(copies, seed):
    state, rng = game(4, EVERYTHING.replace("redeal", ""), copies).start(seed), stream("truth", seed)
    type(state).could_be = lambda _, card, design: design is state.design(card)
    while not state.over:
        state.play(*random_move(state, rng))
        world = state.resample(ANN, 0)
        assert all(world.design(card) is state.design(card) for card in range(48))
