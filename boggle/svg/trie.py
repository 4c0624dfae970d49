"""A trie as SVG, like the handout's figure: labels on the branches, and values in boxes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby, islice
from typing import TypeAlias

from attrs import frozen

from boggle.letters.writing import width
from boggle.messages.phrases import counted, printable

_TrieItem: TypeAlias = tuple[tuple[object, ...], object]  # a key, and its value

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
class _MeasuredNode:
    label: str  # of the branch that leads here
    value: str | None
    children: tuple[_MeasuredNode, ...]
    room: float  # the width of all that is below


def trie_as_svg(items: Iterable[_TrieItem]) -> str | None:
    """The trie that has these entries, in key order. None if it is too large to draw."""
    entries = list(islice(items, _MOST_ENTRIES + 1))
    depth = max((len(key) for key, _ in entries), default=0)
    if len(entries) > _MOST_ENTRIES or depth > _DEEPEST:
        return None
    root = _measured(entries, ())
    across = root.room + 2 * _MARGIN
    down = depth * _LEVEL + 2 * _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across:g}" height="{down}" '
        f'viewBox="0 0 {across:g} {down}" font-family="monospace" font-size="14" '
        'text-anchor="middle">',
        f"<title>A trie of {counted(len(entries), 'key')}</title>",
        f'<rect width="{across:g}" height="{down}" rx="8" fill="white"/>',
        *_drawn(root, across / 2, _MARGIN),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _measured(entries: Sequence[_TrieItem], key: tuple[object, ...]) -> _MeasuredNode:
    """The node at `key`, from the entries that start with it."""
    depth = len(key)
    below = (entry for entry in entries if len(entry[0]) > depth)
    # The keys of one branch share the very same label, whatever its `==` says.
    branches = [list(branch) for _, branch in groupby(below, lambda entry: id(entry[0][depth]))]
    children = tuple(_measured(branch, branch[0][0][: depth + 1]) for branch in branches)
    label = _short(key[-1]) if key else ""
    value = _value(next((value for at, value in entries if len(at) == depth), None), key)
    room = max(sum(child.room for child in children), _room(label) + 16, _room(value or "") + 10)
    return _MeasuredNode(label, value, children, room)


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


def _drawn(node: _MeasuredNode, x: float, y: float) -> Iterator[str]:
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
