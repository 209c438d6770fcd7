"""What the server answers: the HTTP interface, the WebSocket and the pages."""

from cardwright.server.web.routes import (
    claims,
    decks,
    health,
    lab,
    lobbies,
    pages,
    pictures,
    private_links,
    replays,
    seats,
    sockets,
    studio,
    tables,
    workbooks,
)

_MODULES = (
    *(tables, seats, claims, sockets, replays, lobbies, decks, private_links),
    *(studio, lab, workbooks, pictures, health, pages),
)
ROUTERS = [each.router for each in _MODULES]
