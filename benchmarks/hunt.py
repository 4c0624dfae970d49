"""Time `boggle best` to the known top scores of ENABLE2K, on one core.

python benchmarks/hunt.py enable2k.txt [--first-seed N] [--seeds N]
python benchmarks/hunt.py enable2k.txt --against OTHER_ENVIRONMENT/bin/boggle
"""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from measure import BOGGLE, processes
from proof import in_units, unit

# Options, and the score that danvk/hybrid-boggle publishes. It proved the first three.
GOALS = [
    ("--size 3x3", 545),
    ("--size 3x4", 1651),
    ("--size 4x4", 3625),
    ("--size 5x5", 10_406),
    ("--size 4x4 --include charitablenesses", 2149),
]
PATIENCE = 120  # seconds for one hunt


def compare(other: str, words: str, seed: int) -> None:
    """Time the same runs in another version, which must find the same boards."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for size in "3x3", "4x4", "5x5", "6x6":
        hunt = ["best", "--size", size, "--runs", "8", "--jobs", "1", "--dict", words]
        hunt += ["--seed", str(seed)]
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = processes([[*BOGGLE, *hunt], [other, *hunt]], Path(folder), 5)
        if len({*ours.outputs, *theirs.outputs}) > 1:
            raise SystemExit(f"{size}: the boards differ")
        print(
            f"{size}, 8 runs: the same board, {theirs.seconds / ours.seconds:.2f} times as fast "
            f"({ours.seconds:.2f} s against {theirs.seconds:.2f} s)",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", help="the ENABLE2K word list")
    parser.add_argument("--first-seed", type=int, default=501)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--against", metavar="PATH", help="another version's boggle command")
    options = parser.parse_args()
    if options.against:
        compare(options.against, options.words, options.first_seed)
        return
    seconds = unit(options.words)
    for flags, score in GOALS:
        hunt = ["best", *flags.split(), "--dict", options.words, "--jobs", "1"]
        hunt += ["--target", str(score), "--seconds", str(PATIENCE), "--seed"]
        runs = [
            in_units([*hunt, str(options.first_seed + n)], seconds) for n in range(options.seeds)
        ]
        hits = sum(run.scores[0] >= score for run in runs)
        times = [run.units for run in runs]
        print(
            f"{flags}: {score:,} in {hits} of {len(runs)}; median {median(times):.2f} units "
            f"({median(times) * seconds:.1f} s), slowest {max(times):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
