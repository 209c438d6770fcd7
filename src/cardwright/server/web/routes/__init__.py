"""What the server answers: the HTTP interface, the WebSocket and the pages."""

from cardwright.server.web.routes import (
    claims,
    decks,
    editing,
    health,
    imports,
    lab,
    lobbies,
    pages,
    pictures,
    printing,
    private_links,
    replays,
    seats,
    set_decks,
    sockets,
    studio,
    tables,
)

_MODULES = (
    *(tables, seats, claims, sockets, replays, lobbies, decks, private_links),
    *(studio, imports, editing, printing, set_decks, lab, pictures, health, pages),
)
ROUTERS = [each.router for each in _MODULES]
