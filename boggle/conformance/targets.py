"""Checking targets, each with a judge and a confined evaluator."""

from __future__ import annotations

import os
import shutil
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import asdict, frozen

import boggle
from boggle.conformance.catalogue import LAWS
from boggle.conformance.laws.solve import NO_SUCH_FILE
from boggle.conformance.own_files import OwnFiles, own_files
from boggle.conformance.parts import parts_of_target
from boggle.conformance.result import Result
from boggle.harness.child import Ending
from boggle.harness.fence.denials import not_allowed
from boggle.harness.fence.policy import Fence
from boggle.harness.fence.self_test import tried_fence
from boggle.harness.judges import Judges, Record
from boggle.harness.launching import installed_packages
from boggle.harness.pool import run_all
from boggle.harness.scratch import temporary_folder

_JUDGE = "boggle.conformance.judge"


@frozen
class Report:
    """A result for every law. `error` says why the last of them could not be run, if any."""

    target: str
    results: tuple[Result, ...]
    error: str | None
    doubt: str = ""
    """What the fence kept from it, if a law has failed and that may be why."""

    @property
    def score(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def passed(self) -> bool:
        return self.score == len(self.results)


def check_targets(
    targets: Sequence[str],
    jobs: int,
    *,
    kind: str,
    options: Mapping[str, object],
    ml: bool,
    seconds: float,
    confined: bool,
) -> list[Report]:
    """`options` are the arguments of `Options`, as plain values."""
    sources = {target: parts_of_target(target)[0] for target in targets}
    files = {Path(source).resolve() for source in sources.values() if source.endswith(".py")}
    package = Path(boggle.__path__[0])
    fence = tried_fence([]) if confined else None
    with temporary_folder() as folder, Judges(folder) as judges:
        library = package.parent
        if fence:  # only a link to the package is given, so a checkout's other files are not
            library = folder / "library"
            library.mkdir()
            (library / package.name).symlink_to(package)
            fence = fence.reading([library, package])
        job = {"kind": kind, "options": dict(options), "ml": ml, "seconds": seconds}

        def check(target: str, stop: threading.Event) -> Report:
            own = own_files(sources[target], files - {Path(sources[target]).resolve()})
            with temporary_folder() as scratch:
                _copy(own.copied, scratch / "copy")
                places = _places(target, own, scratch / "copy", library, fence)
                records, ending = judges.run(_JUDGE, job | places, stop, seconds)
            return _report(target, kind, records, ending, own.withheld if fence else None)

        return run_all(check, targets, jobs)


def _places(
    target: str, own: OwnFiles, copy: Path, library: Path, fence: Fence | None
) -> dict[str, object]:
    """A confined target runs in its copy. Any other runs where it lies."""
    path = [str(library), *installed_packages()]
    is_a_copied_file = own.copied and parts_of_target(target)[0].endswith(".py")
    return {
        "target": target,
        "copy": str(copy),
        "copied_target": os.path.basename(target) if fence and is_a_copied_file else target,
        "folder": "" if fence else os.getcwd(),
        "path": path if fence else [*path, str(copy)],
        "fence": fence and asdict(fence),
    }


def _copy(files: Mapping[str, Path], folder: Path) -> None:
    folder.mkdir()
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


def _report(
    target: str,
    kind: str,
    records: Sequence[Record],
    ending: Ending | None,
    withheld: list[str] | None,
) -> Report:
    """`withheld` is None for a target that was not confined."""
    results = [Result(**record["result"]) for record in records if "result" in record]
    last = {key: value for record in records for key, value in record.items()}
    error = None
    if unchecked := LAWS[kind][len(results) :]:
        where = (
            f"in the law {unchecked[0].name}" if results else "while loading, or in the first law"
        )
        error = f"{ending.text if ending else last.get('ended')} {where}"
        error = f"could not load it: {last['unloaded']}" if "unloaded" in last else error
    results += [
        Result(law.name, law.statement, False, got=f"not checked: {error}") for law in unchecked
    ]
    doubt = ""
    if withheld is not None and not all(result.passed for result in results):
        denied, absent = [*last.get("denied", []), *withheld], last.get("not found")
        if denied:
            doubt = not_allowed(denied)
        elif absent and absent not in (os.path.basename(parts_of_target(target)[0]), NO_SUCH_FILE):
            doubt = f"it needs {absent}, which is not among its own files"
    return Report(target, tuple(results), error, doubt)
