"""boggle score"""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import IO, cast

import click

from boggle.cli.options import Settings, jobs_option, with_settings
from boggle.cli.output import report
from boggle.engine.scanning import Scored, scanning
from boggle.errors import BoardError, BoggleError, note
from boggle.formats.cells import COMMENT
from boggle.formats.files import blaming, decode
from boggle.formats.streams import line_blocks
from boggle.formats.words import note_accents


@click.command("score")
@click.argument("path", metavar="[FILE]", default="-")
@jobs_option
@with_settings
def command(settings: Settings, path: str, jobs: int) -> None:
    """Score many boards, one a line.

    Reads FILE, or standard input, and prints board<TAB>points<TAB>word count in the same order.
    A bad line is reported, the rest are still scored, and the exit status is 2.

    \b
    Example:
      boggle shake --count 1000 | boggle score
    """
    with blaming(path, BoardError):
        source = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
    number = 0
    failed = False
    with (
        source as stream,
        scanning(settings.solver, settings.notation, jobs) as scan,
        _progress(stream) as write,
    ):
        for block in line_blocks(cast(io.BufferedIOBase, stream)):
            if number == 0:
                _note_surprises(block, settings)
            for part in scan(block):
                if isinstance(part, Scored):
                    number += part.lines.count(b"\n")
                    write(part.lines, number)
                    continue
                number += 1
                try:
                    write(_score_line(decode(part.line, settings.encoding), settings), number)
                except BoggleError as error:
                    report("error", f"line {number}: {error}")
                    failed = True
            sys.stdout.buffer.flush()
    if failed:
        sys.exit(2)


def _score_line(line: str, settings: Settings) -> bytes:
    """A line's result. Blank lines and comments have none."""
    line = line.lstrip("\ufeff")
    if not line.strip(" \t,;\xa0\x1a") or COMMENT.match(line):
        return b""
    board = settings.notation.read_line(line)
    return settings.notation.score_line(board, *settings.solver.totals(board)).encode()


def _note_surprises(first_block: bytes, settings: Settings) -> None:
    lines = first_block[:4096].split()
    if len(lines) == 4 and all(len(line) == 4 and line.isalpha() for line in lines):
        note("each line is a board of its own here; `boggle solve` reads a line as a row")
    if first_block.isascii():
        note_accents((), settings.wordlist)


@contextmanager
def _progress(stream: IO[bytes]) -> Iterator[Callable[[bytes, int], object]]:
    """A function that writes results, given the number of lines read; on a terminal, with a bar."""
    out = sys.stdout.buffer
    if not sys.stderr.isatty() or stream.isatty():
        yield lambda results, _: out.write(results)
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    total = os.fstat(stream.fileno()).st_size if stream.seekable() else None
    columns = BarColumn(), "{task.fields[lines]:,} boards", TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total, lines=0)

        def write(results: bytes, lines: int) -> None:
            bar.update(task, completed=stream.tell() if total else 0, lines=lines)
            if sys.stdout.isatty():  # results scroll by above the bar
                bar.console.out(results.decode(), end="", highlight=False)
            else:
                out.write(results)

        yield write
