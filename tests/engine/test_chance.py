from collections import Counter
from itertools import permutations

from cardwright.engine.chance import Rng, digest
from tests.engine.bazaar import CARDS, DECK, HAND, Bazaar, game


def sfc32(a, b, c, counter):
    """The generator as its author defines it, with remainders for 32-bit arithmetic."""
    size = 2**32
    while True:
        result = (a + b + counter) % size
        a, b, c, counter = (
            b ^ b // 2**9,
            9 * c % size,
            (c * 2**21 % size + c // 2**11 + result) % size,
            (counter + 1) % size,
        )
        yield result


def deal(state):
    return [state.design(card).name for zone in (DECK, *HAND) for card in state.cards_in(zone)]


def test_the_generator_is_sfc32():
    seed = digest("seven")
    rng, reference = Rng(seed), sfc32(*seed)
    assert [rng.word() for _ in range(100)] == [next(reference) for _ in range(115)][15:]


def shuffled(table, seed):
    state = Bazaar(table.start(seed).opening())
    return tuple(state.design(card).name for card in state.cards_in(DECK))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_order_of_a_pile_is_equally_likely():
    table = game(2, cards="name,value\nA,1\nB,2\nC,3\nD,4")
    counts = Counter(shuffled(table, seed) for seed in range(4800))
    assert set(counts) == set(permutations("ABCD"))
    assert chi_squared(counts, 24) < 49.7  # exceeded once in 1,000 by a fair shuffle


def test_copies_of_one_design_are_shuffled_independently():
    table = game(2, cards="name,value,copies\nA,1,3\nB,2,3")
    counts = Counter(shuffled(table, seed) for seed in range(4000))
    assert len(counts) == 20
    assert chi_squared(counts, 20) < 43.8


def test_two_card_sets_deal_their_common_cards_in_one_order():
    changed = CARDS.replace("Ware 7,7\n", "").replace("Ware 9,9", "Ware 9,50") + "\nNovelty,5"
    old, new = shuffled(game(), 3), shuffled(game(cards=changed), 3)
    assert [name for name in old if name != "Ware 7"] == [name for name in new if name != "Novelty"]


def test_naming_the_first_player_and_rolling_dice_leave_the_deal_alone():
    table = game()
    random_first, named_first = Bazaar(table.start(5).opening()), Bazaar(table.start(5, first=2).opening())
    random_first.roll(0)
    for state in (random_first, named_first):
        state.shuffle(DECK)
    assert deal(random_first) == deal(named_first)


def test_a_game_without_a_seed_gets_a_long_secret_one():
    seeds = {game().start().opening().seed for _ in range(8)}
    assert len(seeds) == 8
    assert max(seeds).bit_length() > 120
