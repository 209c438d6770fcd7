from tests.commons.table import ANA, BEN, MEANS, Table, action, crisis, project
from tests.server.test_shortcuts import table_answers


def test_passing_for_the_cycle_lapses_with_it():
    table = Table()
    table.holds(BEN, action("Draw a card."))
    since = table.state.copy()
    for answer in ("Pass", None):
        table.end_turns()
        assert table_answers(table.state, BEN) is None
        assert table_answers(table.state, BEN, "pass-cycle", since=since) == answer
        assert table_answers(table.state, BEN, "pass-always", since=since) == "Pass"
        table.pass_windows()


def test_no_shortcut_passes_up_the_answer_to_a_crisis():
    table = Table()
    table.holds(BEN, action("Cancel a Crisis."))
    table.forces(*[crisis("Each player discards a card.")] * 6)
    table.end_turns()
    table.all_pass()
    assert "about to strike" in table.prompt(BEN)
    assert table_answers(table.state, BEN, "pass-cycle", "pass-always") is None


def test_a_hold_alone_keeps_no_turn_open_and_the_refill_is_remembered():
    table = Table()
    table.play(ANA, "Set cards aside")
    assert table.can(ANA, "hold") and table_answers(table.state, ANA) == "End turn"
    table.play(ANA, "End turn")
    assert table_answers(table.state, ANA) is None
    assert table_answers(table.state, ANA, "refill-deck") == "Draw them all from the deck"
    assert table_answers(table.state, ANA, "refill-aside") == "Draw from the Set Aside pile"


def test_paying_as_suggested_and_taking_the_bonus():
    table = Table()
    table.has(ANA, MEANS)
    table.has(BEN, MEANS)
    table.holds(ANA, project(cost="1 Means"))
    table.play(ANA, "Deploy Garden")
    assert table_answers(table.state, ANA, "pay") == "Pay with your own"
    table.play(ANA, "Pay")
    assert table_answers(table.state, ANA, "bonus") == "Draw 4 from the deck"
