"""The pages, and each game's own stylesheet and icons."""

from __future__ import annotations

import re
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt

from cardwright.engine.rules import Rules
from cardwright.library import game_names, load, package_file, rules_of
from cardwright.server.api import TheTable
from cardwright.server.thinkers import LEVELS

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(Path(__file__).with_name("templates"))

_GAME_FILES = {"board.css": "text/css", "icons.svg": "image/svg+xml"}
_RULE_ID = re.compile(r"<li>(<p>)?<strong>([A-Z]-E?\d+)</strong>")


def _rules(name: str) -> Rules:
    if name not in game_names():
        raise HTTPException(404, "There is no such game on this server.")
    return rules_of(name)


@router.get("/")
async def home(request: Request) -> Response:
    games = []
    for name in game_names():
        game = load(name)
        rules = game.rules
        preset = next((preset for preset in rules.presets if preset.recommended), None)
        games.append(
            {
                "rules": rules,
                "preset": preset,
                "settings": rules.settle_options(preset.options if preset else None),
                "choices": rules.seat_choice.choices(game) if rules.seat_choice else {},
            }
        )
    return templates.TemplateResponse(request, "home.html", {"games": games, "levels": LEVELS})


@router.get("/tables/{table_id}")
async def table_page(request: Request, table: TheTable) -> Response:
    return templates.TemplateResponse(request, "table.html", {"rules": table.state.game.rules, "table_id": table.id})


@router.get("/games/{name}/rules")
async def manual(request: Request, name: str) -> Response:
    rules = _rules(name)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(package_file(rules, "rules.md"))
    anchored = _RULE_ID.sub(r'<li id="\2" class="rule">\1<strong>\2</strong>', html)
    return templates.TemplateResponse(request, "manual.html", {"rules": rules, "manual": anchored})


@router.get("/games/{name}/{file}")
async def game_file(name: str, file: str) -> Response:
    rules = _rules(name)
    if file not in _GAME_FILES:
        raise HTTPException(404, "There is no such file.")
    try:
        return Response(package_file(rules, file), media_type=_GAME_FILES[file])
    except FileNotFoundError:
        return Response(media_type=_GAME_FILES[file])  # a game may do with the shared look
