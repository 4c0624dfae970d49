"""The process that examines one submission. It gives each problem's faults as it goes."""

from __future__ import annotations

import gc
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from boggle.course.assignments.catalogue import ASSIGNMENTS, CHECKER
from boggle.course.assignments.cmu.cubes import Cubes
from boggle.course.runtime.faults import WHOLE, CannotLoad, Fault, Problem, Test, percent_lost
from boggle.course.runtime.java.jdk import Jdk
from boggle.course.runtime.java.program import JavaProgram
from boggle.course.runtime.judge.exam import Exam, calls
from boggle.course.runtime.judge.examples import Supervisor
from boggle.course.runtime.judge.leftover_state import repeats_alone, with_its_cause
from boggle.course.runtime.judge.own_tests import OwnTest, prepared
from boggle.course.runtime.judge.testing import NO_ANSWER, crash, failing, fault_of, missing
from boggle.course.runtime.plan import ExamPlan
from boggle.course.runtime.python.loader import (
    NotDefined,
    ReadsInput,
    hiding_modules,
    is_own,
    skipped_errors,
)
from boggle.course.runtime.python.missing import missing_modules
from boggle.course.runtime.python.notebooks import DamagedNotebook
from boggle.harness.example import ExampleFailed, crash_site, described
from boggle.harness.process import Ending, Record, set_limit
from boggle.harness.watchdog import current_watchdog

MODEL_SOLUTIONS = "boggle.course.instructor.files"
_FILE_SIZE = 64 * 2**20


def main(
    folder: str,
    whole_plan: dict[str, Any],
    keys: list[str],
    files: dict[str, str],
    jdk: dict[str, Any] | None,
    fatal: list[dict[str, Any]],
    trie_is_right: bool,
) -> Iterator[Record]:
    """`fatal` has how earlier processes ended, and `keys` the problems that they did not finish.

    There is a `jdk` if the submission is in Java.
    """
    plan = ExamPlan(**whole_plan)
    own_tests = {
        key: [prepared(Test(one["name"], 0, one["statement"], code=one["code"])) for one in tests]
        for key, tests in plan.own_tests.items()
    }
    os.chdir(folder)
    set_limit("RLIMIT_FSIZE", _FILE_SIZE)
    sys.dont_write_bytecode = False  # the folder is a copy, and its files are loaded many times
    gc.freeze()  # so that collecting a submission's garbage is quick
    supervisor = Supervisor(plan.seconds, {ending["label"]: Ending(**ending) for ending in fatal})
    supervisor.watchdog.start()
    current_watchdog.set(supervisor.watchdog)
    if jdk:
        supervisor.language = JavaProgram(Jdk(**jdk), files["solve"], supervisor.watchdog).language
    assignment = ASSIGNMENTS[plan.assignment]
    dropped = {assignment.problem(key).subject for key in plan.dropped}
    dropped -= {assignment.problem(key).subject for key in plan.problems}
    preface = _preface()
    unloadable: dict[str, Fault] = {}
    yield {"started": True}
    for problem in map(assignment.problem, keys):
        exam = Exam(
            problem.subject, files, supervisor, plan.seed, Cubes(plan.dice), dropped, preface
        )
        faults = _load(exam, unloadable)
        for error in skipped_errors()[:1]:
            yield {"note": f"a notebook's statement was skipped, after {described(error)}"}
        if not faults:
            replaceable = _replaceable(problem, exam, trie_is_right)
            faults = _at_its_best(problem, exam, replaceable)
            faults = _with_own_tests(faults, own_tests[problem.key], exam, replaceable)
        if problem.subject == "Trie":
            trie_is_right = not faults
        if absent := missing_modules():  # a substitute may be what any of the faults comes from
            faults = [evolve(fault, doubt=missing(", ".join(absent))) for fault in faults]
        faults = [evolve(fault, got=_without_folders(fault.got)) for fault in faults]
        own = {test["name"] for test in plan.own_tests[problem.key]}  # which are in Python
        faults = [one if one.test in own else supervisor.language.reworded(one) for one in faults]
        yield {"problem": problem.key, "faults": list(map(asdict, faults))}


def _without_folders(text: str) -> str:
    """Our temporary folders mean nothing to the student, and differ from run to run."""
    folder = re.escape(os.environ["TMPDIR"]).replace(r"\\", r"\\+")  # a repr doubles backslashes
    return re.sub(rf"{folder}[^\s'\"]*[\\/]", "", text)


def _preface() -> list[str]:
    """Students have this package only as their checker, which Python can import from."""
    hiding = [entry.name for entry in hiding_modules(Path.cwd())]
    reason = f"or your {', '.join(hiding)} would hide what the next line needs"
    first = f"import sys; sys.path.append({CHECKER!r})"
    return [f"{first}; del sys.path[0]  # {reason}" if hiding else first]


def _load(exam: Exam, unloadable: dict[str, Fault]) -> list[Fault]:
    """The fault of a subject that cannot be had. `unloadable` keeps each file that has failed."""
    undefined = Fault(f"{exam.subject} is not defined")
    file = exam.files.get(exam.subject)
    if file is None:
        return [undefined]
    if file not in unloadable:
        try:
            exam.run(fresh=True)
            return []
        except ExampleFailed as failure:
            if isinstance(failure.cause, NotDefined):
                # In a notebook, the statement that defines it may have failed.
                return [evolve(undefined, got="; ".join(map(described, skipped_errors()[:3])))]
            unloadable[file] = _load_fault(failure)
    return [unloadable[file]]


def _load_fault(failure: ExampleFailed) -> Fault:
    cause = failure.cause
    if isinstance(cause, CannotLoad):
        return cause.fault
    if isinstance(cause, ReadsInput) and cause.__cause__:
        doubt = "it may load for a person who types what it asks for"
        return Fault(
            "the file calls input() as it loads", got=described(cause.__cause__), doubt=doubt
        )
    if isinstance(cause, DamagedNotebook):
        return Fault(f"the file {cause}", doubt=str(cause))
    mistake = f"loading the file {failing(failure)}"
    if isinstance(cause, SyntaxError):
        mistake = "the file has a syntax error"
    return Fault(mistake, got=failure.got, doubt=fault_of(failure, mistake).doubt)


def _examine(problem: Problem, exam: Exam) -> list[Fault]:
    """The problem's faults, each with an example that fails when it is run alone.

    Examples share one load of the submission, for speed, unless that proves to matter.
    """
    faults = _run_tests(problem, exam)
    doubtful = [fault for fault in faults if not repeats_alone(exam, fault)]
    if not doubtful:
        return faults
    faults = _run_tests(problem, evolve(exam, fresh=True, history=[]))
    failed = {test for fault in faults for test in fault.shares}
    gone = [fault for fault in doubtful if fault.test not in failed]
    if not gone or not problem.state_test or failed & {WHOLE, problem.state_test}:
        return faults
    unrepeatable = Fault(
        "the same call does not always give the same answer", doubt=gone[0].mistake
    )
    return [*faults, evolve(with_its_cause(exam, gone[0]) or unrepeatable, test=problem.state_test)]


def _run_tests(problem: Problem, exam: Exam) -> list[Fault]:
    faults: list[Fault] = []
    with exam.supervisor.watchdog.allowing(exam.supervisor.seconds):  # a loop shortens the limit
        try:
            if borrowed := _borrowed(problem, exam):
                return [borrowed]
            exam.forget_state()
            faults.extend(problem.examine(exam))
        except ExampleFailed as failure:
            faults.append(crash(problem.subject, failure))
        except Exception as error:  # a value of the student's that we could not even look at
            got = f"{type(error).__name__}: {error}"[:300]
            faults.append(Fault("the grader cannot read its results", got=got, doubt=got))
    return _once_each(faults, problem.state_test)


def _borrowed(problem: Problem, exam: Exam) -> Fault | None:
    """The fault of a submission that has this package do the problem for it."""
    run = exam.run(fresh=True)
    with calls() as called:
        for statement in problem.smoke_calls:
            with suppress(ExampleFailed):
                run(statement)
    for code, module in called.items():
        is_solution = module.startswith((*problem.forbidden_modules, MODEL_SOLUTIONS))
        if is_solution and "Protocol" not in code.co_qualname and not _is_students(code, module):
            mistake = "it is solved by importing the boggle package's own solution"
            return Fault(mistake, got=f"a call of {module}.{code.co_qualname}")
    return None


def _is_students(code: Any, module: str) -> bool:
    """A student's package may be called boggle too. Generated code has its module's file."""
    return is_own(code.co_filename) or is_own(getattr(sys.modules.get(module), "__file__", None))


def _replaceable(problem: Problem, exam: Exam, trie_is_right: bool) -> list[str]:
    """The student's other parts whose faults belong to their own problems, or cost nothing."""
    has_trie = "Trie" in exam.files or "Trie" in exam.dropped
    if problem.may_use_trie and has_trie and not trie_is_right:
        return ["Trie"]
    return [name for name in problem.uses if name in exam.dropped]


def _at_its_best(problem: Problem, exam: Exam, replaceable: list[str]) -> list[Fault]:
    """The problem's faults: with our parts for the replaceable ones, if that costs less."""
    faults = _examine(problem, exam)
    if not faults or not replaceable or _load(exam, {}):
        return faults
    again = _examine(problem, evolve(exam, replaced=replaceable, fresh=False, history=[]))
    return min(faults, again, key=lambda some: percent_lost(some, problem.tests))


def _with_own_tests(
    faults: list[Fault], tests: Sequence[OwnTest], exam: Exam, replaceable: list[str]
) -> list[Fault]:
    if not tests or any(fault.test == WHOLE for fault in faults):
        return faults
    more = []
    with exam.supervisor.watchdog.allowing(exam.supervisor.seconds):
        for test in tests:
            fault = test.fault(exam)
            if fault and (not replaceable or test.fault(evolve(exam, replaced=replaceable))):
                more.append(fault)
    return [*faults, *more]


def _once_each(faults: Iterable[Fault], state_test: str | None) -> list[Fault]:
    """One fault for each mistake. Failing at one line is one mistake, whichever tests meet it."""
    kept: dict[object, Fault] = {}
    for fault in sorted(faults, key=lambda fault: fault.test != WHOLE):
        # What an earlier call has left may make a line fail that has a mistake of its own too.
        kind: object = (fault.test != state_test and crash_site(fault.got)) or fault.mistake
        kind = NO_ANSWER if fault.mistake.endswith(NO_ANSWER) else kind
        said_alike = (
            k for k, one in kept.items() if (one.mistake, one.got) == (fault.mistake, fault.got)
        )
        kind = next(said_alike, kind)
        kept[kind] = kept[kind].causing([fault]) if kind in kept else fault
    return list(kept.values())
