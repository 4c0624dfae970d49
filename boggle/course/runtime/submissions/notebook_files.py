"""A notebook less its outputs, which may be far larger than anything that we would load."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

_BLOCK = 2**18
_MOST_BRACKETS = 2_000_000
_UNTIL_A_BRACKET = re.compile(rb'(?:[^"\[\]{}]+|"[^"]*")*')  # or a string that the block cuts
_NOT_CODE = re.compile(rb'"(outputs|attachments|metadata)"\s*:\s*\Z')


def less_outputs(path: Path, most: int) -> bytes | None:
    """The JSON with each such list or object emptied; or None if that has over `most` bytes.

    Damage is left as it is, for whoever parses the result.
    """
    kept = bytearray()
    depth = brackets = 0  # the depth is inside what is being dropped
    for piece, is_bracket in _pieces(path):
        if is_bracket and piece in b"[{" and (depth or _NOT_CODE.search(kept[-100:])):
            kept += b"" if depth else piece
            depth += 1
        else:
            depth -= bool(is_bracket and depth)
            kept += b"" if depth else piece
        brackets += is_bracket
        if len(kept) > most or brackets > _MOST_BRACKETS:
            return None
    return bytes(kept)


def _pieces(path: Path) -> Iterator[tuple[bytes, bool]]:
    """The whole file, and whether each piece is a bracket outside any string."""
    in_string = False
    for block in _blocks(path):
        plain = block.replace(b"\\\\", b"__").replace(b'\\"', b"__")
        at = 0
        while at < len(block):
            is_bracket = not in_string and plain[at] in b"[]{}"
            if in_string:
                in_string = (quote := plain.find(b'"', at)) < 0
                end = len(block) if in_string else quote + 1
            elif is_bracket:
                end = at + 1
            else:
                run = _UNTIL_A_BRACKET.match(plain, at)
                assert run
                in_string = plain.startswith(b'"', run.end())
                end = run.end() + in_string
            yield block[at:end], is_bracket
            at = end


def _blocks(path: Path) -> Iterator[bytes]:
    """None of them ends in the middle of an escape."""
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            backslashes = len(block) - len(block.rstrip(b"\\"))
            yield block + file.read(backslashes % 2)
