"""Reports for people and for autograders."""

from __future__ import annotations

import html
import json
from collections.abc import Sequence

from attrs import asdict

from boggle.conformance.targets import Report
from boggle.messages.phrases import first_few, printable


def as_text(reports: Sequence[Report]) -> str:
    """One target law by law; or a class's failures, and then its table."""
    if len(reports) == 1:
        return _details(reports[0], with_passes=True)
    return "\n".join(
        [*(_details(r, with_passes=False) for r in reports if not r.passed), _table(reports)]
    )


def _details(report: Report, with_passes: bool) -> str:
    checked = [result for result in report.results if result.passed or result.example]
    lines = [str(result) for result in checked if with_passes or not result.passed]
    lines += [f"FAIL  {printable(report.error)}"] if report.error else []
    total = f"{report.score} of {len(report.results)} laws pass"
    return "\n".join([printable(report.target), *lines, total, ""])


def _table(reports: Sequence[Report]) -> str:
    def trouble(report: Report) -> str:
        failed = [result.law for result in report.results if not result.passed]
        return report.error or first_few(failed, 2)

    rows = [("Target", "Laws", "Failed")]
    rows += [
        (printable(r.target), f"{r.score}/{len(r.results)}", printable(trouble(r))) for r in reports
    ]
    room = max(len(row[0]) for row in rows)
    lines = [f"{target:{room}}  {score:>5}  {failed}".rstrip() for target, score, failed in rows]
    total = f"{sum(report.passed for report in reports)} of {len(reports)} targets pass every law"
    return "\n".join([*lines, total, ""])


def as_json(kind: str, seed: int, reports: Sequence[Report]) -> str:
    targets = [
        {
            "target": r.target,
            "passed": r.passed,
            "error": r.error,
            "laws": list(map(asdict, r.results)),
        }
        for r in reports
    ]
    passed = all(report.passed for report in reports)
    return (
        json.dumps({"kind": kind, "seed": seed, "passed": passed, "targets": targets}, indent=2)
        + "\n"
    )


def as_gradescope(kind: str, reports: Sequence[Report]) -> str:
    """Gradescope's results.json, with a point for each law."""
    tests = [
        {
            "name": f"{report.target if len(reports) > 1 else kind}: {result.law}",
            "score": int(result.passed),
            "max_score": 1,
            "status": "passed" if result.passed else "failed",
            "output": result.statement if result.passed else str(result),
            "visibility": "visible",
        }
        for report in reports
        for result in report.results
    ]
    score = sum(report.score for report in reports)
    errors = [f"{report.target}: {report.error}" for report in reports if report.error]
    errors += [f"{one.target}: check it by hand: {one.doubt}" for one in reports if one.doubt]
    output = "\n".join([f"{score} of {len(tests)} laws pass", *map(printable, errors)])
    as_html = html.escape(output, quote=False)  # Gradescope reads this one field as HTML
    return json.dumps({"score": score, "output": as_html, "tests": tests}, indent=2) + "\n"
