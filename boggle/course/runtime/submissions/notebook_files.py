"""A notebook less its outputs, which may be far larger than anything that we would load."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

_BLOCK = 2**15
_MOST_PIECES = 4_000_000  # which bounds the time; a cell has about ten
_UNTIL_A_BRACKET = re.compile(rb'(?:[^"\[\]{}]+|"[^"]*")*')  # or a string that the block cuts
_NOT_CODE = re.compile(rb'"(outputs|attachments|metadata)"\s*:\s*\Z')
_STEPS = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")  # 1 and -1, as signed bytes
_NO_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


def less_outputs(path: Path, most: int) -> bytes | None:
    """The JSON with each such list or object emptied; or None if that has over `most` bytes.

    Damage is left as it is, for whoever parses the result.
    """
    kept = bytearray()
    depth = pieces = 0  # the depth is inside what is being dropped
    for block, plain, in_string in _blocks(path):
        if depth and min(depths := _depths(plain, in_string, depth)) > 0:
            depth = depths[-1]
            continue
        for span, is_bracket in _pieces(plain, in_string):
            opens = is_bracket and plain[span] in b"[{"
            depth -= bool(depth and is_bracket and not opens)
            is_dropped = depth or (opens and _NOT_CODE.search(kept[-100:]))
            kept += b"" if depth else block[span]
            depth += bool(opens and is_dropped)
            pieces += 1
        if len(kept) > most or pieces > _MOST_PIECES:
            return None
    return bytes(kept)


def _blocks(path: Path) -> Iterator[tuple[bytes, bytes, bool]]:
    """Each block; the same with no escaped quotation mark; and whether it starts in a string."""
    in_string = False
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            backslashes = len(block) - len(block.rstrip(b"\\"))
            block += file.read(backslashes % 2)  # so that it does not end inside an escape
            plain = block.replace(b"\\\\", b"__").replace(b'\\"', b"__")
            yield block, plain, in_string
            in_string ^= plain.count(b'"') % 2 == 1


def _depths(plain: bytes, in_string: bool, first: int) -> list[int]:
    """At the start of a block, and after each bracket that is outside its strings."""
    outside = b"".join(plain.split(b'"')[in_string::2])
    return list(accumulate(array("b", outside.translate(_STEPS, _NO_BRACKETS)), initial=first))


def _pieces(plain: bytes, in_string: bool) -> Iterator[tuple[slice, bool]]:
    """All of a block, and whether each piece is a bracket outside any string."""
    at = (plain.find(b'"') + 1 or len(plain)) if in_string else 0
    yield slice(at), False
    while at < len(plain):
        run = _UNTIL_A_BRACKET.match(plain, at)
        assert run
        end = len(plain) if plain.startswith(b'"', run.end()) else run.end()
        yield slice(at, end), False
        yield slice(end, end + 1), end < len(plain)
        at = end + 1
