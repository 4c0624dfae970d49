"""Rebuild the lists of rude words, which `--family-safe` filters out.

    npm install --prefix DIR cuss@2.2.0 naughty-words@1.2.0
    python scripts/build_rude.py DIR/node_modules

build_rude.toml.gz says what is taken from those open lists, what is left out and what is added. It
is compressed, like the lists, so that nobody meets these words by browsing or searching the source.
The same inputs give the same bytes.
"""

import gzip
import json
import re
import sys
import tomllib
from pathlib import Path

RECIPE = Path(__file__).with_suffix(".toml.gz")
DATA = Path(__file__).parent.parent / "boggle" / "data"


def open_list(modules: Path, source: str) -> set[str]:
    """The one-word entries of a list. Of cuss's, only those that it rates as likely to be rude."""
    if source.startswith("cuss/"):
        text = (modules / f"{source}.js").read_text(encoding="utf-8")
        entries = re.findall(r"(?m)^ +(\w+): 2,?$", text)
    else:
        entries = json.loads((modules / f"{source}.json").read_text(encoding="utf-8"))
    return {entry.lower() for entry in entries if entry.isalpha()}


def with_endings(entry: str, endings: dict[str, str]) -> set[str]:
    stem, name = entry.split("+")
    return {stem + ending.strip("-") for ending in endings[name].split()}


def rude_words(modules: Path, recipe: dict) -> set[str]:
    innocent = set(recipe.get("innocent", "").split())
    added = recipe["added"].split()
    words = {entry for entry in added if "+" not in entry}
    for source in recipe["sources"]:
        words |= open_list(modules, source) - innocent
    plurals = {
        re.sub(pattern, ending, word)
        for word in words
        for pattern, ending in recipe.get("plurals", [])
    }
    inflected = [with_endings(entry, recipe["endings"]) for entry in added if "+" in entry]
    return words.union(plurals, *inflected) - innocent


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    recipes = tomllib.loads(gzip.decompress(RECIPE.read_bytes()).decode())
    everywhere = recipes.pop("everywhere").split()
    for code, recipe in recipes.items():
        words = sorted(rude_words(Path(sys.argv[1]), recipe).union(everywhere))
        text = "".join(f"{word}\n" for word in words)
        (DATA / f"rude-{code}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        print(f"{code}: {len(words):,} words")


if __name__ == "__main__":
    main()
