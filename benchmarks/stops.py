"""How often a table stops one person in a whole game, with the most seats and `greedy` choosing every move.

python benchmarks/stops.py [--games 20] [--only GAME].. [--prompts]

Taking each shortcut when it is offered also passes up moves worth making. The last column takes one only when it gives
the move that `greedy` chose. Different answers lead to different games, so small differences are noise.
"""

import argparse
from collections import Counter

import cardwright
from cardwright.engine.game import Game
from cardwright.server.tables import shortcuts
from cardwright.server.tables.seats import HUMAN, Seat, automatic_move

PERSON = 0
WAYS = ("No shortcut", "The defaults", "Each when offered", "Each when it agrees")


def stops(game: Game, seed: int, way: str) -> Counter[str]:
    """By kind of prompt. Taking a shortcut answers its question, which still counts as a stop."""
    state, greedy, seat = game.start(seed), cardwright.bot("greedy", seed), Seat(HUMAN, "Ann")
    if way == "No shortcut":
        for shortcut in shortcuts.of_game(state):
            seat = shortcuts.switched(state, seat, shortcut, False, 0)
    found: Counter[str] = Counter()
    while not state.over:
        mover = state.to_act[0]
        move = automatic_move(state, PERSON, seat) if mover == PERSON else None
        if mover == PERSON and move is None:
            found[type(state.voice_for(PERSON)).__name__] += 1
            move = greedy.choose(state, PERSON)
            for shortcut in shortcuts.offered(state, PERSON):
                answer = shortcuts.move_by(state, PERSON, shortcut)
                if way == "Each when offered" or (way == "Each when it agrees" and answer == move):
                    seat, move = shortcuts.switched(state, seat, shortcut, True, len(state.deeds())), answer
        state.play(mover, greedy.choose(state, mover) if move is None else move)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--only", action="append", choices=cardwright.game_names())
    parser.add_argument("--prompts", action="store_true", help="add a row for each kind of prompt")
    args = parser.parse_args()
    print(f"| Game | Seats | {' | '.join(WAYS)} |\n{'|---' * (2 + len(WAYS))}|")
    for name in args.only or cardwright.game_names():
        usual = cardwright.load(name)
        game = cardwright.load(name, usual.rules.player_counts(usual.options)[-1])
        totals = [sum((stops(game, seed, way) for seed in range(args.games)), Counter[str]()) for way in WAYS]
        means = " | ".join(f"{total.total() / args.games:.1f}" for total in totals)
        print(f"| {game.rules.title} | {game.players} | {means} |", flush=True)
        for kind, _ in totals[0].most_common() if args.prompts else []:
            print(f"| - {kind} | | {' | '.join(f'{total[kind] / args.games:.1f}' for total in totals)} |")


if __name__ == "__main__":
    main()
