"""The entry point, `boggle`, which runs the command that is named after it.

Each command is the `command` of the module of its name, imported only when it runs, because
start-up is most of the time that one board takes.
"""

from __future__ import annotations

import gc
import io
import os
import sys
from importlib import import_module

import click

import boggle
from boggle import native
from boggle.cli.failures import reporting_failures
from boggle.cli.output import showing_notes

_COMMANDS = "solve score shake play serve tally best prove assign grade check".split()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"boggle.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with reporting_failures():  # --help and --version write from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with showing_notes(), reporting_failures():
            super().invoke(ctx)


def _search_in_use() -> str:
    if native.COMPILED:
        return f"compiled search, {native.core.target()}"
    return "plain search, which is slower: install again with a C compiler for the compiled one"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(boggle.__version__, message=f"boggle %(version)s ({_search_in_use()})")
def cli() -> None:
    """Solve, score and play Boggle.

    \b
    Example:
      boggle solve so/il
    """


def main() -> None:
    gc.set_threshold(1_000_000)  # we make many small objects, and hardly any cycles
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
        if not sys.stdout.isatty():  # the same bytes in every locale and on every platform
            sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        cli(prog_name="boggle")
    finally:
        gc.freeze()  # or Python looks through every object for cycles, just before it exits
