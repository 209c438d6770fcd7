"""Every byte that a seat and a spectator receive, in two games that differ only in cards hidden from them."""

import random
from contextlib import ExitStack

import orjson
import pytest

import cardwright
from cardwright.engine.zones import NOBODY
from cardwright.server.tables import autoplay, presence
from tests.seeding import store_table, token
from tests.server.conftest import Seat, serve

MOVES = 40
SPY = 0
LAST_WORDS = "That is all."


def identity(state, card):
    return state._box.identities[card]


def script_and_secrets(game, seed):
    """A stretch of random play, and the physical cards that the spy never saw in it: those in others' hands first."""
    state, rng, seen, held = game.start(seed), random.Random(seed), set(), []
    while len(state.deeds()) < MOVES and not state.over:
        for zone in game.rules.zones.all:
            seen |= {identity(state, card) for card in state.cards_in(zone) if state.knows(SPY, card)}
            held += [identity(state, card) for card in state.cards_in(zone) if state.knows(1, card)]
        state.play(state.to_act[0], rng.choice(state.moves(state.to_act[0])))
    cards = range(len(state.per_card()))
    seen |= {identity(state, card) for card in cards if state.knows(SPY, card)}
    return state, [each for each in dict.fromkeys([*held, *cards]) if each not in seen], set(held)


def dealt_with(opening, swaps):
    """The deal, but with each pair of physical cards in each other's place."""
    state = opening.deal()
    for pair in swaps:
        slots = [state._box.identities.index(each) for each in pair]
        state._box = state._box.redealt(slots, slots[::-1])
    state._offered_to = NOBODY
    return state


def plays_alike(played, swaps):
    """Can the same moves be made, to the same effect for the spy? A swapped card may be one that was played unseen."""
    truth, twin = dealt_with(played.opening(), []), dealt_with(played.opening(), swaps)
    truth._events, twin._events = [], []
    for deed in played.deeds():
        if deed.move not in twin.moves(deed.seat):
            return False
        truth.redo(deed)
        twin.redo(deed)
    return truth.log(SPY) == twin.log(SPY)


def find_swaps(played, secrets, held):
    """Pairs of a card that the other seat held and one that nobody saw."""
    start = played.opening().deal()
    slot = start._box.identities.index
    swaps = []
    for mine in (each for each in secrets if each in held):
        used = {each for pair in swaps for each in pair}
        others = [
            other
            for other in secrets
            if other not in held | used
            and start.deck_of(slot(other)) == start.deck_of(slot(mine))
            and start.design(slot(other)) is not start.design(slot(mine))
        ]
        swaps += [(mine, other) for other in others[:4] if plays_alike(played, [*swaps, (mine, other)])][:1]
    return swaps


def drained(socket):
    messages = [socket.receive_text()]
    while LAST_WORDS not in messages[-1]:
        messages.append(socket.receive_text())
    return messages


def overheard(folder, played, swaps, monkeypatch):
    """What the spy and a spectator receive, and what the other seat does."""
    heard, other_view = [], []
    with monkeypatch.context() as patch, ExitStack() as stack:
        store_table(folder, "here", played.opening().deal(), ["human"] * played.players)
        patch.setattr("cardwright.server.tables.registry.dealt", lambda *_: logged_deal(played, swaps))
        patch.setattr(autoplay.Autoplay, "wake", lambda _: None)  # the script holds the forced moves too
        patch.setattr(presence, "GONE_AFTER", 1e9)
        client = stack.enter_context(serve(folder))
        spies = [Seat(client, "here", token(SPY)), Seat(client, "here", None)]
        sockets = []
        for spy in spies:
            sockets.append(stack.enter_context(spy.socket()))
            heard.append(sockets[-1].receive_text())
        for deed in played.deeds():
            client.portal.call(spies[0].table.do, deed)
            other_view.append(orjson.dumps(spies[0].table.views.snapshot(1)))
            for spy in spies:
                wrong = {"decision": spy.view()["decision"] or 0, "move": deed.move + (1 << 30)}
                replies = [client.get(f"{spy.path}/{part}", headers=spy.headers) for part in ("view", "record")]
                heard += [
                    (reply.status_code, reply.headers.raw, reply.content)
                    for reply in (*replies, spy.post("moves", **wrong))
                ]
        spies[0].post("say", text=LAST_WORDS, aside=True)
        heard += map(drained, sockets)
        heard += [
            client.get(path).content for path in ("/tables/here", "/api/tables/here/cards", "/api/tables/here/decks")
        ]
    return heard, other_view


def logged_deal(played, swaps):
    state = dealt_with(played.opening(), swaps)
    state._events = []
    return state


@pytest.mark.parametrize("name", cardwright.game_names())
def test_hidden_cards_make_no_difference_to_any_byte(name, tmp_path, monkeypatch):
    game = cardwright.load(name)
    for seed in range(10**30, 10**30 + 20):
        played, secrets, held = script_and_secrets(game, seed)
        if not played.over and (swaps := find_swaps(played, secrets, held)):
            break
    else:
        pytest.fail("No hidden card was found to swap.")
    truth, other_in_truth = overheard(tmp_path / "truth", played, [], monkeypatch)
    twin, other_in_twin = overheard(tmp_path / "twin", played, swaps, monkeypatch)
    assert other_in_truth != other_in_twin
    assert truth == twin
    assert str(played.opening().seed) not in str(truth)
    assert token(1) not in str(truth)
