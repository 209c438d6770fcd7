"""What differs between two card sets, workbooks or tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Game
from cardwright.lab.batch import Batch
from cardwright.lab.cells import cells_in_play
from cardwright.lab.wording import cell_change

_MOST_SPELT_OUT = 40


class Cell(NamedTuple):
    column: str
    old: str
    new: str


@dataclass(frozen=True)
class Edits:
    changed: dict[str, list[Cell]]  # by id
    names: dict[str, str]  # likewise
    added: list[str]
    removed: list[str]
    rules: list[str]  # the rows that only one side has, in words
    table: list[str]  # options and deck lists, in words

    def lines(self) -> list[str]:
        ids = list(self.changed)
        cards = [
            f"{self.names[card]}: {'; '.join(cell_change(*cell) for cell in self.changed[card])}."
            for card in ids[:_MOST_SPELT_OUT]
        ]
        rest = [self.names[card] for card in ids[_MOST_SPELT_OUT:]]
        kinds = {"Also changed": rest, "Added": self.added, "Removed": self.removed}
        return [*self.rules, *self.table, *cards, *(f"{kind}: {listed(each)}." for kind, each in kinds.items() if each)]


def edits_between(old: Batch, new: Batch) -> Edits:
    before, after = (
        {design.id: cells for design, cells in zip(game.cards.designs, cells_in_play(game), strict=True)}
        for game in (old.game, new.game)
    )
    changed = {
        card: [
            Cell(column, cells.get(column, ""), after[card].get(column, ""))
            for column in cells | after[card]
            if cells.get(column) != after[card].get(column)
        ]
        for card, cells in before.items()
        if card in after and cells != after[card]
    }
    names = {card: cells["name"] for card, cells in (before | after).items()}
    options = [
        f"Option {name}: {value} → {new.game.options[name]}."
        for name, value in old.game.options.items()
        if new.game.options.get(name, value) != value
    ]
    return Edits(
        changed,
        names,
        [names[card] for card in after if card not in before],
        [names[card] for card in before if card not in after],
        [*_rules_only_in(old.game, new.game, "Old"), *_rules_only_in(new.game, old.game, "New")],
        [*options, *_deck_edits(old, new, names)],
    )


def _rules_only_in(game: Game, other: Game, side: str) -> list[str]:
    shared = {rule[:2] for rule in other.cards.sheet.rules or ()}
    own = [rule for rule in game.cards.sheet.rules or () if rule[:2] not in shared]
    return [f"{side} row {rule.line}, {rule.section}: {rule.text}" for rule in own]


def _deck_edits(old: Batch, new: Batch, names: dict[str, str]) -> list[str]:
    building, lines = old.game.rules.deck_building, []
    for name in (name for name, deck in old.decks.items() if new.decks.get(name, deck) != deck):
        if building is None:
            lines.append(f"{name}: {old.decks[name]} → {new.decks[name]}.")
            continue
        lists = [building.listed(batch.game, 0, batch.decks[name]) for batch in (old, new)]
        before, after = ({deck["leader"]: 1} | deck["cards"] for deck in lists)
        counts = [(card, before.get(card, 0), after.get(card, 0)) for card in before | after]
        moves = [f"{names[card]} {was} → {now}" for card, was, now in counts if was != now]
        lines += [f"{name}: {'; '.join(moves)}."] * bool(moves)
    return lines
