"""An option that a command cannot honour is an error, so that no result ignores a request."""

from __future__ import annotations

from collections.abc import Callable

import click
from click.core import ParameterSource

from boggle.errors import BoggleError


def is_given(flag: str) -> bool:
    """Whether the running command's option was typed, and not left at its default."""
    context = click.get_current_context()
    name = str(_option(context.command, flag).name)
    return context.get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse(*flags: str, because: str) -> None:
    """Stop the running command if any of these options is given."""
    if flag := next(filter(is_given, flags), None):
        raise BoggleError(f"{flag} cannot be used here: {because}")


def refusing(flag: str, *, because: str) -> Callable[[click.Command], click.Command]:
    """For a shared option that a command can never honour. Its help leaves the option out."""

    def decorate(command: click.Command) -> click.Command:
        option = _option(command, flag)
        option.hidden = True
        option.callback = lambda *_: refuse(flag, because=because)
        return command

    return decorate


def _option(command: click.Command, flag: str) -> click.Option:
    return next(p for p in command.params if isinstance(p, click.Option) and flag in p.opts)
