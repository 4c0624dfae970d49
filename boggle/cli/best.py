"""boggle best"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

import click
from click.core import ParameterSource

from boggle.cli import executors, layout
from boggle.cli.options import POSITIVE, Settings, jobs_option, seed_option, with_settings
from boggle.errors import BoggleError, counted, note
from boggle.formats.notation import Notation
from boggle.optimize import Found, Progress, best_boards


@click.command("best")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    metavar="S",
    help="Hunt for this long.  [default: 10, unless --runs or --target is given]",
)
@click.option(
    "--runs", type=POSITIVE, metavar="N", help="Hunt for N runs; a seed then fixes the result."
)
@click.option("--target", type=POSITIVE, metavar="SCORE", help="Stop as soon as a board has this.")
@click.option(
    "--objective",
    type=click.Choice(["points", "words"]),
    default="points",
    show_default=True,
    help="What to have most of.",
)
@click.option("--top", type=POSITIVE, default=1, metavar="K", help="Show the K best boards.")
@click.option("--rollable", is_flag=True, help="Only boards that the dice can show.")
@click.option("--checkpoint", metavar="FILE", help="Save progress here, and resume from it.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@seed_option
@jobs_option
@with_settings
def command(
    settings: Settings,
    seconds: float | None,
    runs: int | None,
    target: int | None,
    objective: Literal["points", "words"],
    top: int,
    rollable: bool,
    checkpoint: str | None,
    scheduler: str | None,
    seed: int | None,
    jobs: int,
) -> None:
    """Hunt for the highest-scoring boards, of up to 8x8.

    Piped, it prints board<TAB>points<TAB>word count, best first. These are the best found, not
    proven the best. Ctrl-C prints the best so far.

    \b
    Examples:
      boggle best --size 4x4 --seconds 20
      boggle best --rules classic --rollable --runs 50 --top 3
    """
    began = time.monotonic()
    rules, wordlist = settings.rules, settings.wordlist
    if seconds is not None and runs is not None:
        raise BoggleError("give --seconds or --runs, not both")
    if scheduler is None:
        workers = executors.processes(jobs)
    else:
        source = click.get_current_context().get_parameter_source("jobs")
        width = None if source is ParameterSource.DEFAULT else jobs
        workers = executors.cluster(scheduler, wordlist, width, min(5, (seconds or 10) / 2))
    latest: Progress | None = None
    try:
        with _display(began) as show, workers as (executor, width):

            def watch(progress: Progress) -> None:
                nonlocal latest
                latest = progress
                show(progress)

            best = best_boards(
                wordlist,
                rules=rules,
                objective=objective,
                rollable=rollable,
                seconds=seconds and max(seconds - (time.monotonic() - began), 0.001),
                runs=runs,
                target=target,
                top=top,
                seed=seed,
                executor=executor,
                jobs=width,
                checkpoint=checkpoint,
                progress=watch,
                work_limit=settings.work_limit,
            )
    finally:  # whatever ends the hunt, what it found is not lost
        if latest and latest.best:
            _print(latest, settings.notation, time.monotonic() - began)
    if not best:
        raise BoggleError("time ran out before any board was scored; give more --seconds")
    if target and getattr(best[0], objective) < target:
        note(f"the target of {target:,} was not reached")


def _described(found: Found) -> str:
    return f"{counted(found.points, 'point')}, {counted(found.words, 'word')}"


def _effort(progress: Progress, seconds: float) -> str:
    rate = f"{progress.boards / max(seconds, 0.001):,.0f} boards a second"
    return f"{seconds:.1f} s, {counted(progress.runs, 'run')}, {rate}, seed {progress.seed}"


def _print(progress: Progress, notation: Notation, seconds: float) -> None:
    if not sys.stdout.isatty():
        for found in progress.best:
            sys.stdout.write(notation.score_line(found.board, found.points, found.words))
        return
    print(f"Best found ({_effort(progress, seconds)}):\n")
    print(f"{layout.grid(progress.best[0].board)}\n")
    for found in progress.best:
        print(f"{notation.line(found.board)}   {_described(found)}")


@contextmanager
def _display(began: float) -> Iterator[Callable[[Progress], None]]:
    """A function that shows progress on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    with Live(
        Text("Starting"), console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as live:

        def show(progress: Progress) -> None:
            lines = [
                f"Best so far: {_described(f)}\n\n{layout.grid(f.board)}\n"
                for f in progress.best[:1]
            ]
            live.update(Text("\n".join([*lines, _effort(progress, time.monotonic() - began)])))

        yield show
