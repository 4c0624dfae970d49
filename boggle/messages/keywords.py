"""Options in messages.

A message names an option by its keyword, in backticks: `size=`, `plain_q=True`, `min_words=9`.
The command line rewrites that as its flag, and a page as the name of its control.
"""

import re
from collections.abc import Callable


def with_keywords_replaced(message: str, replacement: Callable[[str, str], str]) -> str:
    """A message with each `name=value` as `replacement(name, value)`, except in quoted input."""

    def replaced(match: re.Match[str]) -> str:
        return replacement(match["name"], match["value"]) if match["name"] else match[0]

    return re.sub(r'"[^"]*"|`(?P<name>[a-z_]+)=(?P<value>[^`]*)`', replaced, message)


def flag_of(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")
