"""A hunt's progress on disk. docs/formats.md describes the format, which must stay readable."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

from attrs import frozen

from boggle.engine.solver import Totals
from boggle.errors import BoggleError
from boggle.formats.files import StrPath, blaming, read_text
from boggle.optimize.annealing import Problem, Tiles

_FORMAT, _VERSION = "boggle-hunt", 1


@frozen
class Hunt:
    """Runs 0 to `started - 1` are finished, except those in `unfinished`."""

    seed: int
    started: int = 0
    unfinished: frozenset[int] = frozenset()
    best: Mapping[Tiles, Totals] = {}  # best first; never changed in place

    @property
    def finished(self) -> int:
        return self.started - len(self.unfinished)


def _settings(problem: Problem) -> dict[str, Any]:
    """All that decides which boards are allowed and what they score.

    A setting is None when it is not in use. That is how it reads in a checkpoint from before it.
    """
    rules = problem.rules
    return {
        "size": list(rules.size),
        "objective": "words" if problem.by_words else "points",
        "min_length": rules.min_length,
        "points": list(rules.points),
        "points_per_letter": rules.points_per_letter,
        "plain_q": rules.plain_q,
        "dice": list(map(list, rules.dice)) if problem.rollable else None,
    }


def _checksum(record: Mapping[str, Any]) -> str:
    content = {key: value for key, value in record.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def save(path: StrPath, hunt: Hunt, problem: Problem, fingerprint: str) -> None:
    """Replace the file in one step, so that a kill leaves either the old one or the new."""
    record = {
        "format": _FORMAT,
        "version": _VERSION,
        "wordlist": fingerprint,
        "settings": _settings(problem),
        "seed": hunt.seed,
        "started": hunt.started,
        "unfinished": sorted(hunt.unfinished),
        "best": [{"tiles": tiles, "points": t[0], "words": t[1]} for tiles, t in hunt.best.items()],
    }
    real = os.path.realpath(path)
    draft = f"{real}.{os.getpid()}.tmp"
    with blaming(path, BoggleError):
        if not os.path.isdir(os.path.dirname(real)):
            raise BoggleError("no such folder")
        try:
            with open(draft, "w", encoding="utf-8") as file:
                file.write(json.dumps(record | {"checksum": _checksum(record)}) + "\n")
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, real)
        finally:
            with suppress(FileNotFoundError):
                os.remove(draft)


def load(path: StrPath, problem: Problem, fingerprint: str, seed: int | None) -> Hunt:
    with blaming(path, BoggleError):
        try:
            record = json.loads(read_text(path))
            if record["format"] == _FORMAT and record["version"] > _VERSION:
                raise _Mismatch(f"format version {record['version']:d}, from a later release")
            if record["format"] != _FORMAT or record["checksum"] != _checksum(record):
                raise ValueError
            _compare(record, problem, fingerprint, seed)
            best = {tuple(b["tiles"]): (b["points"], b["words"]) for b in record["best"]}
            return Hunt(record["seed"], record["started"], frozenset(record["unfinished"]), best)
        except _Mismatch as mismatch:
            reason = f"this checkpoint has {mismatch}"
        except (ValueError, KeyError, TypeError, RecursionError):
            reason = "this is no checkpoint, or a damaged one"
        raise BoggleError(f"{reason}; it was left as it is")


class _Mismatch(Exception):
    pass


def _compare(
    record: Mapping[str, Any], problem: Problem, fingerprint: str, seed: int | None
) -> None:
    if record["wordlist"] != fingerprint:
        raise _Mismatch("a different word list")
    for name, value in _settings(problem).items():
        stored = record["settings"].get(name)
        if stored != value:
            shown = "x".join(map(str, stored)) if name == "size" else stored
            raise _Mismatch(
                "different dice, or `rollable=` differs" if name == "dice" else f"{name} {shown}"
            )
    if seed not in (None, record["seed"]):
        raise _Mismatch(f"seed {record['seed']}")
