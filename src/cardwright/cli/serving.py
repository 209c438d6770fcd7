"""The serve command."""

from __future__ import annotations

import socket
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from cardwright.engine.errors import UserError
from cardwright.server.app import create_app
from cardwright.server.guards import MAX_BODY
from cardwright.server.hall import Hall
from cardwright.server.store import Store


def run_server(host: str, port: int, data: Path | None) -> None:
    ipv6 = ":" in host
    try:
        # Bound here, so that a busy port is a clear error and port 0 can be reported.
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ipv6 else socket.AF_INET)
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    folder = data or user_data_path("cardwright", appauthor=False)
    app = create_app(Hall(Store(folder)))
    print(f"Cardwright is at http://{f'[{host}]' if ipv6 else host}:{listener.getsockname()[1]}", flush=True)
    print(f"Tables are kept in {folder}. Ctrl-C stops the server.", flush=True)
    config = uvicorn.Config(
        app, log_level="warning", ws="websockets-sansio", ws_max_size=MAX_BODY, timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run([listener])
