"""What a player is shown, and how the greedy bot plays."""

import pytest

import cardwright
from cardwright.engine.display.views import offers
from cardwright.games.winter.vocabulary import CITY, TERRITORY
from tests.winter.table import ALL, NW, duel, instant, place


def things(part):
    """Every part and card of a board."""
    if isinstance(part, dict):
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from things(inner)


def shown(table, name):
    return next(thing for thing in things(table.state.view(0)["board"]) if thing.get("name") == name)


def test_a_card_that_cannot_be_played_says_why():
    table, ann, bo = duel(NW)
    table.place("Thugs", CITY)
    bo.has("Steel Eagle", "Dive", "School", "Fuel Tank")
    table.state.uses[bo.card("School")] = 2
    table.state.disabled[bo.card("Fuel Tank")] = 1
    ann.holds("Baby Swift").does("Make Baby Swift")
    ann.player.spend(ann.player.goods.index(1))
    ann.has("Gun Shop", tokens=[2, 2, 2]).has("Archive", "Market", "Quarry", "Arena").looted("Generators")
    table.state.uses[ann.card("Market")] = 2
    ann.holds("Pub", "Punks", "Jill Cage", instant("Toll", "Take the Profits of all your Agreements")).takes_a_go()
    reasons = {
        "Thugs": "1 Worker to fetch",
        "Steel Eagle": "Conquer: Out of Range. It takes Conquest Range 3, and you can pay for 2.",
        "Dive": "A visit takes 1 Worker.",
        "School": "visited twice",
        "Fuel Tank": "disabled",
        "Gun Shop": "slots are full",
        "Archive": "It costs 1 Worker, plus 1 Worker.",
        "Market": "used twice",
        "Quarry": "produce by themselves",
        "Arena": "works by itself",
        "Generators": "cashed in Production",
        "Pub": "Incorporate: Out of Range. It takes Incorporation Range 3, and you can pay for none.",
        "Punks": "choose the Location first",
        "Jill Cage": "costs 1 Weapons",
        "Toll": "nothing to act on",
    }
    for name, reason in reasons.items():
        card = shown(table, name)
        closed = [f"{each['use']}: {each['text']}" for each in card.get("closed", ())]
        assert reason in " ".join(closed or [card["why"]["text"]]), name
    assert [each["use"] for each in shown(table, "Pub")["closed"]][:3] == ["Incorporate", "Cooperate", "Conquer"]
    assert "why" not in shown(table, "Baby Swift")


def test_a_location_shows_its_slots_workers_and_defence():
    table, ann, _ = duel(NW)
    ann.has("Gun Shop").gets("3 Workers + 4 Weapons").does("Use Gun Shop")
    ann.holds(place("Wall", agreement="attach: 1 more Defence")).gets("Cooperation 1").does("Cooperate")
    ann.does("Use Gun Shop")
    card = shown(table, "Gun Shop")
    assert [(badge["label"], badge["value"]) for badge in card["badges"]] == [
        ("VP on it", 4),
        ("Token of 2 VP", 2),
        ("Token of 2 VP", 2),
        ("Free slot for a token", ""),
        ("Workers on it", 3),
        ("Defence Distance", 6),
    ]
    assert [under["name"] for under in card["tucked"]] == ["Wall"]


def test_every_move_that_concerns_a_thing_is_made_by_tapping_it():
    state = cardwright.load("winter", 3, {"mode": ALL}).start(2)
    bot = cardwright.bot("random", 2)
    buttons = set()
    while not state.over:
        seat = state.to_act[0]
        targets = {thing.get("target") for thing in things(state.view(seat)["board"])}
        buttons |= {offer["target"].split(":")[0] for offer in offers(state, seat) if offer["target"] not in targets}
        state.play(seat, bot.choose(state, seat))
    assert "pass" in buttons
    assert buttons <= {"pass", "done", "side", "tuck", "cash-now", "steal"}


@pytest.mark.parametrize("mode", ["51st-state+winter", "new-era+winter"])
def test_greedy_builds_an_engine_and_outscores_random(mode):
    built = 0
    for seed in range(3):
        state = cardwright.load("winter", 2, {"mode": mode}).start(seed)
        bots = [cardwright.bot("greedy", seed), cardwright.bot("random", seed)]
        while not state.over:
            state.play(state.to_act[0], bots[state.to_act[0]].choose(state, state.to_act[0]))
        assert state.winners == [0]
        assert state.score(0) >= 30
        built += state.count(TERRITORY[0])
    assert built >= 3 * 5


def test_a_conquered_location_befalls_its_owner_alone():
    table, ann, bo = duel(NW)
    bo.has("Steel Eagle")
    ann.gets("Conquest 3").does("Conquer Steel Eagle")
    (attack,) = [event for event in table.state.events() if event.message.kind == "attacked"]
    assert [attack.befalls(seat) for seat in (ann.seat, bo.seat)] == [False, True]


def test_a_price_says_that_a_card_is_discarded_for_it():
    table, ann, _ = duel(NW)
    ann.holds("Pub", "Thugs").takes_a_go()
    (conquest,) = [offer for offer in offers(table.state, ann.seat) if offer["label"].startswith("Conquer Pub")]
    assert "You discard Thugs to pay." in conquest["detail"]


def test_changing_leader_warns_that_the_old_one_goes():
    table, ann, _ = duel(NW)
    ann.holds("Baby Swift").does("Make Baby Swift")
    ann.holds("Jill Cage").gets("1 Weapons").takes_a_go()
    (change,) = [offer for offer in offers(table.state, ann.seat) if offer["label"].startswith("Make Jill")]
    assert "Baby Swift will be discarded" in change["warning"]
