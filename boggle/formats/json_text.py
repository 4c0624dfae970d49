"""JSON, as people write a board or a word list in it."""

from __future__ import annotations

from boggle.errors import BoggleError
from boggle.messages.phrases import printable


def parse_json(text: str) -> object:
    """JSON's value. Python's way of quoting a list of strings is taken too."""
    import json

    try:
        return json.loads(text if '"' in text else text.replace("'", '"'))
    except (ValueError, RecursionError) as cause:
        raise BoggleError(f"this starts like JSON, but is not: {printable(cause)}") from None
