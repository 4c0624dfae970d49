"""The pages and their files, read once from the package. A request can only pick among them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template

from attrs import frozen

# Windows takes these from its registry, where a script may be listed as plain text.
_MEDIA_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "woff2": "font/woff2",
}
_SCREENS = "play", "together", "solve", "watch"


@frozen(slots=False)
class File:
    content: bytes
    media_type: str

    @cached_property
    def tag(self) -> str:
        return f'"{sha256(self.content).hexdigest()[:16]}"'


def load() -> dict[str, File]:
    """Each file by its route."""
    root = files("boggle.web")
    site = dict(_static(root / "static", "/static"))
    for screen in _SCREENS:
        site[f"/{screen}"] = _page(root / "pages", screen)
    return site


def route_of(path: str) -> str:
    """The route whose file answers a path, which is given without its first slash."""
    if re.fullmatch(r"join/[A-Za-z]+/?", path):
        return "/together"
    return "/" + (path.removesuffix("/") or "play")


def _static(folder: Traversable, route: str) -> Iterator[tuple[str, File]]:
    for entry in folder.iterdir():
        extension = entry.name.rpartition(".")[2]
        if entry.is_dir():
            yield from _static(entry, f"{route}/{entry.name}")
        elif extension in _MEDIA_TYPES:
            yield f"{route}/{entry.name}", File(entry.read_bytes(), _MEDIA_TYPES[extension])


def _page(folder: Traversable, screen: str) -> File:
    def part(name: str) -> str:
        return (folder / f"{name}.html").read_text("utf-8")

    def link(to: str) -> str:
        current = ' aria-current="page"' if to == screen else ""
        return f'<a href="/{to}"{current}>{to.title()}</a>'

    main = Template(part(screen)).substitute(round=part("round"), terms=part("terms"))
    page = Template(part("layout")).substitute(
        screen=screen, title=screen.title(), links="".join(map(link, _SCREENS)), main=main
    )
    return File(page.encode(), "text/html")
