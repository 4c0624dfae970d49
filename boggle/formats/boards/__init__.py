"""Boards, from any of the forms in docs/formats.md.

Text becomes lines (lines.py), lines become rows of cells (forms.py, rows.py), and here cells
become tiles.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from boggle.board import GridBoard
from boggle.errors import BoardError, BoggleError
from boggle.formats.boards.bonuses import read_with_bonuses
from boggle.formats.boards.cells import EMPTY, HOLES
from boggle.formats.boards.forms import from_json, from_text
from boggle.formats.boards.mistakes import likely_mistake, note_if_several
from boggle.formats.boards.rows import check_rectangle, distinct_cells
from boggle.formats.json_text import parse_json
from boggle.letters.cells import Cells
from boggle.letters.languages import NO_LANGUAGE, Language, as_language
from boggle.letters.q import BARE_Q, tile_of
from boggle.letters.special import has_special, special_tile
from boggle.letters.tiles import HOLE, Size, as_size
from boggle.messages.notes import note
from boggle.scoring.bonuses import bonuses_of, with_bonuses
from boggle.textfiles.decoding import read_text
from boggle.textfiles.files import StrPath, errors_naming
from boggle.textfiles.tidying import tidy

_JSON = re.compile(r"""\s*(\{|\[\s*[\["'\]])""")
_OWN_TILES = frozenset("abcdefghijklmnoprstuvwxyz")  # in every language; q may be Qu
_MANY_ROWS = 10_000


def parse_board(
    text: str,
    /,
    *,
    plain_q: bool = False,
    size: Size | None = None,
    fold_accents: bool = False,
    language: Language | str | None = None,
    bonus_grid: bool = False,
) -> GridBoard:
    """The board that `text` describes, or a `BoardError` that says why there is none.

    A bare `q` is Qu unless `plain_q` is set. `size`, as (rows, columns), shapes one run of
    tiles, and is checked against any other form. `language` is a code such as "de", and says how
    letters are spelt on tiles. `bonus_grid` takes a second grid as bonus squares even where it
    could be more rows of tiles. Guesses are reported as `BoggleNote` warnings.

    >>> parse_board("TH E / N A").rows
    (('th', 'e'), ('n', 'a'))
    """
    if not isinstance(text, str):
        raise BoardError("parse_board reads text; GridBoard takes a list of rows")
    try:
        size = size and as_size(size)
        language = as_language(language, fold_accents)
    except BoggleError as cause:
        raise BoardError(cause) from None
    return BoardReader(plain_q=plain_q, size=size, language=language).read(text, bonus_grid)


def load_board(
    path: StrPath,
    /,
    *,
    plain_q: bool = False,
    size: Size | None = None,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: Language | str | None = None,
    bonus_grid: bool = False,
) -> GridBoard:
    """`parse_board` of a file. `encoding` is used if the file is not Unicode."""
    with errors_naming(path, BoardError):
        return parse_board(
            read_text(path, encoding),
            plain_q=plain_q,
            size=size,
            fold_accents=fold_accents,
            language=language,
            bonus_grid=bonus_grid,
        )


def load_rows(path: StrPath) -> GridBoard:
    """A board file as the Berkeley handout reads it: a line is a row, and q is a plain Q."""
    with errors_naming(path, BoardError):
        board = BoardReader(plain_q=True, strict=True).read(read_text(path))
        if has_special(board.rows) or bonuses_of(board):
            raise BoardError(
                "expected rows of letters; `load_board` reads special tiles and bonuses"
            )
        return board


class BoardReader(NamedTuple):
    plain_q: bool = False
    size: Size | None = None
    language: Language = NO_LANGUAGE
    strict: bool = False  # a line is always a row

    def read(self, text: str, bonus_grid: bool = False) -> GridBoard:
        try:
            text = self.language.with_default_cases(tidy(text))
            if _JSON.match(text):
                return self._from_json(parse_json(text))
            return read_with_bonuses(text, self._from_text, bonus_grid)
        except BoggleError as cause:
            mistake = likely_mistake(text, self.size)
            raise BoardError(f"{cause}; {mistake}" if mistake else cause) from None

    def _from_text(self, text: str) -> GridBoard:
        is_our_line = "/" in text and "Q" not in text and "\n" not in text.strip()
        board = self._board(from_text(text, self.size, self.strict), is_our_line)
        if "\n" in text and not self.size:
            note_if_several(text, board.size[0])
        return board

    def _from_json(self, value: object) -> GridBoard:
        board = self._board(from_json(value, self.size))
        bonuses = value.get("bonuses") if isinstance(value, dict) else None
        return with_bonuses(board, bonuses) if bonuses else board

    def _board(self, rows: list[Cells], is_our_line: bool = False) -> GridBoard:
        """In a line as `str(board)` writes it, a bare q is no guess."""
        tiles = {cell: self._tile(cell) for cell in distinct_cells(rows)}
        check_rectangle(rows)
        board = GridBoard(_translated(rows, tiles))
        if self.size and board.size != self.size:
            sizes = (*board.size, *self.size)
            raise BoardError("the board is {}x{}, but the size is {}x{}".format(*sizes))
        if EMPTY in tiles:
            note("an empty cell was read as a hole")
        if tiles.get("q") == "qu" and not is_our_line:
            note(BARE_Q)
        return board

    def _tile(self, cell: str) -> str:
        if cell in _OWN_TILES:
            return cell
        if cell in (*HOLES, EMPTY):
            return HOLE
        return self.language.spelled(special_tile(cell) or tile_of(cell, self.plain_q).strip("[]"))


def _translated(rows: list[Cells], tiles: Mapping[str, str]) -> Iterable[Cells]:
    """The rows, with a tile for each cell. Equal rows of a tall, narrow board share a tuple."""

    changed = {cell: tile for cell, tile in tiles.items() if cell != tile}

    def translated(row: Cells) -> Cells:
        if isinstance(row, str) and len(changed) == 1:  # as a rule, q
            return _with_tile(row, *next(iter(changed.items())))
        return tuple(map(tiles.__getitem__, row))

    if len(rows) > _MANY_ROWS and len(rows[0]) <= 4:
        return map({row: translated(row) for row in set(rows)}.__getitem__, rows)
    return map(translated, rows) if changed else rows


def _with_tile(row: str, letter: str, tile: str) -> Cells:
    """A bare row with one letter as another tile. Whole runs are copied, which is twice as fast."""
    first, *runs = row.split(letter) if len(letter) == 1 else [row]
    cells = list(first)
    for run in runs:
        cells.append(tile)
        cells += run
    return tuple(cells)
