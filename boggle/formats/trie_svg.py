"""A trie as SVG, like the handout's figure: labels on the branches, and values in boxes."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from typing import Any

from attrs import frozen

from boggle.errors import counted, printable
from boggle.letters.writing import width
from boggle.trie import Trie

_MOST_ENTRIES = 60
_DEEPEST = 40
_LONGEST_TEXT = 16
_LEVEL = 48  # from a node down to its children
_MARGIN = 24
_LETTER = 8.5  # the width of a column of text
_INK = "#1b1b1b"
_BRANCH = "#23405f"
_BOX = "#ffe29a"


@frozen
class _Node:
    label: str  # of the branch that leads here
    value: str | None
    children: tuple[_Node, ...]
    room: float  # the width of all that is below


def trie_as_svg(trie: Trie[Any, Any]) -> str | None:
    """None if the trie is too large to take in."""
    if len(trie) > _MOST_ENTRIES:
        return None
    depth = max(map(len, trie), default=0)
    if depth > _DEEPEST:
        return None
    root = _measured(trie, ())
    across = root.room + 2 * _MARGIN
    down = depth * _LEVEL + 2 * _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across:g}" height="{down}" '
        f'viewBox="0 0 {across:g} {down}" font-family="monospace" font-size="14" '
        'text-anchor="middle">',
        f"<title>A trie of {counted(len(trie), 'key')}</title>",
        f'<rect width="{across:g}" height="{down}" rx="8" fill="white"/>',
        *_drawn(root, across / 2, _MARGIN),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _measured(trie: Trie[Any, Any], key: tuple[object, ...]) -> _Node:
    branches = zip(trie._labels, trie._children, strict=True)
    children = tuple(_measured(child, (*key, label)) for label, child in branches)
    label = _short(key[-1]) if key else ""
    value = _value(trie.lookup(()), key)
    room = max(sum(child.room for child in children), _room(label) + 16, _room(value or "") + 10)
    return _Node(label, value, children, room)


def _value(value: object, key: tuple[object, ...]) -> str | None:
    """A unit value says nothing, so its node shows the word, as the handout's do."""
    if value is None:
        return None
    if value is True and key and all(isinstance(label, str) for label in key):
        return _short("".join(map(str, key)))
    return _short(value)


def _short(thing: object) -> str:
    text = printable(thing)
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"


def _room(text: str) -> float:
    return width(text) * _LETTER + 10


def _drawn(node: _Node, x: float, y: float) -> Iterator[str]:
    """A node at (x, y), after all that is below it, so that it covers its branches' ends."""
    left = x - sum(child.room for child in node.children) / 2
    for child in node.children:
        to_x, to_y = left + child.room / 2, y + _LEVEL
        yield f'<line x1="{x:g}" y1="{y:g}" x2="{to_x:g}" y2="{to_y:g}" stroke="{_BRANCH}"/>'
        yield _boxed(child.label, (x + to_x) / 2, (y + to_y) / 2, "label", 'fill="white"')
        yield from _drawn(child, to_x, to_y)
        left += child.room
    if node.value is None:
        yield f'<circle cx="{x:g}" cy="{y:g}" r="4" fill="{_BRANCH}"/>'
    else:
        yield _boxed(node.value, x, y, "value", f'fill="{_BOX}" stroke="{_BRANCH}"')


def _boxed(text: str, x: float, y: float, kind: str, paint: str) -> str:
    room = _room(text)
    return (
        f'<rect x="{x - room / 2:g}" y="{y - 9:g}" width="{room:g}" height="18" rx="6" {paint}/>'
        f'<text class="{kind}" x="{x:g}" y="{y + 4.5:g}" fill="{_INK}">{escape(text)}</text>'
    )
