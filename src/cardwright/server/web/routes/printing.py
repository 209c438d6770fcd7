"""Printing a version of a designer's set."""

from __future__ import annotations

import json
from typing import Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from cardwright.press.layout import Format
from cardwright.server.studio.editing import Title
from cardwright.server.studio.print_orders import Order, preview, print_cards
from cardwright.server.studio.service import PRINTING_SECONDS
from cardwright.server.web.routes.access import REFUSALS, Body
from cardwright.server.web.routes.card_sets import JOB, VERSION, Found, TheSet, attachment

router = APIRouter(responses=REFUSALS)

_MOST_WARNINGS = 8


class Printing(Body):
    kind: Literal["pdf", "png"] = "pdf"
    options: dict[str, Any] = Field(default_factory=dict)
    size: str = "poker"
    paper: str = "a4"
    backs: str = "duplex"
    bleed: bool = False
    low_ink: bool = False
    plain: bool = Field(False, description="Plain cards, which even a set with problems can have.")
    columns: list[Title] | None = Field(None, description="Those that a plain card shows. Default: the usual ones.")
    whole_set: bool = Field(False, description="Also the cards that these options do not use.")
    places: list[int] | None = Field(None, description="Only these cards.")
    since: int | None = Field(None, description="Only what has changed since this version.")

    def order(self, found: Found, number: int) -> Order:
        form = Format(self.size, self.paper, self.bleed, self.backs, low_ink=self.low_ink)
        since = (
            None if self.since is None else (found.studio.sets.draft(found.id, self.since), found.gallery(self.since))
        )
        return Order(
            found.file_stem(),
            form,
            self.options,
            found.gallery(number),
            self.plain,
            self.columns,
            self.whole_set,
            self.places,
            since,
        )


@router.post(f"{VERSION}/print", dependencies=JOB)
async def printout(found: TheSet, number: int, body: Printing) -> Response:
    """A PDF, or a zip of pictures. The header Cardwright-Warnings has a JSON list of warnings."""
    data, warnings = await found.run(
        print_cards, number, body.order(found, number), body.kind, seconds=PRINTING_SECONDS
    )
    rest = len(warnings) - _MOST_WARNINGS
    told = [each if len(each) <= 200 else f"{each[:199]}…" for each in warnings[:_MOST_WARNINGS]]
    told += [f"There are {rest} more."] * (rest > 0)
    name = f"{found.file_stem()}-v{number}.{'pdf' if body.kind == 'pdf' else 'zip'}"
    headers = attachment(name) | {"Cardwright-Warnings": json.dumps(told)}
    return Response(data, media_type="application/octet-stream", headers=headers)


@router.post(f"{VERSION}/preview", dependencies=JOB)
async def look_at_a_page(found: TheSet, number: int, body: Printing, page: int = 1) -> dict[str, Any]:
    """One page of the PDF as a picture, with how many pages and cards there are, and the columns to choose from."""
    return await found.run(preview, number, body.order(found, number), max(page, 1), quick=True)
