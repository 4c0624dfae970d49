"""The tests of which words a search finds, each with the known ways to fail it."""

from __future__ import annotations

from itertools import product
from typing import TypeAlias

from attrs import evolve, frozen

from boggle.course.runtime.faults import Test
from boggle.course.runtime.judge.testing import TestList

Mistakes: TypeAlias = frozenset["KnownMistake"]

TESTS = TestList()
"""Those that both assignments have."""


@frozen(eq=False)
class KnownMistake:
    """A way to be wrong, and the share of which test it costs."""

    test: str
    mistake: str
    share: float = 1


TESTS.append(Test("each_cube_once", 40, "No cube is used twice in one word."))
_TWICE = "a cube can be used twice in one word"
ANY_REUSE = KnownMistake("each_cube_once", _TWICE)  # even twice running
REUSE = KnownMistake("each_cube_once", _TWICE)
NEAR_REUSE = KnownMistake("each_cube_once", f"{_TWICE}, after one other", 0.9)
FAR_REUSE = KnownMistake("each_cube_once", f"{_TWICE}, after two others", 0.9)
FIRST_REUSE = KnownMistake("each_cube_once", "a word's first cube can be used twice", 0.9)
LAST_REUSE = KnownMistake("each_cube_once", "a word's last cube can be used twice", 0.9)
LETTER_ONCE = KnownMistake(
    "each_cube_once", "a letter, not a cube, is what may be used only once", 0.9
)

TESTS.append(
    Test("neighbours", 35, "A word goes on to any of the eight neighbours, and nowhere else.")
)
TORUS = KnownMistake("neighbours", "the board wraps round at its edges", 0.7)
NEGATIVE = KnownMistake("neighbours", "the index -1 wraps round to the far edge", 0.6)
NEGATIVE_TOO = evolve(NEGATIVE)  # and a square has a second position, so it can be used again
ROW_ENDS = KnownMistake("neighbours", "the end of a row touches the start of the next", 0.6)
ANYWHERE = KnownMistake("neighbours", "letters need not touch")
STRAIGHT = KnownMistake("neighbours", "words are found only in straight lines")
_WAYS = ["up and left", "up", "up and right", "left", "", "right"]
_WAYS += ["down and left", "down", "down and right"]
NO_STEP = {
    step: KnownMistake("neighbours", f"the search never steps {way}", 0.5)
    for step, way in zip(product((-1, 0, 1), (-1, 0, 1)), _WAYS, strict=True)
    if way
}

TESTS.append(Test("every_square", 25, "A word may use any square."))
_EDGES = {(0, 0): "first row", (1, 0): "first column", (0, -1): "last row", (1, -1): "last column"}
NO_EDGE = {
    at: KnownMistake("every_square", f"the {edge} is never used") for at, edge in _EDGES.items()
}
NO_START = {
    at: KnownMistake("every_square", f"no word starts in the {e}", 0.7) for at, e in _EDGES.items()
}

TESTS.append(Test("whole_words", 35, "The start of a word is not a word."))
PREFIXES = KnownMistake("whole_words", "the mere start of a word counts as a word")

TESTS.append(Test("longer_words", 25, "The search goes on past a word, to any length."))
_STOPS = "the search stops at a word, and misses longer ones that start with it"
STOPS = {least: KnownMistake("longer_words", _STOPS) for least in (None, 1, 3)}  # None stands for n
LEAVES = KnownMistake("longer_words", "a word is missed if a longer word starts with it")
_LISTED = "a word is missed if the dictionary has it {} a longer word that starts with it"
AFTER_LONGER = KnownMistake("longer_words", _LISTED.format("after"), 0.5)
BEFORE_LONGER = KnownMistake("longer_words", _LISTED.format("before"))
CORNERED = KnownMistake(
    "longer_words", "a word is missed if its last cube has no free neighbour", 0.4
)
_TOO_DEEP = "long words are missed: the search has a limit on its depth"
LONGEST = {
    most: KnownMistake("longer_words", _TOO_DEEP, 0.4) for most in (5, 6, 8, 9, 11, 13, 16, 17, 24)
}

TESTS.append(
    Test("least_length", 10, "Words of the minimum length count, and shorter ones do not.")
)
EXCLUSIVE = KnownMistake("least_length", "words of exactly {n} letters are left out")
ONE_SHORT = KnownMistake("least_length", "words that are one letter too short are let in")
SHORTEST = {n: KnownMistake("least_length", "short words are left out") for n in (5, 6)}

USES_N = Test("uses_n", 20, "The minimum length is n.")
ANY_LENGTH = KnownMistake("uses_n", "words of fewer than {n} letters are let in")
EXACTLY = KnownMistake("uses_n", "only words of exactly {n} letters are given")
ALWAYS = {
    n: KnownMistake("uses_n", f"the minimum length is always {n}, whatever n is") for n in (3, 4)
}

Q_IS_QU = Test("q", 15, "The face q is Qu: two letters, used together.")
Q_IS_PLAIN = Test("q", 10, "The letter q is a plain Q.")
OTHER_Q = KnownMistake("q", "{other_q}")
NO_Q = KnownMistake("q", "no word with a q is found")
QU_FIRST = KnownMistake("q", "Qu works only at the start of a word", 0.6)
QU_SHORT = KnownMistake("q", "Qu counts as one letter", 0.5)
Q_OR_QU = KnownMistake("q", "the face q can be either Q or Qu", 0.6)

FIRST_SQUARE = KnownMistake("all_words", "words start only on the first square")
UNREAD = {
    at: KnownMistake("all_words", f"the dictionary's {which} word is never found", 0.15)
    for at, which in ((0, "first"), (-1, "last"))
}

# Of two that explain as much, the earlier is chosen.
KNOWN_MISTAKES = (
    *(REUSE, ANY_REUSE, FAR_REUSE, NEAR_REUSE, FIRST_REUSE, LAST_REUSE, LETTER_ONCE),
    *(NEGATIVE, NEGATIVE_TOO, ROW_ENDS, TORUS, ANYWHERE, STRAIGHT, PREFIXES, LEAVES, CORNERED),
    *(*STOPS.values(), AFTER_LONGER, BEFORE_LONGER, *UNREAD.values()),
    *(FIRST_SQUARE, EXCLUSIVE, ONE_SHORT, ANY_LENGTH, EXACTLY, *ALWAYS.values()),
    *(*SHORTEST.values(), OTHER_Q, NO_Q, QU_FIRST, QU_SHORT, Q_OR_QU),
    *(*LONGEST.values(), *NO_STEP.values(), *NO_EDGE.values(), *NO_START.values()),
)
