"""Measure the solver against baseline.c, check that they agree, and print the ratios.

    python benchmarks/run.py [--dict FILE_OR_NAME] [--seed N] [--repeats N]

If pyggle and boggled are installed, the plain search is measured against them too.
"""

import argparse
import compileall
import json
import random
import string
import tempfile
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import workloads
from measure import BOGGLE, Command, Timing, build_baseline, calls, processes, words_file

import boggle
from boggle import EDITIONS, Trie, Wordlist, find_words, load_board, parse_board, score_boards
from boggle.generate import shake_boards

Row = tuple[str, str, str, bool]  # work, figure, target, whether it is met


@dataclass(frozen=True)
class Bench:
    folder: Path
    baseline: Path
    words: Path
    repeats: int
    seed: int

    def time(self, *commands: Command, more: int = 1) -> list[Timing]:
        return processes(commands, self.folder, self.repeats * more)

    def ours(self, command: str, boards: str, *options: str) -> Command:
        return [*BOGGLE, command, self.folder / f"{boards}.txt", "--dict", self.words, *options]

    def theirs(self, mode: str, boards: str) -> Command:
        return [self.baseline, mode, self.words, self.folder / f"{boards}.txt"]


def agree(what: str, *totals: object) -> None:
    if len(set(map(str, totals))) > 1:
        raise SystemExit(f"{what}: the totals disagree: {totals}")


def faster(work: str, theirs: float, ours: float, target: float) -> Row:
    figure = f"{theirs / ours:.1f}x ({ours:.3g} s against {theirs:.3g} s)"
    return work, figure, f"at least {target}x", theirs / ours >= target


def within(work: str, ours: float, other: float, target: float) -> Row:
    figure = f"{ours / other:.2f}x ({ours:.3g} s against {other:.3g} s)"
    return work, figure, f"at most {target}x", ours / other <= target


def memory(work: str, timing: Timing, target: int) -> Row:
    return work, f"{timing.megabytes:.0f} MB", f"under {target} MB", timing.megabytes < target


def batches(bench: Bench) -> Iterator[Row]:
    (bench.folder / "line.txt").write_text("perslatgsineters\n")
    for name in "dice-4x4", "dice-5x5", "strong-4x4":
        commands = [bench.ours("score", f, "--jobs", n) for f in (name, "line") for n in "12"]
        [theirs] = bench.time(bench.theirs("many", name))
        ours, both, start, start_both = bench.time(*commands, more=3)
        points = (sum(map(int, t.outputs[0].split()[1::3])) for t in (ours, both))
        agree(name, theirs.outputs[0].split()[0], *points)
        yield faster(f"score --jobs 1, {name}", theirs.seconds, ours.seconds, 5)
        alone, shared = ours.seconds - start.seconds, both.seconds - start_both.seconds
        yield faster("  --jobs 2 against 1, start-up aside", alone, shared, 1.7)


def large_boards(bench: Bench) -> Iterator[Row]:
    [theirs] = bench.time(bench.theirs("one", "square-500"), more=3)
    board, wordlist = load_board(bench.folder / "square-500.txt"), boggle.load_wordlist(bench.words)
    agree("square-500", theirs.outputs[0].split()[0], len(find_words(board, wordlist)))
    [ours] = calls([lambda: find_words(board, wordlist)], 3 * bench.repeats)
    search = min(float(output.split()[2]) for output in theirs.outputs)
    yield faster("square-500, search alone", search, ours, 4)

    [theirs], texts = bench.time(bench.theirs("one", "square-1580")), []
    for name in "square-500", "square-1580":
        forms = [], ["--top", "7"], ["--format", "json"]
        text, top, paths = bench.time(*(bench.ours("solve", name, *form) for form in forms), more=3)
        agree(name, len(text.outputs[0].split()), len(json.loads(paths.outputs[0])["words"]))
        texts.append(text)
        yield within(f"solve {name}, --top 7 against all", top.seconds, text.seconds, 1)
        yield within(f"solve {name}, JSON against text", paths.seconds, text.seconds, 2)
    agree("square-1580", theirs.outputs[0].split()[0], len(texts[1].outputs[0].split()))
    yield faster("solve square-1580", theirs.seconds, texts[1].seconds, 3)
    yield within("  against square-500", texts[1].seconds, texts[0].seconds, 11)
    yield memory("  memory", texts[1], 400)


def cold_start(bench: Bench) -> Iterator[Row]:
    (bench.folder / "one.txt").write_text("pers\nlatg\nsine\nters\n")
    theirs, ours = bench.time(bench.theirs("one", "one"), bench.ours("solve", "one"), more=7)
    agree("one 4x4", theirs.outputs[0].split()[0], len(ours.outputs[0].split()))
    yield within("solve one 4x4, cold", ours.seconds, theirs.seconds, 2)
    yield memory("  memory", ours, 100)


def other_boards(bench: Bench) -> Iterator[Row]:
    """What the baseline cannot read. A wide lead over the plain search shows the compiled path."""
    english = boggle.load_wordlist(bench.words)
    cyrillic = str.maketrans(string.ascii_lowercase, "ажщдефгхийклмнопцрстувшзыю")
    cases = [
        ("6x6 with holes and long tiles", "super-big", {}, ""),
        ("plain q", "french", {}, ""),
        ("a Cyrillic alphabet of 41 letters", "french", cyrillic, "бчъьэяёђѓєѕіїјљ"),
    ]
    for work, edition, letters, more in cases:
        wordlist = Wordlist([*(word.translate(letters) for word in english), *more])
        shaken = shake_boards(wordlist, rules=EDITIONS[edition], seed=bench.seed)
        boards = [str(board).translate(letters) for board in islice(shaken, 300)]
        trie = Trie.from_entries((word, True) for word in wordlist)
        searches = [lambda w=w, b=boards: list(score_boards(b, w)) for w in (trie, wordlist)]
        agree(work, *(search() for search in searches))
        yield faster(f"{work}, against plain", *calls(searches, bench.repeats), 20)


def plain_search(bench: Bench) -> Iterator[Row]:
    if not (find_spec("boggled") and find_spec("pyggle")):
        print("(pip install boggled pyggle, to measure the plain search against them)")
        return
    import boggled
    import pyggle

    lines = (bench.folder / "dice-4x4.txt").read_text().split()[:200]
    boards, words = list(map(parse_board, lines)), bench.words.read_text().split()
    trie, their_trie = boggle.read_into(Trie.empty(), bench.words), boggled.BoggleWords()
    their_trie.loadFromFile(str(bench.words))
    their_boards = [boggled.BoggleBoard(" ".join(line.upper())) for line in lines]
    grids = [[list(line[i : i + 4]) for i in range(0, 16, 4)] for line in lines[:3]]
    ours, first, second = calls(
        [
            lambda: [find_words(board, trie) for board in boards],
            lambda: [boggled.BoggleSolver(board, their_trie).solve() for board in their_boards],
            lambda: [pyggle.Boggle(grid, words, True).solve() for grid in grids],
        ],
        bench.repeats,
    )
    yield faster("plain search, a 4x4, against boggled", first / 200, ours / 200, 1)
    yield faster("plain search, a 4x4, against pyggle", second / 3, ours / 200, 1)


def hard_input(bench: Bench) -> Iterator[Row]:
    runs = [*("a" * n for n in range(3, 41)), "a" * 24 + "b"]
    long = "".join(random.Random(bench.seed).choices("ab", k=5000))
    cases = {  # rows, words, and how many of them are on the board
        "16 Qu tiles": (["qqqq"] * 4, [("qu" * 32)[:n] for n in range(1, 65)], 15),
        "5x5 of a": (["a" * 5] * 5, runs, 23),
        "5x5 of a, one b": (["a" * 5] * 4 + ["aaaab"], runs, 23),
        "300x300 of a": (["a" * 300] * 300, runs, 38),
        "300x300 of a, one b": (["a" * 300] * 299 + ["a" * 299 + "b"], runs, 39),
        "1x5000, one word": ([long + "/"], [long], 1),
    }
    board, words = bench.folder / "hard.txt", bench.folder / "hard-words.txt"
    for work, (rows, entries, count) in cases.items():
        board.write_text("\n".join(rows))
        words.write_text("\n".join(entries))
        [ours] = bench.time([*BOGGLE, "solve", board, "--dict", words])
        agree(work, count, len(ours.outputs[0].split()))
        yield f"hard: {work}", f"{ours.seconds:.2f} s", "about 1 s", ours.seconds < 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--dict", default="standard")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    warnings.simplefilter("ignore", boggle.BoggleNote)
    compileall.compile_dir(Path(boggle.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workloads.write(folder, options.seed)
        bench = Bench(
            folder,
            build_baseline(folder),
            words_file(options.dict, folder),
            options.repeats,
            options.seed,
        )
        print(bench.time([*BOGGLE, "--version"])[0].outputs[0])
        for part in batches, large_boards, cold_start, other_boards, plain_search, hard_input:
            for work, figure, target, met in part(bench):
                print(f"{work:48} {figure:42} {target:14} {'met' if met else 'MISSED'}", flush=True)


if __name__ == "__main__":
    main()
