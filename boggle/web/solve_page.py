"""The Solve screen: a typed board, and its words."""

from __future__ import annotations

import pickle
from functools import lru_cache
from typing import ClassVar

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.errors import BoardError
from boggle.family.policy import note_if_rude
from boggle.formats.boards.notation import Notation
from boggle.formats.words import note_accents
from boggle.game.round import Round, points_of
from boggle.letters.tiles import Size, parse_size
from boggle.listing import several_spellings_in
from boggle.messages.phrases import quoted
from boggle.rules import Rules
from boggle.web.advice import SOLVE_CONTROLS
from boggle.web.drawing import board_view, word_view
from boggle.web.limits import Limits
from boggle.web.menu import Menu
from boggle.web.messages import BoardQuestion, Json
from boggle.wordlist import Wordlist, index_of


@frozen
class TypedBoard:
    text: str
    notation: Notation
    most_squares: int

    def read(self) -> GridBoard:
        board = self.notation.read(self.text)
        height, width = board.size
        if height * width > self.most_squares:
            raise BoardError(
                f"a {height}x{width} board is too large for this page: "
                f"the limit is {self.most_squares:,} squares"
            )
        return board


def typed_board(question: BoardQuestion, notation: Notation, most_squares: int) -> TypedBoard:
    """The server's size and bonuses are for the boards that it deals, so they do not apply."""
    plain_q = notation.plain_q or question.plain_q
    notation = evolve(notation, plain_q=plain_q, size=_size(question.size), bonuses=None)
    return TypedBoard(question.board, notation, most_squares)


def _size(typed: str) -> Size | None:
    if not typed.strip():
        return None
    size = parse_size(typed)
    if size is None:
        raise BoardError(f"a size is rows x columns, like 4x4; not {quoted(typed)}")
    return size


@frozen
class SolveJob:
    """A job. The word list travels as bytes, by which a process knows one that it has indexed."""

    controls: ClassVar = SOLVE_CONTROLS

    typed: TypedBoard
    packed_wordlist: bytes
    rules: Rules
    work_limit: int | None
    is_safe: bool

    def prepare(self) -> None:
        wordlist = _unpacked(self.packed_wordlist)
        index_of(wordlist)
        several_spellings_in(wordlist, ["a"])  # the first call reads the whole list

    def run(self) -> tuple[GridBoard, Json]:
        board = self.typed.read()
        wordlist = _unpacked(self.packed_wordlist)
        note_accents(board.rows, wordlist)
        if self.is_safe:
            note_if_rude(board, wordlist)
        solved = Round(board, wordlist, rules=self.rules, work_limit=self.work_limit)
        language = self.typed.notation.language
        spellings = several_spellings_in(wordlist, solved.answers)
        words = [
            {
                **word_view(word, ruling.points, ruling.path, board),
                "spellings": spellings.get(word, [word]),
                "letters": language.spelled(word),
            }
            for word, ruling in solved.answers.items()
        ]
        return board, {
            "board": board_view(board, language, self.rules),
            "words": words,
            "points": points_of(solved, solved.answers),
        }


def read_solve_job(question: BoardQuestion, menu: Menu, limits: Limits) -> SolveJob:
    choice = menu.read(question, menu.usual)
    setup = menu.setup(choice)
    typed = typed_board(question, setup.notation, limits.solved_squares)
    solver = setup.solver
    return SolveJob(typed, _packed(setup.wordlist), solver.rules, solver.work_limit, choice.safe)


@lru_cache(maxsize=8)
def _packed(wordlist: Wordlist) -> bytes:
    return pickle.dumps(wordlist)


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Wordlist:
    """These bytes are the server's own. Nothing from a page is ever unpickled."""
    wordlist: Wordlist = pickle.loads(packed)
    return wordlist
