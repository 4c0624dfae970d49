#!/usr/bin/env python3
"""Write the benchmark's boards into a folder: workloads.py FOLDER [SEED]."""

import random
import string
import sys
from pathlib import Path

SMALL_DICE = """aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz""".split()
BIG_DICE = """worvgr aeaeee eeeema oootut hhrlod qxbzkj stncec hdntdo syripf towonu magenn teliic
lrnhod titeii geeuma sarafi ttetmo tcsiep elptic rdhonl ssunes ednann rrpryi fasraa
fsyrai""".split()
# Super Big Boggle's dice, with single letters for its long tiles and holes, as the baseline needs.
SUPER_BIG_DICE = """aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou
afirsy aehiqt bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor ehilrs eiilst
eilpst eioeio emottt ensssu gorrvw hirstv hoprst iprsyy jkqwxz nootuw ooottu""".split()
BEST_BOARD = "perslatgsineters"


def rolled(dice: list[str], rng: random.Random) -> str:
    return "".join(rng.choice(die) for die in rng.sample(dice, len(dice)))


def near_best(rng: random.Random) -> str:
    letters = list(BEST_BOARD)
    for _ in range(2):
        letters[rng.randrange(len(letters))] = rng.choice(string.ascii_lowercase)
    return "".join(letters)


def square(side: int, rng: random.Random) -> list[str]:
    return ["".join(rng.choices(string.ascii_lowercase, k=side)) for _ in range(side)]


def tiled(side: int) -> list[str]:
    """The best 4x4 board, again and again."""
    rows = [BEST_BOARD[start : start + 4] for start in range(0, 16, 4)]
    return [(rows[r % 4] * side)[:side] for r in range(side)]


def write(folder: Path, seed: int) -> None:
    rng = random.Random(seed)
    workloads = {
        "dice-4x4": [rolled(SMALL_DICE, rng) for _ in range(200_000)],
        "dice-5x5": [rolled(BIG_DICE, rng) for _ in range(60_000)],
        "strong-4x4": [near_best(rng) for _ in range(60_000)],
        **{f"square-{side}": square(side, rng) for side in (100, 500, 1580)},
        "dice-6x6": [rolled(SUPER_BIG_DICE, rng) for _ in range(60_000)],
        "tiled-1580": tiled(1580),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in workloads.items():
        (folder / f"{name}.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
