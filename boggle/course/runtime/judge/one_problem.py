"""One problem's faults: those that its tests find, under the conditions that suit the code best."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from attrs import evolve

from boggle.course.runtime.faults import WHOLE, CannotLoad, Fault, Test, percent_lost
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.leftover_state import repeats_alone, with_its_cause
from boggle.course.runtime.judge.own_tests import own_fault
from boggle.course.runtime.judge.testing import NO_ANSWER, crash, failing, fault_of
from boggle.course.runtime.problems import Problem
from boggle.course.runtime.python.loader import NotDefined, ReadsInput
from boggle.course.runtime.python.notebooks import DamagedNotebook
from boggle.course.runtime.python.withheld import MODEL_SOLUTIONS
from boggle.errors import BoggleError
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import crash_site


def undefined(exam: Exam) -> Fault | None:
    """The fault of a subject that no file has. Raises `CannotLoad` if its file fails."""
    fault = Fault(f"{exam.subject} is not defined")
    if exam.subject not in exam.files:
        return fault
    try:
        exam.run(fresh=True)
    except ExampleFailed as failure:
        if not failure.raised(NotDefined):
            raise CannotLoad(_load_fault(failure)) from None
        # In a notebook, the statement that defines it may have failed.
        return evolve(fault, got="; ".join(exam.program.skipped_errors()[:3]))
    return None


def _load_fault(failure: ExampleFailed) -> Fault:
    assert failure.cause
    said = failure.cause.message
    if failure.raised(ReadsInput):
        doubt = "it may load for a person who types what it asks for"
        return Fault("the file calls input() as it loads", got=said, doubt=doubt)
    if failure.raised(DamagedNotebook):
        return Fault(f"the file {said}", doubt=said)
    mistake = f"loading the file {failing(failure)}"
    if failure.raised(SyntaxError):
        mistake = "the file has a syntax error"
    return Fault(mistake, got=failure.got, doubt=fault_of(failure, mistake).doubt)


def at_its_best(problem: Problem, exam: Exam, replaceable: Mapping[str, str]) -> list[Fault]:
    """The problem's faults: with our parts for the replaceable ones, if that costs less."""
    faults = _examine(problem, exam)
    if not faults or not replaceable:
        return faults
    again = _examine(problem, evolve(exam, replaced=replaceable, fresh=False, history=[]))
    return min(faults, again, key=lambda some: percent_lost(some, problem.tests))


def own_faults(tests: Sequence[Test], exam: Exam, replaceable: Mapping[str, str]) -> list[Fault]:
    """A test must fail with our parts too, where there are any to try."""
    with_ours = evolve(exam, replaced=replaceable)
    with exam.program.evaluator.allowing(exam.program.seconds):
        return [
            fault
            for test in tests
            if (fault := own_fault(test, exam)) and (not replaceable or own_fault(test, with_ours))
        ]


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
    with exam.program.evaluator.allowing(exam.program.seconds):  # a loop shortens the limit
        try:
            if borrowed := _borrowed(problem, exam):
                return [borrowed]
            exam.forget_state()
            faults.extend(problem.examine(exam))
        except ExampleFailed as failure:
            faults.append(crash(problem.subject, failure))
        except (BoggleError, OSError):
            raise  # the computer's failure, and not the student's
        except Exception as error:  # a value of the student's that we could not even look at
            got = f"{type(error).__name__}: {error}"[:300]
            faults.append(Fault("the grader cannot read its results", got=got, doubt=got))
    return _once_each(faults, problem.state_test)


def _borrowed(problem: Problem, exam: Exam) -> Fault | None:
    """The fault of a submission that would have this package do the problem for it."""
    run = exam.run(fresh=True)
    exam.program.borrowed_calls()
    for statement in problem.smoke_calls:
        with suppress(ExampleFailed):
            run(statement)
    for name in exam.program.borrowed_calls():
        if name.startswith((*problem.forbidden_modules, MODEL_SOLUTIONS)):
            mistake = "it is solved by importing the boggle package's own solution"
            return Fault(mistake, got=f"a call of {name}")
    return None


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
