"""Time `boggle grade` on a class of 100 submissions, right and wrong, one of which loops.

python benchmarks/grading.py [--java] [--jobs N]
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

from tests.course.wrong import RIGHT, WRONG, edited, source

SIZE = 100


def write_cmu_class(folder: Path) -> None:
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


def write_java_class(folder: Path) -> None:
    """A third are the model solution. The others have one mistake each, of every problem."""
    wrong = cycle(one.text for one in WRONG.values() if one.base == "java")
    texts = [source("java")] * (SIZE // 3) + list(islice(wrong, SIZE - SIZE // 3 - 1))
    texts.append(edited("java", "if (k < 1) {", "while (k == k) { } if (k < 1) {"))
    for number, text in enumerate(texts):
        (folder / str(number)).mkdir()
        (folder / str(number) / "Boggle.java").write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--java", action="store_true", help="Berkeley's in Java, and not CMU's")
    parser.add_argument("--jobs", default="2")
    options = parser.parse_args()
    assignment, write_class, full_marks = (
        ("berkeley", write_java_class, "100") if options.java else ("cmu", write_cmu_class, "120")
    )
    with tempfile.TemporaryDirectory() as name:
        write_class(Path(name))
        command = [sys.executable, "-m", "boggle", "grade", assignment, "--jobs", options.jobs]
        command += ["--format", "csv", *sorted(Path(name).iterdir())]
        began = time.perf_counter()
        table = subprocess.check_output(command, text=True)
        seconds = time.perf_counter() - began
    rows = list(csv.DictReader(io.StringIO(table)))
    full = sum(row["total"] == full_marks for row in rows)
    print(f"{len(rows)} submissions, {full} with full marks (expected: {SIZE // 3})")
    print(f"{seconds:.1f} s with {options.jobs} jobs")
    if not options.java:  # a JVM outlives the process that started it, and so is not counted
        print(f"{os.times().children_user + os.times().children_system:.1f} s of processor time")


if __name__ == "__main__":
    main()
