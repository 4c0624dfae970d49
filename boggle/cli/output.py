"""What every command writes in the same way."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle.errors import BoggleError, printable

# Quoted input comes first, so that a keyword inside it is passed over.
_KEYWORD = re.compile(r'"[^"]*"|`(?P<name>[a-z_]+)=(?P<value>[^`]*)`')


def report(kind: str, message: object) -> None:
    """A note or an error, as one line on standard error."""
    print(f"boggle: {kind}: {with_flags(printable(message))}", file=sys.stderr, flush=True)


def with_flags(message: str) -> str:
    """A message of the library's, with each keyword as its flag: `min_words=9` is --min-words 9."""

    def flag(match: re.Match[str]) -> str:
        if match["name"] is None:
            return match[0]
        name = "--" + match["name"].replace("_", "-")
        return name if match["value"] in ("", "True") else f"{name} {match['value']}"

    return _KEYWORD.sub(flag, message)


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that installs what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BoggleError(
            f'this needs {error.name}; in the project\'s folder, run: pip install ".[{extra}]"'
        ) from None
