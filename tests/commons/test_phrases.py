"""What each phrase of card text does."""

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


def deploy(table, text, *choices, seat=ANA):
    """The seat deploys a free Action with this text, keeping the rest of its hand."""
    table.adds(seat, action(text))
    table.play(seat, "Deploy Deed", *choices)


@pytest.mark.parametrize(
    ("who", "choice", "drawn"),
    [
        ("", (), [0, 2, 0]),
        ("You", (), [0, 2, 0]),
        ("Each player", (), [2, 2, 2]),
        ("A player", ("Choose yourself",), [0, 2, 0]),
        ("Each teammate", (), [2, 0, 2]),
        ("A teammate", ("Player 3",), [0, 0, 2]),
        ("The active player", (), [0, 0, 2]),
        ("The first player", (), [2, 0, 0]),
        ("The player with the most Resources", (), [2, 0, 0]),
        ("The player with the fewest Resources", (), [0, 0, 2]),
        ("The player with the most Projects", (), [0, 0, 2]),
        ("The player with the fewest Projects", ("Player 1",), [2, 0, 0]),
        ("The player with the most cards in hand", (), [0, 2, 0]),
        ("The player with the fewest cards", (), [2, 0, 0]),
    ],
)
def test_who(who, choice, drawn):
    table = Table()
    table.turn_of(CY)
    table.has(ANA, MEANS, MEANS)
    table.has(BEN, MEANS)
    table.has(CY, project())
    table.holds(ANA)
    table.holds(BEN, junk(), junk())
    deploy(table, f"{who} draws 2 cards.", *choice, seat=BEN)
    assert [now - was for now, was in zip(table.hand_sizes(), [0, 2, 1], strict=True)] == drawn


@pytest.mark.parametrize(
    ("whose", "choice", "people"),
    [
        ("", (), [2, 2, 2]),
        ("Your", (), [1, 2, 1]),
        ("Each player's", (), [2, 2, 2]),
        ("A player's", ("Player 1",), [2, 1, 1]),
        ("Your teammates'", (), [2, 1, 2]),
        ("A teammate's", ("Player 3",), [1, 1, 2]),
        ("The active player's", (), [1, 1, 2]),
        ("The first player's", (), [2, 1, 1]),
    ],
)
def test_whose(whose, choice, people):
    table = Table()
    table.turn_of(CY)
    deploy(table, f"{whose} Projects get +1 People this cycle.", *choice, seat=BEN)
    for seat, name in enumerate("ABC"):
        table.has(seat, project(name))
    assert [table.influence(name)[2] for name in "ABC"] == people


@pytest.mark.parametrize(
    ("which", "choice", "changed"),
    [
        ("This Project", (), "S"),
        ("A Project", ("Choose B",), "B"),
        ("A campaigning Project", (), "A"),
        ("All Projects", (), "ABS"),
        ("Your other Projects", (), "A"),
        ("Ideas Projects", (), "B"),
        ("Methods or People Projects", (), "AS"),
    ],
)
def test_which_projects(which, choice, changed):
    table = Table()
    table.campaigning(ANA, project("A"))
    table.has(BEN, project("B", "1 Ideas"))
    table.adds(ANA, project("S", text=f"{which} get +2 Means."))
    table.play(ANA, "Deploy S", *choice)
    assert "".join(name for name in "ABS" if table.influence(name)[0] == 2) == changed


def test_projects_campaigning_against_this_enclosure():
    table = Table(
        arena=[enclosure(text="Projects campaigning against this Enclosure get -1 People."), enclosure("Wall")]
    )
    table.campaigning(ANA, project("A"))
    table.campaigning(ANA, project("B"), "Wall")
    table.has(ANA, project("C"))
    assert [table.influence(name)[2] for name in "ABC"] == [0, 1, 1]


@pytest.mark.parametrize(
    ("which", "choice", "changed"),
    [
        ("This Enclosure", (), "C"),
        ("An Enclosure", ("Choose B",), "B"),
        ("The oldest Enclosure", (), "A"),
        ("The newest Enclosure", (), "C"),
        ("Each Enclosure", (), "ABC"),
        ("Other Enclosures", (), "AB"),
    ],
)
def test_which_enclosures(which, choice, changed):
    table = Table(arena=[enclosure("A"), enclosure("B")])
    table.suffer(enclosure("C", text=f"{which} needs 2 more Means."))
    table.play(ANA, *choice)
    assert "".join(name for name in "ABC" if table.influence(name)[0] == 2) == changed


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("there are 2 or more Enclosures", "there are 1 or fewer Enclosures"),
        ("there are 3 or fewer players", "there are 4 or more players"),
        ("it is phase 2", "it is phase 1"),
        ("it is phase 1 or later", "it is phase 3 or later"),
        ("you have 1 or more Resources", "you have 2 or more Resources"),
        ("this Project is not campaigning", "this Project is campaigning"),
    ],
)
def test_conditions(true, false):
    table = Table(arena=[enclosure()] * 2, phase=2)
    table.has(ANA, MEANS, project(text=f"If {true}, draw 1 card. If {false}, draw 2 cards."))
    assert table.hand_sizes()[ANA] == 2


def test_while_is_tested_all_along():
    table = Table()
    table.has(ANA, project(text="This Project gets +2 Ideas while this Project is campaigning."))
    assert table.influence("Garden") == [0, 0, 1, 0]
    table.play(ANA, "Send Garden")
    assert table.influence("Garden") == [0, 0, 1, 2]


def test_tasks_joined_by_then_keep_their_player():
    table = Table()
    table.holds(BEN, junk("Old"))
    deploy(table, "A teammate draws 2 cards, then discards 1 card.", "Player 2")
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
    deploy(table, "Give 1 card to a teammate.", "Give Secret", "Player 3", seat=BEN)
    assert (table.hand(BEN), table.hand(CY)) == (["Junk"], ["Junk", "Secret"])
    assert "Player 2 gave Secret to you." in table.story(CY)
    assert all("Secret" not in json.dumps([table.state.view(seat), table.state.log(seat)]) for seat in (ANA, None))


def test_a_forced_setting_aside_is_in_the_players_order_and_leaves_them_their_own():
    table = Table()
    table.holds(ANA, junk("A"), junk("B"), junk("C"))
    deploy(table, "Set 2 cards aside.", "Set aside C", "Set aside A")
    assert (table.names(ASIDE[ANA]), table.can(ANA, "Set cards aside")) == (["C", "A"], True)


def test_recovering_offers_each_resource_or_project_once():
    table = Table()
    table.holds(ANA, MEANS, MEANS, project(), action("Draw 1 card.", "Other"))
    table.holds(BEN, junk())
    deploy(table, "The first player discards all their cards. Take 1 Resource or Project from the discards.", seat=BEN)
    assert table.labels(BEN) == ["Take back Means", "Take back Garden"]
    table.play(BEN, "Take back Garden")
    assert table.hand(BEN) == ["Junk", "Garden"]


def test_renewing_and_exhausting_ask_only_when_the_resources_differ():
    table = Table()
    table.has(ANA, MEANS, resource("Means", "Well"), IDEAS, resource("Ideas or People", "Hall"))
    deploy(table, "Exhaust all your Ideas Resources, then exhaust 1 of your Resources.")
    assert table.ready(ANA) == ["Well"]
    deploy(table, "Renew 2 Resources.", "Renew Hall", "Renew Means")
    assert table.ready(ANA) == ["Means", "Well", "Hall"]
    deploy(table, "Renew all your People Resources.")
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
    deploy(table, "Discard 1 Ideas Resource, then take 1 Resource from the discards.", "Deploy Ideas")
    assert (table.names(RESOURCES[ANA]), table.ready(ANA)) == (["Means", "Ideas"], ["Ideas"])


def test_an_extra_resource_is_for_the_active_player_and_this_turn_only():
    table = Table()
    for seat in (ANA, BEN):
        table.holds(seat, MEANS, MEANS, MEANS)
    deploy(table, "Each player may deploy 1 more Resource this turn.", seat=BEN)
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
    deploy(table, text)
    assert [table.state.campaign_limit(seat) for seat in (ANA, BEN)] == [limit, 2]


def test_recalling_and_discarding_projects():
    table = Table()
    table.campaigning(ANA, project("A"))
    table.campaigning(ANA, project("B"))
    table.has(ANA, project("C"))
    deploy(table, "Recall 1 Project, then discard 1 campaigning Project.", "Recall B")
    assert (table.under(), table.names(PROJECTS[ANA])) == ([], ["B", "C"])


def test_discarding_attitudes():
    table = Table(attitudes="keep_all")
    table.has(ANA, attitude(name="X"), attitude(name="Y"), attitude(name="Z"))
    table.has(ANA, attitude("Once a cycle: discard this Attitude."))
    table.play(ANA, "Use Mood")
    deploy(table, "Discard 1 Attitude.", "Discard Y")
    assert table.names(ATTITUDES[ANA]) == ["X", "Z"]
    deploy(table, "Discard your Attitude.")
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
    deploy(table, "This cycle, an Enclosure has no effect.", "Choose Fence")
    assert table.influence("Garden") == [0, 0, 1, 0]
    table.end_cycle()
    assert table.influence("Garden") == [0, 0, 0, 0]
    deploy(table, "Each Enclosure has no effect.")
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
    deploy(table, "Look at the top 2 Oppressive Forces cards.")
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
    deploy(table, text, seat=BEN)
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
