"""The judge of one target. It gives each law's result as it goes."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from attrs import asdict
from hypothesis.configuration import set_hypothesis_home_dir

from boggle.conformance.catalogue import LAWS
from boggle.conformance.evaluator import MEMORY
from boggle.conformance.law import check, subject_of
from boggle.conformance.options import Options
from boggle.harness.evaluator import GaveUp, Scope
from boggle.harness.fence.policy import Fence
from boggle.harness.judges import Record
from boggle.harness.remote import PythonLaunch, RemoteEvaluator


def judge(
    kind: str,
    target: str,
    options: dict[str, Any],
    ml: bool,
    seconds: float,
    copy: str,
    folder: str,
    copied_target: str,
    path: list[str],
    fence: dict[str, Any] | None,
) -> Iterator[Record]:
    """The examples show `target`. The evaluator starts in `folder`, and loads `copied_target`."""
    set_hypothesis_home_dir(tempfile.gettempdir())
    source = f"from_ml({kind!r}, load({target!r}))" if ml else f"load({target!r})"
    chosen = Options(**options)
    subject = subject_of(LAWS[kind][0])
    launch = PythonLaunch(
        Path(copy),
        folder,
        path,
        Fence(**fence) if fence else None,
        2 * MEMORY,
        "boggle.conformance.evaluator:evaluator",
        {"kind": kind, "subject": subject, "target": copied_target, "ml": ml, "seed": chosen.seed},
    )
    with closing(RemoteEvaluator(launch)) as evaluator:
        try:
            if raised := evaluator.evaluate(Scope(), "start()", "exec").raised:
                yield {"unloaded": raised.description}
            # A statement that hangs is stopped early, so that the other laws have time to run.
            evaluator.seconds = seconds / 8
            for law in () if raised else LAWS[kind]:
                result = check(law, evaluator, source, chosen)
                yield {"result": asdict(result)}
                if evaluator.has_been_late:
                    evaluator.seconds = seconds / 32
        except GaveUp as ending:
            yield {"ended": str(ending)}
        yield {"denied": evaluator.denied, "not found": evaluator.not_found}
