"""Puzzles as a printable HTML sheet, which loads nothing from outside."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from math import ceil
from operator import attrgetter

from attrs import frozen

from boggle.board import Position
from boggle.formats.sheet import instructions
from boggle.formats.sheet.puzzle import Answer, Puzzle
from boggle.formats.sheet.style import STYLE
from boggle.formats.sheet.wording import Wording
from boggle.formats.svg import as_svg
from boggle.letters.languages import Language
from boggle.scoring.bonuses import bonuses_of

_LARGE = 8  # rows or columns, past which a grid is drawn larger, and once for all its words
_LINES = 64  # to write on: more than a page has room for
_MOST_FIGURES = 20  # words that each have a grid of their own in the key


@frozen(kw_only=True)
class Sheet:
    say: Wording
    language: Language  # of the words
    title: str | None = None
    word_bank: bool = False
    seed: int | None = None

    def html(self, puzzles: Sequence[Puzzle]) -> str:
        """A page for each puzzle, and then the key, which starts on a page of its own."""
        numbered = list(enumerate(puzzles, 1))
        is_alone = len(puzzles) == 1
        return "\n".join(
            [
                f'<!DOCTYPE html>\n<html lang="{self.say.code}">\n<meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width, initial-scale=1">',
                f"<title>{escape(self._document_title())}</title>\n<style>{STYLE}</style>",
                *(self._page(self._heading(n, is_alone), puzzle) for n, puzzle in numbered),
                '<section class="answers">',
                *(self._key(number, puzzle) for number, puzzle in numbered),
                "</section>\n</html>\n",
            ]
        )

    def _document_title(self) -> str:
        """Browsers print this at the top of each page."""
        if self.title or self.seed is None:
            return self.title or self.say.sheet
        seed = self.say.seed.format(self.seed)
        return f"{self.say.sheet}, {seed if self.say.code == 'de' else seed.lower()}"

    def _heading(self, number: int, is_alone: bool) -> str:
        if not self.title:
            return self.say.heading.format(number)
        title = f"<bdi>{escape(self.title)}</bdi>"
        return title if is_alone else f"{title} \N{EN DASH} {self.say.puzzle.format(number)}"

    def _page(self, heading: str, puzzle: Puzzle) -> str:
        say = self.say
        parts = [
            '<section class="puzzle">',
            f'<p class="blanks">{say.name} <span></span> {say.date} <span></span></p>',
            f"<h1>{heading}</h1>",
            _paragraph(instructions.how_to_play(puzzle, self.language, say)),
            _paragraph(instructions.what_to_find(puzzle, say)),
            f'<div class="play{" large" if _is_large(puzzle) else ""}">',
            self._picture(puzzle, []),
            self._points_table(puzzle),
            "</div>",
            _paragraph(instructions.letter_values(puzzle, self.language, say)),
            self._bank(puzzle.marked) if self.word_bank and puzzle.marked else "",
            f'<div class="lines">{"<div></div>" * _LINES}</div>',
            f'<p class="blanks score">{say.score} <span></span></p>',
            "</section>",
        ]
        return "\n".join(filter(None, parts))

    def _points_table(self, puzzle: Puzzle) -> str:
        say = self.say
        rows = "".join(
            f"<tr><td>{lengths}</td><td>{points}</td></tr>\n"
            for lengths, points in instructions.points_by_length(puzzle, say)
        )
        head = f"<tr><th>{say.length_column}</th><th>{say.points_column}</th></tr>"
        return f"<table>\n{head}\n{rows}</table>"

    def _bank(self, words: Iterable[Answer]) -> str:
        items = "".join(f"<li>{escape(word.text)}</li>" for word in words)
        return f'<div class="bank"><h2>{self.say.bank}</h2><ul{self._of_words}>{items}</ul></div>'

    def _key(self, number: int, puzzle: Puzzle) -> str:
        """One block that is not split across pages. The first also holds the key's heading."""
        say = self.say
        words = say.counted(say.words, len(puzzle.answers))
        totals = f"{words}, {say.counted(say.points, puzzle.points)}"
        parts = [
            '<div class="key">',
            self._key_heading() if number == 1 else "",
            f"<header><h2>{say.puzzle.format(number)}</h2><span>{totals}</span></header>",
            self._grids(puzzle),
            self._word_list(puzzle),
            "</div>",
        ]
        return "\n".join(filter(None, parts))

    def _key_heading(self) -> str:
        facts = [f"<bdi>{escape(self.title)}</bdi>"] if self.title else []
        if self.seed is not None:
            facts.append(self.say.seed.format(self.seed))
        line = " \N{EN DASH} ".join(facts)
        return f"<h1>{self.say.answers}</h1>\n<p>{line}</p>"

    def _grids(self, puzzle: Puzzle) -> str:
        if not _has_figures(puzzle):
            picture = self._picture(puzzle, list(puzzle.marked.values()))
            return f'<div class="grid{" large" if _is_large(puzzle) else ""}">{picture}</div>'
        figures = "".join(
            f"<figure>{self._picture(puzzle, [path])}"
            f"<figcaption{self._of_words}>{escape(word.text)}</figcaption></figure>\n"
            for word, path in puzzle.marked.items()
        )
        return f'<div class="paths">{figures}</div>'

    def _word_list(self, puzzle: Puzzle) -> str:
        def entry(answer: Answer) -> str:
            text = escape(answer.text)
            if answer in puzzle.marked:
                text = f"<b>{text}</b>"
            return f"{text}&nbsp;({answer.points})" if puzzle.rules.letter_values else text

        length = attrgetter("length")
        groups = "".join(
            f"<dt>{self.say.counted(self.say.letters, letters)}</dt>"
            f"<dd{self._of_words}>{', '.join(map(entry, group))}</dd>\n"
            for letters, group in groupby(sorted(puzzle.answers, key=length, reverse=True), length)
        )
        return f'<dl style="font-size: {_type_size(puzzle)}pt">\n{groups}</dl>'

    def _picture(self, puzzle: Puzzle, paths: list[tuple[Position, ...]]) -> str:
        return as_svg(
            puzzle.board.rows,
            more_paths=paths,
            bonuses=bonuses_of(puzzle.board) if puzzle.rules.letter_values else (),
            title=self.say.picture.format(*puzzle.board.size),
            face=self.language.face,
        )

    @property
    def _of_words(self) -> str:
        """The attributes of an element that holds the list's words, not the sheet's."""
        code = self.language.code
        return f' lang="{code}" dir="auto"' if code not in ("", self.say.code) else ""


def _paragraph(text: str) -> str:
    return f"<p>{escape(text, quote=False)}</p>" if text else ""


def _is_large(puzzle: Puzzle) -> bool:
    return max(puzzle.board.size) > _LARGE


def _has_figures(puzzle: Puzzle) -> bool:
    """Paths that cross cannot be read, so on a small board each word has a grid of its own."""
    return not _is_large(puzzle) and 2 <= len(puzzle.marked) <= _MOST_FIGURES


def _type_size(puzzle: Puzzle) -> int:
    """The largest, in points, at which a key fits one page. The lengths are STYLE's, in mm."""
    height, width = puzzle.board.size
    if _has_figures(puzzle):
        in_a_row = max(184 // ceil(4 + 32 * width / height), 1)
        grids = 39 * ceil(len(puzzle.marked) / in_a_row)
    else:
        grids = 92 if _is_large(puzzle) else 42
    room = 249 - 30 - grids  # less the headings
    beside_each = " (12), " if puzzle.rules.letter_values else ", "
    ems = sum(_ems(char) for answer in puzzle.answers for char in answer.text + beside_each)
    groups = len({answer.length for answer in puzzle.answers})
    for points in 9, 8, 7:
        em = points * 25.4 / 72
        lines = ems * em / (180 - 8 * em) * 1.04 + groups  # lines end raggedly
        if lines * 1.35 * em <= room:
            return points
    return 6


def _ems(char: str) -> float:
    """About how wide a character is in Helvetica."""
    if char in " ,()fijlrt":
        return 0.29
    return 0.8 if char in "mw" or char.isupper() else 0.56
