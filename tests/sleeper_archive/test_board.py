"""What the board tells a player that they would otherwise have to work out."""

import json

from cardwright.games.sleeper_archive.vocabulary import COUNCIL, DISTRICTS
from tests.sleeper_archive.table import Table, figure


def board(table):
    return json.dumps(table.state.view(0)["board"], ensure_ascii=False)


def test_a_declaration_of_control_is_judged_by_the_coming_contest():
    table = Table()
    for district in DISTRICTS:
        table.ann.has(figure(f"Guard of {district.key}", "1/0/0/0"), zone=district)
    table.ann.declares("Control")
    assert "As things stand, it will." in board(table)
    table.bo.has(figure("Bully", "3/0/0/0"), zone=COUNCIL)
    assert "As things stand, it will not." in board(table)
    assert "About to go to Player 2" in board(table)


def test_what_a_rival_does_to_my_figure_befalls_me_and_its_card_says_what_that_means():
    table = Table()
    table.ann.has(figure("Orator", "0/2/0/0"), zone=COUNCIL)
    table.bo.casts("Suppress an opposing Figure.")
    assert "became" in [event.message.kind for event in table.state.events() if event.befalls(0)]
    assert "Suppressed: It has no power" in board(table)
    assert "Influence is 0, not 2" in board(table)
