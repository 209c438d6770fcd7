"""Designing cards in a browser. Whoever has a set's id may change it."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import PurePath
from typing import Annotated, Any, Literal, NamedTuple, TypeVar
from urllib.parse import quote

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import Field

from cardwright.cards.glossary import NOTATION, WAYS_OUT
from cardwright.cards.limits import MAX_ANY_CELL
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.library import game_names, rules_of
from cardwright.press.layout import PAPERS, SIZES, Format
from cardwright.server.storage.card_sets import WORKBOOK
from cardwright.server.studio import jobs, workbooks
from cardwright.server.studio.service import PRINTING_SECONDS, SECONDS, Asker, Studio
from cardwright.server.tokens import new_id
from cardwright.server.web.limits import address_of
from cardwright.server.web.routes.access import CREATES, REFUSALS, Body, Server, Services
from cardwright.server.web.routes.pages import rules_named, templates
from cardwright.server.web.waiting import body_in_a_file, unless_abandoned
from cardwright.workbook.sections import SECTIONS

T = TypeVar("T")

router = APIRouter(responses=REFUSALS)


class Edit(Body):
    place: int = Field(description="The card's place in the set, from 0. One past the last adds a card.")
    cells: dict[Annotated[str, Field(max_length=200)], Annotated[str, Field(max_length=MAX_ANY_CELL)]]


class Printing(Body):
    kind: Literal["pdf", "png"] = "pdf"
    options: dict[str, Any] = Field(default_factory=dict)
    size: str = "poker"
    paper: str = "a4"
    backs: str = "duplex"
    bleed: bool = False
    low_ink: bool = False


class Found(NamedTuple):
    request: Request
    studio: Studio
    id: str
    game: str

    async def run(
        self, job: Callable[..., T], number: int, *arguments: Any, seconds: float | None = None, quick: bool = False
    ) -> T:
        """A job on one of the set's versions. A `quick` one does not wait for its asker's slow ones."""
        draft, address = self.studio.sets.draft(self.id, number), address_of(self.request.scope)
        asker = self.studio.asker((job, address) if quick else address, draft)
        work = self.studio.run(asker, job, self.game, draft, *arguments, seconds=seconds)
        return await unless_abandoned(self.request, work)


async def find_studio(server: Server) -> Studio:
    if server.studio is None:
        raise HTTPException(404, "The host of this server has turned the card studio off.")
    return server.studio


TheStudio = Annotated[Studio, Depends(find_studio)]


async def find_set(request: Request, studio: TheStudio, set_id: str) -> Found:
    game = studio.sets.game_of(set_id)
    if game is None:
        raise HTTPException(404, "There is no such card set on this server.")
    return Found(request, studio, set_id, game)


async def count_job(request: Request, server: Server) -> None:
    server.rates.jobs.check(address_of(request.scope))


TheSet = Annotated[Found, Depends(find_set)]
FileName = Annotated[str, Query(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
JOB = [Depends(count_job)]
CREATING_JOB = JOB + CREATES
VERSION = "/api/card-sets/{set_id}/versions/{number}"


def _file(data: bytes, name: str, **headers: str) -> Response:
    headers["Content-Disposition"] = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(data, media_type="application/octet-stream", headers=headers)


def _installed(name: str) -> str:
    if name not in game_names():
        raise UserError(f"Card sets are for {listed(game_names(), 'or')}, not {name!r}. See /api/workbooks.")
    return name


def _check_only_cards(found: Found) -> None:
    if found.game == WORKBOOK:
        raise HTTPException(404, "That is a whole game, which is changed through its version's /cells.")


async def uploaded(server: Services, found: Found, file: str) -> dict[str, Any]:
    request, studio = found.request, found.studio
    async with body_in_a_file(request, server.rates.sheet_bytes) as path:
        asker = Asker(address_of(request.scope), path.stat().st_size)
        job = workbooks.read_upload if found.game == WORKBOOK else jobs.read_upload
        read = await unless_abandoned(request, studio.run(asker, job, found.game, file, path))
    draft, upload = [await studio.blobs.add(each) for each in read]
    return {
        "set": found.id,
        "version": studio.sets.add_version(found.id, found.game, f"Uploaded {file}", draft, upload),
    }


@router.post("/api/games/{name}/card-sets", dependencies=CREATING_JOB)
async def copy_the_starter_set(request: Request, studio: TheStudio, name: str) -> dict[str, Any]:
    """Begin a card set from the game's starter cards."""
    asker = Asker(address_of(request.scope), 0)
    draft = await studio.blobs.add(await studio.run(asker, jobs.starter_draft, _installed(name)))
    return {"set": (set_id := new_id()), "version": studio.sets.add_version(set_id, name, "The starter set", draft)}


@router.post("/api/games/{name}/card-sets/uploads", dependencies=CREATING_JOB)
async def upload_a_set(
    request: Request, server: Server, studio: TheStudio, name: str, file: FileName = "cards"
) -> dict[str, Any]:
    """Begin a card set from a sheet, sent as the body. It may have problems."""
    return await uploaded(server, Found(request, studio, new_id(), _installed(name)), file)


@router.post("/api/card-sets/{set_id}/uploads", dependencies=CREATING_JOB)
async def upload_a_version(server: Server, found: TheSet, file: FileName = "cards") -> dict[str, Any]:
    """Add a version from a sheet, sent as the body."""
    return await uploaded(server, found, file)


@router.get("/api/card-sets/{set_id}")
async def card_set(found: TheSet) -> dict[str, Any]:
    """A set's versions, and its reports with their progress."""
    versions = found.studio.sets.versions(found.id)
    return {"game": found.game, "versions": versions, "reports": found.studio.experiments.of(found.id)}


@router.get(VERSION, dependencies=JOB, response_model=dict[str, Any])
async def version(found: TheSet, number: int) -> Response:
    """Every card, with its cells, its face and its problems. For a whole game, what is said of each row."""
    job = workbooks.examine if found.game == WORKBOOK else jobs.examine
    return Response(await found.run(job, number), media_type="application/json")


@router.post(f"{VERSION}/edits", dependencies=CREATING_JOB)
async def edit(found: TheSet, number: int, body: Edit) -> dict[str, Any]:
    """Change a card of the latest version, which makes a new one."""
    _check_only_cards(found)
    found.studio.sets.draft(found.id, number)  # refuses a version that does not exist
    found.studio.check_latest(found.id, number)
    if change := await found.run(jobs.edit, number, body.place, body.cells):
        number = await found.studio.add_after(found.id, found.game, number, *change)
    return {"set": found.id, "version": number}


@router.post(f"{VERSION}/by-hand", dependencies=CREATING_JOB)
async def play_by_hand(found: TheSet, number: int) -> dict[str, Any]:
    """Leave to the players each card of the latest version whose text is refused. That makes a new version."""
    _check_only_cards(found)
    draft, names = await found.run(jobs.by_hand, number)
    found.studio.check_latest(found.id, number)
    if names:
        summary = f"{names[0][:60] if len(names) == 1 else f'{len(names):,} cards'} by hand"
        number = await found.studio.add_after(found.id, found.game, number, summary, draft)
    return {"set": found.id, "version": number, "by_hand": names}


@router.post(f"{VERSION}/restore", dependencies=CREATING_JOB)
async def restore(found: TheSet, number: int) -> dict[str, Any]:
    """Make an earlier version the latest again. Those in between are kept."""
    draft = found.studio.sets.draft(found.id, number)
    return {
        "set": found.id,
        "version": found.studio.sets.add_version(found.id, found.game, f"Back to version {number}", draft.id),
    }


@router.get(f"{VERSION}/file", dependencies=JOB)
async def download(found: TheSet, number: int, kind: Literal["xlsx", "csv", "upload"] = "xlsx") -> Response:
    """The version as a sheet, or the very file that was uploaded."""
    if kind == "upload":
        file = await found.run(jobs.uploaded_file, number, found.studio.sets.upload(found.id, number))
        return _file(file.data, file.source)
    file = await found.run(jobs.export, number, kind)
    return _file(file.data, f"{PurePath(file.source).stem}-v{number}.{kind}")


@router.post(f"{VERSION}/print", dependencies=JOB)
async def print_cards(found: TheSet, number: int, body: Printing) -> Response:
    """A PDF, or a zip of pictures. The header Cardwright-Warnings has a JSON list of warnings."""
    form = Format(body.size, body.paper, body.bleed, body.backs, low_ink=body.low_ink)
    source, data, warnings = await found.run(
        jobs.print_cards, number, body.options, form, body.kind, seconds=PRINTING_SECONDS
    )
    told = [warning[:120] for warning in warnings[:8]] + [f"There are {len(warnings) - 8} more."] * (len(warnings) > 8)
    name = f"{PurePath(source).stem}-v{number}.{'pdf' if body.kind == 'pdf' else 'zip'}"
    return _file(data, name, **{"Cardwright-Warnings": json.dumps(told)})


@router.get("/games/{name}/studio", include_in_schema=False)
async def studio_page(request: Request, _: TheStudio, name: str) -> Response:
    return templates.TemplateResponse(request, "studio.html", {"rules": rules_named(name)})


@router.get("/games/{name}/phrases", include_in_schema=False)
async def phrases_page(request: Request, server: Server, name: str) -> Response:
    rules = rules_named(name)
    listing = server.tables.workers.jobs.run(jobs.phrases, name, seconds=SECONDS, owner=address_of(request.scope))
    page = {"rules": rules} | await unless_abandoned(request, listing)
    return templates.TemplateResponse(request, "phrases.html", page | {"notation": NOTATION, "ways_out": WAYS_OUT})


@router.get("/card-sets/{set_id}", include_in_schema=False)
async def card_set_page(request: Request, found: TheSet) -> Response:
    page = {"set_id": found.id, "sizes": SIZES, "papers": PAPERS}
    if found.game == WORKBOOK:
        return templates.TemplateResponse(request, "workbook.html", page | {"sections": SECTIONS})
    return templates.TemplateResponse(request, "card_set.html", page | {"rules": rules_of(found.game)})
