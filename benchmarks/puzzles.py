"""How fast boards are rolled and words planted, and a check on family-safe boards.

    python benchmarks/puzzles.py [--against PATH_OF_ANOTHER_BOGGLE]

It takes about a minute. With --against, both programs roll the same boards, in the same run.
"""

import argparse
import random
import subprocess
import sys
import time
import warnings
from itertools import islice
from statistics import median

from attrs import evolve

from boggle import STANDARD, BoggleError, BoggleNote, Wordlist, find_words, load_wordlist
from boggle.family import rude_words
from boggle.generate import shake_boards
from boggle.search import trace

OURS = [sys.executable, "-m", "boggle"]
TEN = "because friend school people water again house laugh where every".split()
SIX = evolve(STANDARD, size=(6, 6))


def timed(command: list[str], text: bytes | None = None) -> tuple[float, bytes]:
    """The best of three runs of a whole process, and its output."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        output = subprocess.run(command, input=text, capture_output=True, check=True).stdout
        times.append(time.perf_counter() - start)
    return min(times), output


def rolling(against: str | None) -> None:
    shake = ["shake", "--count", "100000", "--seed", "1"]
    seconds, boards = timed([*OURS, *shake])
    scoring, _ = timed([*OURS, "score"], boards)
    print(f"shake, 100,000 boards: {seconds:.2f} s, {seconds / scoring:.2f} times scoring them")
    if against:
        theirs, their_boards = timed([against, *shake])
        if their_boards != boards:
            raise SystemExit("the two programs rolled different boards")
        print(f"  {against}: {theirs:.2f} s, {theirs / seconds:.1f} times ours; the same boards")


def family_safe(words: Wordlist) -> None:
    """Checked with the handout's search, which takes no part in making the boards."""

    def count_rude(boards: list) -> int:
        return sum(any(step.is_word for step in trace(board, rude_words())) for board in boards)

    start = time.perf_counter()
    safe = list(islice(shake_boards(words, seed=1, family_safe=True), 10_000))
    seconds = time.perf_counter() - start
    plain = list(islice(shake_boards(words, seed=1), 1000))
    print(f"family-safe, 10,000 boards: {seconds:.1f} s; {count_rude(safe)} can spell a rude word")
    print(f"  without it, {count_rude(plain)} of 1,000 can")


def seconds_to_plant(planted: list[str], words: Wordlist, safe: bool) -> float | None:
    start = time.perf_counter()
    try:
        board = next(shake_boards(words, rules=SIX, seed=1, include=planted, family_safe=safe))
    except BoggleError:
        return None
    seconds = time.perf_counter() - start
    if len(find_words(board, Wordlist(planted))) != len(planted):
        raise SystemExit(f"{board} lacks one of {planted}")
    return seconds


def planting(words: Wordlist) -> None:
    everyday = [word for word in load_wordlist("common") if word not in rude_words()]
    trials = {"because, friend, school, ...": [TEN]}
    for shortest, longest in (4, 7), (5, 8):
        fitting = [word for word in everyday if shortest <= len(word) <= longest]
        sets = [random.Random(seed).sample(fitting, 10) for seed in range(10)]
        trials[f"common words of {shortest} to {longest} letters"] = sets
    print("ten words on a 6x6:")
    for name, sets in trials.items():
        for safe in False, True:
            results = [seconds_to_plant(planted, words, safe) for planted in sets]
            times = [seconds for seconds in results if seconds is not None]
            took = f"; median {median(times):.2f} s, most {max(times):.2f} s" if times else ""
            print(f"  {name}{', family-safe' if safe else ''}: {len(times)} of {len(sets)}{took}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", help="another install's boggle command")
    against = parser.parse_args().against
    warnings.simplefilter("ignore", BoggleNote)
    words = load_wordlist()
    rolling(against)
    family_safe(words)
    planting(words)


if __name__ == "__main__":
    main()
