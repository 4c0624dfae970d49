"""The evaluator's process, where the code under test runs. remote.py is the other end.

The first message names a function that makes the evaluator. Each later one is a line to run:
[scope, source, mode, seconds, the scopes to forget]. A reply is [value, printed, raised, denied].
"""

from __future__ import annotations

import os
from collections import defaultdict
from pkgutil import resolve_name
from typing import NoReturn

from attrs import astuple

from boggle.harness.evaluator import LocalEvaluator, Scope
from boggle.harness.fence.denials import watch_for_denials
from boggle.harness.launching import LARGEST_FILE, set_limit, take_the_pipes
from boggle.harness.values import encoded
from boggle.harness.watchdog import running_watchdog


def main() -> NoReturn:
    requests, send = take_the_pipes()
    set_limit("RLIMIT_CORE", 0)
    set_limit("RLIMIT_FSIZE", LARGEST_FILE)
    maker, arguments, allowed = next(requests)
    evaluator: LocalEvaluator = resolve_name(maker)(**arguments)
    evaluator.watchdog, evaluator.export = running_watchdog(), encoded
    denied = watch_for_denials(*allowed) if allowed else []
    scopes: dict[int, Scope] = defaultdict(Scope)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # until now, it told the judge why we failed
    send("ready")
    status = 1
    try:
        for scope, source, mode, evaluator.seconds, finished in requests:
            for number in finished:
                scopes.pop(number, None)
            reply = evaluator.evaluate(scopes[scope], source, mode)
            send([reply.value, reply.printed, reply.raised and astuple(reply.raised), denied])
            denied.clear()
        status = 0
    finally:
        os._exit(status)  # the code under test may have left threads running
