"""boggle solve"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Collection, Sequence

import click

from boggle._tiles import as_grid, width
from boggle.board import GridBoard
from boggle.cli.arguments import read_board
from boggle.cli.options import POSITIVE, Settings, with_settings
from boggle.errors import counted
from boggle.formats.solutions import as_csv, as_json
from boggle.rules import Rules
from boggle.search import find_paths, find_words, longest


@click.command("solve")
@click.argument("arguments", metavar="BOARD", nargs=-1, required=True)
@click.option("--top", type=POSITIVE, metavar="K", help="Only the K longest words, longest first.")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text")
@with_settings
def command(settings: Settings, arguments: tuple[str, ...], top: int | None, form: str) -> None:
    """Find the words on a board.

    BOARD is a file, - for standard input, or the board itself with / between its rows.

    \b
    Examples:
      boggle solve so/il
      boggle solve board.txt --top 7 --dict words.txt
    """
    rules, board = settings.rules, read_board(arguments, settings)
    find = find_words if form == "text" else find_paths
    found = find(
        board, settings.wordlist, min_length=rules.min_length, work_limit=settings.work_limit
    )
    listed = longest(top, found) if top else list(found)
    if isinstance(found, dict):
        text = (
            as_json(board, found, listed, rules) if form == "json" else as_csv(found, listed, rules)
        )
    elif sys.stdout.isatty():
        text = _for_terminal(board, found, listed, rules)
    else:
        text = "\n".join([*listed, ""])
    sys.stdout.write(text)


def _for_terminal(
    board: GridBoard, found: Collection[str], listed: Sequence[str], rules: Rules
) -> str:
    screen = shutil.get_terminal_size()
    parts = []
    if board.size[0] < screen.lines and 3 * board.size[1] <= screen.columns:
        grid = as_grid(board.rows).removesuffix(" /")
        parts += [grid] if max(map(width, grid.split("\n"))) <= screen.columns else []
    if listed:
        room = max(map(width, listed))
        cells = [f"{word}{' ' * (room - width(word))} {rules.score(word):>2}" for word in listed]
        height = -(-len(cells) // max(1, (screen.columns + 3) // (max(map(width, cells)) + 3)))
        height = len(cells) if len(cells) <= 10 else height
        parts.append("\n".join("   ".join(cells[row::height]) for row in range(height)))
    totals = f"{counted(len(found), 'word')}, {counted(sum(map(rules.score, found)), 'point')}"
    parts.append(
        totals if len(listed) == len(found) else f"The {len(listed):,} longest of {totals}"
    )
    return "\n\n".join(parts) + "\n"
