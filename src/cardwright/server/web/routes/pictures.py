"""The pictures on cards."""

from __future__ import annotations

from fastapi import APIRouter, HTTPException, Response

from cardwright.server.web.routes.access import Server

router = APIRouter()

# A browser that asked again whenever it drew a card would be telling the network what its player holds.
_FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}


@router.get("/pictures/{picture_id}", include_in_schema=False)
async def picture(server: Server, picture_id: str) -> Response:
    data = server.tables.store.pictures.data(picture_id)
    if data is None:
        raise HTTPException(404, "There is no such picture on this server.")
    return Response(data, media_type="image/webp", headers=_FOR_GOOD)
