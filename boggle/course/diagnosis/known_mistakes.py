"""Known wrong searches: one brute force, which can be told to make any of the usual mistakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import TypeAlias

from attrs import frozen

from boggle.board import Position

Mistakes: TypeAlias = frozenset["KnownMistake"]


@frozen(eq=False)
class KnownMistake:
    """A way to be wrong, and the share of which test it costs."""

    test: str
    mistake: str
    share: float = 1


ANY_REUSE = KnownMistake("each_cube_once", "a cube can be used twice in one word")
REUSE = KnownMistake("each_cube_once", "a cube can be used twice in one word")
FAR_REUSE = KnownMistake(
    "each_cube_once", "a cube can be used twice in one word, after two others", 0.9
)
FIRST_REUSE = KnownMistake("each_cube_once", "a word's first cube can be used twice", 0.9)
LETTER_ONCE = KnownMistake(
    "each_cube_once", "a letter, not a cube, is what may be used only once", 0.7
)
TORUS = KnownMistake("neighbours", "the board wraps round at its edges", 0.7)
NEGATIVE = KnownMistake("neighbours", "the index -1 wraps round to the far edge", 0.6)
ROW_ENDS = KnownMistake("neighbours", "the end of a row touches the start of the next", 0.6)
ANYWHERE = KnownMistake("neighbours", "letters need not touch")
STRAIGHT = KnownMistake("neighbours", "words are found only in straight lines")
PREFIXES = KnownMistake("whole_words", "the mere start of a word counts as a word")
_STOPS = "the search stops at a word, and misses longer ones that start with it"
STOPS = {least: KnownMistake("longer_words", _STOPS) for least in (None, 1, 3)}  # None stands for n
LEAVES = KnownMistake("longer_words", "a word is missed if a longer word starts with it")
CORNERED = KnownMistake(
    "longer_words", "a word is missed if its last cube has no free neighbour", 0.4
)
FIRST_SQUARE = KnownMistake("all_words", "words start only on the first square")
EXCLUSIVE = KnownMistake("least_length", "words of exactly {n} letters are left out")
ONE_SHORT = KnownMistake("least_length", "words that are one letter too short are let in")
ANY_LENGTH = KnownMistake("uses_n", "words of fewer than {n} letters are let in")
EXACTLY = KnownMistake("uses_n", "only words of exactly {n} letters are given")
ALWAYS = {
    n: KnownMistake("uses_n", f"the minimum length is always {n}, whatever n is") for n in (3, 4)
}
OTHER_Q = KnownMistake("q", "{other_q}")
NO_Q = KnownMistake("q", "no word with a q is found")
QU_FIRST = KnownMistake("q", "Qu works only at the start of a word", 0.6)
QU_SHORT = KnownMistake("q", "Qu counts as one letter", 0.5)
Q_OR_QU = KnownMistake("q", "the face q can be either Q or Qu", 0.6)
LONGEST = {
    most: KnownMistake(
        "longer_words", "long words are missed: the search has a limit on its depth", 0.4
    )
    for most in (5, 6, 8, 9, 11, 13, 16, 17, 24)
}
_WAYS = ["up and left", "up", "up and right", "left", "", "right"]
_WAYS += ["down and left", "down", "down and right"]
NO_STEP = {
    step: KnownMistake("neighbours", f"the search never steps {way}", 0.5)
    for step, way in zip(product((-1, 0, 1), (-1, 0, 1)), _WAYS, strict=True)
    if way
}
_EDGES = {(0, 0): "first row", (1, 0): "first column", (0, -1): "last row", (1, -1): "last column"}
NO_EDGE = {
    at: KnownMistake("every_square", f"the {edge} is never used") for at, edge in _EDGES.items()
}
NO_START = {
    at: KnownMistake("every_square", f"no word starts in the {e}", 0.7) for at, e in _EDGES.items()
}

# Of two that explain as much, the earlier is chosen.
KNOWN_MISTAKES = (
    *(REUSE, ANY_REUSE, FAR_REUSE, FIRST_REUSE, LETTER_ONCE),
    *(NEGATIVE, ROW_ENDS, TORUS, ANYWHERE, STRAIGHT, PREFIXES, LEAVES, CORNERED),
    *STOPS.values(),
    *(FIRST_SQUARE, EXCLUSIVE, ONE_SHORT, ANY_LENGTH, EXACTLY, *ALWAYS.values()),
    *(OTHER_Q, NO_Q, QU_FIRST, QU_SHORT, Q_OR_QU),
    *(*LONGEST.values(), *NO_STEP.values(), *NO_EDGE.values(), *NO_START.values()),
)


@frozen(slots=False, eq=False)
class BruteForce:
    """A case as the student's code met it. With `qu`, the face q is Qu."""

    rows: Sequence[str]
    words: frozenset[str]
    n: int
    qu: bool

    def right_words(self) -> set[str]:
        return {word for word in self.words if self.finds(word, frozenset())}

    def finds(self, word: str, mistakes: Mistakes) -> bool:
        """Whether a search with these mistakes gives the word."""
        return (
            self._is_word(word, mistakes)
            and self._is_long_enough(word, mistakes)
            and any(
                self._has_path(faces, (), mistakes) for faces in self._spellings(word, mistakes)
            )
        )

    def _is_word(self, word: str, mistakes: Mistakes) -> bool:
        for least, known in STOPS.items():
            ends = range(least or self.n, len(word))
            if known in mistakes and any(word[:end] in self.words for end in ends):
                return False
        if LEAVES in mistakes and any(w.startswith(word) and w != word for w in self.words):
            return False
        return word in self.words or PREFIXES in mistakes

    def _is_long_enough(self, word: str, mistakes: Mistakes) -> bool:
        length = len(word.replace("qu", "q") if QU_SHORT in mistakes else word)
        if any(known in mistakes and length > most for most, known in LONGEST.items()):
            return False
        least = next((n for n, known in ALWAYS.items() if known in mistakes), self.n)
        if EXACTLY in mistakes:
            return length == least
        if EXCLUSIVE in mistakes:
            return length > least
        if ONE_SHORT in mistakes:
            return length >= least - 1
        return length >= least or ANY_LENGTH in mistakes

    def _spellings(self, word: str, mistakes: Mistakes) -> Iterator[str]:
        """The faces that would spell the word."""
        if "q" not in word:
            yield word
        elif NO_Q not in mistakes:
            qu = self.qu != (OTHER_Q in mistakes) and (QU_FIRST not in mistakes or word[0] == "q")
            if not qu or Q_OR_QU in mistakes:
                yield word
            if (qu or Q_OR_QU in mistakes) and word.count("q") == word.count("qu"):
                yield word.replace("qu", "q")

    @cached_property
    def _places(self) -> dict[str, list[Position]]:
        places: dict[str, list[Position]] = {}
        for r, row in enumerate(self.rows):
            for c, letter in enumerate(row):
                places.setdefault(letter, []).append((r, c))
        return places

    def _has_path(self, faces: str, path: tuple[Position, ...], mistakes: Mistakes) -> bool:
        if len(path) == len(faces):
            if LETTER_ONCE in mistakes and len(set(faces)) < len(faces):
                return False
            return CORNERED not in mistakes or self._has_a_way_on(path)
        return any(
            self._has_path(faces, (*path, square), mistakes)
            for square in self._places.get(faces[len(path)], ())
            if self._may_follow(path, square, mistakes)
        )

    def _has_a_way_on(self, path: tuple[Position, ...]) -> bool:
        squares = (square for places in self._places.values() for square in places)
        return any(self._may_follow(path, square, frozenset()) for square in squares)

    def _may_follow(self, path: tuple[Position, ...], square: Position, mistakes: Mistakes) -> bool:
        if not path:
            if FIRST_SQUARE in mistakes and square != (0, 0):
                return False
            return not (
                self._is_on(NO_EDGE, square, mistakes) or self._is_on(NO_START, square, mistakes)
            )
        if square == path[-1]:
            return ANY_REUSE in mistakes
        step = self._step(path[-1], square, mistakes)
        if step is None:
            return ANYWHERE in mistakes and square not in path
        if (
            STRAIGHT in mistakes
            and len(path) > 1
            and step != self._step(path[0], path[1], mistakes)
        ):
            return False
        if NO_STEP[step] in mistakes or self._is_on(NO_EDGE, square, mistakes):
            return False
        return square not in path or _may_return(path, square, mistakes)

    def _is_on(
        self, edges: dict[tuple[int, int], KnownMistake], square: Position, mistakes: Mistakes
    ) -> bool:
        size = len(self.rows), len(self.rows[0])
        return bool(mistakes) and any(
            known in mistakes and square[axis] == end % size[axis]
            for (axis, end), known in edges.items()
        )

    def _step(self, a: Position, b: Position, mistakes: Mistakes) -> tuple[int, int] | None:
        """The direction from one square to another, if they touch."""
        down, across = b[0] - a[0], b[1] - a[1]
        if abs(down) < 2 and abs(across) < 2:
            return down, across
        height, width = len(self.rows), len(self.rows[0])
        if ROW_ENDS in mistakes:
            gap = down * width + across
            return next((step for step in NO_STEP if step[0] * width + step[1] == gap), None)
        if TORUS in mistakes or (NEGATIVE in mistakes and min(down, across) >= -1):
            step = (down + 1) % height - 1, (across + 1) % width - 1
            return step if step in NO_STEP else None
        return None


def _may_return(path: tuple[Position, ...], square: Position, mistakes: Mistakes) -> bool:
    if FAR_REUSE in mistakes and square != path[-2]:
        return True
    if FIRST_REUSE in mistakes and square not in path[1:]:
        return True
    return REUSE in mistakes or ANY_REUSE in mistakes
