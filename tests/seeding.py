"""Puts a seeded game into a server's store. The server itself only ever deals from secret seeds."""

from cardwright.server.storage.store import Store
from cardwright.server.storage.tables import TableSummary, Terms
from cardwright.server.tables.seats import BOT_NAMES, HUMAN, Seat
from cardwright.server.tokens import hashed


def token(seat):
    return f"token-{seat}"


def store_table(folder, table_id, state, players, **terms):
    """`players` has "human" or a bot's name for each seat. A person's token is `token(seat)`."""
    seats = [
        Seat(HUMAN, f"Player {seat + 1}", hashed(token(seat))) if player == HUMAN else Seat(player, BOT_NAMES[seat])
        for seat, player in enumerate(players)
    ]
    store = Store(folder)
    heading = TableSummary(state.game.name, seats, "over" if state.over else "playing", Terms(**terms))
    store.tables.create(table_id, heading, state.record())
    store.close()
