"""Rebuild the built-in word lists from Debian's scowl package.

    apt-get install scowl && python scripts/build_wordlists.py

The same SCOWL release gives the same bytes.
"""

import gzip
import re
import shutil
from pathlib import Path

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


def words(largest: int, spellings: list[str]) -> list[bytes]:
    files = [
        path
        for spelling in spellings
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest
    ]
    lines = {line for path in files for line in path.read_bytes().splitlines()}
    return sorted(line for line in lines if re.fullmatch(rb"[a-z]+", line))


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    for name, (largest, spellings) in LISTS.items():
        found = words(largest, spellings)
        (DATA / f"{name}.txt.gz").write_bytes(gzip.compress(b"\n".join(found) + b"\n", mtime=0))
        print(f"{name}: {len(found):,} words")
    shutil.copyfile(NOTICE, DATA / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
