"""Time `boggle prove` on ENABLE2K, on one core, and check its lists against the published ones.

python benchmarks/proof.py enable2k.txt [--whole]

A unit is the baseline's processor time for 200,000 rolled 4x4 boards. Needs Linux or macOS.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import workloads
from measure import BOGGLE, Command, build_baseline

# Size, least score, and what danvk/hybrid-boggle finds: how many boards, and the first scores.
SMALL = "3x3", 500, 42, [545, 542, 540, 536, 528, 528, 527, 526, 524, 523]
LARGE = "3x4", 1500, 33, [1651, 1614, 1613, 1607, 1607, 1585]


@dataclass(frozen=True)
class Run:
    units: float
    megabytes: float
    scores: list[int]


def _timed(command: Command) -> tuple[float, float, str]:
    """A command's processor time, its peak memory in MB, and its output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    scale = 1e6 if sys.platform == "darwin" else 1e3
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / scale, output


def unit(words: str) -> float:
    """Measure a unit, and print it."""
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        boards = Path(name, "boards.txt")
        with boards.open("w") as file:
            for _ in range(200_000):
                print(workloads.rolled(workloads.SMALL_DICE, rng), file=file)
        baseline = [build_baseline(Path(name)), "many", words, boards]
        seconds = min(_timed(baseline)[0] for _ in range(2))
    print(f"A unit is {seconds:.2f} s of processor time.", flush=True)
    return seconds


def in_units(arguments: Sequence[str], unit: float) -> Run:
    """One run of `best` or `prove`, which must start no other process."""
    seconds, megabytes, output = _timed([*BOGGLE, *arguments])
    return Run(seconds / unit, megabytes, [int(line.split()[1]) for line in output.splitlines()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", help="the ENABLE2K word list")
    parser.add_argument("--whole", action="store_true", help="run the 3x4 proof too: minutes")
    options = parser.parse_args()
    seconds = unit(options.words)

    def prove(size: str, least: int) -> list[str]:
        return ["prove", "--dict", options.words, "--size", size, "--at-least", str(least)]

    jobs = [SMALL, SMALL, LARGE] if options.whole else [SMALL, SMALL]
    for size, least, count, first in jobs:
        run = in_units([*prove(size, least), "--jobs", "1"], seconds)
        if (len(run.scores), run.scores[: len(first)]) != (count, first):
            raise SystemExit(f"{size}: the list is wrong: {run.scores}")
        print(
            f"{size}, {least:,} or more: {count} boards in {run.units:.2f} units "
            f"({run.units * seconds:.1f} s), in {run.megabytes:.0f} MB",
            flush=True,
        )
    for size, least, sampling in ("3x4", 1500, 10), ("4x4", 3500, 60):
        estimate = [*BOGGLE, *prove(size, least), "--estimate", "--seconds", str(sampling)]
        print(f"{size}: {_timed(estimate)[2]}", end="", flush=True)


if __name__ == "__main__":
    main()
