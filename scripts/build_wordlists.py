"""Rebuild the built-in word lists from Debian's scowl package.

    apt-get install scowl && python scripts/build_wordlists.py

The same SCOWL release gives the same bytes. Accents are dropped, so café is there as cafe.
"""

import re
import shutil
from pathlib import Path

from boggle.letters.spelling import without_accents

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).parent.parent / "boggle" / "data"

AMERICAN = ["english", "american", "variant_1", "variant_2"]
BRITISH = ["british", "british_z", "british_variant_1", "british_variant_2"]

# name: (largest SCOWL size, spellings)
LISTS = {
    "common": (35, AMERICAN),
    "standard": (70, AMERICAN),
    "full": (80, AMERICAN + BRITISH),
}


def entries(largest: int, spellings: list[str]) -> set[str]:
    files = [
        path
        for spelling in spellings
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest
    ]
    return {line for path in files for line in path.read_text("utf-8").splitlines()}


def playable(entries: set[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    accented = []
    for name, (largest, spellings) in LISTS.items():
        found = entries(largest, spellings)
        words = playable(set(map(without_accents, found)))
        text = "".join(f"{word}\n" for word in sorted(words))
        (DATA / f"{name}.txt").write_bytes(text.encode())
        accented.append(" ".join([name, *sorted(words - playable(found))]) + "\n")
        print(f"{name}: {len(words):,} words")
    (DATA / "accented.txt").write_text("".join(accented))
    shutil.copyfile(NOTICE, DATA / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
