"""The tests of shaking.

They shake until they have seen all that they want, and give up only after so many boards that a
right solution fails once in 1e9.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from attrs import frozen

from boggle.course.assignments.cmu.board.tester import TESTS, BoardTester
from boggle.course.assignments.cmu.cubes import FACES, Cubes
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import crash
from boggle.dice.matching import match
from boggle.harness.example import ExampleFailed

_FEWEST_SHAKES = 80


@frozen
class Sample:
    """The letters of many boards, by the number of their shake; and the shakes that failed."""

    rolls: dict[int, str]
    failures: dict[int, ExampleFailed]
    unseen: set[str]
    """The letters that no board had."""
    unreached: set[int]
    """The squares on which no rare face was ever seen."""

    def first_with(self, letter: str) -> int | None:
        return next((shake for shake, letters in self.rolls.items() if letter in letters), None)


def sample_of(tester: BoardTester) -> Sample:
    dice = tester.cubes
    sample, rare = Sample({}, {}, dice.letters, set()), dice.rare
    for shake, letters in enumerate(tester.one_by_one(dice.enough_shakes), 1):
        if isinstance(letters, ExampleFailed):
            sample.failures[shake] = letters
            continue
        if rare and not sample.rolls:
            sample.unreached.update(range(len(letters)))
        sample.rolls[shake] = letters
        sample.unseen.difference_update(letters)
        sample.unreached.difference_update(at for at, c in enumerate(letters) if c in rare)
        if shake >= _FEWEST_SHAKES and not sample.unseen and not sample.unreached:
            break
    return sample


def _many(tester: BoardTester, count: int) -> GradedExample:
    """An example in which `boards` has the letters of so many boards."""
    run = tester.shaker()
    with tester.exam.program.allowing_many_calls():
        run(f"boards = {tester.using_view(f'rolls(shaker, {count})')}")
    return run


@TESTS.add(60, "a second shake")
def shakes_differ(tester: BoardTester) -> Iterator[Fault]:
    """Each shake gives a new board."""
    run = tester.shaker()
    letters = tester.using_view("letters(shaker.shake())")
    first, second = run.evaluate(f"[{letters}, {letters}]", "two different boards")
    if first == second:
        yield run.fault("every shake gives the same board", "two different boards")


@TESTS.add(15, "a second shake")
def boards_last(tester: BoardTester) -> Iterator[Fault]:
    """A shake leaves earlier boards as they were."""
    run = tester.shaken()
    letters = tester.using_view("letters(b)")
    run(f"before = {letters}")
    run("shaker.shake()")
    before, after = run.evaluate(f"[before, {letters}]", "the same letters twice")
    if before != after:
        mistake = "a shake changes the boards that were shaken before"
        yield run.fault(mistake, "the same letters twice")


@TESTS.add(20, "shake")
def uses_gen(tester: BoardTester) -> Iterator[Fault]:
    """Random numbers come from the generator that make_board is given."""
    if tester.own_generator:
        return  # which it was given because it needs it
    run = tester.exam.run(*tester.names)
    run(f"gen = {tester.generator}")
    run(f"used_random = uses_random(lambda: make_board({tester.empty}, gen).shake())")
    if not run.evaluate("gen.draws", "more than 0"):
        yield run.fault("shake does not draw from the generator that it is given", "more than 0")
    elif run.evaluate("used_random", "False"):
        mistake = "shake draws from Python's random, besides the generator that it is given"
        yield run.fault(mistake, "False")


@TESTS.add(30, "on some boards, shake")
def cubes(tester: BoardTester, sample: Sample) -> Iterator[Fault]:
    """The letters are one face of each cube."""
    rolls = list(sample.rolls.items())[:_FEWEST_SHAKES]
    dice = [list(die) for die in tester.cubes.dice]
    illegal = [shake for shake, letters in rolls if len(match(letters, dice)) < len(letters)]
    if illegal:
        run = tester.shaker()
        run.evaluate(f"{tester.using_view(f'rolls(shaker, {illegal[0]})')}[-1]", "")
        mistake, share = _cube_mistake(list(sample.rolls.values()), tester.cubes)
        yield run.fault(mistake, "one face of each cube", share)
    for shake, failure in list(sample.failures.items())[:1]:
        if failure.hit_a_limit:
            yield crash("on some boards, shake", failure)
        else:
            run = tester.shaker()
            run(f"for _ in range({shake}): {tester.using_view('letters(shaker.shake())')}")


def _cube_mistake(rolls: Sequence[str], dice: Cubes) -> tuple[str, float]:
    faces = dice.rare
    rare = [sum(letter in faces for letter in letters) for letters in rolls]
    # How many rare faces a board has on average, from the cubes and from the alphabet.
    by_cubes = len(faces) / FACES
    by_alphabet = len(dice.dice) * len(set(faces)) / len(ascii_lowercase)
    if sum(rare) > (by_cubes + by_alphabet) / 2 * len(rolls):
        return "the letters come from the alphabet, not from the cubes", 1
    if sum(count > 1 for count in rare) > 0.05 * by_cubes**2 * len(rolls) and 0 in rare:
        return "a cube can be drawn twice for one board", 1
    return "a cube is mistyped, or is there twice", 0.3


@TESTS.add(25, "shake")
def cubes_turn(tester: BoardTester, sample: Sample) -> Iterator[Fault]:
    """Any face of a cube can come up."""
    sets_of_faces = len({"".join(sorted(letters)) for letters in sample.rolls.values()})
    if sets_of_faces <= 6 or len(sample.unseen - set(tester.cubes.rare)) > 4:
        mistake = "the cubes never turn: each shows the same face"
        if 1 < sets_of_faces <= 6:
            mistake = "one throw decides the faces of all the cubes"
        run = _many(tester, 3)
        run.evaluate("[''.join(sorted(board)) for board in boards]", "")
        yield run.fault(mistake, "other faces on each board")
    elif sample.unseen:
        run = _many(tester, 200)
        run.evaluate(f"sum({min(sample.unseen)!r} in board for board in boards)", "")
        expected = f"about 30 or more boards with the letter {min(sample.unseen)}"
        yield run.fault("some faces never come up", expected, 0.5)


@TESTS.add(25, "shake")
def cubes_move(tester: BoardTester, sample: Sample) -> Iterator[Fault]:
    """Any cube can fall on any square."""
    if len({letters[0] for letters in sample.rolls.values()}) <= 6:
        run = _many(tester, 50)
        run.evaluate("sorted({board[0] for board in boards})", "")
        yield run.fault("the cubes never change places", "many cubes' letters on the first square")
        return
    rare = tester.cubes.rare
    if not sample.unreached or sample.unseen >= set(rare):
        return
    run = _many(tester, tester.cubes.enough_shakes)
    squares = f"{{at for board in boards for at in range(len(board)) if board[at] in {rare!r}}}"
    run.evaluate(f"len({squares})", "")
    expected = f"{tester.side**2} squares that have shown one of the letters {rare}"
    yield run.fault("the shuffle cannot put each cube on each square", expected, 0.3)
