"""Problem 2: Paulson's generator. Any way from a seed to a state, and on to a draw, will do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import gcd

from attrs import evolve

from boggle.course.kit.measures import A_RANDOM
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList, as_one, crash, fault_of
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed

_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_STRIDES = [pow(_MULTIPLIER, states, _MODULUS) for states in (1, 2, 3, 4)]  # states for each draw

TESTS = TestList()


def _draws(bound: int, count: int = 8, gen: str = "gen") -> str:
    return f"[{gen}.random_nat({bound}) for _ in range({count})]"


def _seed(exam: Exam) -> int:
    return 123_456 + 1000 * (exam.seed % 1000)


def _seeded(exam: Exam) -> GradedExample:
    """An example in which `gen` is a new generator."""
    run = exam.run()
    run(f"gen = init({_seed(exam)})")
    return run


def examine(exam: Exam) -> Iterator[Fault]:
    run = _seeded(exam)
    draws = run.evaluate(_draws(1000, 20), "varied numbers")
    if not all(isinstance(n, int | float) for n in draws):
        yield run.fault("random_nat does not return a number", "numbers")
    elif len(set(draws)) > 2:
        out_of_range = in_range(exam)
        # Other constants may be uneven. Another generator may also have one state for all.
        faults = as_one(paulson(exam), [] if out_of_range else even(exam))
        is_other = faults and (faults[0].test, faults[0].share) == ("paulson", 1)
        yield from as_one(faults, own_state(exam)) if is_other else faults + own_state(exam)
        yield from (fault.hiding("even", share=0) for fault in out_of_range)
        yield from seed_zero(exam)
    else:
        yield _stuck(exam, run)
    yield from domain(exam)


def _stuck(exam: Exam, run: GradedExample) -> Fault:
    """The fault of draws that do not vary. Nothing else about them can be told."""
    if len({run.value(f"init({n * _seed(exam)}).random_nat(1000)") for n in range(1, 9)}) == 1:
        return run.fault("random_nat always gives the same number", "varied numbers")
    fault = run.fault("the new state is not kept, so every draw is the same", "varied numbers")
    return evolve(fault, test="paulson").hiding("seed_zero").hiding("in_range", "even", share=0)


@TESTS.add(40, "random_nat")
def in_range(exam: Exam) -> Iterator[Fault]:
    """random_nat(bound) gives an int from 0 to bound - 1."""
    for bound in 2, 1, 6, 25, 10**6:
        run = _seeded(exam)
        expected = f"ints from 0 to {bound - 1}"
        drawn = run.evaluate(f"set({_draws(bound, 200)})", expected)
        if drawn == {1, 2} and bound == 2:
            yield run.fault("random_nat gives 1 to bound, not 0 to bound - 1", expected)
        elif max(drawn) == bound:
            yield run.fault("random_nat can give the bound itself", expected)
        elif min(drawn) < 0 or max(drawn) > bound:
            yield run.fault("random_nat gives numbers out of range", expected)
        elif bound == 6 and drawn == set(range(5)):
            yield run.fault("random_nat never gives bound - 1", expected)
        elif not all(isinstance(n, int) for n in drawn):
            yield run.fault("random_nat gives floats, not ints", expected, 0.5)
        else:
            continue
        return


@TESTS.add(50, "random_nat")
def paulson(exam: Exam) -> Iterator[Fault]:
    """The states are Paulson's: times 16807, modulo 2**31 - 1.

    With a bound as large as the modulus, a draw is the state, give or take a little.
    """
    run = exam.run()
    with exam.program.tracing() as called:
        run(f"gen = init({_seed(exam)})")
        run(_draws(6))  # the first states are too small to meet the modulus
        before = set(run.value("numbers_in(gen)"))
        run("gen.random_nat(6)")
    after = set(run.value("numbers_in(gen)"))
    if any(_follows(old, new) for old, new in product(before - {0}, after)):
        return
    run = _seeded(exam)
    expected = f"each about {_MULTIPLIER} times the one before, modulo 2**31 - 1"
    draws = [int(n) for n in run.evaluate(_draws(_MODULUS - 1), expected)]
    nudges = list(product(range(-2, 3), repeat=2))
    if all(any(_follows(a + i, b + j) for i, j in nudges) for a, b in pairwise(draws)):
        return
    if any(function.module == "random" for function in called) or A_RANDOM in after:
        yield run.fault("it uses Python's random, not Paulson's generator", expected)
    else:
        mistake, share = _constant_mistake(draws)
        yield run.fault(mistake, expected, share)


def _follows(old: int, new: int) -> bool:
    return any(old * stride % _MODULUS == new for stride in _STRIDES)


def _constant_mistake(draws: Sequence[int]) -> tuple[str, float]:
    """If x, y, z are states of a multiplying generator, its modulus divides y * y - x * z."""
    for nudge in 0, 1:
        states = [n + nudge for n in draws]
        triples = zip(states, states[1:], states[2:], strict=False)
        if all((y * y - x * z) % _MODULUS == 0 for x, y, z in triples):
            return f"the multiplier is not {_MULTIPLIER}", 0.5
        if gcd(*(_MULTIPLIER * x - y for x, y in pairwise(states))) > 1000:
            return "the modulus is not 2**31 - 1", 0.5
    return "the generator is not Paulson's", 1


@TESTS.add(30, "init")
def own_state(exam: Exam) -> Iterator[Fault]:
    """A generator's draws depend on its seed, and on nothing else."""
    seed, a, b = _seed(exam), _draws(1000, 4, "a"), _draws(1000, 4, "b")
    trials = {
        "a seed does not fix the draws": f"a = init({seed}); first = {a}; b = init({seed})",
        "all generators share one state": f"a = init({seed}); b = init({seed}); first = {a}",
    }
    for mistake, statement in trials.items():
        run = exam.run()
        run(statement)
        first, second = run.evaluate(f"[first, {b}]", "two equal lists")
        if first != second:
            yield run.fault(mistake, "two equal lists")
            return
    run = exam.run()
    run(f"a = init({seed}); b = init({2 * seed})")
    first, second = run.evaluate(f"[{a}, {b}]", "two different lists")
    if first == second:
        yield run.fault("the seed is ignored", "two different lists").hiding("seed_zero", share=0)


@TESTS.add(20, "random_nat")
def even(exam: Exam) -> Iterator[Fault]:
    """Each number below the bound comes as often as the next.

    That is 400 of each, give or take 7 standard deviations: a right generator fails once in 1e9.
    """
    for bound in 6, 25:
        run = _seeded(exam)
        run(f"draws = {_draws(bound, 400 * bound)}")
        expected = "counts from 260 to 540"
        counts = run.evaluate(f"[draws.count(n) for n in range({bound})]", expected)
        if not all(260 <= count <= 540 for count in counts):
            mistake = "some numbers come more often than others"
            if max(counts[0], counts[-1]) < 300:
                mistake = "draws are rounded, so 0 and bound - 1 come half as often"
            yield run.fault(mistake, expected)
            return


@TESTS.add(20, "the seed 0")
def seed_zero(exam: Exam) -> Iterator[Fault]:
    """The seed 0 gives varied draws too."""
    run = exam.run()
    run("gen = init(0)")
    if len(set(run.evaluate(_draws(1000), "varied numbers"))) < 2:
        yield run.fault("the seed 0 sticks at 0", "varied numbers")


@TESTS.add(20)
def domain(exam: Exam) -> Iterator[Fault]:
    """A negative seed raises an exception."""
    for seed in -1, -1000:
        try:
            exam.run().refuses(f"init({seed})", Exception)
        except ExampleFailed as failure:
            if failure.cause:
                yield crash("a negative seed, by accident,", failure, 0.5)
            else:
                yield evolve(fault_of(failure, "a negative seed is accepted"), outcome="")
            return


PROBLEM = Problem(
    key="problem2",
    number=2,
    title="Random numbers",
    points=5,
    tests=tuple(TESTS),
    subject="init",
    stand_in="Generator",
    examine=examine,
    smoke_calls=("init(1).random_nat(6)",),
    forbidden_modules=("boggle.random_gen", "boggle.dice.draws", "boggle.dice.seeds"),
    state_test="own_state",
)
