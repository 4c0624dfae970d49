"""The process that checks one target. It gives each law's result as it goes."""

from __future__ import annotations

import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import asdict, define
from hypothesis.configuration import set_hypothesis_home_dir

from boggle.conformance.catalogue import LAWS
from boggle.conformance.law import check
from boggle.conformance.ml import from_ml
from boggle.conformance.parts import load
from boggle.conformance.process import Record, limit_memory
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


def main(
    kind: str, target: str, seed: int, unit: bool, ml: bool, seconds: float
) -> Iterator[Record]:
    set_hypothesis_home_dir(tempfile.gettempdir())
    limit_memory(_MEMORY)
    watchdog.set(_Alarm(seconds / 8))
    source = f"from_ml({kind!r}, load({target!r}))" if ml else f"load({target!r})"
    try:
        factory = from_ml(kind, load(target)) if ml else load(target)
        if not callable(factory):
            raise TypeError(f"{target} is a {type(factory).__name__}, not something to call")
    except BaseException as error:
        yield {"error": f"could not load it: {described(error)}"}
    else:
        for law in LAWS[kind]:
            yield asdict(check(law, factory, source, seed, unit))
