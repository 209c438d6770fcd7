import pytest

from cardwright.games.sleeper_archive.vocabulary import COUNCIL, DISTRICTS, LOWER_CITY
from cardwright.testing.scenes import rule
from tests.sleeper_archive.table import Table, figure, record


def occupy(player):
    for district in DISTRICTS:
        player.has(figure(power="0/0/2/0"), zone=district)


def can_declare(table):
    table.reach_end_phase()
    return [label for label in table.ann.labels if label.startswith("Declare")]


@rule("S-58", "S-62")
def test_a_declaration_wins_after_the_opponents_whole_turn():
    table = Table()
    occupy(table.ann)
    table.ann.declares("Control")
    assert (table.state.over, table.state.turn) == (False, 2)
    table.next_turn()
    assert (table.winner, table.state.ending, table.state.turn) == (table.ann, "control", 3)


@rule("S-62", "S-63")
def test_meeting_a_path_wins_nothing_and_only_the_active_player_declares():
    table = Table()
    occupy(table.bo)
    table.next_turn()
    assert "decide whether to declare" not in table.state.view(0)["prompt"]
    table.reach_end_phase()
    assert table.bo.labels == ["Declare Control", "Do not declare"]
    table.next_turn(4)
    assert not table.state.over


@rule("S-59", "S-E6")
@pytest.mark.parametrize(
    ("power", "met"), [("6/2/0/0", False), ("4/3/0/0", False), ("5/3/0/0", True), ("3/5/0/0", True)]
)
def test_legitimacy(power, met):
    table = Table()
    table.ann.has(figure(power=power), zone=COUNCIL)
    assert can_declare(table) == ["Declare Legitimacy"] * met


@rule("S-54", "S-E6")
def test_a_discredited_leader_breaks_legitimacy():
    table = Table()
    table.ann.has("First Trustee Vane", figure(power="3/2/0/0"), zone=COUNCIL)
    table.bo.casts("Discredit an opposing Figure.", "Vane")
    assert (table.state.total(0, 0), table.state.total(0, 1), can_declare(table)) == (4, 2, [])


@rule("S-60", "S-61")
@pytest.mark.parametrize(
    ("records", "scholar", "met"), [([4, 4], 0, False), ([2, 2, 3], 0, False), ([2, 2, 3], 1, True)]
)
def test_the_archive_counts_knowledge_anywhere(records, scholar, met):
    table = Table()
    table.ann.has(*(record(knowledge=knowledge) for knowledge in records))
    table.ann.has(figure(power=f"0/0/0/{scholar}"), zone=COUNCIL)
    table.bo.has(figure(power="3/0/0/0"), zone=COUNCIL)
    table.next_turn(2)
    assert can_declare(table) == ["Declare Archive"] * met


@rule("S-20", "S-64", "S-E7")
@pytest.mark.parametrize("restored", [False, True])
def test_the_check_comes_before_suppression_ends(restored):
    table = Table()
    ann, bo = table.seats
    ann.has(figure(power="5/1/0/0"), figure("Orator", "0/2/0/0"), zone=COUNCIL)
    ann.holds("Full Reinstatement")
    ann.declares("Legitimacy")
    bo.casts("Suppress an opposing Figure.", "Orator")
    if restored:
        ann.acts("Play Full Reinstatement", "Orator")
    table.next_turn()
    assert table.winner is (ann if restored else None)
    if not restored:
        assert (ann.declaration, can_declare(table)) == (
            [],
            [
                "Declare Legitimacy",
            ],
        )


@rule("S-70", "S-71", "S-E8")
def test_censorship_in_your_own_turn_covers_their_check_and_their_end():
    table = Table()
    ann, bo = table.seats
    ann.has(record("Page"), record(), record(), record())
    ann.declares("Archive")
    bo.holds("Censorship Order")
    bo.acts("Play Censorship Order", "Page")
    table.next_turn()
    assert (table.state.over, table.statuses("Page")) == (False, {"Disputed"})
    assert (can_declare(table), table.state.turn, table.statuses("Page")) == ([], 4, set())


@rule("S-71")
def test_censorship_in_their_turn_covers_that_end_only():
    table = Table()
    table.ann.has(record("Page"), record(), record(), record())
    table.bo.holds("Censorship Order")
    table.bo.acts("Play Censorship Order", "Page")
    assert (can_declare(table), table.state.turn, table.statuses("Page")) == ([], 2, set())


@rule("S-64", "S-65", "S-E9")
@pytest.mark.parametrize("blocked", [False, True])
def test_two_declarations(blocked):
    table = Table()
    ann, bo = table.seats
    occupy(ann)
    ann.declares("Control")
    bo.has(*[record()] * 4)
    if blocked:
        bo.has(figure(power="0/0/2/0"), zone=LOWER_CITY)
        ann.has(figure(power="4/4/0/0"), zone=COUNCIL)
    bo.declares("Archive")
    table.next_turn()
    assert (table.winner, table.state.turn) == ((bo, 4) if blocked else (ann, 3))


@rule("S-63")
@pytest.mark.parametrize(("option", "move", "ending"), [("one", "Control", None), ("all", "every path", "archive")])
def test_a_declaration_covers_one_path_or_all_those_met(option, move, ending):
    table = Table(declare=option)
    occupy(table.ann)
    table.ann.has(*[record()] * 4)
    table.ann.declares(move)
    assert "Player 1 declared victory by Control" in table.story(1)
    table.bo.has(figure(power="3/0/0/0"), zone=COUNCIL)
    table.next_turn()
    assert table.state.ending == ending


@rule("S-66")
def test_conceding_out_of_turn():
    table = Table()
    table.state.concede(table.bo.seat)
    assert (table.winner, table.state.ending) == (table.ann, "concession")


@rule("S-67")
def test_the_turn_limit_draws_the_game():
    table = Table()
    table.next_turn(99)
    assert (table.state.turn, table.state.ending, table.state.drawn) == (61, "turn-limit", True)


@rule("S-67")
@pytest.mark.parametrize("broken", [False, True])
def test_a_declaration_on_turn_sixty_is_still_checked_and_is_the_last(broken):
    table = Table()
    ann, bo = table.seats
    table.next_turn()
    table.state.turn = 60
    bo.has(figure(power="4/4/0/0"), zone=COUNCIL)
    bo.declares("Legitimacy")
    ann.has(*[record()] * 4)
    if broken:
        ann.casts("Discredit an opposing Figure.")
    assert can_declare(table) == []
    assert (table.state.turn, table.state.ending) == (62, "turn-limit" if broken else "legitimacy")
