"""A set of dice from a file."""

from __future__ import annotations

from collections.abc import Sized
from itertools import takewhile
from math import isqrt
from typing import TypeAlias

from boggle.dice.faces import FACES, faces_in
from boggle.errors import BoggleError
from boggle.formats.boards.cells import HOLES, fields, letters_in
from boggle.letters.cells import Cells, unspaced
from boggle.letters.languages import NO_LANGUAGE, Language
from boggle.letters.q import tile_of
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, Size
from boggle.messages.notes import note
from boggle.messages.phrases import counted, quoted
from boggle.textfiles.decoding import read_text
from boggle.textfiles.files import StrPath, errors_naming
from boggle.textfiles.tidying import tidy

_DiceList: TypeAlias = list[list[str]]

_SMALLEST_SET = 9
_LINES_AHEAD = 101  # more than a set of dice has


def load_dice(
    path: StrPath,
    plain_q: bool,
    encoding: str | None,
    language: Language = NO_LANGUAGE,
    size: Size | None = None,
) -> _DiceList:
    """Dice written a word each (`aaeegn`, `[th]eio##`), or a line each with separated faces.

    If blank lines or comments separate several sets, this gives the one that fills `size`.
    """
    with errors_naming(path, BoggleError):
        text = language.with_default_cases(tidy(read_text(path, encoding)))
        dice = _chosen(_groups(text, plain_q), size)
        if not dice:
            raise BoggleError("there are no dice in it; expected a word for each, like aaeegn")
        for number, faces in enumerate(dice, 1):
            if len(faces) != len(dice[0]):
                raise BoggleError(
                    f"die {number} has {counted(len(faces), 'face')}, but die 1 has {len(dice[0])}"
                )
        if len(dice[0]) != FACES:
            note(f"each die has {counted(len(dice[0]), 'face')}")
        return [list(map(language.spelled, die)) for die in dice]


def _groups(text: str, plain_q: bool) -> list[_DiceList]:
    """The dice of each run of lines that have some."""
    groups: list[_DiceList] = [[]]
    lines = text.split("\n")
    last_line = fold(text.rstrip().rpartition("\n")[2])
    for number, written in enumerate(lines, 1):
        line = fold(written)
        if not groups[-1] and (
            _is_name(written, lines[number : number + _LINES_AHEAD])
            or (not any(groups) and _is_title(line, last_line))
        ):
            note(f"skipped the title {quoted(written.strip(' ,;'))}")
            continue
        dice = [[_face(cell, plain_q, number) for cell in die] for die in _dice_in(line)]
        if dice:
            groups[-1] += dice
        else:
            groups.append([])
    return [group for group in groups if group]


def _is_name(line: str, below: list[str]) -> bool:
    """Whether a line is one word that is unlike the dice below it.

    A die may differ in one way by mistake, so it takes two of these: its case, its length,
    that it stands alone, and that the lines below it are a whole set.
    """
    word = line.strip(" \t,;")
    first_below = next((each.strip() for each in below[:3] if each.strip(" \t,;")), "")
    dice = _dice_in(fold(first_below))
    if not (dice and word.removesuffix(":").isalpha()):
        return False
    signs = [
        word.istitle() and not first_below.istitle(),
        len(dice[0]) not in (len(word), len(unspaced(fold(word), join_qu=True))),
        len(fields(first_below)) > 1,
        _could_be_a_set(list(takewhile(str.strip, below))),
    ]
    return word.endswith(":") or sum(signs) >= 2


def _is_title(line: str, last_line: str) -> bool:
    """Whether a line above the dice is words unlike them, or a spreadsheet's one filled cell."""
    last, words = _dice_in(last_line), _dice_in(line)
    first_cell, *other_cells = fields(line) or [""]
    if words and first_cell and other_cells and not any(other_cells) and len(last) == 1:
        return len(list(filter(None, fields(last_line)))) > 1
    dice = [word for word in words if last and len(word) == len(last[-1])]
    return bool(last) and len(words) > 1 and 2 * len(dice) < len(words)


def _dice_in(line: str) -> list[Cells]:
    parts = [part for field in fields(line) for part in field.split()]
    faces_are_separated = all(letters_in(part.strip("[]")) <= 2 for part in parts)
    is_comment = parts and parts[0][0] == "#" and not faces_are_separated and not _is_die(parts[0])
    if not parts or is_comment or parts[0].startswith("sep="):
        return []
    if faces_are_separated and len(parts) > 1:
        return [tuple(parts)]
    return list(map(faces_in, parts))


def _chosen(groups: list[_DiceList], size: Size | None) -> _DiceList:
    """The group that fills the board; or else all the dice, since one set may be in groups too."""
    every = [die for group in groups for die in group]
    squares = size[0] * size[1] if size else None
    fitting = [group for group in groups if len(group) == squares]
    are_sets = len(groups) > 1 and all(map(_could_be_a_set, groups))
    if fitting and (are_sets or len(fitting) == 1):
        if len(fitting) > 1:
            note(f"took the first of {len(fitting)} sets of {squares} dice")
        return fitting[0]
    if are_sets:
        counts = " and ".join(str(len(group)) for group in groups)
        note(f"pooled the sets of {counts} dice; `size=` picks the one that fills a board")
    return every


def _could_be_a_set(dice: Sized) -> bool:
    return len(dice) >= _SMALLEST_SET and isqrt(len(dice)) ** 2 == len(dice)


def _is_die(word: str) -> bool:
    return len(unspaced(word, join_qu=True)) == FACES


def _face(cell: str, plain_q: bool, line: int) -> str:
    if cell in HOLES:
        return HOLE
    if not is_letters(cell.strip("[]")):
        raise BoggleError(
            f'line {line}: expected a letter, or "#" for a blocked face, not {quoted(cell)}'
        )
    return tile_of(cell, plain_q).strip("[]")
