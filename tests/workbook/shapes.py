"""Small games whose tables have shapes that the library's do not."""

from tests.workbook.by_hand import table_of

PARTNERS = """\
Section,Text
Players,4
Teams,2 teams
Deck,A standard deck
Place,"Deck: shared, face down"
Place,"Hand: each player, private, sorted by suit and rank"
Place,"Trick: each player, face up"
Place,"Won: each team, face up"
Number,Points: each team
Round,Shuffle all cards into the Deck. Deal 13 cards to each player. Repeat Play a trick until every Hand is empty.
Step,"Play a trick: in turn, each player plays a card to their Trick. Whoever played the highest card of the suit led \
puts every Trick in their Won, gains 1 Point, and goes first."
End,"After 1 round, the most Points wins."
"""
KNOCKOUT = """\
Section,Text
Players,4
Deck,A standard deck
Place,"Deck: shared, face down"
Place,"Hand: each player, private"
Place,"Reserve: each player, private"
Place,"Pile: shared, face up"
Setup,Deal 5 cards to each player. Each player puts the top card of the Deck in their Reserve.
Turn,"Play a card to the Pile. If it is a Spade, you are out of the game. Draw a card."
End,"The last player left wins."
End,"If the Deck is empty, the game is a draw."
"""
COLUMNS = """\
Section,Text
Players,1
Deck,A standard deck
Place,"Stock: shared, face down"
Place,"Tableau: shared, face up, 7 piles, laid out"
Place,"Foundation: shared, face up, stacked, one pile for each suit"
Setup,Deal 5 cards to each Tableau pile.
Turn,Move the top card of a Tableau pile to the Foundation.
End,"If the Tableau is empty, you win."
"""
SHAPES = {"partners": (PARTNERS, 4), "knockout": (KNOCKOUT, 4), "columns": (COLUMNS, 1)}


def shaped(name, seed=1):
    return table_of(*SHAPES[name], seed)
