"""Compare the words that we make from Hunspell dictionaries with Hunspell's own verdicts.

    apt-get install hunspell hunspell-de-de hunspell-pl
    python scripts/check_hunspell.py /usr/share/hunspell/{de_DE,pl_PL}.dic

Wrong words are ours that Hunspell rejects. Missed words are those that it accepts and we lack,
among the starts of some of our words joined to the ends of others. Compounding is switched off
for both counts, since we make no compounds.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from boggle.formats.words.hunspell import hunspell_entries
from boggle.letters.spelling import is_letters

SAMPLE = 100_000
COMPOUNDING = rb"(?m)^COMPOUND(FLAG|BEGIN|MIDDLE|END|LAST|RULE)\b.*"


def accepted(words: set[str], dic: Path) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.with_suffix(".dic").write_bytes(dic.read_bytes())
        aff = dic.with_suffix(".aff").read_bytes()
        copy.with_suffix(".aff").write_bytes(re.sub(COMPOUNDING, b"", aff))
        result = subprocess.run(
            ["hunspell", "-i", "utf-8", "-d", copy, "-l"],
            input="\n".join([*words, ""]),
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            check=True,
        )
    return words - set(result.stdout.split())


def spliced(words: list[str], rng: random.Random) -> str:
    start, end = rng.choices(words, k=2)
    return start[: -rng.randint(1, 3)] + end[len(end) - rng.randint(0, 4) :]


def check(dic: Path) -> None:
    entries = hunspell_entries(dic.read_bytes(), dic.with_suffix(".aff").read_bytes(), str(dic))
    ours = set(filter(is_letters, entries))
    rng = random.Random(0)
    sample = rng.sample(sorted(ours), min(SAMPLE, len(ours)))
    wrong = sorted(set(sample) - accepted(set(sample), dic))
    lower = [word for word in sample if word == word.lower()]
    guesses = {spliced(lower, rng) for _ in range(SAMPLE)}
    real = accepted(set(filter(is_letters, guesses)), dic)
    missed = sorted(real - ours)
    print(
        f"{dic.stem}: {len(ours):,} words;",
        f"wrong {len(wrong):,} of {len(sample):,} {wrong[:5]};",
        f"missed {len(missed):,} of {len(real):,} {missed[:5]}",
        flush=True,
    )


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        check(Path(argument))
