"""A sheet with no rules, played by hand."""

import json

import pytest

import cardwright
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import CardError
from cardwright.testing import secrecy
from cardwright.testing.conformance import check_game
from cardwright.testing.playing import stream
from cardwright.workbook.free_table.actor import ACTIONS
from tests.workbook.by_hand import PACK, PROTOTYPE, do, labels, names, table_of


def told(state, seat):
    return [Narrator(state.players, seat).sentence(state.game.rules.messages, event) for event in state.log(seat)]


def has_seen(state, seat, name):
    return name in json.dumps([state.view(seat), state.log(seat), [] if seat is None else labels(state, seat)])


def test_a_trick_is_dealt_played_scored_and_won():
    state = table_of(PACK)
    do(state, 0, "Deal from Deck", "5 each")
    played = [names(state, f"hand-{seat}")[0] for seat in range(3)]
    for seat in (2, 0, 1):  # nobody waits for their turn
        do(state, seat, f"Play {played[seat]}")
    do(state, 1, "Collect all from Middle", "Points +5", "Points −1")
    assert sorted(names(state, "pile-1")) == sorted(played)
    assert told(state, 1)[-1] == "You changed your Points by −1, to 4."
    do(state, 2, "End the game", "Name yourself", "Back")
    assert not state.over
    do(state, 1, "End the game", "Name yourself", "End the game")
    assert (state.over, state.winners) == (True, [1])


def test_a_card_is_known_only_to_those_who_have_held_it_or_been_shown_it():
    state = table_of(PACK)
    do(state, 0, "Draw")
    (card,) = names(state, "hand-0")

    def knowing():
        return [seat for seat in (0, 1, 2, None) if has_seen(state, seat, card)]

    do(state, 0, f"Lay {card} face down")
    assert knowing() == [0]
    assert not any(label.startswith(("Peek", "Flip")) for label in labels(state, 1))
    do(state, 0, "Move, give", "Show to")
    assert knowing() == [0, 1]
    do(state, 0, "Flip")
    assert knowing() == [0, 1, 2, None]


def test_the_top_of_a_deck_is_looked_at_in_private_and_put_back_in_a_new_order():
    state = table_of(PACK)
    third, second, first = names(state, "deck-1")[-3:]
    do(state, 1, "Look at the top", "The top 3")
    assert has_seen(state, 1, third) and not has_seen(state, 0, third)
    assert "looked at the top 3 cards" in told(state, 0)[-1]
    do(state, 1, f"Put {first} at the bottom", f"Put {second} back", f"Put {third} back")
    deck = names(state, "deck-1")
    assert (deck[0], *deck[-2:]) == (first, second, third)


def test_each_deck_has_its_own_discards_and_gathering_sends_every_card_home():
    state = table_of(PROTOTYPE)
    do(state, 0, "Draw from Main deck", "Draw from Events deck")
    do(state, 0, *(f"Discard {name}" for name in names(state, "hand-0")), "Deal from Main", "All of them")
    assert [len(names(state, key)) for key in ("discards-1", "discards-2", "deck-1")] == [1, 1, 0]
    do(state, 2, "Gather")
    assert (len(names(state, "deck-1")), sorted(names(state, "deck-2"))) == (18, ["Calm"] * 3 + ["Storm"] * 3)


def test_too_many_decks_are_refused_with_a_remedy():
    with pytest.raises(CardError, match=r"21 decks.*fewer names"):
        table_of("Name,Deck\n" + "".join(f"Card {number},Deck {number}\n" for number in range(21)))


def test_bots_only_pass_and_a_table_of_them_ends():
    state, bot = table_of(PACK, 2), cardwright.bot("search:10", 1)
    while not state.over:
        state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
    assert (state.ending, len(names(state, "deck-1"))) == ("idle", 52)


@pytest.mark.parametrize("audits", [0, pytest.param(2, marks=pytest.mark.long)])
def test_every_kind_of_move_is_logged_keeps_secrets_and_replays(audits):
    """The rarest kind on offer is made each time, since random play would end the game long before it met them all."""
    state, rng = table_of(PROTOTYPE), stream("every kind", 1)
    verbs = state.game.rules.verbs
    made = {name: 0 for name in ACTIONS if not name.startswith("free-declare") and name != "free-search-on"}
    for number in range(400):
        seat = rng.pick([seat for seat in range(3) if state.moves(seat)])
        moves = state.moves(seat).copy()
        rng.shuffle(moves)
        move = min(moves, key=lambda move: made.get(verbs.of(move).name, 1000 - (verbs.of(move).name == "pass")))
        name, logged = verbs.of(move).name, len(state.log(None))
        if made.get(name, audits) < audits:
            for viewer in range(3):
                secrecy.check_resampling(state, viewer, number)
                secrecy.check_twin_worlds(state, seat, move, viewer, number)
        state.play(seat, move)
        if name in made:
            made[name] += 1
            assert state.in_chain(seat) or len(state.log(None)) > logged, name
    assert [name for name, times in made.items() if not times] == []
    again = cardwright.restore(state.record())
    assert [(again.view(seat), told(again, seat)) for seat in range(3)] == [
        (state.view(seat), told(state, seat)) for seat in range(3)
    ]


def test_a_large_deck_is_searched_a_part_at_a_time():
    state = table_of("Name,Copies\nHay,99\nNeedle,1", seed=2)
    do(state, 0, "Search Deck")
    seen = names(state, "aside-0")
    do(state, 0, "See the next")
    assert len(seen) == 60 and "Needle" in seen + names(state, "aside-0")
    do(state, 0, "Take ", "Put back and shuffle")
    assert (len(names(state, "deck-1")), names(state, "aside-0")) == (99, [])


@pytest.mark.parametrize("players", [2, *(pytest.param(count, marks=pytest.mark.long) for count in (1, 3, 7))])
def test_it_conforms(players):
    check_game(table_of(PROTOTYPE, players).game, range(1 if players == 2 else 5), 2 if players == 2 else 6)
