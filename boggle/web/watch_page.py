"""The Watch screen: `trace`, with the decisions that lie between its steps.

`trace` gives the paths that the search follows. Any other square that was in reach must have been
on the path already, or pruned; and a path with nothing left in reach is backed out of.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import ClassVar, Literal

from attrs import frozen

from boggle.board import GridBoard, Position
from boggle.errors import BoggleError, WordlistError
from boggle.letters.languages import Language
from boggle.letters.tiles import BoardPath, neighbours
from boggle.search import Step, trace
from boggle.web.advice import WATCH_CONTROLS
from boggle.web.drawing import as_path, board_view, numbered
from boggle.web.limits import Limits
from boggle.web.menu import Menu
from boggle.web.messages import BoardQuestion, Json
from boggle.web.solve_page import TypedBoard, typed_board
from boggle.wordlist import Wordlist


@frozen
class Frame:
    """The search is at `path`, which spells `prefix`. It has just tried `square`, or left it."""

    kind: Literal["start", "extend", "word", "repeat", "prune", "used", "back", "done"]
    prefix: str = ""
    path: BoardPath = ()
    square: Position | None = None


def frames(board: GridBoard, steps: Sequence[Step]) -> list[Frame]:
    followed = {step.path: step for step in steps}
    first_paths = {step.prefix: step.path for step in reversed(steps)}

    def arrival(step: Step) -> Frame:
        if not step.is_word:
            return Frame("extend", step.prefix, step.path)
        is_new = first_paths[step.prefix] == step.path
        return Frame("word" if is_new else "repeat", step.prefix, step.path)

    def beyond(prefix: str, path: BoardPath) -> Iterator[Frame]:
        for square in _in_reach(board, path):
            step = followed.get((*path, square))
            if step is None:
                yield Frame("used" if square in path else "prune", prefix, path, square)
            else:
                yield arrival(step)
                yield from beyond(step.prefix, step.path)
                yield Frame("back", prefix, path, square)

    return [Frame("start"), *beyond("", ()), Frame("done")]


def where_lost(word: str, board: GridBoard, shown: Sequence[Frame]) -> int:
    """The frame at which the search gets no further with a word that it never finds.

    That is on the last of the paths that spell the most of the word: at the skip of a used die
    that would have gone on with it, or else at the end of that path.
    """

    def how_far(index: int) -> tuple[int, bool, int]:
        frame = shown[index]
        tile = "" if frame.square is None else board.rows[frame.square[0]][frame.square[1]]
        if frame.kind in ("used", "back") and word.startswith(frame.prefix + tile):
            spelled = frame.prefix if frame.kind == "used" else frame.prefix + tile
            return len(spelled), frame.kind == "used", index
        return 0, False, index  # if no die starts the word, the last frame has it

    return max(range(len(shown)), key=how_far)


def _in_reach(board: GridBoard, path: BoardPath) -> list[Position]:
    height, width = board.size
    squares: Sequence[Position]
    if path:
        squares = as_path(neighbours(numbered(path, board)[-1], board.size), board)
    else:
        squares = list(product(range(height), range(width)))
    return [square for square in squares if board.lookup(square) is not None]


@frozen
class WatchJob:
    """A job."""

    controls: ClassVar = WATCH_CONTROLS

    typed: TypedBoard
    words: str
    limits: Limits

    def prepare(self) -> None:
        """The words come from the page, so there is nothing to do."""

    def run(self) -> tuple[GridBoard, Json]:
        board = self.typed.read()
        language = self.typed.notation.language
        wordlist = self._wordlist()
        trie = _trie(wordlist, language, self.limits.watched_nodes)
        most = self.limits.watched_steps
        steps = list(islice(trace(board, wordlist), most + 1))
        if len(steps) > most:
            raise BoggleError(f"that search is too long to watch: the limit is {most:,} paths")
        shown = frames(board, steps)
        views = [_frame_view(frame, board) for frame in shown]
        found = {step.prefix for step in steps}
        for word in wordlist:
            if word not in found:
                views[where_lost(word, board, shown)]["lost"].append(language.upper(word))
        return board, {"board": board_view(board, language), "trie": trie, "frames": views}

    def _wordlist(self) -> Wordlist:
        words = [self.typed.notation.spelled(word) for word in re.findall(r"[^\s,;]+", self.words)]
        if not words:
            raise WordlistError("give some words, with spaces, commas or lines between them")
        return Wordlist(words)


def read_watch_job(question: BoardQuestion, menu: Menu, limits: Limits) -> WatchJob:
    typed = typed_board(question, menu.setup(menu.usual).notation, limits.watched_squares)
    return WatchJob(typed, question.words, limits)


def _trie(wordlist: Wordlist, language: Language, most_nodes: int) -> list[Json]:
    """The nodes depth first, which is the order of their prefixes. The root's is empty."""
    prefixes = sorted({word[:end] for word in wordlist for end in range(most_nodes + 2)})
    if len(prefixes) > most_nodes:
        raise WordlistError(f"that trie is too large to draw: the limit is {most_nodes} nodes")
    return [
        {
            "prefix": prefix,
            "letter": language.face(prefix[-1:]),
            "parent": prefixes.index(prefix[:-1]) if prefix else None,
            "isWord": wordlist.lookup(prefix) is not None,
        }
        for prefix in prefixes
    ]


def _frame_view(frame: Frame, board: GridBoard) -> Json:
    return {
        "kind": frame.kind,
        "prefix": frame.prefix,
        "path": numbered(frame.path, board),
        "square": None if frame.square is None else numbered((frame.square,), board)[0],
        "lost": [],
    }
