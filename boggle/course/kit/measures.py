"""What a call costs, and what it uses."""

from __future__ import annotations

import gc
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any


def steps(function: Callable[..., object], *arguments: object) -> int:
    """How many lines of Python it takes to call a function with some arguments."""
    count = 0

    def trace(*_: object) -> Any:
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(before)
    return count


def uses_random(function: Callable[[], object]) -> bool:
    """Whether calling a function draws from Python's random module."""
    before = random.getstate()
    function()
    return random.getstate() != before


def timed(function: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    """A call's processor time, and its result.

    Collecting garbage, which is not linear, is off. What the call prints is thrown away.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            began = time.process_time()
            result = function(*arguments)
            return time.process_time() - began, result
    finally:
        if was_on:
            gc.enable()
