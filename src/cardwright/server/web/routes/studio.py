"""Designing cards in a browser. Whoever has a set's id may change it."""

from __future__ import annotations

import base64
import hashlib
import json
from pathlib import PurePath
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import quote

import orjson
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import Field

from cardwright.cards.glossary import NOTATION, WAYS_OUT, examples, grammar
from cardwright.cards.limits import MAX_ANY_CELL
from cardwright.engine.errors import UserError
from cardwright.lab.batch import Batch
from cardwright.library import package_text, rules_of, schema_of, starter_cards
from cardwright.press.layout import PAPERS, SIZES, Format
from cardwright.server.errors import Conflict
from cardwright.server.storage.card_sets import Draft, Upload
from cardwright.server.studio import jobs
from cardwright.server.studio.experiments import Experiment
from cardwright.server.studio.service import Studio
from cardwright.server.tokens import new_id
from cardwright.server.web.limits import address_of
from cardwright.server.web.routes.access import REFUSALS, Body, Server
from cardwright.server.web.routes.pages import rules_named, templates

MOST_GAMES = 20_000
_SORTING = base64.b64encode(hashlib.sha256(package_text("cardwright.lab", "templates/sorting.js").encode()).digest())
_REPORT_POLICY = (
    f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{_SORTING.decode()}'; "
    "base-uri 'none'; frame-ancestors 'none'"
)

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


class Measuring(Body):
    games: int = Field(500, ge=2, le=MOST_GAMES)
    players: int | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    bot: Literal["random", "greedy", "search:50"] = "greedy"
    against: int | None = Field(None, description="A version to compare with. Without one, it makes a report.")


class Found(NamedTuple):
    studio: Studio
    id: str
    game: str


async def find_studio(server: Server) -> Studio:
    if server.studio is None:
        raise HTTPException(404, "The host of this server has turned the card studio off.")
    return server.studio


TheStudio = Annotated[Studio, Depends(find_studio)]


async def find_set(studio: TheStudio, set_id: str) -> Found:
    game = studio.sets.game_of(set_id)
    if game is None:
        raise HTTPException(404, "There is no such card set on this server.")
    return Found(studio, set_id, game)


async def count_job(request: Request, server: Server) -> None:
    server.rates.jobs.check(address_of(request.scope))


TheSet = Annotated[Found, Depends(find_set)]
FileName = Annotated[str, Query(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
JOB = [Depends(count_job)]
_VERSION = "/api/card-sets/{set_id}/versions/{number}"


def _file(data: bytes, name: str, **headers: str) -> Response:
    headers["Content-Disposition"] = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(data, media_type="application/octet-stream", headers=headers)


def _check_latest(found: Found, number: int) -> None:
    if number != (latest := len(found.studio.sets.versions(found.id))):
        raise Conflict(f"Version {latest} is newer. Change that one, or first restore this one.")


async def _uploaded(request: Request, found: Found, file: str) -> dict[str, Any]:
    upload = Upload(file, await request.body())
    draft = await found.studio.run(jobs.read_upload, found.game, upload)
    number = found.studio.sets.add_version(found.id, found.game, f"Uploaded {file}", draft, upload.data)
    return {"set": found.id, "version": number}


@router.post("/api/games/{name}/card-sets", dependencies=JOB)
async def copy_the_starter_set(studio: TheStudio, name: str) -> dict[str, Any]:
    """Begin a card set from the game's starter cards."""
    draft = Draft(starter_cards(rules_of(name)).sheet._replace(source=f"{name}.csv"))
    return {"set": (set_id := new_id()), "version": studio.sets.add_version(set_id, name, "The starter set", draft)}


@router.post("/api/games/{name}/card-sets/uploads", dependencies=JOB)
async def upload_a_set(request: Request, studio: TheStudio, name: str, file: FileName = "cards") -> dict[str, Any]:
    """Begin a card set from a sheet, sent as the body. It may have problems."""
    return await _uploaded(request, Found(studio, new_id(), rules_of(name).name), file)


@router.post("/api/card-sets/{set_id}/uploads", dependencies=JOB)
async def upload_a_version(request: Request, found: TheSet, file: FileName = "cards") -> dict[str, Any]:
    """Add a version from a sheet, sent as the body."""
    return await _uploaded(request, found, file)


@router.get("/api/card-sets/{set_id}")
async def card_set(found: TheSet) -> dict[str, Any]:
    """A set's versions, and its reports with their progress."""
    versions = found.studio.sets.versions(found.id)
    return {"game": found.game, "versions": versions, "reports": found.studio.experiments.of(found.id)}


@router.get(_VERSION, dependencies=JOB, response_model=dict[str, Any])
async def version(found: TheSet, number: int) -> Response:
    """Every card, with its cells, its face and its problems."""
    examined = await found.studio.run(jobs.examine, found.game, found.studio.sets.draft(found.id, number))
    return Response(orjson.dumps(examined), media_type="application/json")


@router.post(f"{_VERSION}/edits", dependencies=JOB)
async def edit(found: TheSet, number: int, body: Edit) -> dict[str, Any]:
    """Change a card of the latest version, which makes a new one."""
    sets = found.studio.sets
    draft = sets.draft(found.id, number)
    _check_latest(found, number)
    known = {*draft.sheet.columns, *rules_of(found.game).cards.columns}
    if unknown := [column for column in body.cells if column not in known]:
        raise UserError(f"There is no column {unknown[0]!r}.")
    changed = draft.edited(body.place, body.cells)
    if changed != draft:
        name = changed.sheet.rows[body.place][changed.sheet.columns.index("name")][:60]
        number = sets.add_version(
            found.id, found.game, f"{'Changed' if body.place < len(draft.sheet.rows) else 'Added'} {name}", changed
        )
    return {"set": found.id, "version": number}


@router.post(f"{_VERSION}/by-hand", dependencies=JOB)
async def play_by_hand(found: TheSet, number: int) -> dict[str, Any]:
    """Leave to the players each card of the latest version whose text is refused. That makes a new version."""
    sets = found.studio.sets
    draft, names = await found.studio.run(jobs.by_hand, found.game, sets.draft(found.id, number))
    _check_latest(found, number)
    if names:
        summary = f"{names[0][:60] if len(names) == 1 else f'{len(names):,} cards'} by hand"
        number = sets.add_version(found.id, found.game, summary, draft)
    return {"set": found.id, "version": number, "by_hand": names}


@router.post(f"{_VERSION}/restore", dependencies=JOB)
async def restore(found: TheSet, number: int) -> dict[str, Any]:
    """Make an earlier version the latest again. Those in between are kept."""
    draft = found.studio.sets.draft(found.id, number)
    return {
        "set": found.id,
        "version": found.studio.sets.add_version(found.id, found.game, f"Back to version {number}", draft),
    }


@router.get(f"{_VERSION}/file", dependencies=JOB)
async def download(found: TheSet, number: int, kind: Literal["xlsx", "csv", "upload"] = "xlsx") -> Response:
    """The version as a sheet, or the very file that was uploaded."""
    if kind == "upload":
        name, data = found.studio.sets.upload(found.id, number)
        return _file(data, name)
    sheet = found.studio.sets.draft(found.id, number).sheet
    data = await found.studio.run(jobs.export, found.game, sheet, kind)
    return _file(data, f"{PurePath(sheet.source).stem}-v{number}.{kind}")


@router.post(f"{_VERSION}/print", dependencies=JOB)
async def print_cards(found: TheSet, number: int, body: Printing) -> Response:
    """A PDF, or a zip of pictures. The header Cardwright-Warnings has a JSON list of warnings."""
    sheet = found.studio.sets.draft(found.id, number).sheet
    form = Format(body.size, body.paper, body.bleed, body.backs, low_ink=body.low_ink)
    data, warnings = await found.studio.run(jobs.print_cards, found.game, sheet, body.options, form, body.kind)
    told = [warning[:120] for warning in warnings[:8]] + [f"There are {len(warnings) - 8} more."] * (len(warnings) > 8)
    name = f"{PurePath(sheet.source).stem}-v{number}.{'pdf' if body.kind == 'pdf' else 'zip'}"
    return _file(data, name, **{"Cardwright-Warnings": json.dumps(told)})


@router.post(f"{_VERSION}/reports", dependencies=JOB)
async def measure(server: Server, found: TheSet, number: int, body: Measuring) -> dict[str, str]:
    """Begin a report or a comparison. The set lists its progress, and it is then at /reports/ID."""
    numbers = [number] if body.against is None else [body.against, number]
    games = [
        server.tables.game(found.game, body.players, body.options, {"set": found.id, "version": each})
        for each in numbers
    ]
    what = f"Report on version {number}" if body.against is None else f"Version {body.against} against {number}"
    title = f"{what}: {body.games:,} games, {games[0].summary()}"
    batches = [Batch(game, (body.bot,), body.games, 0) for game in games]
    return {"id": found.studio.experiments.start(Experiment(found.id, title, batches))}


@router.post("/api/reports/{report_id}/stop")
async def stop(studio: TheStudio, report_id: str) -> dict[str, str]:
    """End a report early, with the games that have finished."""
    studio.experiments.stop(report_id)
    return {"id": report_id}


@router.get("/reports/{report_id}", include_in_schema=False)
async def report_page(studio: TheStudio, report_id: str) -> Response:
    page = studio.sets.report(report_id)
    if page is None:
        raise HTTPException(404, "There is no such report on this server, or it has not finished.")
    return Response(page, media_type="text/html", headers={"Content-Security-Policy": _REPORT_POLICY})


@router.get("/games/{name}/studio", include_in_schema=False)
async def studio_page(request: Request, _: TheStudio, name: str) -> Response:
    return templates.TemplateResponse(request, "studio.html", {"rules": rules_named(name)})


@router.get("/games/{name}/phrases", include_in_schema=False)
def phrases_page(request: Request, name: str) -> Response:
    rules = rules_named(name)
    schema = schema_of(rules)
    page = {"rules": rules, "examples": examples(schema), "phrases": grammar(schema, starter_cards(rules).sheet)}
    return templates.TemplateResponse(request, "phrases.html", page | {"notation": NOTATION, "ways_out": WAYS_OUT})


@router.get("/card-sets/{set_id}", include_in_schema=False)
async def card_set_page(request: Request, found: TheSet) -> Response:
    page = {"rules": rules_of(found.game), "set_id": found.id, "sizes": SIZES, "papers": PAPERS}
    return templates.TemplateResponse(request, "card_set.html", page)
