"""What a call costs, and what it uses."""

from __future__ import annotations

import gc
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from inspect import Parameter, signature
from types import FunctionType, ModuleType
from typing import Any

A_RANDOM = -1
"""Among a generator's numbers, stands for a `random.Random`."""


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


def is_keyword_only(function: Any, parameter: str) -> bool:
    """Whether a function has a parameter that must be passed by name."""
    try:
        return signature(function).parameters[parameter].kind is Parameter.KEYWORD_ONLY
    except (KeyError, TypeError, ValueError):
        return False


def numbers_in(generator: object) -> set[int]:
    """The whole numbers that a generator holds, in fields, closures or frames."""
    numbers = set()
    level = [generator]
    for _ in range(6):
        numbers |= {int(x) for x in level if isinstance(x, int | float) and 0 <= x < 2**64}
        numbers |= {A_RANDOM for x in level if isinstance(x, random.Random)}
        level = [inner for x in level[:500] for inner in _held_by(x)]
    return numbers


def _held_by(value: object) -> Sequence[object]:
    if isinstance(value, FunctionType):
        return value.__closure__ or ()
    return () if isinstance(value, type | ModuleType) else gc.get_referents(value)
