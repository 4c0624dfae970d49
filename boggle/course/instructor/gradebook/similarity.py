"""The pairs of submissions that are most alike, as one page.

copydetect drops comments and layout, and makes all names alike. A fingerprint is any run of
`_RUN` characters of what is left, so renaming changes none, and moving a method changes few.
"""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate, combinations, pairwise

from attrs import frozen
from copydetect import CodeFingerprint, compare_files

from boggle.course.instructor.handout import texts
from boggle.course.runtime.rubric import Rubric
from boggle.course.runtime.submissions.sources import is_java, read_sources
from boggle.course.runtime.submissions.students import Submission
from boggle.messages.notes import note
from boggle.messages.phrases import printable
from boggle.templating import render

_RUN = 30
_PAIRS_SHOWN = 25
_FEWEST = 500  # fingerprints, or some 30 lines: two shorter programs may well be alike by chance
_MODEL = "the model solution"


@frozen(eq=False)
class ComparedProgram:
    """All of one submission's code in one language."""

    name: str
    is_java: bool
    code: CodeFingerprint

    @property
    def size(self) -> int:
        return len(self.code.hashes)


@frozen
class SimilarPair:
    programs: tuple[ComparedProgram, ComparedProgram]
    shared: int

    @property
    def score(self) -> float:
        """Of the smaller program, so that adding files to a copy does not hide it."""
        return self.shared / max(min(program.size for program in self.programs), _FEWEST)

    def texts(self) -> Iterator[list[tuple[str, bool]]]:
        """Each side in pieces, with whether the other side has that piece too."""
        *_, matches = compare_files(*(program.code for program in self.programs))
        for program, (starts, ends) in zip(self.programs, matches, strict=True):
            text = program.code.raw_code
            cuts = [
                0,
                *(int(at) for span in zip(starts, ends, strict=True) for at in span),
                len(text),
            ]
            spans = enumerate(pairwise(accumulate(cuts, max)))
            yield [(text[start:end], place % 2 == 1) for place, (start, end) in spans]


def similarity_page(
    rubric: Rubric, submissions: Sequence[Submission], models: Mapping[str, str]
) -> str:
    """`models` has the model solution in each language, by its file's name."""
    pairs = nlargest(_PAIRS_SHOWN, all_pairs(rubric, submissions, models), lambda pair: pair.score)
    return render(
        "course/instructor/templates/similarity.html",
        title=rubric.title,
        count=len(submissions),
        pairs=pairs,
    )


def all_pairs(
    rubric: Rubric, submissions: Sequence[Submission], models: Mapping[str, str]
) -> Iterator[SimilarPair]:
    """Those that have anything in common."""
    given = {False: _fingerprints({"": texts.starter(rubric, java=False)}, java=False).hashes}
    if rubric.assignment == "berkeley":
        files = {"starter": texts.starter(rubric, java=True), "In": texts.java_library()}
        given[True] = _fingerprints(files, java=True).hashes
    programs = []
    for name, sources in [*_sources_by_student(submissions), (_MODEL, models)]:
        for java, starter in given.items():
            if files := {file: text for file, text in sources.items() if is_java(file) == java}:
                code = _fingerprints(files, java)
                code.hashes -= starter  # copydetect's own `boilerplate=` leaves repeated runs in
                programs.append(ComparedProgram(name, java, code))
    for first, second in combinations(programs, 2):
        if first.is_java == second.is_java and (both := first.code.hashes & second.code.hashes):
            yield SimilarPair((first, second), len(both))


def _sources_by_student(submissions: Sequence[Submission]) -> Iterator[tuple[str, dict[str, str]]]:
    for submission in submissions:
        name = ", ".join(student.name for student in submission.students)
        try:
            yield name, read_sources(submission.files)
        except OSError as error:
            note(f"{name} was compared with nobody: {error.strerror}")


def _fingerprints(files: Mapping[str, str], java: bool) -> CodeFingerprint:
    """Of the files as one text, which is safe to show, with each name in a comment."""
    lines = []
    for name, text in files.items():
        lines += [f"{'//' if java else '#'} ---- {name} ----", *text.expandtabs(4).splitlines(), ""]
    whole = io.StringIO("\n".join(map(printable, lines)))
    code = CodeFingerprint("", _RUN, 1, language="java" if java else "python", fp=whole)
    # These count the characters dropped so far, but copydetect 0.5 starts anew at a class's name.
    code.offsets[:, 1] = list(accumulate(code.offsets[:, 1], max))
    return code
