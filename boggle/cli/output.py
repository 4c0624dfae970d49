"""What every command writes in the same way."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle._messages import printable
from boggle.errors import BoggleError


def report(kind: str, message: object) -> None:
    """A note or an error, as one line on standard error."""
    print(f"boggle: {kind}: {printable(message)}", file=sys.stderr, flush=True)


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that installs what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BoggleError(
            f'this needs {error.name}; in the project\'s folder, run: pip install ".[{extra}]"'
        ) from None
