"""`score_boards`: the score of each board or line, in batches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from boggle.batch.scanning import ScoredLines, scanning
from boggle.board import BoardProtocol, GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.formats.boards.notation import Notation
from boggle.rules import STANDARD, Rules
from boggle.solving import make_solver
from boggle.wordlist import language_of

_BoardOrLine: TypeAlias = BoardProtocol | str

_BATCH = 65_536  # squares read ahead for each thread
_UNKNOWN_SQUARES = 1024  # what anyone else's board counts as


class Score(NamedTuple):
    points: int
    words: int


Score.__module__ = "boggle.batch"  # as pickles name it


def score_boards(
    boards: Iterable[BoardProtocol | str],
    wordlist: WordlistProtocol,
    /,
    *,
    rules: Rules | str = STANDARD,
    plain_q: bool = False,
    jobs: int = 1,
    work_limit: int | None = None,
) -> Iterator[Score]:
    """The score of each board, lazily and in order, using `jobs` threads.

    A string is read as `parse_board` reads it, and strings are the fastest input. A bad or blank
    one raises a `BoggleError` with its number, after the scores of the boards before it.

    >>> from boggle import Wordlist
    >>> list(score_boards(["so/il", "xxxx"], Wordlist(["oil", "soil"])))
    [Score(points=2, words=2), Score(points=0, words=0)]
    """
    if isinstance(boards, str) or not isinstance(boards, Iterable):
        raise BoggleError("score_boards takes many boards; put a single one in a list")
    if jobs < 1:
        raise BoggleError(f"jobs must be at least 1, not {jobs}")
    solver = make_solver(wordlist, rules, work_limit)
    notation = Notation(plain_q=plain_q or solver.rules.plain_q, language=language_of(wordlist))
    return _scores(boards, solver, notation, jobs)


def _scores(
    boards: Iterable[_BoardOrLine], solver: Solver, notation: Notation, jobs: int
) -> Iterator[Score]:
    done = 0
    with scanning(solver, notation, jobs) as scan:
        for batch in _batches(boards, _BATCH * jobs):
            first = done
            text = "\n".join([*map(_line, batch), ""])
            for part in scan(text.encode(errors="replace")):
                if isinstance(part, ScoredLines):
                    fields = part.lines.split()  # board, points, words, board, ...
                    yield from map(Score, map(int, fields[1::3]), map(int, fields[2::3]))
                    done += len(fields) // 3
                    continue
                board = batch[done - first]
                done += 1
                try:
                    grid = notation.read(board) if isinstance(board, str) else board
                    yield Score(*solver.totals(grid))
                except BoggleError as error:
                    raise type(error)(f"board {done}: {error}") from None


def _line(board: _BoardOrLine) -> str:
    """A line that the engine reads as this board, or an empty one, which it skips."""
    if isinstance(board, str):
        return "" if "\n" in board else board
    if type(board) is not GridBoard or _squares(board) > 64:
        return ""
    if len(board.rows) == 1:  # with no `/` in it, the line would be read as a square
        return ""
    rows = ("[" + "][".join(row) + "]" for row in board.rows)
    return "/".join(rows).replace("[.]", ".")


def _squares(board: _BoardOrLine) -> int:
    if isinstance(board, str):
        return len(board) + 1
    if isinstance(board, GridBoard):
        return board.size[0] * board.size[1]
    return _UNKNOWN_SQUARES


def _batches(boards: Iterable[_BoardOrLine], squares: int) -> Iterator[list[_BoardOrLine]]:
    batch: list[_BoardOrLine] = []
    room = squares
    for board in boards:
        batch.append(board.rstrip("\r\n") if isinstance(board, str) else board)
        room -= _squares(board)
        if room <= 0:
            yield batch
            batch = []
            room = squares
    yield batch
