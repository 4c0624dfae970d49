"""The routes of the four pages, and of the scripts, styles and fonts that they load."""

from __future__ import annotations

import mimetypes
import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from boggle.templating import render

_SCREENS = "play", "together", "solve", "watch"
# Windows takes these from its registry, where a script may be listed as plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def routes() -> list[BaseRoute]:
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    pages = {
        screen: render("web/pages/layout.html", screen=screen, screens=_SCREENS)
        for screen in _SCREENS
    }

    async def page(request: Request) -> Response:
        path = request.path_params["path"].removesuffix("/")
        screen = "together" if re.fullmatch("join/[A-Za-z]+", path) else path or "play"
        if screen not in pages:
            raise HTTPException(404)
        return HTMLResponse(pages[screen])

    return [
        Mount("/static", StaticFiles(packages=[("boggle.web", "static")])),
        Route("/{path:path}", page),
    ]
