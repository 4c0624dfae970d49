"""Scoring a stream of boards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle._grids import as_grid_board
from boggle._scoring import Scored, Scoring
from boggle.board import BoardProtocol, GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.errors import BoggleError
from boggle.rules import STANDARD, Rules

__all__ = ["Score", "score_boards"]

_BATCH = 65_536  # squares read ahead for each thread


class Score(NamedTuple):
    points: int
    words: int


def score_boards(
    boards: Iterable[BoardProtocol | str],
    wordlist: WordlistProtocol,
    /,
    *,
    rules: Rules = STANDARD,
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
    if isinstance(boards, str):
        raise BoggleError("score_boards takes many boards; put a single one in a list")
    if not isinstance(rules, Rules):
        raise BoggleError(f"rules must be a Rules, such as EDITIONS['classic'], not {rules!r}")
    if jobs < 1:
        raise BoggleError(f"jobs must be at least 1, not {jobs}")
    return _scores(boards, Scoring(wordlist, rules, work_limit, plain_q or rules.plain_q), jobs)


def _scores(boards: Iterable[BoardProtocol | str], scoring: Scoring, jobs: int) -> Iterator[Score]:
    done = 0
    with scoring.scanning(jobs) as scan:
        for batch in _batches(boards, _BATCH * jobs):
            first = done
            lines = [b if isinstance(b, str) and "\n" not in b else _line(b) for b in batch]
            for part in scan("\n".join([*lines, ""]).encode(errors="replace")):
                if isinstance(part, Scored):
                    fields = part.lines.split()
                    yield from map(Score, map(int, fields[1::3]), map(int, fields[2::3]))
                    done += len(fields) // 3
                    continue
                board, done = batch[done - first], done + 1
                try:
                    grid = scoring.parse(board) if isinstance(board, str) else as_grid_board(board)
                    yield Score(*scoring.solved(grid))
                except BoggleError as error:
                    raise type(error)(f"board {done}: {error}") from None


def _line(board: BoardProtocol | str) -> str:
    """A line that the engine reads as this board, or an empty one, which it passes over."""
    if type(board) is not GridBoard or board.size[0] * board.size[1] > 64:
        return ""
    if board.size[0] == 1:  # with no `/` in it, the line would be read as a square
        return ""
    return "/".join([f"[{']['.join(row)}]" for row in board.rows]).replace("[.]", ".")


def _batches(
    boards: Iterable[BoardProtocol | str], squares: int
) -> Iterator[list[BoardProtocol | str]]:
    batch, room = [], squares
    for board in boards:
        batch.append(board.rstrip("\r\n") if isinstance(board, str) else board)
        if isinstance(board, str):
            room -= len(board) + 1
        else:
            room -= board.size[0] * board.size[1] if isinstance(board, GridBoard) else squares // 64
        if room <= 0:
            yield batch
            batch, room = [], squares
    yield batch
