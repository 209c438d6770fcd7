"""What the server answers: the HTTP interface, the WebSocket and the pages."""

from cardwright.server.web.routes import decks, lobbies, pages, pictures, replays, seats, sockets, studio, tables

ROUTERS = [each.router for each in (tables, seats, sockets, replays, lobbies, decks, studio, pictures, pages)]
