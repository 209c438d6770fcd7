"""Making a whole game in a browser. It is kept as a card set with rules, so the studio's requests serve it too."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field

from cardwright.server.storage.card_sets import WORKBOOK
from cardwright.server.studio import workbooks
from cardwright.server.studio.service import Asker
from cardwright.server.tokens import new_id
from cardwright.server.web import prose
from cardwright.server.web.limits import address_of
from cardwright.server.web.routes.access import REFUSALS, Body, Server
from cardwright.server.web.routes.pages import templates
from cardwright.server.web.routes.studio import (
    CREATING_JOB,
    JOB,
    VERSION,
    FileName,
    Found,
    TheSet,
    TheStudio,
    uploaded,
)
from cardwright.server.web.waiting import body_in_a_file

router = APIRouter(responses=REFUSALS)


class Beginning(Body):
    example: str | None = Field(None, max_length=100, description="A game of the library. Default: one card, no rules.")


def _check_has_rules(found: Found) -> None:
    if found.game != WORKBOOK:
        raise HTTPException(404, "That is a set of cards for another game, and has no rules of its own.")


@router.post("/api/workbooks", dependencies=CREATING_JOB)
async def begin(request: Request, studio: TheStudio, body: Beginning) -> dict[str, Any]:
    """Begin a game of your own."""
    first = await studio.run(Asker(address_of(request.scope), 0), workbooks.first_draft, body.example)
    summary, draft = f"From {body.example}" if body.example else "The beginning", await studio.blobs.add(first)
    return {"set": (set_id := new_id()), "version": studio.sets.add_version(set_id, WORKBOOK, summary, draft)}


@router.post("/api/workbooks/uploads", dependencies=CREATING_JOB)
async def upload(request: Request, server: Server, studio: TheStudio, file: FileName = "game") -> dict[str, Any]:
    """Begin a game from a workbook, sent as the body. It may have problems, or no rules."""
    return await uploaded(server, Found(request, studio, new_id(), WORKBOOK), file)


@router.get(f"{VERSION}/cells", dependencies=JOB, response_model=workbooks.Cells)
async def cells(found: TheSet, number: int) -> Response:
    """A game's rules and cards, unchecked."""
    _check_has_rules(found)
    return Response(await found.run(workbooks.cells_of, number, quick=True), media_type="application/json")


@router.post(
    f"{VERSION}/cells",
    dependencies=CREATING_JOB,
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": workbooks.Cells.model_json_schema()}},
        }
    },
)
async def save(server: Server, found: TheSet, number: int) -> dict[str, Any]:
    """Replace the rules and cards of the latest version, which makes a new one. A repeat changes nothing."""
    _check_has_rules(found)
    async with body_in_a_file(found.request, server.rates.sheet_bytes) as path:
        summary, draft = await found.run(workbooks.save, number, path, quick=True)
    latest = found.studio.sets.latest(found.id)
    if draft.id != found.studio.sets.draft(found.id, latest).id:
        latest = await found.studio.add_after(found.id, found.game, number, summary, draft)
    return {"set": found.id, "version": latest}


@router.get("/make", include_in_schema=False)
async def beginning_page(request: Request, server: Server, _: TheStudio) -> Response:
    return templates.TemplateResponse(request, "make.html", {"library": await server.offered.library()})


@router.get("/make/manual", include_in_schema=False)
async def manual_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "manual.html", {"manual": prose.language_manual()})
