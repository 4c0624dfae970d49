"""One brute-force search, which can be told to make any of the known mistakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import TypeAlias

from attrs import frozen

from boggle.course.assignments.search import known_mistakes as known
from boggle.course.assignments.search.known_mistakes import Mistakes

_Square: TypeAlias = tuple[int, int]


@frozen(slots=False, eq=False)
class BruteForce:
    """A case as the student's code met it. With `qu`, the face q is Qu."""

    rows: Sequence[str]
    words: frozenset[str]
    n: int
    qu: bool
    lines: Sequence[str] = ()
    """The words in the order of their file, if the student's code reads one."""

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
        for least, mistake in known.STOPS.items():
            ends = range(least or self.n, len(word))
            if mistake in mistakes and any(word[:end] in self.words for end in ends):
                return False
        if known.LEAVES in mistakes and any(w.startswith(word) and w != word for w in self.words):
            return False
        if word in self.lines and self._is_lost_in_reading(word, mistakes):
            return False
        return word in self.words or known.PREFIXES in mistakes

    def _is_lost_in_reading(self, word: str, mistakes: Mistakes) -> bool:
        at = self.lines.index(word)
        sides = {known.AFTER_LONGER: self.lines[:at], known.BEFORE_LONGER: self.lines[at + 1 :]}
        return any(
            mistake in mistakes and word == self.lines[end] for end, mistake in known.UNREAD.items()
        ) or any(
            other.startswith(word) for side in mistakes & sides.keys() for other in sides[side]
        )

    def _is_long_enough(self, word: str, mistakes: Mistakes) -> bool:
        length = len(word.replace("qu", "q") if known.QU_SHORT in mistakes else word)
        if any(mistake in mistakes and length > most for most, mistake in known.LONGEST.items()):
            return False
        least = next((n for n, mistake in known.ALWAYS.items() if mistake in mistakes), self.n)
        least = max([least, *(n for n, mistake in known.SHORTEST.items() if mistake in mistakes)])
        if known.EXACTLY in mistakes:
            return length == least
        if known.EXCLUSIVE in mistakes:
            return length > least
        if known.ONE_SHORT in mistakes:
            return length >= least - 1
        return length >= least or known.ANY_LENGTH in mistakes

    def _spellings(self, word: str, mistakes: Mistakes) -> Iterator[str]:
        """The faces that would spell the word."""
        if "q" not in word:
            yield word
        elif known.NO_Q not in mistakes:
            qu = self.qu != (known.OTHER_Q in mistakes) and (
                known.QU_FIRST not in mistakes or word[0] == "q"
            )
            if not qu or known.Q_OR_QU in mistakes:
                yield word
            if (qu or known.Q_OR_QU in mistakes) and word.count("q") == word.count("qu"):
                yield word.replace("qu", "q")

    @cached_property
    def _places(self) -> dict[str, list[_Square]]:
        places: dict[str, list[_Square]] = {}
        for r, row in enumerate(self.rows):
            for c, letter in enumerate(row):
                places.setdefault(letter, []).append((r, c))
        return places

    def _places_of(self, face: str, mistakes: Mistakes) -> Sequence[_Square]:
        places = self._places.get(face, [])
        if known.NEGATIVE_TOO not in mistakes:
            return places
        height, width = len(self.rows), len(self.rows[0])
        return [at for r, c in places for at in product((r, r - height), (c, c - width))]

    def _has_path(self, faces: str, path: tuple[_Square, ...], mistakes: Mistakes) -> bool:
        if len(path) == len(faces):
            if known.LETTER_ONCE in mistakes and len(set(faces)) < len(faces):
                return False
            return known.CORNERED not in mistakes or self._has_a_way_on(path)
        if known.LAST_REUSE in mistakes and len(path) == len(faces) - 1:
            mistakes |= {known.REUSE}
        return any(
            self._has_path(faces, (*path, square), mistakes)
            for square in self._places_of(faces[len(path)], mistakes)
            if self._may_follow(path, square, mistakes)
        )

    def _has_a_way_on(self, path: tuple[_Square, ...]) -> bool:
        squares = (square for places in self._places.values() for square in places)
        return any(self._may_follow(path, square, frozenset()) for square in squares)

    def _may_follow(self, path: tuple[_Square, ...], square: _Square, mistakes: Mistakes) -> bool:
        if not path:
            if min(square) < 0 or (known.FIRST_SQUARE in mistakes and square != (0, 0)):
                return False
            return not (
                self._is_on(known.NO_EDGE, square, mistakes)
                or self._is_on(known.NO_START, square, mistakes)
            )
        if square == path[-1]:
            return known.ANY_REUSE in mistakes
        step = self._step(path[-1], square, mistakes)
        if step is None:
            return known.ANYWHERE in mistakes and square not in path
        if (
            known.STRAIGHT in mistakes
            and len(path) > 1
            and step != self._step(path[0], path[1], mistakes)
        ):
            return False
        if known.NO_STEP[step] in mistakes or self._is_on(known.NO_EDGE, square, mistakes):
            return False
        return square not in path or _may_return(path, square, mistakes)

    def _is_on(
        self, edges: dict[tuple[int, int], known.KnownMistake], square: _Square, mistakes: Mistakes
    ) -> bool:
        size = len(self.rows), len(self.rows[0])
        return bool(mistakes) and any(
            mistake in mistakes and square[axis] == end % size[axis]
            for (axis, end), mistake in edges.items()
        )

    def _step(self, a: _Square, b: _Square, mistakes: Mistakes) -> tuple[int, int] | None:
        """The direction from one square to another, if they touch."""
        down, across = b[0] - a[0], b[1] - a[1]
        if abs(down) < 2 and abs(across) < 2:
            return down, across
        height, width = len(self.rows), len(self.rows[0])
        if known.ROW_ENDS in mistakes:
            gap = down * width + across
            return next((step for step in known.NO_STEP if step[0] * width + step[1] == gap), None)
        if known.TORUS in mistakes or (known.NEGATIVE in mistakes and min(down, across) >= -1):
            step = (down + 1) % height - 1, (across + 1) % width - 1
            return step if step in known.NO_STEP else None
        return None


def _may_return(path: tuple[_Square, ...], square: _Square, mistakes: Mistakes) -> bool:
    if known.FAR_REUSE in mistakes and square != path[-2]:
        return True
    if known.NEAR_REUSE in mistakes and square == path[-2]:
        return True
    if known.FIRST_REUSE in mistakes and square not in path[1:]:
        return True
    return known.REUSE in mistakes or known.ANY_REUSE in mistakes
