"""Timing whole processes and single calls, and building the baseline. Needs Linux or macOS."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from boggle import load_wordlist

BOGGLE = [sys.executable, "-P", "-m", "boggle"]  # the installed one, whatever the current folder
Command = Sequence[str | Path]

# A new process starts with its parent's peak memory on record, so a small launcher starts it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    outputs: list[str]


def _once(command: Command, folder: Path) -> Timing:
    with open(folder / "output", "wb") as output:
        done = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, *command],
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
        )
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    seconds, peak = done.stderr.split()[-2:]
    scale = 1e6 if sys.platform == "darwin" else 1e3
    return Timing(float(seconds), int(peak) / scale, [(folder / "output").read_text("utf-8")])


def processes(commands: Sequence[Command], folder: Path, repeats: int) -> list[Timing]:
    """Each command's fastest run. They take turns, so that noise affects all alike."""
    rounds = [[_once(command, folder) for command in commands] for _ in range(repeats)]
    return [
        Timing(
            min(t.seconds for t in runs),
            max(t.megabytes for t in runs),
            [t.outputs[0] for t in runs],
        )
        for runs in zip(*rounds, strict=True)
    ]


def calls(functions: Sequence[Callable[[], object]], repeats: int) -> list[float]:
    """Each function's least processor time, taking turns likewise."""

    def once(function: Callable[[], object]) -> float:
        start = time.process_time()
        function()
        return time.process_time() - start

    rounds = [[once(function) for function in functions] for _ in range(repeats)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def build_baseline(folder: Path) -> Path:
    source, program = Path(__file__).with_name("baseline.c"), folder / "baseline"
    subprocess.run(
        [os.environ.get("CC", "cc"), "-O3", "-march=native", source, "-o", program], check=True
    )
    return program


def words_file(source: str, folder: Path) -> Path:
    """The list as the baseline can read it: the file itself if it is plain a to z, else a copy."""
    if os.path.isfile(source) and re.fullmatch(rb"[a-z\r\n]+", Path(source).read_bytes()):
        return Path(source)
    words = (word for word in load_wordlist(source) if re.fullmatch("[a-z]{1,255}", word))
    (folder / "words.txt").write_text("".join(f"{word}\n" for word in words))
    return folder / "words.txt"
