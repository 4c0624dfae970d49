"""boggle solve"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence

import click

from boggle.board import GridBoard
from boggle.cli import layout
from boggle.cli.arguments import read_board
from boggle.cli.options import POSITIVE, Settings, format_option, with_settings
from boggle.cli.output import report
from boggle.engine.solver import Solver, longest, path_as_json
from boggle.engine.squares import Path
from boggle.errors import BoggleError, counted, note, quoted
from boggle.formats.solutions import as_csv, as_json
from boggle.formats.svg import as_svg
from boggle.letters.writing import width
from boggle.rules import Rules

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
    board = read_board(arguments, settings)
    solver = settings.solver
    if word is not None:
        text = _one_word(board, settings.notation.spelled(word), form, solver)
    elif form == "svg":
        text = _picture(board, ())
    elif form == "json":
        texts = solver.json_paths(board)
        text = as_json(board, texts, _listed(texts, top), solver.rules)
    elif form == "csv":
        paths = solver.paths(board)
        text = as_csv(paths, _listed(paths, top), solver.rules)
    elif sys.stdout.isatty():
        found = solver.words(board)
        text = _for_terminal(board, found, _listed(found, top), solver.rules)
    else:
        words = solver.longest(top, board) if top else solver.words(board)
        text = "\n".join([*words, ""])
    sys.stdout.write(text)


def _listed(words: Iterable[str], top: int | None) -> list[str]:
    return longest(top, words) if top else list(words)


def _picture(board: GridBoard, path: Path) -> str:
    if board.size[0] * board.size[1] > _MAX_DRAWN:
        raise BoggleError(f"the board is too large to draw: the limit is {_MAX_DRAWN:,} squares")
    return as_svg(board.rows, path)


def _one_word(board: GridBoard, word: str, form: str, solver: Solver) -> str:
    """A word's path. With no path, the exit status is 1, as it is when grep finds nothing."""
    rules = solver.rules
    path = solver.path_of(board, word)
    if path is None:
        from boggle.cli.replies import to_obstacle
        from boggle.game.obstacles import obstacle_to

        report("no path", f"{quoted(word)}: {to_obstacle(obstacle_to(word, board, solver))}")
        sys.exit(1)
    flaw = _flaw(word, solver)
    if form == "text":
        worth = f"on the board, but {flaw}" if flaw else counted(rules.score(word), "point")
        return f"{layout.path_on_grid(board, path)}\n\n{word}: {worth}\n"
    if flaw:
        note(f"{quoted(word)} is on the board, but {flaw}")
    listed = [] if flaw else [word]
    if form == "json":
        return as_json(board, dict.fromkeys(listed, path_as_json(path)), listed, rules)
    if form == "csv":
        return as_csv({word: path}, listed, rules)
    return _picture(board, path)


def _flaw(word: str, solver: Solver) -> str | None:
    """Why a word that is on the board does not count, if it does not."""
    if len(word) < solver.rules.min_length:
        return f"too short: words need {counted(solver.rules.min_length, 'letter')}"
    if solver.wordlist.lookup(tuple(word)) is None:
        return "not in the dictionary"
    return None


def _for_terminal(
    board: GridBoard, found: Sequence[str], listed: Sequence[str], rules: Rules
) -> str:
    from shutil import get_terminal_size

    screen = get_terminal_size()
    parts = []
    if board.size[0] < screen.lines and board.size[1] < screen.columns:
        grid = layout.grid(board)
        if max(map(width, grid.split("\n"))) <= screen.columns:
            parts.append(grid)
    if listed:
        parts.append(layout.in_columns(listed, rules, screen.columns))
    totals = layout.totals(found, rules)
    is_all = len(listed) == len(found)
    parts.append(totals if is_all else f"The {len(listed):,} longest of {totals}")
    return "\n\n".join(parts) + "\n"
