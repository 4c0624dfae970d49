"""Problem 5: the student's own parts, assembled.

The game is compared with the student's own search on our parts, so that a fault of the search,
which problem 4 charges, is not charged again.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from types import CodeType

from attrs import evolve

from boggle.course.cmu import board, finder, generator, trie
from boggle.course.diagnosis.cases import Case
from boggle.course.diagnosis.runner import listing
from boggle.course.exam import Exam, GradedExample, calls, crash
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import ExampleFailed, shown
from boggle.harness.output import mentions

# Most boards have some of these. Each short one comes after a longer one that starts with it.
_SHORT = ["".join(word) for word in product("nrt", "nrst", "nrst")]
_WORDS = [*(word + "e" for word in _SHORT[::4]), *_SHORT, "nt", "rn", "tr"]

TESTS = (
    Test("plays", 80, "The game finds the words of the file on boards of its own."),
    Test("own_parts", 40, "It is made of the student's own trie and generator."),
)


def examine(exam: Exam) -> Iterator[Fault]:
    try:
        exam.run(fresh=True)(f"standard_game(text_file({_WORDS[0]!r})).board.shake()")
        yield from _plays(exam)
        yield from _own_parts(exam)
    except ExampleFailed as failure:
        yield crash(WHOLE, "a part of the game", failure)


def _plays(exam: Exam) -> Iterator[Fault]:
    search, _ = finder.find_working_setup(evolve(exam, subject="make_boggle"))
    for shakes in range(1, 9):
        run = exam.run("make_boggle")
        run(f"words = {' '.join(_WORDS)!r}")
        run("game = standard_game(text_file(words))")
        if search.small:  # no board of its own would ever be finished
            run(f"b = {search.grid(Case('nrt/tse', ''))}")
        else:
            run(f"for _ in range({shakes}): b = game.board.shake()")
        run("copy = in_lower_case(b)")
        try:
            expected = _found(run, "make_boggle(game.board, Words(words)).words(copy, 2)")
        except ExampleFailed as failure:
            if failure.hit_a_limit or shakes == 8:
                raise
            continue  # the search fails on this board, which is problem 4's fault
        for _ in range(2):
            run.take_back()
        got = _found(run, "game.words(b, 2)")
        if got != expected:
            lost, added = sorted(expected - got), sorted(got - expected)
            wanted = f"among others, {listing(lost)}" if lost else f"none of {listing(added)}"
            yield run.fault("plays", _mistake(run, got), wanted, listing(sorted(got)))
            return
        if got:
            return
    yield run.fault(WHOLE, "the game finds no words", "some words", "none, on eight boards")


def _found(run: GradedExample, search: str) -> set[str]:
    """The words that a search prints; or if there are none, what it returns, unless that is 0."""
    returned = run.evaluate(search, "some words")
    words = {mention.word for mention in mentions(run.printed, _WORDS)}
    return words or ({shown(returned)} if returned else set())


def _mistake(run: GradedExample, got: set[str]) -> str:
    def found(search: str) -> set[str] | None:
        try:
            return _found(run, search)
        except ExampleFailed:
            return None
        finally:
            run.take_back()

    in_capitals = any(letter.isupper() for _, letter in run.value("entries(b)"))
    if in_capitals and found("game.words(in_lower_case(b), 2)") != got:
        return "the board is in capitals, and the search looks them up in a lower-case list"
    if found("standard_game('no such file') and 0") is not None:
        return "standard_game does not read the file at dict_path"
    if not got and found("standard_game(cut_file('nrt')).words(Grid('zzzz/znrt'), 2)"):
        return "each word of the file keeps its newline"
    return "the search finds other words with your trie and your board than with ours"


def _own_parts(exam: Exam) -> Iterator[Fault]:
    with calls() as by_the_game:
        game = exam.run()
        game("standard_game(text_file('soil')).board.shake()")
    uses = {"the trie of problem 1": ("Trie", "Trie.empty().insert(('a',), 1)")}
    if _draws_from_gen(exam):
        uses["the generator of problem 2"] = "init", "init(1).random_nat(6)"
    for part, (name, use) in uses.items():
        by_the_part: dict[CodeType, str] = {}
        with suppress(ExampleFailed):
            run = exam.run(name)
            with calls() as by_the_part:
                run(use)
        if _theirs(by_the_part) and not _theirs(by_the_part) & _theirs(by_the_game):
            yield game.fault("own_parts", f"the game does not use {part}", "calls of it", "none")


def _theirs(called: dict[CodeType, str]) -> set[tuple[str, int]]:
    """Where the student's functions among them are. Each load of a file has its own code."""
    return {
        (code.co_filename, code.co_firstlineno)
        for code in called
        if code.co_filename.startswith(os.getcwd())
    }


def _draws_from_gen(exam: Exam) -> bool:
    """A board that ignores its generator is problem 3's fault."""
    try:
        run = exam.run("make_board")
        run("gen = Generator(0); make_board(Table(), gen).shake()")
    except ExampleFailed:
        return False
    return bool(run.value("gen.draws"))


PROBLEM = Problem(
    key="problem5",
    title="Putting things together",
    points=5,
    tests=TESTS,
    subject="standard_game",
    examine=examine,
    smoke_calls=(
        "game = standard_game(text_file('soil'))",
        "game.board.shake()",
        "game.words(Grid('so/il', side=2), 3)",
    ),
    forbidden_modules=tuple(
        name for part in (trie, generator, board, finder) for name in part.PROBLEM.forbidden_modules
    ),
)
