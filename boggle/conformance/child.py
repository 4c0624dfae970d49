"""The process that checks one target. It appends each law's result to a file as it goes."""

from __future__ import annotations

import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from attrs import asdict, define
from hypothesis.configuration import set_hypothesis_home_dir

from boggle.conformance import LAWS
from boggle.conformance.law import check
from boggle.conformance.parts import load
from boggle.conformance.script import Overtime, described, watchdog

_MEMORY = 4 * 2**30


@define
class _Alarm:
    """Stops a statement that hangs, so that the laws that do not meet the loop still count."""

    seconds: float
    rung: bool = False

    @contextmanager
    def __call__(self) -> Iterator[None]:
        if sys.platform == "win32":  # no alarm there: the target's own time limit ends a loop
            yield
            return
        seconds = self.seconds / 4 if self.rung else self.seconds

        def ring(*_: object) -> None:
            self.rung = True
            raise Overtime(f"no answer after {seconds:.3g} s; is there an endless loop?")

        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def main(path: str, kind: str, target: str, seed: int, unit: bool, seconds: float) -> None:
    set_hypothesis_home_dir(os.path.dirname(path))
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    watchdog.set(_Alarm(seconds / 8))
    with open(path, "a", encoding="utf-8", buffering=1) as results:
        try:
            if not callable(factory := load(target)):
                raise TypeError(f"{target} is a {type(factory).__name__}, not something to call")
        except BaseException as error:
            print(json.dumps({"error": f"could not load it: {described(error)}"}), file=results)
        else:
            for law in LAWS[kind]:
                print(json.dumps(asdict(check(law, factory, target, seed, unit))), file=results)
    os._exit(0)  # the code under test may have left threads running
