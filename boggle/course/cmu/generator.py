"""Problem 2: Paulson's generator. Any way from a seed to a state, and on to a draw, will do."""

from __future__ import annotations

import gc
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import gcd
from types import FunctionType, ModuleType

from attrs import evolve

from boggle.course.exam import Exam, attempt, calls, crash
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import ExampleFailed, shown

_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_A_RANDOM = -1  # among a generator's numbers, stands for a random.Random
_STRIDES = [pow(_MULTIPLIER, states, _MODULUS) for states in (1, 2, 3, 4)]  # states for each draw
_PYTHONS = "it uses Python's random, not Paulson's generator"

TESTS = (
    Test("in_range", 40, "random_nat(bound) gives an int from 0 to bound - 1."),
    Test("paulson", 50, "The states are Paulson's: times 16807, modulo 2**31 - 1."),
    Test("own_state", 30, "A generator's draws depend on its seed, and on nothing else."),
    Test("even", 20, "Each number below the bound comes as often as the next."),
    Test("seed_zero", 20, "The seed 0 gives varied draws too."),
    Test("domain", 20, "A negative seed raises an exception."),
)


def _draws(bound: int, count: int = 8, gen: str = "gen") -> str:
    return f"[{gen}.random_nat({bound}) for _ in range({count})]"


def examine(exam: Exam) -> Iterator[Fault]:
    seed = 123_456 + 1000 * (exam.seed % 1000)
    run = exam.run()
    run(f"gen = init({seed})")
    draws = run.evaluate(_draws(1000, 20), "varied numbers")
    if not all(isinstance(n, int | float) for n in draws):
        yield run.fault(WHOLE, "random_nat does not return a number", "numbers", shown(draws))
        return
    if len(set(draws)) < 3:
        mistake = "the new state is not kept, so every draw is the same"
        stuck = run.fault("paulson", mistake, "varied numbers", shown(draws))
        if len({run.value(f"init({n * seed}).random_nat(1000)") for n in range(1, 9)}) == 1:
            stuck = evolve(stuck, test=WHOLE, mistake="random_nat always gives the same number")
        yield from filter(None, [stuck, _domain(exam)])
        return
    out_of_range = attempt("in_range", "random_nat", _in_range, exam, seed)
    not_paulson = attempt("paulson", "random_nat", _paulson, exam, seed)
    uneven = (
        None if out_of_range or not_paulson else attempt("even", "random_nat", _even, exam, seed)
    )
    is_pythons = not_paulson and not_paulson.mistake == _PYTHONS  # whose state may well be global
    shared = None if is_pythons else attempt("own_state", "init", _own_state, exam, seed)
    sticks = attempt("seed_zero", "the seed 0", _seed_zero, exam)
    yield from filter(None, [out_of_range, not_paulson, uneven, shared, sticks, _domain(exam)])


def _in_range(exam: Exam, seed: int) -> Fault | None:
    for bound in 2, 1, 6, 25, 10**6:
        run = exam.run()
        run(f"gen = init({seed})")
        expected = f"ints from 0 to {bound - 1}"
        drawn = run.evaluate(f"set({_draws(bound, 200)})", expected)
        if not all(isinstance(n, int) for n in drawn):
            return run.fault(
                "in_range", "random_nat gives floats, not ints", expected, shown(drawn), 0.5
            )
        if drawn == {1, 2} and bound == 2:
            mistake = "random_nat gives 1 to bound, not 0 to bound - 1"
        elif max(drawn) == bound:
            mistake = "random_nat can give the bound itself"
        elif min(drawn) < 0 or max(drawn) > bound:
            mistake = "random_nat gives numbers out of range"
        elif bound == 6 and drawn == set(range(5)):
            mistake = "random_nat never gives bound - 1"
        else:
            continue
        return run.fault("in_range", mistake, expected, shown(drawn))
    return None


def _paulson(exam: Exam, seed: int) -> Fault | None:
    """With a bound as large as the modulus, a draw is the state, give or take a little."""
    run = exam.run()
    with calls() as called:
        run(f"gen = init({seed})")
        run.value(_draws(6))  # the first states are too small to meet the modulus
        before = _numbers_in(run.value("gen"))
        run.value("gen.random_nat(6)")
    after = _numbers_in(run.value("gen"))
    if any(_follows(old, new) for old, new in product(before - {0}, after)):
        return None
    run = exam.run()
    run(f"gen = init({seed})")
    expected = f"each about {_MULTIPLIER} times the one before, modulo 2**31 - 1"
    draws = [int(n) for n in run.evaluate(_draws(_MODULUS - 1), expected)]
    nudges = list(product(range(-2, 3), repeat=2))
    if all(any(_follows(a + i, b + j) for i, j in nudges) for a, b in pairwise(draws)):
        return None
    if random.__name__ in called.values() or _A_RANDOM in after:
        return run.fault("paulson", _PYTHONS, expected, shown(draws))
    mistake, share = _constant_mistake(draws)
    return run.fault("paulson", mistake, expected, shown(draws), share)


def _follows(old: int, new: int) -> bool:
    return any(old * stride % _MODULUS == new for stride in _STRIDES)


def _numbers_in(generator: object) -> set[int]:
    """The whole numbers that a generator holds, in fields, closures or frames."""
    numbers = set()
    level = [generator]
    for _ in range(6):
        numbers |= {int(x) for x in level if isinstance(x, int | float) and 0 <= x < 2**64}
        numbers |= {_A_RANDOM for x in level if isinstance(x, random.Random)}
        level = [inner for x in level[:500] for inner in _held_by(x)]
    return numbers


def _held_by(value: object) -> Sequence[object]:
    if isinstance(value, FunctionType):
        return value.__closure__ or ()
    return () if isinstance(value, type | ModuleType) else gc.get_referents(value)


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


def _even(exam: Exam, seed: int) -> Fault | None:
    """400 of each, give or take 7 standard deviations: a correct generator fails once in 1e9."""
    for bound in 6, 25:
        run = exam.run()
        run(f"gen = init({seed})")
        run(f"draws = {_draws(bound, 400 * bound)}")
        expected = "counts from 260 to 540"
        counts = run.evaluate(f"[draws.count(n) for n in range({bound})]", expected)
        if not all(260 <= count <= 540 for count in counts):
            mistake = "some numbers come more often than others"
            if max(counts[0], counts[-1]) < 300:
                mistake = "draws are rounded, so 0 and bound - 1 come half as often"
            return run.fault("even", mistake, expected, shown(counts))
    return None


def _own_state(exam: Exam, seed: int) -> Fault | None:
    a, b = _draws(1000, 4, "a"), _draws(1000, 4, "b")
    trials = {
        "a seed does not fix the draws": f"a = init({seed}); first = {a}; b = init({seed})",
        "all generators share one state": f"a = init({seed}); b = init({seed}); first = {a}",
    }
    for mistake, statement in trials.items():
        run = exam.run()
        run(statement)
        first, second = run.evaluate(f"first, {b}", "two equal lists")
        if first != second:
            return run.fault("own_state", mistake, "two equal lists", f"{first} {second}")
    run = exam.run()
    run(f"a = init({seed}); b = init({2 * seed})")
    first, second = run.evaluate(f"{a}, {b}", "two different lists")
    if first != second:
        return None
    return run.fault("own_state", "the seed is ignored", "two different lists", f"{first} {second}")


def _seed_zero(exam: Exam) -> Fault | None:
    run = exam.run()
    run("gen = init(0)")
    draws = run.evaluate(_draws(1000), "varied numbers")
    if len(set(draws)) > 2:
        return None
    return run.fault("seed_zero", "the seed 0 sticks at 0", "varied numbers", shown(draws))


def _domain(exam: Exam) -> Fault | None:
    for seed in -1, -1000:
        try:
            exam.run().refuses(f"init({seed})", Exception)
        except ExampleFailed as failure:
            fault = crash("domain", "a negative seed, by accident,", failure, 0.5)
            accepted = evolve(fault, mistake="a negative seed is accepted", share=1)
            return fault if failure.cause else accepted
    return None


PROBLEM = Problem(
    key="problem2",
    title="Random numbers",
    points=5,
    tests=TESTS,
    subject="init",
    examine=examine,
    smoke_calls=("init(1).random_nat(6)",),
    forbidden_modules=("boggle.random_gen", "boggle.letters.seeds"),
)
