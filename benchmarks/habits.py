"""Counts of what makes a bot look foolish, in seeded two-player games. See docs/bots.md.

python benchmarks/habits.py [--bot greedy] [--games 400]
"""

import argparse
import csv
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cardwright
from cardwright.engine.moves import target_of
from cardwright.games.sleeper_archive.vocabulary import HAND, MOVE, PLAY
from cardwright.games.winter.vocabulary import BOUGHT, TURN_BEGAN

GOODS = re.compile(r"([0-9]+) (Scrap|Fuel|Weapons|Building Material)")


def turns(game: Any, name: str, seed: int) -> Iterator[tuple[Any, int, int]]:
    """Each position with its seat and the move that is about to be made, aimed at slots."""
    state, bot = game.start(seed), cardwright.bot(name, seed)
    while not state.over:
        seat = state.to_act[0]
        move = bot.choose(state, seat)
        yield state, seat, state.legal(seat)[state.moves(seat).index(move)]
        state.play(seat, move)


def figure_moves(name: str, games: int) -> tuple[float, float]:
    """One bot's Move actions in a game of Sleeper Archive, and the share that undo the Figure's last."""
    game, moves, back = cardwright.load("sleeper-archive"), 0, 0
    for seed in range(games):
        left, leaving = {}, None
        for state, seat, move in turns(game, name, seed):
            if leaving and not state.in_chain(seat):
                figure, zone = leaving
                back += left.get(figure) is state.zone_of(figure)
                left[figure], leaving = zone, None
            if MOVE.matches(move):
                moves, leaving = moves + 1, (target_of(move), state.zone_of(target_of(move)))
    return moves / games / 2, back / max(moves, 1)


def purchases(name: str, games: int) -> tuple[float, float]:
    """One bot's purchases in a game of Winter, and the share that it does not then pay with in the same turn."""
    game, bought, used = cardwright.load("winter"), 0, 0
    for seed in range(games):
        baskets = Counter()
        *_, (state, _, _) = turns(game, name, seed)
        for event in state.events():
            values = dict(zip(event.message.blanks, event.values, strict=True))
            for count, good in GOODS.findall(values.get("price", "")):
                paid = min(int(count), baskets[values["seat"], good])
                baskets[values["seat"], good] -= paid
                used += paid
            if event.message is BOUGHT:
                bought += 1
                baskets[values["seat"], GOODS.findall(values["goods"])[0][1]] += 1
            elif event.message is TURN_BEGAN:
                baskets.clear()
    return bought / games / 2, 1 - used / max(bought, 1)


def set_ups(name: str, games: int) -> tuple[int, int]:
    """With a free "Gain 2 Resources" in both decks of Sleeper Archive: the hands that held it, and its plays."""
    sheet = cardwright.load("sleeper-archive").cards.sheet
    rows = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    replaced = next(row for row in rows if row["faction"] == "neutral" and row["type"] == "System")
    replaced |= {"type": "Event", "cost": "0", "infrastructure": "", "text": "Gain 2 Resources."}
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "cards.csv")).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([sheet.columns, *[row.values() for row in rows]])
        game = cardwright.load("sleeper-archive", cards=path)
    held, plays = set(), 0
    for seed in range(games):
        for state, seat, move in turns(game, name, seed):
            if any(state.design(card).id == replaced["id"] for card in state.cards_in(HAND[seat])):
                held.add((seed, seat))
                plays += PLAY.matches(move) and state.design(target_of(move)).id == replaced["id"]
    return len(held), plays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--games", type=int, default=400)
    asked = parser.parse_args()
    print(
        "Sleeper Archive: {:.1f} Figure moves a game, {:.0%} of them back".format(*figure_moves(asked.bot, asked.games))
    )
    print("Winter: {:.1f} purchases a game, {:.1%} of them unused".format(*purchases(asked.bot, asked.games)))
    print("Gain 2 Resources: in {} hands, played {} times".format(*set_ups(asked.bot, asked.games)))


if __name__ == "__main__":
    main()
