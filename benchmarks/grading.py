"""Time `boggle grade` on a class of 100 CMU submissions, right and wrong, one of which loops.

python benchmarks/grading.py [--jobs N]
"""

import argparse
import csv
import io
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.course.wrong import RIGHT, WRONG, edited

SIZE = 100


def write_class(folder: Path) -> None:
    """A third are right, in eight styles. The others have one mistake each, of every problem."""
    styles = sorted(path for path in RIGHT.iterdir() if not path.name.startswith("_"))
    for number, style in enumerate(islice(cycle(styles), SIZE // 3)):
        copy = shutil.copytree if style.is_dir() else shutil.copy
        copy(style, folder / f"right{number}{style.suffix}")
    wrong = [one.text for one in WRONG.values() if one.assignment == "cmu"]
    count = SIZE - SIZE // 3 - 1
    for number in range(count):
        (folder / f"wrong{number}.py").write_text(wrong[number * len(wrong) // count], "utf-8")
    (folder / "loop.py").write_text(edited("cmu", "", "while True: pass"), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jobs", default="2")
    jobs = parser.parse_args().jobs
    with tempfile.TemporaryDirectory() as name:
        write_class(Path(name))
        command = [sys.executable, "-m", "boggle", "grade", "cmu", *sorted(Path(name).iterdir())]
        began = time.perf_counter()
        table = subprocess.check_output([*command, "--jobs", jobs, "--format", "csv"], text=True)
        seconds = time.perf_counter() - began
    rows = list(csv.DictReader(io.StringIO(table)))
    full = sum(row["total"] == "120" for row in rows)
    processor = os.times().children_user + os.times().children_system
    print(f"{len(rows)} submissions, {full} with full marks (expected: {SIZE // 3})")
    print(f"{seconds:.1f} s with {jobs} jobs; {processor:.1f} s of processor time")


if __name__ == "__main__":
    main()
