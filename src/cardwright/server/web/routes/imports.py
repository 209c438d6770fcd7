"""Bringing a sheet, or a zip of a sheet and pictures, into the studio: after looking it over, or in one request."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePath
from time import monotonic
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.storage.card_sets import WORKBOOK
from cardwright.server.studio import archives, editing, importing, reviewing
from cardwright.server.studio.choices import Choices
from cardwright.server.studio.importing import Lineage, Upload
from cardwright.server.studio.imports import Import
from cardwright.server.studio.service import Asker, Studio
from cardwright.server.tokens import new_id
from cardwright.server.web.limits import Rate, address_of
from cardwright.server.web.routes.access import REFUSALS, Server
from cardwright.server.web.routes.card_sets import (
    CREATING_JOB,
    EDIT,
    LONGEST_NAME,
    SAVING_EDIT,
    SET,
    VERSION,
    FileName,
    Found,
    TheSet,
    TheStudio,
    installed,
)
from cardwright.server.web.waiting import body_in_a_file, unless_abandoned
from cardwright.server.work.worker import Stopped

T = TypeVar("T")

router = APIRouter(responses=REFUSALS)

IMPORT = "/api/imports/{import_id}"
_MOST_CANDIDATES = 40
_BATCH_SECONDS = 1.5


class Acceptance(BaseModel):
    model_config = ConfigDict(extra="forbid")

    choices: Choices = Field(default_factory=Choices)
    replace: bool = Field(
        False, description="Drop the changes that were made in the studio since the file was written."
    )


class Bringing:
    """One request's part in an import."""

    def __init__(self, request: Request, studio: Studio, pending: Import) -> None:
        self.pending = pending
        self._request, self._studio, self._sets = request, studio, studio.sets

    async def _run(self, job: Callable[..., T], *arguments: Any) -> T:
        asker = Asker(address_of(self._request.scope), self.pending.size)
        return await unless_abandoned(self._request, self._studio.run(asker, job, *arguments))

    async def remembered(self) -> Choices:
        stored = self._sets.choices(self.pending.set_id)
        return await self._run(importing.still_fitting, self.pending.upload, Choices(**stored)) if stored else Choices()

    def _lineage(self, choices: Choices) -> Lineage | None:
        """A file was written from the version in its name, or else from the last upload or something later."""
        set_id, seen, name = self.pending.set_id, self.pending.seen, self.pending.upload.sheet_name(choices)
        if not seen:
            return None
        uploads = self._sets.uploads(set_id, seen)
        latest, stamp = self._sets.draft(set_id, self._sets.latest(set_id)), importing.stamp_in(name)
        came_back = any(summary == f"Uploaded {name}" for _, summary, _ in uploads)
        if stamp and stamp <= self._sets.latest(set_id) and not came_back:
            return Lineage([(stamp, self._sets.draft(set_id, stamp))], latest)
        first, _, as_read = uploads[-1] if uploads else (1, "", self._sets.draft(set_id, 1))
        later = range(max(first, seen - _MOST_CANDIDATES), seen + 1)
        return Lineage([(first, as_read), *((number, self._sets.draft(set_id, number)) for number in later)], latest)

    async def review(self, choices: Choices) -> bytes:
        return await self._run(reviewing.review, self.pending.upload, choices, self._lineage(choices))

    async def read_pictures(self, seconds: float) -> None:
        began = monotonic()
        for name in self.pending.unread_pictures():
            try:
                picture = await self._run(archives.rewritten, self.pending.upload.path, name)
            except Stopped:
                picture = "takes too much time or memory to read"
            self.pending.pictures[name] = (
                picture if isinstance(picture, str) else await self._studio.keep_picture(picture)
            )
            if monotonic() - began > seconds:
                break

    async def accept(self, choices: Choices, replace: bool, reviewed: bool) -> Json:
        pending, upload = self.pending, self.pending.upload
        async with self._studio.lock(pending.set_id):
            if pending.reply is None:
                await self.read_pictures(float("inf"))
                unread = [f"{name} {why}." for name, why in pending.pictures.items() if isinstance(why, str)]
                made = await self._version(choices, replace, reviewed)
                pending.reply = {name: made[name] for name in ("set", "version", "clashes", "spare")} | {
                    "unread": unread
                }
                upload.path.unlink(missing_ok=True)
                pending.size = 0
        return pending.reply

    async def _version(self, choices: Choices, replace: bool, reviewed: bool) -> Json:
        studio, set_id, upload = self._studio, self.pending.set_id, self.pending.upload
        gallery = studio.gallery(set_id, latest := self._sets.latest(set_id))
        added = [
            gallery.entry(archives.as_the_sheet_names_it(name, upload.member(choices)), new)
            for name, new in self.pending.pictures.items()
            if not isinstance(new, str)
        ]
        gallery = gallery.with_added(added)
        if upload.zipped and not upload.zipped.sheets:
            if not latest:
                raise UserError("This zip has pictures and no sheet. Begin with a sheet, and then add them.")
            found = Found(self._request, studio, set_id, upload.game)
            return await studio.add_version(
                set_id, await found.outcome(editing.with_pictures, latest, gallery, added, None), added
            )
        lineage = None if replace else self._lineage(choices)
        outcome, as_read, file = await self._run(importing.bring_in, upload, choices, lineage, gallery, added, reviewed)
        files = {"upload": await studio.blobs.add(file), "as_read": await studio.blobs.add(as_read)}
        if self.pending.seen:
            made = await studio.add_version(set_id, outcome, added, **files)
        else:
            name, draft = (
                PurePath(upload.sheet_name(choices)).stem[:LONGEST_NAME],
                await studio.blobs.add(outcome.draft),
            )
            number = self._sets.create(set_id, upload.game, name or "My cards", outcome.summary, draft, added, **files)
            made = {"set": set_id, "version": number} | outcome.told
        if reviewed:
            self._sets.keep_choices(set_id, choices.model_dump())
        return made


async def _received(
    request: Request, studio: Studio, game: str, name: str, path: Path, set_id: str, seen: int
) -> Bringing:
    size = path.stat().st_size
    zipped = await unless_abandoned(
        request, studio.run(Asker(address_of(request.scope), size), archives.contents_of, path)
    )
    return Bringing(request, studio, Import(Upload(game, name, path, zipped), set_id, seen, size))


async def _at_once(request: Request, studio: Studio, rate: Rate, game: str, name: str, set_id: str, seen: int) -> Json:
    async with body_in_a_file(request, rate) as path:
        bringing = await _received(request, studio, game, name, path, set_id, seen)
        made = await bringing.accept(await bringing.remembered(), replace=True, reviewed=False)
    return {name: made[name] for name in ("set", "version", *(each for each in ("spare", "unread") if made[each]))}


async def _staged(studio: Studio, bringing: Bringing) -> Response:
    pending = bringing.pending
    pending.upload = replace(pending.upload, path=studio.imports.moved_in(pending.upload.path))
    import_id = studio.imports.add(pending)
    review = orjson.Fragment(await bringing.review(await bringing.remembered()))
    return Response(orjson.dumps({"id": import_id, "review": review}), media_type="application/json")


async def _to_review(
    request: Request, studio: Studio, rate: Rate, game: str, name: str, set_id: str, seen: int
) -> Response:
    async with body_in_a_file(request, rate) as path:
        return await _staged(studio, await _received(request, studio, game, name, path, set_id, seen))


async def find_import(request: Request, studio: TheStudio, import_id: str) -> Bringing:
    pending = studio.imports.find(import_id)
    if pending is None:
        raise HTTPException(404, "That upload is no longer waiting on this server. Send the file again.")
    return Bringing(request, studio, pending)


TheImport = Annotated[Bringing, Depends(find_import)]


@router.post("/api/games/{name}/card-sets/uploads", dependencies=CREATING_JOB)
async def upload_a_set(
    request: Request, server: Server, studio: TheStudio, name: str, file: FileName = "cards"
) -> dict[str, Any]:
    """Begin a card set from a sheet, sent as the body. It may have problems. The reader's guesses stand."""
    return await _at_once(request, studio, server.rates.sheet_bytes, installed(name), file, new_id(), 0)


@router.post("/api/workbooks/uploads", dependencies=CREATING_JOB)
async def upload_a_game(request: Request, server: Server, studio: TheStudio, file: FileName = "game") -> dict[str, Any]:
    """Begin a game from a workbook, sent as the body. It may have problems, or no rules."""
    return await _at_once(request, studio, server.rates.sheet_bytes, WORKBOOK, file, new_id(), 0)


@router.post(f"{SET}/uploads", dependencies=CREATING_JOB)
async def upload_a_version(server: Server, found: TheSet, file: FileName = "cards") -> dict[str, Any]:
    """Add a version that is just this sheet, sent as the body. To keep other changes, use a version's /imports."""
    latest = found.studio.sets.latest(found.id)
    return await _at_once(found.request, found.studio, server.rates.sheet_bytes, found.game, file, found.id, latest)


@router.post("/api/games/{name}/card-sets/imports", dependencies=CREATING_JOB, response_model=dict[str, Any])
async def import_a_set(
    request: Request, server: Server, studio: TheStudio, name: str, file: FileName = "cards"
) -> Response:
    """Send a sheet or a zip as the body, and see what is made of it. Accepting it begins a card set."""
    return await _to_review(request, studio, server.rates.picture_bytes, installed(name), file, new_id(), 0)


@router.post("/api/workbooks/imports", dependencies=CREATING_JOB, response_model=dict[str, Any])
async def import_a_game(request: Request, server: Server, studio: TheStudio, file: FileName = "game") -> Response:
    """Send a workbook or a zip as the body, and see what is made of it. Accepting it begins a game."""
    return await _to_review(request, studio, server.rates.picture_bytes, WORKBOOK, file, new_id(), 0)


@router.post(f"{VERSION}/imports", dependencies=CREATING_JOB, response_model=dict[str, Any])
async def import_a_version(server: Server, found: TheSet, number: int, file: FileName = "cards") -> Response:
    """Send a sheet or a zip as the body, having seen this version. Accepting it merges it with the latest."""
    found.studio.sets.draft(found.id, number)  # refuses a version that does not exist
    return await _to_review(found.request, found.studio, server.rates.picture_bytes, found.game, file, found.id, number)


@router.post(f"{IMPORT}/choices", dependencies=EDIT, response_model=dict[str, Any])
async def review_again(bringing: TheImport, body: Choices) -> Response:
    """What is made of it with these choices."""
    return Response(await bringing.review(body), media_type="application/json")


@router.post(f"{IMPORT}/unpacking", dependencies=SAVING_EDIT)
async def unpack(bringing: TheImport) -> dict[str, int]:
    """Read a few more of a zip's pictures, so that progress can be shown. Accepting it reads any that are left."""
    await bringing.read_pictures(_BATCH_SECONDS)
    return {"done": len(bringing.pending.pictures), "left": len(bringing.pending.unread_pictures())}


@router.post(f"{IMPORT}/acceptance", dependencies=CREATING_JOB)
async def accept(bringing: TheImport, body: Acceptance) -> dict[str, Any]:
    """Make it a version, and remember the choices for the set's next upload. A repeat changes nothing."""
    return await bringing.accept(body.choices, body.replace, reviewed=True)
