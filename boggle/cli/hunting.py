"""What `best` and `prove` share: their options, their signals, and how they show boards."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager

import click
from click.core import ParameterSource

from boggle.cli import executors, layout
from boggle.cli.options import Settings
from boggle.errors import BoggleError, counted
from boggle.formats.notation import Notation
from boggle.optimize import Found

SECONDS = click.FloatRange(0, min_open=True)

objective_option = click.option(
    "--objective",
    type=click.Choice(["points", "words"]),
    default="points",
    show_default=True,
    help="What to have most of.",
)
checkpoint_option = click.option(
    "--checkpoint", metavar="FILE", help="Save progress here, and resume from it."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")


def refuse_bonuses(settings: Settings, command: str) -> None:
    if settings.bonus is not None:
        raise BoggleError(f"{command} is for boards with no bonus squares, so it takes no --bonus")


@contextmanager
def workers(
    settings: Settings, jobs: int, scheduler: str | None, seconds: float | None
) -> Iterator[tuple[Executor | None, int]]:
    """An executor, and how many tasks keep it busy. Meanwhile, SIGTERM acts as Ctrl-C does."""
    if scheduler is None:
        pool = executors.processes(jobs)
    else:
        source = click.get_current_context().get_parameter_source("jobs")
        width = None if source is ParameterSource.DEFAULT else jobs
        pool = executors.cluster(scheduler, settings.wordlist, width, min(5, (seconds or 10) / 2))
    with _sigterm_interrupting(), pool as executor_and_width:
        yield executor_and_width


@contextmanager
def _sigterm_interrupting() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def described(found: Found) -> str:
    return f"{counted(found.points, 'point')}, {counted(found.words, 'word')}"


def best_so_far(best: Sequence[Found]) -> str:
    """The lines of a live display that show the best board, if there is one."""
    if not best:
        return ""
    return f"Best so far: {described(best[0])}\n\n{layout.grid(best[0].board)}\n\n"


def print_boards(best: Sequence[Found], notation: Notation, heading: str) -> None:
    """For a person: the heading, the best board and a list. For a program: lines as `score` has."""
    if not sys.stdout.isatty():
        for found in best:
            sys.stdout.write(notation.score_line(found.board, found.points, found.words))
        return
    print(f"{heading}:\n")
    print(f"{layout.grid(best[0].board)}\n")
    for found in best:
        print(f"{notation.line(found.board)}   {described(found)}")


class Display:
    """Progress on standard error, if that is a terminal. It is wiped at the end."""

    def __init__(self) -> None:
        self._live = None
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.live import Live

            console = Console(stderr=True)
            self._live = Live("Starting", console=console, transient=True, redirect_stdout=False)

    def __enter__(self) -> Display:
        if self._live:
            self._live.start(refresh=True)
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._live.stop()

    def show(self, text: str, done: float | None = None) -> None:
        """Some lines; and below them a bar, if it is known what part is `done`."""
        if self._live:
            from rich.console import Group
            from rich.progress_bar import ProgressBar
            from rich.text import Text

            bar = [] if done is None else [ProgressBar(total=1, completed=done, width=40)]
            self._live.update(Group(Text(text), *bar))
