from tests.server.test_shortcuts import table_answers
from tests.sleeper_archive.table import Table, event, figure


def acting():
    table = Table()
    table.ann.has(figure("Runner"), figure("Walker"))
    table.ann.holds(event("Draw a card."))
    table.bo.has(figure("Watcher"))
    table.ann.gets_a_go()
    return table


def test_passing_for_the_turn_outlasts_a_move_but_not_a_card():
    table = acting()
    since = table.state.copy()
    table.play(0, "Move Runner")
    assert table_answers(table.state, 1, "pass-turn", since=since) == "Pass"
    assert table_answers(table.state, 1, "pass-quiet") is None
    table.play(1, "Pass")
    table.play(0, "Play Event")
    assert table_answers(table.state, 1, "pass-turn", since=since) is None


def test_a_quiet_turn_is_passed_only_if_it_is_the_rivals():
    table = acting()
    assert table_answers(table.state, 0, "pass-quiet") is None
    table.play(0, "Pass")
    assert (table_answers(table.state, 1), table_answers(table.state, 1, "pass-quiet")) == (None, "Pass")
