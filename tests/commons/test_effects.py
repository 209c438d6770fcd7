"""What each effect and trigger does."""

import json

import pytest

from cardwright.games.commons.vocabulary import (
    ASIDE,
    ATTITUDES,
    CRISES,
    DISCARDS,
    FORCES,
    PROJECTS,
    RESOURCES,
    SPENT_FORCES,
)
from tests.commons.table import (
    ANA,
    BEN,
    CY,
    IDEAS,
    MEANS,
    METHODS,
    PEOPLE,
    Table,
    action,
    attitude,
    crisis,
    enclosure,
    junk,
    lull,
    project,
    resource,
)


def test_tasks_joined_by_then_keep_their_player():
    table = Table()
    table.holds(BEN, junk("Old"))
    table.acts("A teammate draws 2 cards, then discards 1 card.", "Player 2")
    table.play(BEN, "Discard Old")
    assert (table.hand_sizes(), table.names(DISCARDS)) == ([1, 2, 1], ["Old", "Deed"])


def test_an_effect_cannot_be_pinned_on_a_player_with_nothing_to_lose():
    table = Table()
    table.has(CY, project())
    table.suffer(crisis("A player discards 1 Project."))
    assert table.names(DISCARDS) == ["Garden"]


def test_a_card_is_given_in_private():
    table = Table()
    table.holds(BEN, junk("Secret"), junk())
    table.acts("Give 1 card to a teammate.", "Give Secret", "Player 3", seat=BEN)
    assert (table.hand(BEN), table.hand(CY)) == (["Junk"], ["Junk", "Secret"])
    assert "Player 2 gave Secret to you." in table.story(CY)
    assert all("Secret" not in json.dumps([table.state.view(seat), table.state.log(seat)]) for seat in (ANA, None))


def test_a_forced_setting_aside_is_in_the_players_order_and_leaves_them_their_own():
    table = Table()
    table.holds(ANA, junk("A"), junk("B"), junk("C"))
    table.acts("Set 2 cards aside.", "Set aside C", "Set aside A")
    assert (table.names(ASIDE[ANA]), table.can(ANA, "Set cards aside")) == (["C", "A"], True)


def test_recovering_offers_each_resource_or_project_once():
    table = Table()
    table.holds(ANA, MEANS, MEANS, project(), action("Draw 1 card.", "Other"))
    table.holds(BEN, junk())
    table.acts("The first player discards all their cards. Take 1 Resource or Project from the discards.", seat=BEN)
    assert table.labels(BEN) == ["Take back Means", "Take back Garden"]
    table.play(BEN, "Take back Garden")
    assert table.hand(BEN) == ["Junk", "Garden"]


def test_renewing_and_exhausting_ask_only_when_the_resources_differ():
    table = Table()
    table.has(ANA, MEANS, resource("Means", "Well"), IDEAS, resource("Ideas or People", "Hall"))
    table.acts("Exhaust all your Ideas Resources, then exhaust 1 of your Resources.")
    assert table.ready(ANA) == ["Well"]
    table.acts("Renew 2 Resources.", "Renew Hall", "Renew Means")
    assert table.ready(ANA) == ["Means", "Well", "Hall"]
    table.acts("Renew all your People Resources.")
    assert "Ideas" not in table.ready(ANA)


def test_blocked_renewal():
    table = Table(
        arena=[enclosure(text="Means Resources do not renew. Each player renews 1 fewer Resource each turn.")]
    )
    table.has(BEN, MEANS, PEOPLE, IDEAS, METHODS, exhausted=True)
    table.end_turn()
    assert table.labels(BEN) == [f"Leave exhausted {name}" for name in ("People", "Ideas", "Methods")]
    table.play(BEN, "Ideas")
    assert table.ready(BEN) == ["People", "Methods"]


def test_a_discarded_resource_comes_back_ready():
    table = Table()
    table.has(ANA, MEANS, IDEAS, exhausted=True)
    table.acts("Discard 1 Ideas Resource, then take 1 Resource from the discards.", "Deploy Ideas")
    assert (table.names(RESOURCES[ANA]), table.ready(ANA)) == (["Means", "Ideas"], ["Ideas"])


def test_an_extra_resource_is_for_the_active_player_and_this_turn_only():
    table = Table()
    for seat in (ANA, BEN):
        table.holds(seat, MEANS, MEANS, MEANS)
    table.acts("Each player may deploy 1 more Resource this turn.", seat=BEN)
    table.play(ANA, "Deploy Means", "Deploy Means")
    assert not table.can(ANA, "Deploy Means")
    table.end_turn()
    table.play(BEN, "Deploy Means")
    assert not table.can(BEN, "Deploy Means")


@pytest.mark.parametrize(
    ("text", "payable"),
    [
        ("Your Means Resources may pay as Ideas.", True),
        ("Resources may pay as any family.", True),
        ("Your teammates' Resources may pay as Ideas.", False),
        ("Your People Resources may pay as Ideas.", False),
    ],
)
def test_a_conversion_goes_with_the_resource_whoever_mobilizes_it(text, payable):
    table = Table()
    table.holds(ANA, project(cost="1 Ideas"))
    table.has(BEN, MEANS, attitude(text))
    assert table.can(ANA, "Deploy Garden") == payable


@pytest.mark.parametrize(
    ("text", "barred"),
    [
        ("Projects cost 1 more Means.", ["Deploy Garden"]),
        ("Actions cost 1 more Means.", ["Deploy Deed"]),
        ("Abilities cost 1 more Means.", ["Use Mood"]),
        ("Players cannot deploy Actions.", ["Deploy Deed"]),
        ("Players cannot use abilities or set cards aside.", ["Set cards aside", "Use Mood"]),
        ("Players cannot share Resources.", ["Deploy Deed"]),
        ("Players cannot share Projects.", ["Send Orchard"]),
        ("The first player cannot share cards.", ["Send Orchard", "Deploy Deed"]),
        ("The player with the most Projects cannot share cards.", ["Send Orchard", "Deploy Deed"]),
    ],
)
def test_dearer_and_forbidden_moves(text, barred):
    table = Table()
    table.holds(ANA, project(), action("Draw 1 card.", cost="1 Ideas"))
    table.has(ANA, attitude("Once a cycle: draw 1 card."))
    table.has(BEN, IDEAS, project("Orchard"))
    before = table.labels(ANA)
    table.faces(enclosure("Wall", text=text))
    assert [label for label in before if label not in table.labels(ANA)] == barred


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("You may send 2 more Projects each turn.", 4),
        ("You may send 5 fewer Projects each turn.", 1),
        ("This cycle, you may send 5 fewer Projects each turn.", 0),
    ],
)
def test_only_a_passing_penalty_can_stop_all_campaigning(text, limit):
    table = Table(phase=2)
    table.acts(text)
    assert [table.state.campaign_limit(seat) for seat in (ANA, BEN)] == [limit, 2]


def test_recalling_and_discarding_projects():
    table = Table()
    table.campaigning(ANA, project("A"))
    table.campaigning(ANA, project("B"))
    table.has(ANA, project("C"))
    table.acts("Recall 1 Project, then discard 1 campaigning Project.", "Recall B")
    assert (table.under(), table.names(PROJECTS[ANA])) == ([], ["B", "C"])


def test_discarding_attitudes():
    table = Table(attitudes="keep_all")
    table.has(ANA, attitude(name="X"), attitude(name="Y"), attitude(name="Z"))
    table.has(ANA, attitude("Once a cycle: discard this Attitude."))
    table.play(ANA, "Use Mood")
    table.acts("Discard 1 Attitude.", "Discard Y")
    assert table.names(ATTITUDES[ANA]) == ["X", "Z"]
    table.acts("Discard your Attitude.")
    assert table.names(ATTITUDES[ANA]) == []


def test_an_ability_can_answer_a_crisis():
    table = Table()
    table.has(BEN, attitude("Once a cycle, in answer to a Crisis, pay 1 Means: cancel the Crisis."), MEANS)
    assert not table.can(BEN, "Use Mood")
    table.forces(crisis("This cycle, Projects cost 1 more Means."), lull())
    table.end_turns()
    table.all_pass()
    table.play(BEN, "Use Mood")
    assert (table.names(CRISES), table.names(SPENT_FORCES), table.ready(BEN)) == ([], ["Shock"], [])


def test_a_suppressed_enclosure_has_no_effect_for_the_cycle_and_still_counts():
    table = Table(arena=[enclosure(text="Projects get -1 People.")] + [enclosure("Wall")] * 4)
    table.has(ANA, project())
    table.acts("This cycle, an Enclosure has no effect.", "Choose Fence")
    assert table.influence("Garden") == [0, 0, 1, 0]
    table.end_cycle()
    assert table.influence("Garden") == [0, 0, 0, 0]
    table.acts("Each Enclosure has no effect.")
    table.suffer(enclosure("Sixth"))
    assert table.state.ending == "enclosed"


def test_a_change_to_the_next_wave_is_used_up_by_it():
    table = Table()
    table.forces(crisis("The next wave has 1 more card."), *[lull()] * 9)
    left = []
    for _ in range(3):
        table.end_cycle()
        left.append(table.state.count(FORCES))
    assert left == [9, 7, 6]


def test_the_team_looks_at_what_is_coming():
    table = Table()
    table.forces(enclosure("First"), enclosure("Second"), enclosure("Third"))
    table.acts("Look at the top 2 Oppressive Forces cards.")
    view = json.dumps(table.state.view(CY))
    assert ("First" in view, "Second" in view, "Third" in view) == (True, True, False)
    assert table.names(FORCES) == ["Third", "Second", "First"]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("At the start of your turn: draw 1 card.", 2),
        ("At the start of each turn: draw 1 card.", 6),
        ("This cycle, at the start of each turn: draw 1 card.", 2),
    ],
)
def test_triggers_at_the_start_of_a_turn(text, drawn):
    table = Table()
    table.holds(BEN, *[junk()] * 4)
    table.acts(text, seat=BEN)
    table.end_cycle()
    table.end_cycle()
    assert table.hand_sizes()[BEN] == 4 + drawn


def test_triggers_on_a_neutralization():
    parting = "When this Enclosure is neutralized: the first player draws 1 card."
    helped = "When this Project helps neutralize an Enclosure: draw 2 cards."
    table = Table(arena=[enclosure(influence="2 People", text=parting), enclosure("Wall", text=parting)])
    table.campaigning(BEN, project("Helper", text=helped))
    table.has(BEN, project("Idler", text=helped))
    table.has(CY, attitude("When an Enclosure is neutralized: draw 3 cards."))
    table.has(ANA, project())
    table.play(ANA, "Send Garden", "against Fence")
    assert table.hand_sizes() == [2, 3, 4]
