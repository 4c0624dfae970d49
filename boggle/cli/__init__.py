"""The `boggle` command. Private: its interface is the command line.

Each command is the `command` of the module of its name, imported only when it runs, because
start-up is most of the time that one board takes.
"""

from __future__ import annotations

import gc
import io
import os
import sys
import warnings
from importlib import import_module

import click

import boggle
from boggle.cli.output import report
from boggle.engine import compiled
from boggle.errors import BoggleError, BoggleNote

__all__: list[str] = []

_COMMANDS = [
    name
    for name in "solve score shake play serve tally best prove assign grade check".split()
    if os.path.exists(os.path.join(os.path.dirname(__file__), f"{name}.py"))
]
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"boggle.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        """Run a command. Each note is shown once, and each failure as one line."""
        shown: set[str] = set()

        def show(message: Warning | str, *_: object, **__: object) -> None:
            if str(message) not in shown:
                shown.add(str(message))
                report("note", message)

        with warnings.catch_warnings():
            warnings.simplefilter("always", BoggleNote)
            warnings.showwarning = show
            try:
                try:
                    super().invoke(ctx)
                    return
                finally:
                    sys.stdout.flush()
            except BrokenPipeError:
                _discard_output()
                ctx.exit(0)
            except KeyboardInterrupt:
                ctx.exit(_INTERRUPTED)
            except BoggleError as error:
                report("error", error)
            except MemoryError:
                report("error", "out of memory")
            except OSError as error:
                report("error", f"{error.filename}: {error.strerror}" if error.filename else error)
                _discard_output()
            ctx.exit(2)


def _discard_output() -> None:
    """Keep Python from trying the failed output again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(boggle.__version__, message=f"boggle %(version)s ({compiled.describe()})")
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
    # What is piped is UTF-8 whatever the locale, so that our readers can read it back.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    cli(prog_name="boggle")
