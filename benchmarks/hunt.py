"""Time `boggle best` to the known top scores of ENABLE2K, beside the baseline's speed.

python benchmarks/hunt.py enable2k.txt [--first-seed N]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

import workloads
from measure import BOGGLE, build_baseline, processes

# size, score, seconds allowed. The first three are proven optima (danvk/hybrid-boggle).
GOALS = [("3x3", 545, 2), ("3x4", 1651, 15), ("4x4", 3625, 45), ("5x5", 10_000, 120)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", help="the ENABLE2K word list")
    parser.add_argument("--first-seed", type=int, default=501)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workloads.write(folder, 1)
        baseline = [build_baseline(folder), "many", options.words, folder / "strong-4x4.txt"]
        print("baseline, strong-4x4:", *processes([baseline], folder, 1)[0].outputs[0].split()[2:])
        for size, score, seconds in GOALS:
            hunt = [*BOGGLE, "best", "--dict", options.words, "--jobs", "2", "--size", size]
            hunt += ["--target", str(score), "--seconds", str(seconds), "--seed"]
            timings = processes(
                [[*hunt, str(options.first_seed + n)] for n in range(10)], folder, 1
            )
            times = [t.seconds for t in timings]
            hits = sum(
                int(t.outputs[0].split()[1]) >= score and t.seconds <= seconds for t in timings
            )
            print(
                f"{size}: {score} within {seconds} s in {hits} of 10; "
                f"median {median(times):.1f} s, slowest {max(times):.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
