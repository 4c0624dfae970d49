"""Problem 3: the board. Any origin and either letter case will do."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from attrs import evolve

from boggle.course.assignments.cmu.board import shaking, squares
from boggle.course.assignments.cmu.board.tester import TESTS, BoardTester
from boggle.course.runtime.faults import WHOLE, Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import as_one, fault_of, faults_of
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed

_SEEDS_TRIED = 8


def examine(exam: Exam) -> Iterator[Fault]:
    ours = BoardTester(exam, exam.seed)
    tester = working_tester(exam)
    if tester is None:
        ours.shaker()
        faults = faults_of("shake", _first_board, ours)
        yield evolve(faults[0], test=WHOLE, share=1)
        return
    yield from any_parts(ours, tester)
    misshapen = squares.grid(tester)
    faults = [*_one_board(tester), *_many_boards(tester)]
    # On a board of another size, show may well fail for no other reason.
    crashes = [
        f for f in faults if misshapen and f.test.startswith("show") and "raises" in f.mistake
    ]
    unseen = ["cubes", *(fault.test for fault in crashes)]  # spare cubes can cover for a wrong one
    yield from (fault.hiding(*unseen, share=0) for fault in misshapen)
    yield from (fault for fault in faults if fault not in crashes)


def _first_board(tester: BoardTester) -> list[Fault]:
    tester.shaken()
    return [*squares.foldl(tester), *squares.grid(tester)]


def _many_boards(tester: BoardTester) -> Iterator[Fault]:
    repeats = shaking.shakes_differ(tester)
    if repeats:  # no cube is ever seen to move or turn
        same = repeats[0].hiding("cubes_turn", "cubes_move", "boards_last", "cubes", share=0)
        yield from as_one(
            [same.hiding("one_character", "show_qu", share=0)], shaking.uses_gen(tester)
        )
        return
    yield from shaking.boards_last(tester)
    yield from shaking.uses_gen(tester)
    sample = shaking.sample_of(tester)
    illegal, unturned = shaking.cubes(tester, sample), shaking.cubes_turn(tester, sample)
    is_mistyped = any("mistyped" in fault.mistake for fault in illegal)  # which may lose a letter
    yield from as_one(illegal, unturned) if is_mistyped else illegal + unturned
    yield from shaking.cubes_move(tester, sample)
    if with_q := sample.first_with("q"):
        yield from squares.one_character(tester, with_q)
        yield from squares.show_qu(tester, with_q)


def _one_board(tester: BoardTester) -> Iterator[Fault]:
    folding = squares.foldl(tester)
    if tester.view == "visited":
        yield from squares.fold_order(tester)
        yield from squares.lookup(tester)
    else:
        folding = [fault.hiding("foldl", "fold_order") for fault in folding]
    yield from squares.off_the_grid(tester)
    showing = squares.show(tester)
    # A foldl that misuses its f makes the f of any show that rests on it fail.
    rests_on_it = showing and showing[0].got.startswith(("TypeError", "ValueError"))
    yield from as_one(folding, showing) if rests_on_it else folding + showing


def working_tester(exam: Exam) -> BoardTester | None:
    """The first way of making a board that gives squares: with our parts, or with the student's."""
    for own_generator, own_trie in product([False, True], repeat=2):
        tester = BoardTester(exam, exam.seed, own_trie, own_generator)
        if all(name in exam.files for name in tester.names) and (found := _with_squares(tester)):
            return found
    return None


def _with_squares(tester: BoardTester) -> BoardTester | None:
    """A shake that fails only sometimes has its own test, so the others get a seed that works."""
    tries = [*((2, seed) for seed in range(_SEEDS_TRIED)), (1, 0)]
    for (times, seed), view in product(tries, ["visited", "looked_up"]):
        trial = evolve(tester, seed=tester.seed + seed, view=view)
        try:
            if seed == 0:
                trial.exam.forget_state()
            run = trial.shaken(times)
            if len(run.value(trial.using_view("letters(b)"))) > 5:
                trial.exam.fresh |= times == 1  # the first shake may have used the cubes up
                return trial
        except ExampleFailed as failure:
            is_hopeless = failure.hit_a_limit or failure.raised(NotImplementedError)
            if is_hopeless and view == "looked_up":
                return None
    return None


@TESTS.add(50)
def any_parts(ours: BoardTester, working: BoardTester) -> Iterator[Fault]:
    """The board works with anyone's dictionary and generator."""
    if not working.names:
        return
    parts = ["trie"] * working.own_trie + ["generator"] * working.own_generator
    mistake = f"the board works with your own {' and '.join(parts)}, but not with ours"
    expected = f"{ours.side**2} letters"
    try:
        run = ours.shaken()
        run.evaluate("letters(b)", expected)
        fault = run.fault(mistake, expected)
    except ExampleFailed as failure:
        fault = fault_of(failure, mistake)
    yield fault.hiding("uses_gen", share=0) if working.own_generator else fault


PROBLEM = Problem(
    key="problem3",
    number=3,
    title="The board",
    points=25,
    tests=tuple(TESTS),
    subject="make_board",
    stand_in="AnyLetters",
    examine=examine,
    smoke_calls=(
        "b = make_board(Table(), Generator(0)).shake()",
        "visited(b)",
        "b.lookup((1, 1))",
        "b.show()",
    ),
    forbidden_modules=("boggle.board", "boggle.dice.rolls", "boggle.generate"),
    may_use=("Trie",),
    state_test="boards_last",
)
