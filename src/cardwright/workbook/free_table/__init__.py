# Not compiled: it only explains.
"""The free table: any cards, moved by hand, with hands still secret.

`game.free_table(sheet)` is the whole game for a sheet with no rules. Its moves also serve any other table:

1. Describe the zones and counters in a `layout.Layout`.
2. Call `turn.declare(layout, verbs, messages)` on that game's `Verbs` and `Catalogue`.
3. Give its state a field `desk = Desk(layout)`, and push `turn.Turn(first)` once the cards are laid out.
4. Forward the state's `interjections`, `interject`, `unaided` and `marks_on`, as `game.FreeTable` does.
5. Take `board.draw`, `turn.explain` and `turn.ENDINGS` for its `Rules`.
"""
