"""Whatever a row says, it is refused in words or it can be played, and it never breaks the program."""

from contextlib import suppress

import pytest

from cardwright.engine.errors import Runaway
from cardwright.engine.game import Game
from cardwright.testing.playing import random_move, stream
from cardwright.testing.secrecy import check_resampling
from cardwright.workbook.games import read, rules_in
from tests.language.random_cards import Writer
from tests.workbook.writing import sheet_of

TABLE = """
Players | 4
Teams | 2 teams
Value | Worth: a Spell is 2, any other card is its cost
Place | Deck: shared, face down, refilled from the Discard
Place | Hand: each player, private
Place | Discard: shared, face up
Place | Market: shared, face up
Place | Column: shared, face up, 2 piles
Place | Field: each player, face up, in play
Place | Grid: each player, face down, laid out
Number | Points: each player, starts at 2
Number | Pot: shared
Marker | Trump: a suit
Marker | Captain: a player
Term | Pair: 2 cards of the same rank
Term | Lead: your Points minus the Pot
Setup | Deal 3 cards each. Deal 2 cards to each Column. Deal 3 cards to the Market. Deal 2 cards to each Grid.
Setup | Deal 1 card to each Field. Set the Trump to Sun. The dealer becomes the Captain.
Action | Rest: add 1 to the Pot. Draw a card.
Action | Play: play a card.
Round | Each player takes a turn.
Turn | Take an Action.
End | After 3 rounds, the most Points wins.
"""
CARDS = "name|copies|type|suit|rank|cost|text\n" + "\n".join(
    f"{name}|6|{kind}|{suit}|{rank}|{rank % 3}|{{}}" if name == "Fox" else f"{name}|6|{kind}|{suit}|{rank}|{rank % 3}|"
    for rank, (name, kind, suit) in enumerate(
        [("Fox", "Unit", "Sun"), ("Owl", "Unit", "Moon"), ("Hex", "Spell", "Sun"), ("Rain", "Spell", "Moon")] * 2, 1
    )
)
ROWS = [
    ("Turn | {}", "deed"),
    ("Turn | {}", ""),
    ("Turn | Draw a card. {}", ""),
    ("Round | {}", ""),
    ("Round | Each player may {}", "deed"),
    ("Action | Try: {}", "deed"),
    ("Turn | If {}, gain 1 Point.", "test"),
    ("Turn | Gain Points equal to {}.", "value"),
    ("Turn | {} draws a card.", "who"),
    ("Turn | Discard {}.", "cards"),
    ("Rule | {}", "rule"),
    ("Rule | {}", ""),
    ("End | {}", ""),
    ("Term | Thing: {}", "cards"),
    ("", ""),
    ("", "deed"),
]


def random_sheet(seed):
    writer = Writer(read(sheet_of(TABLE, CARDS.replace("{}", ""))).language, seed)
    row, kind = writer.rng.choice(ROWS)
    words = " ".join(writer.checked(kind)) if kind else writer.text()
    return sheet_of(TABLE + row.format(words), CARDS.replace("{}", "" if row else words))


def played(sheet, seed):
    """False if it is refused."""
    workbook = read(sheet)
    if workbook.problems or workbook.cards.problems:
        return False
    rules, rng = rules_in(sheet), stream("random rules", seed)
    with suppress(Runaway):
        table = Game(rules, rules.cards.read(sheet)).start(seed)
        table.log(None)
        for number in range(30):
            if table.over:
                break
            seat, move = random_move(table, rng)
            table.describe(seat, move)
            if number % 10 == 3:
                check_resampling(table, seat, seed)
            table.play(seat, move)
    return True


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 1000), marks=pytest.mark.long)])
def test_a_random_row_is_refused_or_played(seeds):
    accepted = 0
    for seed in seeds:
        sheet = random_sheet(seed)
        try:
            accepted += played(sheet, seed)
        except Exception as error:
            error.add_note(f"Seed {seed}: {sheet.rules[-1].text} / {sheet.rows[0][-1]}")
            raise
    assert accepted > len(seeds) / 5
