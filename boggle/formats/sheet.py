"""Boards as a printable HTML sheet, which loads nothing from outside."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import groupby

from boggle.errors import counted
from boggle.formats.svg import as_svg
from boggle.letters.tiles import Rows
from boggle.rules import Rules

_STYLE = """
body { font: 11pt/1.4 Helvetica, Arial, sans-serif; max-width: 44em; margin: 2em auto }
h1 { font-size: 16pt; margin: 0 } h2 { font-size: 13pt; margin: 1em 0 .3em; break-after: avoid }
p { margin: .3em 0 } dl { margin: 0 } dt { font-weight: bold; break-after: avoid }
dd { margin: 0 0 .4em; font-size: 10pt }
.puzzle { break-after: page; margin-bottom: 3em }
.puzzle svg { display: block; width: 100%; height: 9cm; margin: 1.2em auto }
.tray { fill: none; stroke: #111 } .die { fill: none; stroke: #111; stroke-width: 1.5 }
.lines { display: grid; grid-template-columns: repeat(4, 1fr); column-gap: 1.5em }
.lines div { height: 2.1em; border-bottom: 1px solid #999 }
@media print { body { margin: 0 auto } .puzzle { margin: 0 } }
"""


def as_sheet(puzzles: Sequence[tuple[Rows, Sequence[str]]], rules: Rules, seed: int) -> str:
    """A page for each (board, words), and then the answers, starting on a page of their own."""
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Boggle puzzles, seed {seed}</title>\n<style>{_STYLE}</style>",
            *(_puzzle(number, *puzzle, rules) for number, puzzle in enumerate(puzzles, 1)),
            f'<section class="answers">\n<h1>Answers</h1>\n<p>Seed {seed}</p>',
            *(_answers(number, words) for number, (_, words) in enumerate(puzzles, 1)),
            "</section>\n</html>\n",
        ]
    )


def _puzzle(number: int, rows: Rows, words: Sequence[str], rules: Rules) -> str:
    points = counted(sum(map(rules.score, words)), "point")
    return (
        f'<section class="puzzle">\n<h1>Boggle puzzle {number}</h1>\n'
        f"<p>Spell words of {counted(rules.min_length, 'letter')} or more. Move to any touching "
        "die, diagonals included, and use no die twice in a word.</p>\n"
        f"<p>This board has {counted(len(words), 'word')}, worth {points}.</p>\n"
        f'{as_svg(rows)}<div class="lines">{"<div></div>" * 48}</div>\n</section>'
    )


def _answers(number: int, words: Sequence[str]) -> str:
    groups = "".join(
        f"<dt>{counted(length, 'letter')}</dt><dd>{escape(', '.join(group))}</dd>\n"
        for length, group in groupby(sorted(words, key=len, reverse=True), key=len)
    )
    return f"<h2>Puzzle {number}</h2>\n<dl>\n{groups}</dl>"
