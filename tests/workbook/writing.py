"""Small workbooks, written in a test."""

from cardwright.engine.designs import RuleRow, Sheet
from cardwright.engine.game import Game
from cardwright.workbook.checking import check_workbook
from cardwright.workbook.games import rules_in

PLAIN = """
Deck | A standard deck
Place | Deck: shared, face down
Place | Hand: each player, private
Place | Pile: shared, face up
Place | Discard: shared, face up
Number | Points: each player
"""


def sheet_of(rules, cards=""):
    """Rules are lines of `Section | Text`, from row 2. Cards are lines of cells with `|` between, under a header."""
    lines = [line.split("|", 1) for line in rules.strip().splitlines() if line.strip()]
    rows = tuple(RuleRow(section.strip(), text.strip(), line) for line, (section, text) in enumerate(lines, 2))
    header, *body = [tuple(map(str.strip, line.split("|"))) for line in (cards.strip() or "name").splitlines()]
    return Sheet(header, tuple(body), "mine.csv", rules=rows)


def game_of(rules, cards="", players=None):
    sheet = sheet_of(rules, cards)
    game = rules_in(sheet)
    return Game(game, game.cards.read(sheet), players)


def problems_in(rules, cards=""):
    """Each with the text of its row."""
    sheet = sheet_of(rules, cards)
    texts = {rule.line: rule.text for rule in sheet.rules}
    return [(texts.get(each.row), f"{each.what} {each.suggestion}") for each in check_workbook(sheet).problems]


def zone(table, key):
    return next(each for each in table.game.rules.zones.all if each.key == key)


def names(table, key):
    return [table.printed(card).name for card in table.cards_in(zone(table, key))]


def number(table, title, seat=0):
    return next(each for each in table.program.tallies if each.title == title).of(table, seat)


def offered(table, seat=None):
    seat = table.to_act[0] if seat is None else seat
    return sorted(table.describe(seat, move) for move in table.moves(seat))


def do(table, *labels, seat=None):
    for label in labels:
        mover = table.to_act[0] if seat is None else seat
        moves = {table.describe(mover, move): move for move in table.moves(mover)}
        assert label in moves, f"seat {mover} is offered {sorted(moves)}"
        table.play(mover, moves[label])
