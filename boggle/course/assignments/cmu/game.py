"""Problem 5: the student's own parts, assembled.

The game is compared with the student's own search as problem 4 ran it, so that a fault of the
search is not charged again. Enough boards are shaken that the game's seed does not matter.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from attrs import evolve

from boggle.course.assignments.cmu import board, finder, generator, trie
from boggle.course.assignments.cmu.cubes import Cubes
from boggle.course.assignments.cmu.words_runner import WordsRunner, working_runner
from boggle.course.assignments.search.cases import Case
from boggle.course.assignments.search.runner import listing
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.program import CalledFunction
from boggle.course.runtime.judge.testing import TestList, crash
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown
from boggle.harness.output import mentions

_BOARDS_SEARCHED = 8
_BOARDS_SHAKEN = 150  # a fault on one shake in six is missed once in 1e11

TESTS = TestList()


def examine(exam: Exam) -> Iterator[Fault]:
    try:
        run = exam.run(fresh=True)
        run("game = standard_game(text_file('soil'))")
        run("game.board.shake()")  # alone, so that a loop meets the usual limit
        with exam.program.allowing_many_calls():
            run(f"for _ in range({_BOARDS_SHAKEN}): game.board.shake()")
    except ExampleFailed as failure:
        yield crash("a part of the game", failure)
    else:
        yield from plays(exam) + own_parts(exam)


def _word_list(exam: Exam) -> list[str]:
    """Most boards have some of these. Words that start with others are before and after them."""
    has_our_boards = "make_board" in exam.replaced
    letters = "nrst" if has_our_boards else Cubes(exam.dice).commonest_consonants(4)
    words = ["".join(word) for size in (2, 3) for word in product(letters, repeat=size)]
    words += [f"{word}e" for word in words[16::4]]
    random.Random(0).shuffle(words)
    return words


@TESTS.add(80, "a part of the game")
def plays(exam: Exam) -> Iterator[Fault]:
    """The game finds the words of the file on boards of its own."""
    run = exam.run(fresh=True)
    run("game = standard_game(text_file('soil'))")
    with suppress(ExampleFailed):  # only the search need be able to read a board
        if len(set(run.evaluate("rolls(game.board, 2)", "")) - {""}) == 1:
            yield run.fault("every round has the same board", "two different boards")
    search = working_runner(evolve(exam, subject="make_boggle"))
    if any(fault.test == "given_board" for fault in finder.remembering(search)):
        return  # it searches no board that we can know
    found_any = False
    for shakes in range(1, _BOARDS_SEARCHED + 1):
        got, expected, run = _compared(search, _word_list(exam), shakes)
        found_any |= bool(got)
        if expected is not None and got != expected:
            yield _difference(search, shakes, got ^ expected)
            return
    if not found_any:
        yield run.fault("the game finds no words", "some words", got="prints no words")


def _compared(
    search: WordsRunner, words: list[str], shakes: int
) -> tuple[set[str], set[str] | None, GradedExample]:
    """What the game finds on a board of its own, and what its search alone does, if it can."""
    known = _word_list(search.exam)
    run = search.exam.run("standard_game", *search.names, fresh=search.exam.fresh)
    run(f"game = standard_game(text_file({' '.join(words)!r}))")
    if search.small:  # no board of its own would ever be finished
        first, second, third, fourth = sorted({word[0] for word in known})
        rows = f"{first}{second}{fourth}/{fourth}{third}e"
        run(f"b = {search.board(Case(rows, ''))}")
    else:
        run(f"{f'for _ in range({shakes}): ' if shakes > 1 else ''}b = game.board.shake()")
    alone = search.exam.empty_example(fresh=False)
    for line in run.lines:
        alone.add(line)
    copy = "b" if search.own_board else "in_lower_case(b)"
    try:
        alone(f"copy = {copy}")
        game = search.game(Case("", " ".join(words)), "copy")
        expected = _found(alone, f"{game}.words(copy, 2)", known)
    except ExampleFailed as failure:
        if failure.hit_a_limit or shakes == _BOARDS_SEARCHED:
            return _found(run, "game.words(b, 2)", known), None, run
        return set(), None, run  # the search fails on this board, which is problem 4's fault
    return _found(run, "game.words(b, 2)", known), expected, run


def _found(run: GradedExample, search: str, known: list[str]) -> set[str]:
    """The words that a search prints; or if there are none, what it returns, unless that is 0."""
    returned = run.evaluate(search, "some words")
    words = {mention.word for mention in mentions(run.printed, known)}
    return words or ({shown(returned)} if returned else set())


def _difference(search: WordsRunner, shakes: int, differing: set[str]) -> Fault:
    """The fault of a game that differs from its search, with as few words as will show it."""
    word, known = min(differing), _word_list(search.exam)
    related = [other for other in known if other[0] == word[0]]
    pairs = ([w for w in known if w in (word, other)] for other in sorted(related, key=len))
    for words in [word], *pairs, related, known:
        got, expected, run = _compared(search, words, shakes)
        if expected is not None and got != expected:
            break
    printed = sorted(mention.word for mention in mentions(run.printed, known))
    wanted, seen = f"prints {listing(sorted(expected or ()))}", f"prints {listing(printed)}"
    return evolve(run.fault("", wanted, got=seen), mistake=_mistake(run, got, known))


def _mistake(run: GradedExample, got: set[str], known: list[str]) -> str:
    def found(search: str) -> set[str] | None:
        try:
            return _found(run, search, [*known, "nrt"])
        except ExampleFailed:
            return None

    if (
        found("game.words(in_lower_case(b), 2)") != got
        and found("str(visited(b)).islower()") == set()
    ):
        return "the board is in capitals, and the search looks them up in a lower-case list"
    if found("standard_game('no such file') and 0") is not None:
        return "standard_game does not read the file at dict_path"
    one_word = "standard_game({}('nrt')).words(Grid('zzzz/znrt'), 2)"
    with_no_newline, with_one = (found(one_word.format(f)) for f in ("cut_file", "text_file"))
    if with_no_newline and not with_one:
        return "each word of the file keeps its newline"
    if with_no_newline == with_one == set() and not got:
        return "the game finds no word of its file; is what insert returns kept?"
    return "the search finds other words with your trie and your board than with ours"


@TESTS.add(40, "a part of the game")
def own_parts(exam: Exam) -> Iterator[Fault]:
    """The game is made of the student's own trie and generator."""
    game = exam.run(fresh=True)
    with exam.program.tracing() as by_the_game:
        game("standard_game(text_file('soil')).board.shake()")
    uses = {"the trie of problem 1": ("Trie", "Trie.empty().insert(('a',), 1)")}
    if "make_board" not in exam.dropped and _draws_from_gen(exam):
        uses["the generator of problem 2"] = "init", "init(1).random_nat(6)"
    for part, (name, use) in uses.items():
        if name in exam.dropped:
            continue
        by_the_part: list[CalledFunction] = []
        with suppress(ExampleFailed):
            run = exam.run(name)
            with exam.program.tracing() as by_the_part:
                run(use)
        if _theirs(by_the_part) and not _theirs(by_the_part) & _theirs(by_the_game):
            yield Fault(f"the game does not use {part}", got="no call of it")


def _theirs(called: list[CalledFunction]) -> set[str]:
    return {function.place for function in called if function.place}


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
    number=5,
    title="Putting things together",
    points=5,
    tests=tuple(TESTS),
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
    uses=("Trie", "init", "make_board"),
    state_test="plays",
)
