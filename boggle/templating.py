"""Text from the package's Jinja templates. In HTML, a value is escaped unless it is marked safe."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from boggle.messages.phrases import printable

_ENVIRONMENT = Environment(
    loader=PackageLoader("boggle", "."),
    autoescape=select_autoescape(disabled_extensions=("md", "txt"), default=True),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["printable"] = printable


def render(template: str, /, **values: object) -> str:
    """`template` is a path inside the package."""
    return _ENVIRONMENT.get_template(template).render(values)
