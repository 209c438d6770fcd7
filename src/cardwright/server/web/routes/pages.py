"""The pages, and each game's own stylesheet and icons."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt
from pydantic import Field

from cardwright.engine.rules import Rules
from cardwright.library import game_names, optional_file, package_file, rules_of
from cardwright.server.tables.bot_pool import LEVELS
from cardwright.server.web.addresses import qr_picture
from cardwright.server.web.limits import address_of
from cardwright.server.web.routes.access import Body, Server, TheTable, find_table

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(Path(__file__).parents[1] / "templates")

_GAME_FILES = {"board.css": "text/css", "icons.svg": "image/svg+xml"}
_RULE_ID = re.compile(r"<li>(<p>)?<strong>([A-Z]-E?\d+)</strong>")
_TIP = re.compile(r"(?ms)^## ([^\n]*?)(?:`([^`\n]*)`)? *$(.*?)(?=^## |\Z)")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Link(Body):
    text: str = Field(max_length=300)


def rules_named(name: str) -> Rules:
    if name not in game_names():
        raise HTTPException(404, "There is no such game on this server.")
    return rules_of(name)


@router.get("/")
async def home(request: Request, server: Server) -> Response:
    page = {
        "games": map(rules_of, game_names()),
        "levels": LEVELS,
        "studio": server.studio,
        "files": server.tables.card_source.files,
    }
    return templates.TemplateResponse(request, "home.html", page)


@router.get("/tables/{table_id}")
async def table_page(request: Request, server: Server, table_id: str) -> Response:
    page = {"table_id": table_id, "room_url": server.room_url}
    if lobby := server.lobbies.find(table_id):
        rules = rules_of(lobby.game)
        presets = [(preset, rules.settle_options(preset.options)) for preset in rules.presets]
        return templates.TemplateResponse(
            request, "lobby.html", page | {"rules": rules, "presets": presets, "levels": LEVELS}
        )
    rules = (await find_table(request, table_id)).state.game.rules
    return templates.TemplateResponse(request, "table.html", page | {"rules": rules, "tips": _tips(rules)})


@cache
def _tips(rules: Rules) -> list[dict[str, str]]:
    """One for each heading of the guide, which may end with the selector of what it points at, in backticks."""
    return [
        {"title": title.strip(), "at": selector, "words": _MARKDOWN.render(words)}
        for title, selector, words in _TIP.findall(optional_file(rules, "guide.md"))
    ]


@router.get("/tables/{table_id}/replay")
async def replay_page(request: Request, table: TheTable) -> Response:
    if table.playing:
        return RedirectResponse(f"/tables/{table.id}")
    page = {"rules": table.state.game.rules, "table_id": table.id, "names": table.names}
    return templates.TemplateResponse(request, "replay.html", page)


@router.get("/games/{name}/rules")
async def manual(request: Request, name: str) -> Response:
    rules = rules_named(name)
    return templates.TemplateResponse(request, "manual.html", {"rules": rules, "manual": _manual(rules)})


@cache
def _manual(rules: Rules) -> str:
    html = _MARKDOWN.render(package_file(rules, "rules.md")).replace("<table>", '<table tabindex="0">')
    return _RULE_ID.sub(r'<li id="\2" class="rule">\1<strong>\2</strong>', html)


@router.get("/games/{name}/decks")
async def deck_builder(request: Request, server: Server, name: str) -> Response:
    rules = rules_named(name)
    if rules.deck_building is None:
        raise HTTPException(404, f"{rules.title} has no decks to build.")
    return templates.TemplateResponse(request, "decks.html", {"rules": rules, "room_url": server.room_url})


@router.get("/games/{name}/{file}")
async def game_file(name: str, file: str) -> Response:
    rules = rules_named(name)
    if file not in _GAME_FILES:
        raise HTTPException(404, "There is no such file.")
    return Response(optional_file(rules, file), media_type=_GAME_FILES[file])  # a game may do with the shared look


@router.post("/api/qr")
async def qr_code(request: Request, server: Server, link: Link) -> dict[str, str]:
    """A POST, since a link may hold a token, which must stay out of any proxy's log."""
    asker = (qr_picture, address_of(request.scope))
    return {"image": await server.tables.workers.jobs.run(qr_picture, link.text, seconds=5, owner=asker)}
