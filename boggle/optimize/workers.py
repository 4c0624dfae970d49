"""The hunt's word list, as its workers hold it. Tasks name it by its fingerprint alone."""

from __future__ import annotations

import threading
from hashlib import sha256

from boggle.optimize.annealing import Problem, Run, advance
from boggle.wordlist import Wordlist, as_lines

_MOST_HELD = 4

_held: dict[str, Wordlist] = {}  # in this process, oldest first
_lock = threading.Lock()


def fingerprint(wordlist: Wordlist) -> str:
    return sha256(as_lines(wordlist).encode()).hexdigest()


def hold(wordlist: Wordlist) -> None:
    key = fingerprint(wordlist)
    with _lock:
        _held[key] = _held.pop(key, wordlist)
        if len(_held) > _MOST_HELD:
            del _held[next(iter(_held))]


def leg(
    key: str,
    wordlist: Wordlist | None,
    problem: Problem,
    run: Run,
    seconds: float,
    target: int | None,
) -> Run | None:
    """Advance a run. None asks for the task again, with the word list that this worker lacks."""
    if wordlist is not None:
        hold(wordlist)
    held = _held.get(key, wordlist)
    return None if held is None else advance(problem, held, run, seconds, target)
