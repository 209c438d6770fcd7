"""Paying, and asking for teammates' cards."""

from itertools import combinations, permutations
from random import Random

from cardwright.engine.moves import ALLOW
from cardwright.games.commons.families import FAMILIES
from cardwright.games.commons.vocabulary import ATTITUDES, HAND, PROJECTS
from cardwright.server.tables.seats import HUMAN, Seat, automatic_move
from cardwright.testing.scenes import rule
from tests.commons.table import (
    ANA,
    BEN,
    CY,
    IDEAS,
    MEANS,
    PEOPLE,
    Table,
    action,
    attitude,
    crisis,
    junk,
    project,
    resource,
)


def wanting(cost, *networks):
    table = Table()
    table.holds(ANA, project(cost=cost), junk())
    for seat, resources in enumerate(networks):
        table.has(seat, *resources)
    return table


@rule("C-28", "C-29")
def test_paying_exhausts_exactly_the_cost():
    table = wanting("2 Means, 1 Ideas", [MEANS, MEANS, MEANS, IDEAS, PEOPLE])
    table.holds(ANA, project(cost="2 Means, 1 Ideas"), project("Second", cost="1 Means, 1 Ideas"))
    table.play(ANA, "Deploy Garden")
    assert (table.names(PROJECTS[ANA]), table.ready(ANA)) == (["Garden"], ["Means", "People"])
    assert not table.can(ANA, "Deploy Second")
    assert table.shown(ANA, "Second")["why"]["rule"] == "C-29"
    assert table.shown(BEN, "Ideas")["turned"]


@rule("C-29")
def test_a_resource_of_two_families_gives_one_unit():
    either = resource("Means or Ideas")
    assert not wanting("1 Means, 1 Ideas", [either, PEOPLE]).can(ANA, "Deploy Garden")
    table = wanting("1 Means, 1 Ideas", [either, MEANS, MEANS])
    table.play(ANA, "Deploy Garden")
    assert (table.names(PROJECTS[ANA]), table.ready(ANA)) == (["Garden"], ["Means"])


@rule("C-29")
def test_a_plain_resource_is_spent_before_a_versatile_one_without_asking():
    table = wanting("1 Means", [resource("Means or Ideas"), resource("Means", "Well"), resource("Means", "Field")])
    table.play(ANA, "Deploy Garden")
    assert table.ready(ANA) == ["Means or Ideas", "Field"]


@rule("C-29")
def test_two_different_versatile_resources_are_a_real_choice():
    table = wanting("1 Means", [resource("Means or Ideas"), resource("Means or People")])
    table.play(ANA, "Deploy Garden", "Mobilize Means or People")
    assert table.ready(ANA) == ["Means or Ideas"]


@rule("C-29")
def test_a_cost_never_falls_below_nothing():
    table = wanting("1 Means, 1 Ideas", [project("Fund", text="Projects cost 3 less Means.")])
    assert not table.can(ANA, "Deploy Garden")
    table.has(ANA, IDEAS, MEANS)
    table.play(ANA, "Deploy Garden")
    assert table.ready(ANA) == ["Means"]


def test_the_suggested_payment_asks_nobody_if_it_can():
    table = wanting("2 Means", [MEANS, MEANS], [resource("Means", "Well")] * 2, [PEOPLE])
    table.play(ANA, "Deploy Garden")
    assert table.labels(ANA) == ["Pay with your own", "Mobilize Means", "Mobilize Well"]
    table.play(ANA, "Pay with")
    assert (table.ready(ANA), table.ready(BEN), table.names(PROJECTS[ANA])) == ([], ["Well", "Well"], ["Garden"])


def test_the_suggested_payment_borrows_from_whoever_renews_soonest():
    table = Table(4)
    table.turn_of(BEN)
    table.holds(ANA, action("Draw 1 card.", cost="1 Means"))
    for seat, name in enumerate(("Ben's", "Cy's", "Dee's"), BEN):
        table.has(seat, resource("Means", name))
    table.play(ANA, "Deploy Deed", "Pay, borrowing 1 from Player 3")
    assert table.state.to_act == [CY]


def test_picking_by_hand_stops_as_soon_as_the_rest_is_forced():
    table = wanting("1 Means, 2 Ideas", [MEANS, IDEAS, IDEAS], [resource("Means", "Well")])
    table.play(ANA, "Deploy Garden", "Mobilize Well")
    assert table.prompt(BEN) == "May Player 1 deploy Garden with your Well (Means)?"
    table.play(BEN, "Allow")
    assert (table.ready(ANA), table.ready(BEN)) == (["Means"], [])


def test_a_card_is_offered_exactly_when_some_payment_exists_and_any_picks_lead_to_one():
    rng = Random(1)
    payable = 0
    for _ in range(40):
        ranges = [rng.sample(FAMILIES, rng.choice([1, 1, 2, 3])) for _ in range(5)]
        cost = rng.choices(FAMILIES, k=rng.randint(2, 4))
        cards = [resource(" or ".join(families), str(place)) for place, families in enumerate(ranges)]
        table = wanting(", ".join(f"{cost.count(name)} {name}" for name in FAMILIES), cards[:3], cards[3:])
        ways = [
            set(way)
            for way in combinations(range(5), len(cost))
            if any(
                all(name in ranges[place] for name, place in zip(cost, order, strict=True))
                for order in permutations(way)
            )
        ]
        assert table.can(ANA, "Deploy Garden") == bool(ways)
        if ways:
            payable += 1
            table.play(ANA, "Deploy Garden")
            while table.state.in_chain(ANA):
                table.state.play(ANA, rng.choice(table.state.moves(ANA)))
            if table.can(BEN, "Allow"):
                table.play(BEN, "Allow")
            assert set(range(5)) - set(map(int, table.ready(ANA) + table.ready(BEN))) in ways
    assert 10 < payable < 35


@rule("C-E3", "C-30", "C-31")
def test_shared_payment_refused():
    table = wanting("2 Means, 1 Ideas", [MEANS, IDEAS], [MEANS])
    table.play(ANA, "Deploy Garden")
    assert (table.state.to_act, table.labels(BEN), table.labels(ANA)) == ([BEN], ["Allow", "Refuse"], [])
    garden = table.shown(ANA, "Garden")["design"]
    assert [table.state.view(seat)["about"] for seat in (BEN, None)] == [garden, None]
    table.play(BEN, "Refuse")
    assert (table.ready(ANA), table.ready(BEN), table.hand(ANA)) == (["Means", "Ideas"], ["Means"], ["Garden", "Junk"])
    assert not table.can(ANA, "Deploy Garden")
    assert garden not in str(table.state.view(BEN))


@rule("C-E3", "C-19", "C-30")
def test_shared_payment_allowed():
    table = wanting("2 Means, 1 Ideas", [MEANS, IDEAS], [MEANS])
    table.play(ANA, "Deploy Garden")
    table.play(BEN, "Allow")
    assert (table.ready(ANA), table.ready(BEN), table.names(PROJECTS[ANA])) == ([], [], ["Garden"])
    table.end_turn()
    assert (table.ready(ANA), table.ready(BEN)) == ([], ["Means"])
    table.end_cycle()
    assert table.ready(ANA) == ["Means", "Ideas"]


@rule("C-31")
def test_only_those_who_are_asked_learn_what_a_request_is_for():
    table = wanting("1 Means", [], [MEANS], [IDEAS])
    garden = table.state.cards_in(HAND[ANA])[0]
    table.play(ANA, "Deploy Garden")
    assert [table.state.knows(seat, garden) for seat in (ANA, BEN, CY)] == [True, True, False]
    imagined = table.state.resample(CY, 1)
    assert imagined.view(CY) == table.state.view(CY)
    imagined.play(BEN, ALLOW.move)
    assert imagined.to_act == [ANA]
    table.play(BEN, "Refuse")
    assert "Player 1 showed you that it was for Garden." in table.story(BEN)
    assert "Garden" not in table.story(CY) + table.story(None)


@rule("C-31")
def test_each_owner_is_asked_once_and_one_refusal_cancels_everything():
    table = wanting("2 Means, 1 Ideas", [], [MEANS, MEANS], [IDEAS])
    table.play(ANA, "Deploy Garden")
    table.play(BEN, "Allow")
    table.play(CY, "Refuse")
    assert (table.ready(BEN), table.ready(CY), table.state.to_act) == (["Means", "Means"], ["Ideas"], [ANA])


@rule("C-31")
def test_a_refusal_binds_everyone_but_the_owner_until_the_next_turn():
    table = wanting("1 Means", [], [], [MEANS])
    for seat in (BEN, CY):
        table.holds(seat, action("Draw 1 card.", cost="1 Means"))
    table.play(ANA, "Deploy Garden")
    table.play(CY, "Refuse")
    assert (table.can(BEN, "Deploy Deed"), table.can(CY, "Deploy Deed")) == (False, True)
    assert table.shown(BEN, "Means")["why"]["rule"] == "C-31"
    table.end_turn()
    assert table.can(BEN, "Deploy Deed")


@rule("C-30", "C-31")
def test_a_refused_project_may_be_offered_after_all_and_then_needs_no_request():
    table = Table()
    table.has(BEN, project())
    table.play(ANA, "Send Garden")
    assert table.prompt(BEN) == "May Player 1 send your Garden against Fence?"
    table.play(BEN, "Refuse")
    assert (table.under(), table.can(ANA, "Send Garden"), table.state.to_act) == ([], False, [ANA])
    table.play(BEN, "Offer Garden")
    table.play(ANA, "Send Garden")
    assert table.under() == ["Garden"]


@rule("C-31", "C-51")
def test_only_the_window_of_a_refusal_waits_for_second_thoughts():
    table = Table()
    table.holds(ANA, action("Draw 1 card.", cost="1 Means"))
    table.has(BEN, MEANS)
    table.end_turns()
    table.play(ANA, "Deploy Deed")
    table.play(BEN, "Refuse")
    assert table.prompting(BEN) == ["Offer Means after all"]
    table.all_pass()
    assert (table.can(BEN, "Offer Means"), table.prompting(BEN)) == (True, [])


@rule("C-31")
def test_always_allow_answers_for_the_owner():
    table = wanting("1 Means", [], [MEANS])
    table.play(ANA, "Deploy Garden")
    assert automatic_move(table.state, BEN, Seat(HUMAN, "Ben")) is None
    assert automatic_move(table.state, BEN, Seat(HUMAN, "Ben", always_allow=True)) == ALLOW.move


@rule("C-30", "C-31")
def test_an_effect_on_a_teammates_network_is_part_of_the_same_request():
    table = Table()
    table.holds(ANA, action("A player discards their Attitude.", cost="1 Means"), junk())
    table.has(BEN, attitude(name="Proud"), MEANS)
    table.has(CY, attitude(name="Weary"), IDEAS)
    table.play(ANA, "Deploy Deed", "Choose Player 3")
    table.play(BEN, "Allow")
    table.play(CY, "Refuse")
    assert (table.names(ATTITUDES[CY]), table.ready(BEN)) == (["Weary"], ["Means"])
    table.play(ANA, "Deploy Deed")
    assert table.prompt(BEN) == "May Player 1 deploy Deed with your Means (Means), which may affect your Proud?"
    table.play(BEN, "Allow")
    assert (table.names(ATTITUDES[BEN]), table.names(ATTITUDES[CY])) == ([], ["Weary"])


@rule("C-31")
def test_oppressive_forces_ask_nobody():
    table = Table()
    table.has(BEN, MEANS)
    table.suffer(crisis("Each player exhausts all their Resources."))
    assert (table.ready(BEN), table.state.active) == ([], ANA)
    assert "asked" not in table.story(None)


def test_a_card_named_with_braces_cannot_break_a_prompt():
    table = wanting("1 Means", [], [resource("Means", "{seat:card} {}")])
    table.play(ANA, "Deploy Garden")
    assert "(seat:card)" in table.prompt(BEN)
