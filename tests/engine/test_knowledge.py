"""Who knows what, what a handle gives away, and resampling."""

import json
import re
from collections import Counter

import pytest

import cardwright
from cardwright.testing.scenes import Scene
from tests.engine.bazaar import CELLAR, DECK, HAND, STALL, Bazaar, game


def known_to(state, seat, zone):
    return sum(state.knows(seat, card) for card in state.cards_in(zone))


def test_a_card_taken_from_the_table_stays_known_until_one_leaves_the_hand_unseen():
    state = game().start(1)
    card = state.top(DECK)
    state.move(card, STALL)
    state.move(card, HAND[0])
    assert state.design(card).name in json.dumps(state.view(1))
    state.move(state.cards_in(HAND[0])[0], STALL)
    assert known_to(state, 1, HAND[0]) == 1
    state.move(state.cards_in(HAND[0])[0], CELLAR)
    assert (known_to(state, 1, HAND[0]), known_to(state, 1, CELLAR), known_to(state, 0, CELLAR)) == (0, 0, 1)


def test_a_card_passed_between_hands_is_known_to_those_two_only():
    state = game().start(1)
    card = state.top(HAND[0])
    state.move(card, HAND[1])
    assert [state.knows(seat, card) for seat in range(3)] == [True, True, False]


def test_a_shuffle_ends_all_knowledge_of_a_pile():
    state = game().start(1)
    state.move(state.top(HAND[0]), DECK, shown=True)
    assert known_to(state, 1, DECK) == 1
    state.shuffle(DECK)
    assert known_to(state, 0, DECK) == known_to(state, 1, DECK) == 0


def names(state, zone):
    return [state.design(card).name for card in state.cards_in(zone)]


def test_a_card_can_be_put_anywhere_in_its_zone():
    state = game().start(1)
    a, b, c, d = state.cards_in(HAND[0])
    before = state.copy()
    state.place_at(d, 1)
    state.place_at(a, 3)
    assert (state.cards_in(HAND[0]), before.cards_in(HAND[0])) == ([d, b, c, a], [a, b, c, d])


def test_a_card_lies_face_down_until_it_is_turned_up_or_moved():
    state = game().start(1)
    card = state.top(HAND[0])
    state.move(card, STALL, face_down=True)
    assert (state.is_face_down(card), state.knows(0, card), state.knows(1, card)) == (True, True, False)
    state.turn_up(card)
    assert (state.is_face_down(card), state.is_public(card)) == (False, True)
    state.turn_down(card)
    assert (state.is_face_down(card), state.is_public(card), state.zone_of(card)) == (True, True, STALL)
    state.move(card, CELLAR, face_down=True)
    assert not state.is_face_down(card)


def test_shuffling_an_open_zone_hides_only_its_face_down_cards():
    state = game().start(1)
    for place in range(12):
        state.move(state.top(DECK), STALL)
        if place >= 2:
            state.turn_down(state.top(STALL))
    before = names(state, STALL)
    state.shuffle(STALL)
    after = names(state, STALL)
    assert after[2:] != before[2:]
    assert (set(after[:2]), set(after[2:])) == (set(before[:2]), set(before[2:]))
    assert [state.knows(0, card) for card in state.cards_in(STALL)] == [True] * 2 + [False] * 10


def test_only_its_owner_knows_a_shuffled_hand():
    state = game().start(1)
    for _ in range(6):
        state.move(state.top(DECK), HAND[0], shown=True)
    before = names(state, HAND[0])
    state.shuffle(HAND[0])
    assert names(state, HAND[0]) != before
    assert (known_to(state, 0, HAND[0]), known_to(state, 1, HAND[0])) == (10, 0)


def test_a_handle_does_not_tell_which_card_of_a_hand_was_played():
    handles = set()
    for place in range(4):
        state = game().start(1)
        state.move(state.cards_in(HAND[0])[place], STALL, face_down=True)
        handles.add(json.dumps(state.view(1)))
    assert len(handles) == 1


def test_a_handle_says_nothing_of_its_face():
    states = [game().start(seed, first=0) for seed in range(10)]
    assert len({tuple(state.moves(0)) for state in states}) == 1
    assert len({state.describe(0, state.moves(0)[0]) for state in states}) > 5


def test_a_view_gives_no_handle_for_a_card_in_another_hand():
    state = game().start(1)
    assert len(re.findall("card:", json.dumps(state.view(0)))) == 4
    assert "card:" not in json.dumps(state.view(None))


def test_a_key_means_the_same_card_in_every_world():
    state = game().start(1, first=0)
    meanings = {}
    for seed in range(30):
        world = state.resample(0, seed)
        for move in world.moves(1):
            assert meanings.setdefault(world.key(1, move), world.describe(1, move)) == world.describe(1, move)
    assert len(meanings) == len(set(meanings.values())) > 20


def test_resampling_deals_every_unseen_card_evenly_and_no_seen_one():
    state = game().start(1)
    mine = {state.design(card).name for card in state.cards_in(HAND[0])}
    dealt = Counter(
        world.design(card).name
        for seed in range(900)
        for world in [state.resample(0, seed)]
        for card in world.cards_in(HAND[1])
    )
    assert len(dealt) == 36
    assert not mine & set(dealt)
    assert 65 < min(dealt.values()) <= max(dealt.values()) < 135


def test_resampling_replaces_the_dice():
    state = game().start(1)
    assert len({state.resample(0, seed).roll(0) for seed in range(40)}) == 6


def test_resampling_meets_constraints_that_need_a_ring_of_exchanges():
    class Picky(Bazaar):
        def could_be(self, card, design):
            zone = self.zone_of(card)
            return zone is DECK or design.value % 5 in (zone.owner, zone.owner + 1)

    state = game(state=Picky, cards="name,value\n" + "\n".join(f"W{value},{value}" for value in range(25))).start(0)
    state.move_all(HAND[0], DECK)
    state.shuffle(DECK)
    for seed in range(30):
        world = state.resample(0, seed)
        assert all(world.could_be(card, world.design(card)) for hand in HAND for card in world.cards_in(hand))
        assert len({world.design(card).name for zone in (DECK, *HAND) for card in world.cards_in(zone)}) == 25


def test_a_use_is_counted_on_the_card_even_through_a_shuffle():
    state = Scene(game()).state
    name = state.design(state.top(DECK)).name
    state.note_use(state.top(DECK))
    state.shuffle(DECK)
    assert [state.design(card).name for card in state.cards_in(DECK) if state.times_used(card)] == [name]


@pytest.mark.parametrize("name", cardwright.game_names())
@pytest.mark.parametrize(("bot", "steps"), [("random", 40), ("greedy", 40), ("search:6", 10)])
def test_a_bot_chooses_alike_in_worlds_that_look_alike(name, bot, steps):
    state = cardwright.load(name).start(2)
    for step in range(steps):
        if state.over:
            break
        seat = state.to_act[0]
        move = cardwright.bot(bot, step).choose(state, seat)
        assert cardwright.bot(bot, step).choose(state.resample(seat, step), seat) == move
        state.play(seat, move)
