"""A set of dice from a file."""

from __future__ import annotations

from boggle.errors import BoggleError, counted, note, quoted
from boggle.formats.cells import HOLES, Cells, fields, letters_in, unspaced
from boggle.formats.files import StrPath, blaming, read_text, tidy
from boggle.letters.languages import NO_LANGUAGE, Language
from boggle.letters.q import tile_of
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, Size

_FACES = 6


def load_dice(
    path: StrPath,
    plain_q: bool,
    encoding: str | None,
    language: Language = NO_LANGUAGE,
    size: Size | None = None,
) -> list[list[str]]:
    """Dice written a word each (`aaeegn`, `[th]eio##`), or a line each with the faces apart."""
    with blaming(path, BoggleError):
        dice = []
        text = language.with_default_cases(tidy(read_text(path, encoding)))
        for number, line in enumerate(fold(text).split("\n"), 1):
            parts = [part for field in fields(line) for part in field.split()]
            faces_apart = all(letters_in(part.strip("[]")) <= 2 for part in parts)
            if not parts or (parts[0][0] == "#" and not faces_apart and not _is_die(parts[0])):
                continue
            for die in [parts] if faces_apart and len(parts) > 1 else _words(parts):
                dice.append([language.spelled(_face(cell, plain_q, number)) for cell in die])
        if not dice:
            raise BoggleError("there are no dice in it; expected a word for each, like aaeegn")
        for number, faces in enumerate(dice, 1):
            if len(faces) != len(dice[0]):
                raise BoggleError(
                    f"die {number} has {counted(len(faces), 'face')}, but die 1 has {len(dice[0])}"
                )
        if len(dice[0]) != _FACES:
            note(f"each die has {counted(len(dice[0]), 'face')}")
        return dice


def _words(parts: list[str]) -> list[Cells]:
    return [unspaced(part, join_qu=len(unspaced(part)) > _FACES) for part in parts]


def _is_die(word: str) -> bool:
    return len(unspaced(word, join_qu=True)) == _FACES


def _face(cell: str, plain_q: bool, line: int) -> str:
    if cell in HOLES:
        return HOLE
    if not is_letters(cell.strip("[]")):
        raise BoggleError(
            f'line {line}: expected a letter, or "#" for a blocked face, not {quoted(cell)}'
        )
    return tile_of(cell, plain_q).strip("[]")
