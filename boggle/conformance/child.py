"""The process that checks one target. It gives each law's result as it goes."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator

from attrs import asdict
from hypothesis.configuration import set_hypothesis_home_dir

from boggle.conformance.catalogue import LAWS
from boggle.conformance.law import check
from boggle.conformance.ml import from_ml
from boggle.conformance.parts import load
from boggle.harness.example import described
from boggle.harness.process import Record, set_limit
from boggle.harness.watchdog import Watchdog, current_watchdog


def main(
    kind: str, target: str, seed: int, unit: bool, ml: bool, seconds: float, memory: int
) -> Iterator[Record]:
    set_hypothesis_home_dir(tempfile.gettempdir())
    set_limit("RLIMIT_DATA", memory)  # a MemoryError costs one law, and the process goes on
    # A statement that hangs is stopped early, so that the other laws still have time to run.
    watchdog = Watchdog(seconds / 8)
    watchdog.start()
    current_watchdog.set(watchdog)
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
            if watchdog.has_fired:
                watchdog.seconds = seconds / 32
