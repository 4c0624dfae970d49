"""Measure the solver against baseline.c, check that they agree, and print the ratios.

    python benchmarks/run.py [--dict FILE_OR_NAME] [--language CODE] [--repeats N] [PART ...]

If pyggle and boggled are installed, the plain search is measured against them too.
"""

import argparse
import compileall
import json
import os
import random
import shutil
import string
import tempfile
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import workloads
from measure import BOGGLE, Command, Timing, build_baseline, calls, processes, words_file

import boggle
from boggle import (
    EDITIONS,
    Trie,
    Wordlist,
    find_words,
    load_board,
    native,
    parse_board,
    score_boards,
)
from boggle.generate import shake_boards

Row = tuple[str, str, str, bool]  # work, figure, target, whether it is met

# How many times as fast as the baseline a whole process should be.
TARGETS = {
    "AVX-512": {"dice-4x4": 15, "dice-5x5": 18, "strong-4x4": 13, "dice-6x6": 14, "square-1580": 9},
    "AVX2": {"dice-4x4": 13, "dice-5x5": 14, "strong-4x4": 10, "dice-6x6": 11, "square-1580": 8},
}


class UnpackedTrie(Trie):
    """A subclass is never packed, so it is always searched by the handout's search."""


@dataclass(frozen=True)
class Bench:
    folder: Path
    baseline: Path
    words: Path
    repeats: int
    seed: int
    language: str

    def time(self, *commands: Command, more: int = 1) -> list[Timing]:
        return processes(commands, self.folder, self.repeats * more)

    def first_run(self, command: Command) -> Timing:
        """With the cache of word lists empty. It is then full."""

        def once() -> Timing:
            shutil.rmtree(self.folder / "cache", ignore_errors=True)
            return processes([command], self.folder, 1)[0]

        return min((once() for _ in range(self.repeats)), key=lambda timing: timing.seconds)

    def write(self, name: str, lines: Iterable[str]) -> Path:
        path = self.folder / f"{name}.txt"
        path.write_text("".join(f"{line}\n" for line in lines))
        return path

    def ours(self, command: str, boards: str, *options: str) -> Command:
        return [*BOGGLE, command, self.folder / f"{boards}.txt", "--dict", self.words, *options]

    def theirs(self, mode: str, boards: str) -> Command:
        return [self.baseline, mode, self.words, self.folder / f"{boards}.txt"]


def target_for(work: str) -> int:
    """Other instruction sets have no targets of their own, and are held to AVX2's."""
    return TARGETS.get(native.core.target(), TARGETS["AVX2"])[work]


def agree(what: str, *totals: object) -> None:
    if len(set(map(str, totals))) > 1:
        raise SystemExit(f"{what}: the totals disagree: {totals}")


def faster(work: str, theirs: float, ours: float, target: float | None = None) -> Row:
    figure = f"{theirs / ours:.3g}x ({ours:.3g} s against {theirs:.3g} s)"
    if target is None:
        return work, figure, "", True
    return work, figure, f"at least {target}x", theirs / ours >= target


def within(work: str, ours: float, other: float, target: float) -> Row:
    figure = f"{ours / other:#.3g}x ({ours:.3g} s against {other:.3g} s)"
    return work, figure, f"at most {target}x", ours / other <= target


def under(work: str, seconds: float, target: int) -> Row:
    return work, f"{seconds:.2f} s", f"under {target} s", seconds < target


def memory(work: str, timing: Timing, target: int) -> Row:
    return work, f"{timing.megabytes:.0f} MB", f"under {target} MB", timing.megabytes < target


def batches(bench: Bench) -> Iterator[Row]:
    bench.write("line", [workloads.BEST_BOARD])
    start, start_both = bench.time(
        *(bench.ours("score", "line", "--jobs", n) for n in "12"), more=3
    )
    for name in "dice-4x4", "dice-5x5", "strong-4x4", "dice-6x6":
        first = bench.first_run(bench.ours("score", name, "--jobs", "1"))
        theirs, ours, both = bench.time(
            bench.theirs("many", name), *(bench.ours("score", name, "--jobs", n) for n in "12")
        )
        points = (sum(map(int, t.outputs[0].split()[1::3])) for t in (first, ours, both))
        agree(name, theirs.outputs[0].split()[0], *points)
        yield faster(f"score --jobs 1, {name}", theirs.seconds, ours.seconds, target_for(name))
        yield faster("  first run", theirs.seconds, first.seconds)
        alone, shared = ours.seconds - start.seconds, both.seconds - start_both.seconds
        yield faster("  --jobs 2 against 1, start-up aside", alone, shared, 1.7)


def instruction_sets(bench: Bench) -> Iterator[Row]:
    """Each that this processor has, against plain C, in this process."""
    wordlist = boggle.load_wordlist(bench.words)
    *vectors, plain = targets = native.core.targets()
    for name in "dice-4x4", "dice-6x6":
        lines = (bench.folder / f"{name}.txt").read_text().split()[:10_000]

        def score(target: str, lines: list[str] = lines) -> list[boggle.Score]:
            native.core.use_target(target)
            return list(score_boards(lines, wordlist))

        agree(name, *map(score, targets))
        seconds = calls([partial(score, target) for target in targets], bench.repeats)
        for target, ours in zip(vectors, seconds, strict=False):
            yield faster(f"score_boards, {name}, {target} against {plain}", seconds[-1], ours, 1)
    native.core.use_target(targets[0])


def large_boards(bench: Bench) -> Iterator[Row]:
    [theirs] = bench.time(bench.theirs("one", "square-500"), more=3)
    board, wordlist = load_board(bench.folder / "square-500.txt"), boggle.load_wordlist(bench.words)
    agree("square-500", theirs.outputs[0].split()[0], len(find_words(board, wordlist)))
    [ours] = calls([lambda: find_words(board, wordlist)], 3 * bench.repeats)
    search = min(float(output.split()[2]) for output in theirs.outputs)
    yield faster("square-500, search alone, processor time", search, ours, 4)

    [theirs], texts = bench.time(bench.theirs("one", "square-1580")), []
    for name in "square-500", "square-1580":
        forms = [], ["--top", "7"], ["--format", "json"]
        text, top, paths = bench.time(*(bench.ours("solve", name, *form) for form in forms), more=3)
        agree(name, len(text.outputs[0].split()), len(json.loads(paths.outputs[0])["words"]))
        texts.append(text)
        yield within(f"solve {name}, --top 7 against all", top.seconds, text.seconds, 1)
        yield within(f"solve {name}, JSON against text", paths.seconds, text.seconds, 2)
    agree("square-1580", theirs.outputs[0].split()[0], len(texts[1].outputs[0].split()))
    yield faster(
        "solve square-1580, two threads",
        theirs.seconds,
        texts[1].seconds,
        target_for("square-1580"),
    )
    yield within("  against square-500", texts[1].seconds, texts[0].seconds, 11)
    yield memory("  memory", texts[1], 400)


def start_up(bench: Bench) -> Iterator[Row]:
    bench.write("one", workloads.tiled(4))
    typed = [*BOGGLE, "solve", "/".join(workloads.tiled(4)), "--dict", bench.words]
    first = bench.first_run(typed)
    theirs, ours = bench.time(bench.theirs("one", "one"), typed, more=7)
    counts = (len(timing.outputs[0].split()) for timing in (first, ours))
    agree("one 4x4", theirs.outputs[0].split()[0], *counts)
    yield faster("solve one typed 4x4", theirs.seconds, ours.seconds, 1)
    yield faster("  first run", theirs.seconds, first.seconds)
    yield memory("  memory", ours, 100)


def hunspell(bench: Bench) -> Iterator[Row]:
    try:
        wordlist = boggle.load_wordlist(language=bench.language)
    except boggle.WordlistError as error:
        print(f"({error})")
        return
    board = next(shake_boards(wordlist, seed=bench.seed))
    command = [*BOGGLE, "solve", str(board), "--language", bench.language]
    first, [second] = bench.first_run(command), bench.time(command, more=3)
    agree("Hunspell", first.outputs[0], *second.outputs)
    work = f"solve, {len(wordlist):,} words, against the first run"
    yield within(work, second.seconds, first.seconds, 0.1)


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
        boards = [str(board).translate(letters) for board in islice(shaken, 100)]
        trie = UnpackedTrie.from_entries((word, True) for word in wordlist)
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
    trie, their_trie = UnpackedTrie.from_entries(dict.fromkeys(words, True)), boggled.BoggleWords()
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
        yield under(f"hard: {work}", ours.seconds, 1)


def proportion(bench: Bench) -> Iterator[Row]:
    """Boards whose shape or pattern should not add much to their cost."""
    rng = random.Random(bench.seed)
    letters = rng.choices(string.ascii_lowercase, k=2_500_000)
    bench.write("tall", letters)
    bench.write("wide", ["".join(letters) + "/"])
    names = "tall", "wide", "tiled-1580", "square-1580"
    tall, wide, tiled, square = bench.time(*(bench.ours("solve", name) for name in names))
    agree("2,500,000x1", tall.outputs[0], wide.outputs[0])
    yield within("solve 2,500,000x1, against 1x2,500,000", tall.seconds, wide.seconds, 2)
    yield memory("  memory", tall, 150)

    bench.write("tiled-60", workloads.tiled(60))  # wide enough for any word of 28 letters
    [theirs] = processes([bench.theirs("one", "tiled-60")], bench.folder, 1)
    agree("tiled-1580", theirs.outputs[0].split()[0], len(tiled.outputs[0].split()))
    yield within("solve the best 4x4 tiled, against square-1580", tiled.seconds, square.seconds, 1)

    bench.write("square-300", workloads.square(300, rng))
    entries = ["".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(2000)]
    tally = bench.ours("tally", "square-300", str(bench.write("entries", entries)))
    yield under("tally 2,000 entries on 300x300", bench.time(tally)[0].seconds, 2)


def one_blank(bench: Bench) -> Iterator[Row]:
    wordlist = boggle.load_wordlist(bench.words)
    for side in 300, 1000:
        text = "\n".join(workloads.square(side, random.Random(bench.seed)))
        middle = side // 2 * (side + 2)
        boards = {
            tile: text[:middle] + tile + text[middle + 1 :] for tile in string.ascii_lowercase + "*"
        }
        bench.write("blank", [boards.pop("*")])
        bench.write("no-blank", [text])
        blank, none = bench.time(
            *(bench.ours("solve", name, "--plain-q") for name in ("blank", "no-blank")), more=2
        )
        filled = (find_words(parse_board(each, plain_q=True), wordlist) for each in boards.values())
        agree("one blank", sorted(set().union(*filled)), blank.outputs[0].split())
        yield within(f"solve {side}x{side}, one blank against none", blank.seconds, none.seconds, 3)


def two_letters(bench: Bench) -> Iterator[Row]:
    rng = random.Random(bench.seed)
    rows = ["".join(rng.choices("ab", k=1000)) for _ in range(1000)]
    words = {"".join(rng.choices("ab", k=30)) for _ in range(20_000)}
    command = [*BOGGLE, "solve", bench.write("ab", rows), "--dict", bench.write("ab-words", words)]
    [ours] = bench.time(command)
    agree("a and b", len(words), len(ours.outputs[0].split()))
    yield under("hard: 1000x1000 of a and b, 20,000 words", ours.seconds, 10)

    board = boggle.GridBoard([*rows[2:], "." * 1000, "c" * 1000])
    start = time.perf_counter()
    with suppress(boggle.WorkLimitError):
        agree("a, b and c", (), find_words(board, Wordlist(word + "c" for word in words)))
    yield under("  each with a c out of reach, to the limit", time.perf_counter() - start, 10)


PARTS = {
    part.__name__: part
    for part in (
        batches,
        large_boards,
        start_up,
        hunspell,
        instruction_sets,
        other_boards,
        plain_search,
        proportion,
        one_blank,
        hard_input,
        two_letters,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--dict", default="standard")
    parser.add_argument("--language", default="ru", help="one whose Hunspell list is installed")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if hasattr(os, "sched_setaffinity"):  # the targets are for two threads
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    warnings.simplefilter("ignore", boggle.BoggleNote)
    compileall.compile_dir(Path(boggle.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")  # found as a user's is, but empty
        for variable in "BOGGLE_CACHE_DIR", "BOGGLE_NO_CACHE":
            os.environ.pop(variable, None)
        workloads.write(folder, options.seed)
        bench = Bench(
            folder,
            build_baseline(folder),
            words_file(options.dict, folder),
            options.repeats,
            options.seed,
            options.language,
        )
        print(bench.time([*BOGGLE, "--version"])[0].outputs[0])
        for part in options.parts or PARTS:
            for work, figure, target, met in PARTS[part](bench):
                verdict = target and ("met" if met else "MISSED")
                print(f"{work:48} {figure:42} {target:14} {verdict}".rstrip(), flush=True)
    print("\nEvery total agreed.")


if __name__ == "__main__":
    main()
