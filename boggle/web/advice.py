"""The library's messages, with advice that fits the page that shows them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TypeAlias

from boggle.messages.keywords import flag_of, with_keywords_replaced

Controls: TypeAlias = Mapping[str, str]  # from an option's keyword to a page's name for it

ROOM_CONTROLS: Controls = {"family_safe": "turning off Family-safe"}
WATCH_CONTROLS: Controls = {"plain_q": "the Plain Q switch"}
SOLVE_CONTROLS: Controls = {**WATCH_CONTROLS, "size": "the Size box", "scoring": "the Scoring menu"}

_OF_THE_SERVER = {"dict", "fold_accents", "language", "proper_nouns", "work_limit"}
_QUOTED = r'"[^"]*"'
_ADVICE = r'(?:; |,? or )(?:(?!; | or )[^"`])*`(?P<name>[^`=]*)[^`]*`[^;"]*'


def for_a_page(message: object, controls: Controls | None = None) -> str:
    """Each keyword becomes the page's control, or else the server's flag.

    A clause is left out if it names a command, or an option that neither of those can set.
    """
    known = controls or {}

    def kept(clause: re.Match[str]) -> str:
        return clause[0] if clause["name"] in (None, *known, *_OF_THE_SERVER) else ""

    text = re.sub(f"{_QUOTED}|{_ADVICE}", kept, str(message))
    return with_keywords_replaced(
        text, lambda name, _: known.get(name, f"boggle serve {flag_of(name)}")
    )
