"""boggle solve"""

from __future__ import annotations

import sys
from collections.abc import Sequence

import click

from boggle._messages import counted, note, quoted
from boggle._paths import Path, trace
from boggle._svg import as_svg
from boggle._tiles import width
from boggle.board import GridBoard
from boggle.cli import layout
from boggle.cli.arguments import read_board
from boggle.cli.options import POSITIVE, Settings, format_option, with_settings
from boggle.cli.output import report
from boggle.errors import BoggleError
from boggle.formats.solutions import as_csv, as_json
from boggle.game import why_no_path
from boggle.rules import Rules
from boggle.search import find_longest, find_paths, longest
from boggle.wordlist import index_of

_MAX_DRAWN = 250_000  # squares


@click.command("solve")
@click.argument("arguments", metavar="BOARD", nargs=-1, required=True)
@click.option("--top", type=POSITIVE, metavar="K", help="Only the K longest words, longest first.")
@click.option("--word", metavar="WORD", help="Show this word's path, or why it has none.")
@format_option("text", "json", "csv", "svg")
@with_settings
def command(
    settings: Settings, arguments: tuple[str, ...], top: int | None, word: str | None, form: str
) -> None:
    """Find the words on a board.

    BOARD is a file, - for standard input, or the board itself with / between its rows.

    \b
    Examples:
      boggle solve so/il
      boggle solve board.txt --top 7 --dict words.txt
      boggle solve so/il --word silo --format svg > silo.svg
    """
    if word is not None and not word.strip():
        raise BoggleError("--word needs a word")
    if top and (word is not None or form == "svg"):
        raise BoggleError("--top lists words, so it goes with neither --word nor --format svg")
    rules, board = settings.rules, read_board(arguments, settings)
    if word is not None:
        text = _one_word(board, settings.spelled(word), form, settings)
    elif form == "svg":
        text = _picture(board, ())
    elif form == "text" and sys.stdout.isatty():
        found = settings.words_on(board)
        text = _for_terminal(board, found, longest(top, found) if top else found, rules)
    elif form == "text" and top:
        best = find_longest(top, board, settings.wordlist, rules.min_length, settings.work_limit)
        text = "\n".join([*best, ""])
    elif form == "text":
        text = "\n".join([*settings.words_on(board), ""])
    else:
        paths = _json_paths(board, settings)
        text = _export(board, paths, longest(top, paths) if top else list(paths), form, rules)
    sys.stdout.write(text)


def _json_paths(board: GridBoard, settings: Settings) -> dict[str, str]:
    """`find_paths`, with each path as JSON. The engine writes that far faster than Python can."""
    wordlist, min_length = settings.wordlist, settings.rules.min_length
    if (index := index_of(wordlist)) is not None:
        texts, undecided = index.json_paths(board.rows, min_length)
        if not undecided:
            return texts
    paths = find_paths(board, wordlist, min_length=min_length, work_limit=settings.work_limit)
    return {word: _path_as_json(path) for word, path in paths.items()}


def _path_as_json(path: Path) -> str:
    return str(list(map(list, path)))


def _export(
    board: GridBoard, paths: dict[str, str], listed: list[str], form: str, rules: Rules
) -> str:
    return as_json(board, paths, listed, rules) if form == "json" else as_csv(paths, listed, rules)


def _picture(board: GridBoard, path: Path) -> str:
    if board.size[0] * board.size[1] > _MAX_DRAWN:
        raise BoggleError(f"the board is too large to draw: the limit is {_MAX_DRAWN:,} squares")
    return as_svg(board.rows, path)


def _one_word(board: GridBoard, word: str, form: str, settings: Settings) -> str:
    """A word's path. With no path, the exit status is 1, as it is when grep finds nothing."""
    rules = settings.rules
    if not (path := trace(board, word, settings.work_limit)):
        report("no path", f"{quoted(word)}: {why_no_path(board, word)}")
        sys.exit(1)
    if len(word) < rules.min_length:
        flaw = f"too short: words need {counted(rules.min_length, 'letter')}"
    else:
        flaw = "" if word in settings.wordlist else "not in the dictionary"
    if form == "text":
        worth = f"on the board, but {flaw}" if flaw else counted(rules.score(word), "point")
        return f"{layout.path_on_grid(board, path)}\n\n{word}: {worth}\n"
    if flaw:
        note(f"{quoted(word)} is on the board, but {flaw}")
    if form == "svg":
        return _picture(board, path)
    paths = {} if flaw else {word: _path_as_json(path)}
    return _export(board, paths, list(paths), form, rules)


def _for_terminal(
    board: GridBoard, found: Sequence[str], listed: Sequence[str], rules: Rules
) -> str:
    from shutil import get_terminal_size

    screen = get_terminal_size()
    grid = (
        layout.grid(board)
        if board.size[0] < screen.lines and board.size[1] < screen.columns
        else ""
    )
    parts = [
        grid if max(map(width, grid.split("\n"))) <= screen.columns else "",
        layout.in_columns(listed, rules, screen.columns),
        f"The {len(listed):,} longest of " * (len(listed) < len(found))
        + layout.totals(found, rules),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
