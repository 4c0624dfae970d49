"""Fuzz the board and word-list readers with atheris, guided by coverage.

    pip install atheris && python scripts/fuzz_readers.py -max_total_time=300 -max_len=200

Any bytes must give a value or a `BoggleError`, messages must be printable, a board must read back
as it prints, and the engine's line reader must agree with ours.
"""

import sys
import warnings

import atheris

with atheris.instrument_imports(include=["boggle"]):
    from boggle import BoggleError, Wordlist, parse_board
    from boggle.batch.scanning import ScoredLines, scanning
    from boggle.formats.boards.notation import Notation
    from boggle.formats.words.reader import ListReader
    from boggle.letters.languages import NO_LANGUAGE
    from boggle.letters.writing import as_grid
    from boggle.scoring import bonuses_of
    from boggle.solving import make_solver
    from boggle.textfiles.decoding import decode
    from boggle.wordlist import from_lines

SOLVER = make_solver(Wordlist(["aqua", "aaa", "aéя"]))


def read_board(data: bytes) -> None:
    board = parse_board(decode(data))
    for text in [str(board)] if bonuses_of(board) else [str(board), as_grid(board.rows)]:
        try:
            assert parse_board(text) == board, text
        except BoggleError as error:
            raise AssertionError(text) from error


def read_words(data: bytes) -> None:
    words = from_lines(ListReader(NO_LANGUAGE, False, None).text_lines(decode(data), "fuzz"))
    assert words and Wordlist(words) == words


def score_line(data: bytes) -> None:
    line = data.partition(b"\n")[0]
    with scanning(SOLVER, Notation(), 1) as scan:
        [part] = scan(line + b"\n")
    if isinstance(part, ScoredLines):
        try:
            board = parse_board(line.decode())
        except BoggleError as error:
            raise AssertionError(line) from error
        assert part.lines.decode() == Notation().score_line(board, *SOLVER.totals(board))


def check(data: bytes) -> None:
    for read in read_board, read_words, score_line:
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always")
            try:
                read(data)
            except BoggleError as error:
                assert str(error).isprintable()
        assert all(str(note.message).isprintable() for note in notes)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
