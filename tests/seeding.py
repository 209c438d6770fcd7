"""Puts a seeded game into a server's store. The server itself only ever deals from secret seeds."""

import json

from cardwright.server.seats import BOT_NAMES, HUMAN, Seat, hashed
from cardwright.server.store import Store


def token(seat):
    return f"token-{seat}"


def store_table(folder, table_id, state, players):
    """`players` has "human" or a bot's name for each seat. A person's token is `token(seat)`."""
    seats = [
        Seat(HUMAN, f"Player {seat + 1}", hashed(token(seat))) if player == HUMAN else Seat(player, BOT_NAMES[seat])
        for seat, player in enumerate(players)
    ]
    record = json.loads(state.record())
    store = Store(folder)
    store.create(table_id, state.game.name, json.dumps(record | {"history": []}), seats)
    store.save(table_id, seats, 0, [(entry, False) for entry in record["history"]])
    store.close()
