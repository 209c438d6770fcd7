"""A person's private link, through which their browsers share what they remember."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from cardwright.server.web.routes.access import CREATES, REFUSALS, Body, Server, Token, unauthorised

router = APIRouter(prefix="/api/private-links", responses=REFUSALS)

_Text = Annotated[str, Field(max_length=1000)]


class Changes(Body):
    put: dict[_Text, _Text] = Field({}, description="Entries to add or replace.")
    drop: list[_Text] = Field([], description="The names of entries to remove.")


@router.post("", dependencies=CREATES)
async def new_private_link(server: Server) -> dict[str, str]:
    """Begin an empty one. Its key cannot be fetched again."""
    return {"key": server.tables.store.private_links.create()}


@router.post("/sync")
async def sync_private_link(server: Server, key: Token, body: Changes) -> dict[str, dict[str, str]]:
    """With its key as the token: make these changes, if any, and get all its entries."""
    entries = None if key is None else server.tables.store.private_links.update(key, body.put, body.drop)
    if entries is None:
        raise unauthorised("This server knows no such private link.")
    return {"entries": entries}


@router.post("/delete")
async def delete_private_link(server: Server, key: Token) -> dict[str, Any]:
    """With its key as the token: end it. Devices keep what they have already."""
    if key is None:
        raise unauthorised("Send the link's key as 'Authorization: Bearer KEY'.")
    server.tables.store.private_links.delete(key)
    return {}
