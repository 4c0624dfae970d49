"""Rebuild the built-in word lists from Debian's scowl package.

    apt-get install scowl && python scripts/build_wordlists.py

The same SCOWL release gives the same bytes. Accents are dropped, so café is there as cafe.
The school lists leave out the rude words, so run this after build_rude.py. build_wordlists.toml.gz
says what else they leave out, and the few words that they add.
"""

import gzip
import re
import shutil
import tomllib
from pathlib import Path

from boggle.family import rude_words
from boggle.letters.spelling import without_accents

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).parent.parent / "boggle" / "data"
RECIPE = Path(__file__).with_suffix(".toml.gz")

AMERICAN = ["english", "american", "variant_1", "variant_2"]
BRITISH = ["british", "british_z", "british_variant_1", "british_variant_2"]

# name: (largest SCOWL size, spellings)
LISTS = {
    "common": (35, AMERICAN),
    "standard": (70, AMERICAN),
    "full": (80, AMERICAN + BRITISH),
}

SCHOOL_SIZE = 55
# name: (SCOWL's one spelling, the kinds of word to leave out, and those to add)
SCHOOL_LISTS = {
    "school-us": ("american", ["unsuitable", "doubtful"], ["children"]),
    "school-gb": (
        "british",
        ["unsuitable", "doubtful", "not_british"],
        ["children", "british_children"],
    ),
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


def school_words(spelling: str, left_out: list[str], added: list[str]) -> set[str]:
    recipe = tomllib.loads(gzip.decompress(RECIPE.read_bytes()).decode())
    words = playable(set(map(without_accents, entries(SCHOOL_SIZE, ["english", spelling]))))
    words = words.difference(rude_words(), *(recipe[kind].split() for kind in left_out))
    return words.union(*(recipe[kind].split() for kind in added))


def write(name: str, words: set[str]) -> None:
    (DATA / f"{name}.txt").write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
    print(f"{name}: {len(words):,} words")


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    accented = []
    for name, (largest, spellings) in LISTS.items():
        found = entries(largest, spellings)
        words = playable(set(map(without_accents, found)))
        write(name, words)
        accented.append(" ".join([name, *sorted(words - playable(found))]) + "\n")
    for name, choices in SCHOOL_LISTS.items():
        write(name, school_words(*choices))
    (DATA / "accented.txt").write_text("".join(accented))
    shutil.copyfile(NOTICE, DATA / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
