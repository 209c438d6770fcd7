"""Sending Projects, and neutralizing Enclosures."""

import pytest

from cardwright.games.commons.families import FAMILIES
from cardwright.games.commons.vocabulary import (
    DISCARDS,
    ENCLOSURES,
    PROJECTS,
    SPENT_FORCES,
)
from cardwright.testing.scenes import rule
from tests.commons.table import (
    ANA,
    BEN,
    Table,
    action,
    crisis,
    enclosure,
    parts_of,
    project,
)


@rule("C-E4", "C-03", "C-36", "C-37", "C-38")
def test_every_family_must_be_matched():
    table = Table(arena=[enclosure(influence="3 People, 2 Methods, 1 Means, 3 Ideas"), enclosure("Wall")])
    table.campaigning(ANA, project("A", "2 People, 1 Ideas"))
    table.campaigning(BEN, project("B", "2 People, 2 Methods"))
    table.has(ANA, project("C", "1 Means, 1 Ideas"))
    table.has(BEN, project("D", "1 Ideas"))
    table.play(ANA, "Send C", "against Fence")
    assert table.under() == ["A", "B", "C"]
    counters = [part for part in parts_of(table.state.view(None)) if part.get("title") in FAMILIES]
    assert [part["value"] for part in counters if "/" in str(part["value"])] == ["1/1", "2/2", "4/3", "2/3", "0/9"]
    table.end_turn()
    table.play(BEN, "Send D", "against Fence")
    assert (table.names(SPENT_FORCES), table.names(ENCLOSURES)) == (["Fence"], ["Wall"])
    assert [table.names(PROJECTS[seat]) for seat in (ANA, BEN)] == [["A", "C"], ["B", "D"]]
    assert not any(map(table.state.is_campaigning, table.state.projects()))


@rule("C-37")
def test_the_test_follows_any_effect_oldest_first_and_needs_a_project():
    table = Table(arena=[enclosure(name, "2 People") for name in ("Old", "New", "Idle")])
    table.campaigning(ANA, project("A", "1 Means"), "New")
    table.campaigning(ANA, project("B", "1 Means"), "Old")
    table.holds(BEN, action("Each Enclosure needs 3 fewer People."))
    table.play(BEN, "Deploy Deed")
    assert (table.names(SPENT_FORCES), table.influence("Idle")) == (["Old", "New"], [0, 0, 0, 0])


@rule("C-32", "C-33")
def test_a_project_is_committed_until_its_enclosure_falls_and_then_campaigns_again_for_nothing():
    table = Table(arena=[enclosure(influence="2 People"), enclosure("Wall")], phase=3)
    table.has(ANA, project("A", cost="5 Means"), project("B"))
    table.play(ANA, "Send A", "against Fence")
    table.end_cycle()
    assert (table.under(), table.can(ANA, "Send A")) == (["A"], False)
    assert table.shown(ANA, "A")["why"]["rule"] == "C-33"
    table.play(ANA, "Send B", "against Fence", "Send A")
    assert table.under("Wall") == ["A"]


@rule("C-34")
@pytest.mark.parametrize(("players", "limits"), [(2, [2, 3, 4]), (3, [1, 2, 3]), (5, [1, 2, 3])])
def test_the_phase_limits_the_sendings(players, limits):
    for phase, limit in enumerate(limits, 1):
        table = Table(players, phase=phase)
        table.has(ANA, *[project()] * 5)
        while table.can(ANA, "Send Garden"):
            table.play(ANA, "Send Garden")
        assert len(table.under()) == limit


@rule("C-E5", "C-35")
def test_every_sending_counts_against_the_active_player_and_none_is_saved():
    table = Table(arena=[enclosure(influence="1 People"), enclosure("Wall")], phase=2)
    table.has(BEN, project(), project("A"), project("B"), project("C"), project("D"), project("E"))
    table.play(ANA, "Send Garden", "against Fence")
    table.play(BEN, "Allow")
    table.play(ANA, "Send Garden")
    table.play(BEN, "Allow")
    assert (table.under("Wall"), table.can(ANA, "Send")) == (["Garden"], False)
    table.end_turn()
    table.play(BEN, "Send A")
    assert table.can(BEN, "Send B")
    table.end_cycle()
    table.end_turn()
    table.play(BEN, "Send B", "Send C")
    assert not table.can(BEN, "Send")


@rule("C-39")
def test_a_campaigning_project_keeps_its_owner_and_effect_and_can_be_hit():
    table = Table()
    table.campaigning(BEN, project(influence="3 Ideas", text="You may send 1 more Project each turn."))
    assert [table.state.campaign_limit(seat) for seat in (ANA, BEN)] == [1, 2]
    assert table.state.gathered(table.find("Fence")) == [0, 0, 0, 3]
    table.suffer(crisis("Each player discards 1 Project."))
    assert (table.under(), table.names(DISCARDS), table.state.campaign_limit(BEN)) == ([], ["Garden"], 1)
    assert table.state.gathered(table.find("Fence")) == [0, 0, 0, 0]
