"""boggle score"""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import IO, cast

import click

from boggle.batch.scanning import ScoredLines, scanning
from boggle.cli.options import jobs_option, with_settings
from boggle.cli.output import report
from boggle.cli.progress import showing_progress
from boggle.cli.settings import Settings
from boggle.errors import BoardError, BoggleError, note
from boggle.formats.boards.cells import COMMENT
from boggle.formats.words import note_accents
from boggle.textfiles import decode_line, errors_naming, line_blocks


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
    with errors_naming(path, BoardError):
        source = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
    number = 0
    failed = False
    with (
        source as stream,
        scanning(settings.solver, settings.notation, jobs) as scan,
        _writing_results(stream) as write,
    ):
        for block in line_blocks(cast(io.BufferedIOBase, stream)):
            if number == 0:
                _note_surprises(block, settings)
            for part in scan(block):
                if isinstance(part, ScoredLines):
                    number += part.lines.count(b"\n")
                    write(part.lines, number)
                    continue
                number += 1
                try:
                    line = decode_line(part.line, settings.encoding)
                    write(_score_line(line, settings), number)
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
def _writing_results(stream: IO[bytes]) -> Iterator[Callable[[bytes, int], None]]:
    """A function that writes results, given the number of lines read; on a terminal, with a bar."""
    total = os.fstat(stream.fileno()).st_size if sys.stderr.isatty() and stream.seekable() else None
    with showing_progress(
        "bar", "label", "elapsed", total=total, wanted=not stream.isatty()
    ) as display:

        def write(results: bytes, lines: int) -> None:
            if display.print_above:
                display.update(completed=stream.tell() if total else 0, label=f"{lines:,} boards")
            if display.print_above and sys.stdout.isatty():
                display.print_above(results.decode())
            else:
                sys.stdout.buffer.write(results)

        yield write
