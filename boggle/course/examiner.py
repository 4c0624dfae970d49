"""The process that examines one submission. It gives each problem's faults as it goes."""

from __future__ import annotations

import os
import random
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from attrs import asdict, evolve

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.exam import Exam, calls, crash, failing
from boggle.course.faults import BY_HAND, WHOLE, Fault, Problem
from boggle.course.kit import Table
from boggle.course.loader import Loader
from boggle.harness.example import ExampleFailed
from boggle.harness.process import Record, limit_memory
from boggle.harness.watchdog import Watchdog, current_watchdog

_MEMORY = 600 * 2**20  # Gradescope's default container has 768 MB
_FILE_SIZE = 64 * 2**20
MODEL_SOLUTIONS = "boggle.course.files"
_CRASH = re.compile(r"(?s)([\w.]+).* \((.+\.py, line \d+)\)")  # an exception's type, and its place


def main(
    folder: str, assignment: str, keys: list[str], files: dict[str, str], seed: int, seconds: float
) -> Iterator[Record]:
    os.chdir(folder)
    limit_memory(_MEMORY)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (_FILE_SIZE, _FILE_SIZE))
    watchdog = Watchdog(seconds)
    watchdog.start()
    problems = [problem for problem in ASSIGNMENTS[assignment].problems if problem.key in keys]
    yield {"started": True}
    yield from examine_all(problems, files, seed, watchdog)


def examine_all(
    problems: Sequence[Problem], files: Mapping[str, str], seed: int, watchdog: Watchdog
) -> Iterator[Record]:
    """For each problem, a record when its file has loaded, and one with its faults."""
    current_watchdog.set(watchdog)
    loader = Loader(files)
    trie_is_right = "Trie" not in files
    for problem in problems:
        exam = Exam(problem.subject, loader, watchdog, seed)
        faults = _load(exam)
        yield {"loaded": problem.key}
        faults = faults or _examine(problem, exam)
        if faults and problem.may_use_trie and not trie_is_right and not _load(exam):
            faults = _with_our_trie(problem, exam, faults)
        if problem.subject == "Trie":
            trie_is_right = not faults
        yield {"problem": problem.key, "faults": [asdict(fault) for fault in faults]}
    loader.reset()


def _load(exam: Exam) -> list[Fault]:
    try:
        with exam.watchdog.allowing(2 * exam.watchdog.seconds):
            exam.loader.get(exam.subject)
    except ExampleFailed as failure:
        if not failure.got:
            return [Fault(WHOLE, f"{exam.subject} is not defined")]
        if isinstance(failure.cause, SyntaxError):
            return [Fault(WHOLE, "the file has a syntax error", got=failure.got)]
        return [Fault(WHOLE, f"loading the file {failing(failure)}", got=failure.got)]
    return []


def _examine(problem: Problem, exam: Exam) -> list[Fault]:
    random.seed(exam.seed)  # the submission may use it, and a grade must repeat
    faults: list[Fault] = []
    with exam.watchdog.allowing(exam.watchdog.seconds):  # a loop shortens this problem's waits only
        borrowed = _borrowed(problem, exam)
        if borrowed:
            return [borrowed]
        try:
            faults.extend(problem.examine(exam))
        except ExampleFailed as failure:
            faults.append(crash(WHOLE, problem.subject, failure))
        except Exception as error:  # a value of the student's that we could not even look at
            got = f"{type(error).__name__}: {error}"[:300]
            faults.append(Fault(WHOLE, BY_HAND, got=got))
    return _once_each(faults)


def _borrowed(problem: Problem, exam: Exam) -> Fault | None:
    """The fault of a submission that has this package do the problem for it."""
    run = exam.run()
    with calls() as called:
        for statement in problem.smoke_calls:
            with suppress(ExampleFailed):
                run(statement)
    for code, module in called.items():
        is_solution = module.startswith((*problem.forbidden_modules, MODEL_SOLUTIONS))
        if is_solution and "Protocol" not in code.co_qualname:
            mistake = "it is solved by importing the boggle package's own solution"
            return Fault(WHOLE, mistake, got=f"a call of {module}.{code.co_qualname}")
    return None


def _with_our_trie(problem: Problem, exam: Exam, faults: list[Fault]) -> list[Fault]:
    """A fault that goes away when our trie replaces the student's belongs to problem 1."""
    loader = Loader(exam.loader.files, {"Trie": Table})
    loader.reset()
    try:
        again = _examine(problem, evolve(exam, loader=loader, fresh=False))
    except ExampleFailed:  # the file does not load again
        return faults
    finally:
        exam.loader.reset()
    percents = {WHOLE: 100.0} | {test.name: test.percent for test in problem.tests}
    return min(faults, again, key=lambda some: sum(percents[f.test] * f.share for f in some))


def _once_each(faults: Sequence[Fault]) -> list[Fault]:
    """One fault for each test, and one for each line that raises; or one that costs everything."""
    kept: list[Fault] = []
    for fault in faults:
        if fault.test == WHOLE:
            return [fault]
        if not any(fault.test == other.test or _same_crash(fault, other) for other in kept):
            kept.append(fault)
    return kept


def _same_crash(a: Fault, b: Fault) -> bool:
    if a.mistake.endswith("does not end"):
        return b.mistake.endswith("does not end")
    first, second = _CRASH.fullmatch(a.got), _CRASH.fullmatch(b.got)
    return bool(first and second and first.groups() == second.groups())
