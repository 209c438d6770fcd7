"""The web application, and how its refusals are worded."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from cardwright.engine.errors import RulesFault, UserError
from cardwright.server import api, pages, sockets
from cardwright.server.guards import Guards
from cardwright.server.hall import Hall
from cardwright.server.table import Outdated


def create_app(hall: Hall) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        hall.close()

    # FastAPI's own documentation pages load scripts from another host, so only /openapi.json is served.
    app = FastAPI(
        title="Cardwright", version=metadata.version("cardwright"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.hall = hall
    for router in (api.router, sockets.router, pages.router):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_middleware(Guards)
    for kind in (HTTPException, RequestValidationError, UserError, RulesFault, sqlite3.OperationalError):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    status, detail = _worded(error)
    detail = detail.encode(errors="replace").decode()  # it may quote text that is not valid Unicode
    if not request.url.path.startswith("/api/"):
        return pages.templates.TemplateResponse(request, "refusal.html", {"detail": detail}, status)
    return JSONResponse({"detail": detail}, status, getattr(error, "headers", None))


def _worded(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        faults = [f"{'.'.join(map(str, fault['loc'][1:] or fault['loc']))}: {fault['msg']}" for fault in error.errors()]
        return 422, "; ".join(faults[:10])
    if isinstance(error, UserError):
        return 409 if isinstance(error, Outdated) else 422, str(error)
    logging.getLogger("cardwright").error("A request failed.", exc_info=error)
    if isinstance(error, RulesFault):
        return 500, "That move met a fault in the game's rules. Nothing has changed."
    return 503, f"The server could not store that ({error}). Nothing has changed."
