"""boggle shake"""

from __future__ import annotations

import sys
from itertools import islice

import click

from boggle.cli import layout
from boggle.cli.options import Settings, format_option, seed_option, with_settings
from boggle.formats.sheet import as_sheet
from boggle.formats.words import note_accents
from boggle.generate import shake_boards
from boggle.letters.chance import fresh_seed

_NATURAL = click.IntRange(min=0)


@click.command("shake")
@seed_option
@click.option(
    "--count",
    type=click.IntRange(1, sys.maxsize),
    default=1,
    metavar="N",
    help="How many boards.  [default: 1]",
)
@click.option("--min-words", type=_NATURAL, default=0, metavar="N", help="At least N words.")
@click.option("--max-words", type=_NATURAL, metavar="N", help="At most N words.")
@click.option("--no-dead-tiles", is_flag=True, help="Every tile is part of some word.")
@click.option("--include", multiple=True, metavar="WORD", help="Plant this word. May be repeated.")
@format_option("text", "html")
@with_settings
def command(
    settings: Settings,
    seed: int | None,
    count: int,
    min_words: int,
    max_words: int | None,
    no_dead_tiles: bool,
    include: tuple[str, ...],
    form: str,
) -> None:
    """Roll boards, to order if you like.

    Piped, it prints one board a line, which score and solve read. The html format is a puzzle
    sheet to print, with the answers on a page of their own.

    \b
    Examples:
      boggle shake --rules classic --min-words 150 --include cake
      boggle shake --count 3 --format html > puzzles.html
    """
    seed = fresh_seed() if seed is None else seed
    if form == "html" or min_words or max_words is not None or no_dead_tiles or sys.stdout.isatty():
        note_accents(settings.rules.dice, settings.wordlist)
    series = shake_boards(
        settings.wordlist,
        rules=settings.rules,
        seed=seed,
        min_words=min_words,
        max_words=max_words,
        no_dead_tiles=no_dead_tiles,
        include=[settings.notation.spelled(word) for word in include],
        family_safe=settings.family_safe,
        work_limit=settings.work_limit,
    )
    boards = islice(series, count)
    line = settings.notation.line
    if form == "html":
        puzzles = [(board.rows, settings.solver.words(board)) for board in boards]
        sys.stdout.write(as_sheet(puzzles, settings.rules, seed))
    elif sys.stdout.isatty():
        for board in boards:
            summary = layout.totals(settings.solver.words(board), settings.rules)
            print(f"{layout.grid(board)}\n\n{line(board)}   {summary}\n")
        print(f"Seed {seed}")
    else:
        sys.stdout.writelines(f"{line(board)}\n" for board in boards)
