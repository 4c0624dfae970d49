"""Time blanks and bonus squares, beside the same boards without them.

python benchmarks/special.py
"""

import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase

from measure import BOGGLE, processes

from boggle import STANDARD, GridBoard, find_paths, load_wordlist, parse_board
from boggle.scoring import with_bonuses, with_scoring

# The best 5x5 board known for ENABLE2K, so that its blanks have as much to build on as any.
ORDINARY = "ligdr/manes/ietil/dsrac/sepes"
ONE_BLANK = "ligdr/manes/ie{}il/dsrac/sepes"
THREE_BLANKS = "ligdr/ma*es/i*til/dsr*c/sepes"
RUZZLE = ["--scoring", "ruzzle", "--bonus", "2---T/-D---/--3--/---D-/T---2", "--sort", "points"]


def fastest(call: Callable[[], object], repeats: int = 5) -> float:
    def once() -> float:
        start = time.process_time()
        call()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def whole_commands(name: str) -> None:
    cases = {
        "no blank": [ORDINARY],
        "three blanks": [THREE_BLANKS],
        "three blanks, ruzzle, bonuses": [THREE_BLANKS, *RUZZLE],
    }
    commands = [[*BOGGLE, "solve", "--dict", name, *options] for options in cases.values()]
    with tempfile.TemporaryDirectory() as folder:
        timings = processes(commands, Path(folder), 5)
    for case, timing in zip(cases, timings, strict=True):
        words = len(timing.outputs[0].split())
        ratio = timing.seconds / timings[0].seconds
        print(f"solve 5x5, {name}, {case}: {words:,} words, {timing.seconds:.2f} s ({ratio:.1f}x)")


def one_blank() -> None:
    words = load_wordlist()
    blank = parse_board(ONE_BLANK.format("*"))
    filled = [parse_board(ONE_BLANK.format(letter), plain_q=True) for letter in ascii_lowercase]
    together = fastest(lambda: find_paths(blank, words))
    apart = fastest(lambda: [find_paths(board, words) for board in filled])
    print(f"find_paths, one blank: {together * 1e3:.1f} ms, {together / apart:.2f} of 26 searches")


def bonuses(side: int) -> None:
    rng = random.Random(1)
    words, rules = load_wordlist(), with_scoring(STANDARD, "ruzzle")
    board = GridBoard(rng.choices("eeeeaaaiiioottnnssrrlducmphgb", k=side) for _ in range(side))
    grid = [rng.choices(["", "DL", "TL", "DW", "TW"], [11, 2, 1, 1, 1], k=side) for _ in board.rows]
    plain, best = (
        fastest(partial(find_paths, each, words, rules=rules))
        for each in (board, with_bonuses(board, grid))
    )
    print(f"find_paths, {side}x{side} with bonuses: {best * 1e3:.2f} ms ({best / plain:.1f}x)")


if __name__ == "__main__":
    whole_commands("standard")
    whole_commands("full")
    one_blank()
    bonuses(4)
    bonuses(100)
