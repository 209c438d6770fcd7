"""The serve command."""

from __future__ import annotations

import gc
import socket
import sys
from pathlib import Path

import segno
import uvicorn
from platformdirs import user_data_path

from cardwright.cli.arguments import pairs
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.library import game_names, load, rules_of, starter_cards
from cardwright.server.lobbies.stakes import StakePolicy
from cardwright.server.storage.store import Store
from cardwright.server.tables.registry import Tables
from cardwright.server.web.addresses import room_hosts, url
from cardwright.server.web.app import create_app
from cardwright.server.web.routes.sockets import LONGEST_MESSAGE


def stake_policy(stake: str, barred: list[str]) -> StakePolicy:
    if stake in ("on", "off") and not barred:
        return StakePolicy(stake == "on")
    staked = {rules: rules.deck_building for rules in map(rules_of, game_names()) if rules.deck_building}
    rarities = list(dict.fromkeys(rarity for building in staked.values() for rarity in building.rarities))
    if stake not in ("on", "off", *rarities):
        raise UserError(f"--stake cannot be {stake!r}. It can be {listed(['on', 'off', *rarities], 'or')}.")
    known = {design.id for rules in staked for design in starter_cards(rules).designs}
    if unknown := [design for design in barred if design not in known]:
        raise UserError(f"--no-stake-on: no card that can be staked has the id {unknown[0]!r}.")
    return StakePolicy(stake != "off", stake if stake in rarities else None, frozenset(barred))


def card_files(settings: list[str] | None, by_hand: bool) -> dict[str, Path]:
    files = {game: Path(file).expanduser().absolute() for game, file in pairs("--cards", settings).items()}
    for game, file in files.items():
        load(game, cards=file, by_hand=by_hand)
    return files


def run_server(
    host: str, port: int, data: Path | None, stakes: StakePolicy, files: dict[str, Path], designing: bool, by_hand: bool
) -> None:
    try:
        # Bound here, so that a busy port is a clear error and port 0 can be reported.
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = listener.getsockname()[:2]
    room = [url(each, port) for each in room_hosts(bound)]
    folder = data or user_data_path("cardwright", appauthor=False)
    app = create_app(
        Tables(Store(folder), card_files=files, by_hand=by_hand), stakes, room[0] if room else None, designing
    )
    print(f"Cardwright is at {url({'0.0.0.0': '127.0.0.1', '::': '::1'}.get(bound, host), port)}")
    if room:
        print(f"Other devices on this network can join at {listed(room, 'or')}")
        if sys.stdout.isatty():
            segno.make_qr(room[0]).terminal(compact=True)
    else:
        print("Only this computer can reach it. To play with others in the room, add --host 0.0.0.0.")
    print(f"Tables are kept in {folder}. Ctrl-C stops the server.", flush=True)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=LONGEST_MESSAGE,
        timeout_graceful_shutdown=2,
        timeout_keep_alive=75,
        ws_per_message_deflate=False,
    )
    # A full collection looks through every table's log and holds them all up, so it is made rare.
    gc.freeze()
    gc.set_threshold(1000, 3, 2000)
    uvicorn.Server(config).run([listener])
