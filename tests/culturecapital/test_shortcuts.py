from tests.culturecapital.table import ANA, BEN, Table, fact, project
from tests.server.test_shortcuts import table_answers


def applying(*cards):
    table = Table(2)
    for name in ("One", "Other"):
        table.runs(ANA, project(name), grants=0)
    table.holds(ANA, *cards)
    table.begin("grants")
    return table


def test_the_table_rolls_unasked_while_there_are_grants_enough():
    table = applying()
    table.lets_pass()
    assert table_answers(table.state, ANA) == "Roll for them all"
    table.state.pile = 1
    assert (table_answers(table.state, ANA), table_answers(table.state, ANA, "roll-all")) == (None, "Roll for them all")


def test_passing_for_the_round_lapses_with_it():
    table = applying("A Friend on the Jury")
    assert (table_answers(table.state, ANA), table_answers(table.state, ANA, "pass-round")) == (None, "Pass")
    earlier = table.state.copy()
    table.state.round += 1
    assert table_answers(table.state, ANA, "pass-round", since=earlier) is None


def test_staying_out_passes_only_in_others_contests():
    table = Table(2)
    table.runs(BEN, project())
    for seat in (ANA, BEN):
        table.holds(seat, fact(1))
    table.begin("competition")
    table.aims("", "A")
    table.lets_pass()
    assert (table_answers(table.state, ANA), table_answers(table.state, ANA, "stay-out")) == (None, "Pass")
    table.play(ANA, "Pass")
    assert table_answers(table.state, BEN, "stay-out") is None


def test_placing_finishes_only_with_nothing_to_place():
    table = Table(2)
    table.founds(ANA)
    table.founds(BEN)
    table.holds(BEN, project())
    table.begin("place")
    assert table_answers(table.state, ANA, "finish-placing") == "Done placing"
    table.play(ANA, "Done placing")
    assert table_answers(table.state, BEN, "finish-placing") is None
