"""How questions are worded: by their instruction, or by a Prompt row."""

import pytest

from cardwright.workbook.games import read
from tests.workbook.writing import PLAIN, do, game_of, problems_in, sheet_of

TABLE = f"""{PLAIN}
Players | 2 to 3
Setup | Deal 5 cards to each player.
End | If the Deck is empty, the most Points wins.
"""


def asked(rules, count, players=2):
    """The first questions of a game in which each is given its first answer."""
    table, found = game_of(TABLE + rules, players=players).start(0, 0), []
    for _ in range(count):
        seat = table.to_act[0]
        found.append(table.view(seat)["prompt"])
        table.play(seat, table.moves(seat)[0])
    return found


def test_prompts_word_a_rows_questions_in_order_and_pass_over_what_is_not_asked():
    rules = """Turn | Draw a card if you can. Name a suit. If you hold a card, discard 2 cards. Name a colour.
    Prompt | turn: which suit is lucky?
    Prompt | Turn: Throw two away"""
    assert asked(rules, 4) == [
        "Which suit is lucky?",
        "Throw two away.",
        "Throw two away (1 chosen).",
        "Name a colour.",
    ]


def test_a_steps_question_goes_by_the_steps_name():
    rules = """Turn | Shed if you can. You may draw a card.
    Step | Shed: discard a card.
    Prompt | Turn: Another?
    Prompt | Shed: Get rid of one."""
    assert asked(rules, 2) == ["Get rid of one.", "Another?"]


def test_a_choice_lists_its_actions_by_their_prompts_or_else_their_names():
    rules = """Turn | Take an Action.
    Action | Play: play a card to the Pile.
    Action | Shed: discard a card.
    Action | Tease: reveal a card from your Hand.
    Prompt | Tease: Show off a card!"""
    assert asked(rules, 1) == [
        "Choose: Play a card from your Hand, Shed (pick a card from your Hand), or Show off a card."
    ]


def test_prompts_go_by_the_order_written_though_the_player_is_asked_for_first():
    rules = "Turn | Give a card to another player.\nPrompt | Turn: What?\nPrompt | Turn: To whom?"
    sheet = sheet_of(TABLE + rules)
    *_, what, whom = read(sheet).understood.values()
    assert (what.startswith("Turn: What? (for “give a card"), whom) == (
        True,
        "Turn: To whom? (for “choose another player”)",
    )
    assert asked(rules, 2, players=3) == ["To whom?", "What?"]


def test_a_secret_choice_has_its_prompt():
    rules = "Round | At the same time, each player discards a card.\nPrompt | Round: Bid in secret."
    assert asked(rules, 2) == ["Bid in secret."] * 2


def test_braces_in_a_prompt_are_never_filled_in():
    assert asked("Turn | Discard a card.\nPrompt | Turn: Pay {0} <b>{}</b>!", 1) == ["Pay (0) <b>()</b>!"]


def test_a_prompt_changes_no_move():
    rules = TABLE + "Turn | Draw a card. Name a colour."
    plain, worded = (game_of(each).start(0, 0) for each in (rules, rules + "\nPrompt | Turn: Red or black?"))
    for table in (plain, worded):
        do(table, "red", "black")
    assert plain.deeds() == worded.deeds()


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["Shedd: Go on."], "No Step or Action is called “Shedd”. Begin with the name of a row that asks: Shed."),
        (["Turn: Go on."], "“Turn” asks nothing itself."),
        (["Shed: One.", "Shed: Two."], "Every question of “Shed” has a Prompt already."),
        (["Shed:"], "from 1 to 120 letters"),
        (["Shed: " + "la" * 61], "from 1 to 120 letters"),
        (["Go on."], "a name and a colon"),
    ],
)
def test_a_faulty_prompt_is_reported_at_its_row(rows, words):
    rules = "\n".join(
        ["Turn | Draw a card. Shed.", "Step | Shed: discard a card.", *(f"Prompt | {row}" for row in rows)]
    )
    ((row, problem),) = problems_in(TABLE + rules)
    assert row == rows[-1]
    assert words in problem


def test_a_faulty_row_is_not_blamed_on_its_prompt():
    ((row, _),) = problems_in(TABLE + "Turn | Defenestrate a card.\nPrompt | Turn: Go on.")
    assert row == "Defenestrate a card."
