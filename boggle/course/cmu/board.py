"""Problem 3: the board. Any origin and either letter case will do.

A test of randomness shakes until it has seen all that it wants. It gives up only after so many
boards that a right solution fails it once in 1e9.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase

from attrs import define, evolve

from boggle.conformance.parts import is_roll
from boggle.course.exam import Exam, GradedExample, attempt, crash
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import ExampleFailed, shown
from boggle.harness.output import has_in_order, in_grid_order, is_laid_out, plain

_RARE = set("qxbzkj")  # the letters of one cube, and of no other
_MOST_SHAKES = 600

TESTS = (
    Test("grid", 60, "A board has 5 rows of 5 squares."),
    Test("foldl", 20, "foldl calls f((position, letter), result so far) for each square."),
    Test("fold_order", 8, "foldl goes in order of position."),
    Test("lookup", 20, "lookup gives the letter at a position."),
    Test("off_the_grid", 12, "lookup gives None outside the grid."),
    Test("one_character", 5, 'A letter is one character; the Qu face is "q".'),
    Test("shakes_differ", 60, "Each shake gives a new board."),
    Test("boards_last", 15, "A shake leaves earlier boards as they were."),
    Test("uses_gen", 20, "Random numbers come from the generator that make_board is given."),
    Test("cubes", 30, "The letters are one face of each of the 25 cubes."),
    Test("cubes_turn", 25, "Any face of a cube can come up."),
    Test("cubes_move", 25, "Any cube can fall on any square."),
    Test("show", 15, "show prints the letters, with a line for each row."),
    Test("show_qu", 8, "show prints the face q as Qu."),
)


@define
class _BoardTester:
    exam: Exam
    view: str = "sorted(entries(b))"  # the squares of the board b

    def shaken(self, times: int = 1) -> GradedExample:
        run = self.exam.run()
        run(f"gen = Generator({self.exam.seed})")
        run("shaker = make_board(Table(), gen)")
        run("b = shaker.shake()" if times == 1 else f"for _ in range({times}): b = shaker.shake()")
        return run

    @property
    def letters(self) -> str:
        return f"''.join(letter[0] for _, letter in {self.view}).lower()"

    def many(self, count: int) -> GradedExample:
        """A run in which `seen` has the letters of so many boards."""
        run = self.shaken()
        run(f"boards = (shaker.shake() for _ in range({count}))")
        run(f"seen = [{self.letters} for b in boards]")
        return run

    def rolls(self) -> Iterator[str]:
        """The letters of one board after another."""
        run = self.shaken()
        for _ in range(_MOST_SHAKES):
            yield run.value(self.letters)
            run("b = shaker.shake()")
            run.take_back()


def examine(exam: Exam) -> Iterator[Fault]:
    tester = _BoardTester(exam)
    exam.loader.reset()
    try:
        tester.shaken()
        tester.shaken()
    except ExampleFailed:
        exam.fresh = True  # the first shake may have used the cubes up
        tester.shaken()
    cannot_fold = attempt("foldl", "foldl", _foldl, tester)
    if cannot_fold:
        tester.view = "looked_up(b)"
        if attempt(WHOLE, "", _grid, tester):
            cannot_fold = evolve(cannot_fold, test=WHOLE, share=1)
        yield cannot_fold
    else:
        yield from filter(None, [_fold_order(tester)])
    misshapen = attempt(WHOLE, "foldl", _grid, tester)
    yield from filter(None, [misshapen, _lookups(tester)])
    if misshapen:
        return
    cannot_show = attempt("show", "show", _show, tester)
    repeats = attempt("shakes_differ", "a second shake", _shakes, tester)
    yield from filter(None, [cannot_show, repeats])
    if repeats and repeats.test == "shakes_differ":
        return
    yield from filter(None, [attempt("uses_gen", "shake", _uses_gen, tester)])
    try:
        yield from _randomness(tester, shows=not cannot_show)
    except ExampleFailed as failure:
        yield crash("cubes", "on some boards, shake", failure)


def _lookups(tester: _BoardTester) -> Fault | None:
    inside = attempt("lookup", "lookup", _lookup, tester)
    return inside or attempt("off_the_grid", "lookup off the grid", _off_the_grid, tester)


def _foldl(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    run("calls = []")
    run("result = b.foldl(lambda *arguments: calls.append(arguments) or len(calls), 0)")
    calls, result = run.value("calls, result")
    expected = "((row, column), letter) and 0"
    match calls:
        case []:
            mistake = "the board has no squares: what insert returns must be kept"
            return run.fault("foldl", mistake, "25 calls of f", "none")
        case [(((int(), int()), str()), 0), *_]:
            if [call[1] for call in calls] == list(range(len(calls))) and result == len(calls):
                return None
            got = shown(run.evaluate("b.foldl(lambda square, count: count + 1, 0)", "25"))
            return run.fault("foldl", "foldl does not pass f's result on", "25", got, 0.7)
        case [(0, _), *_]:
            mistake = "foldl calls f(result, square), not f(square, result)"
        case _:
            mistake = "foldl does not give f ((row, column), letter) pairs"
    return run.fault("foldl", mistake, expected, shown(run.evaluate("calls[0]", expected)), 0.6)


def _fold_order(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    expected = "row by row, or column by column"
    positions = run.evaluate("[position for position, _ in entries(b)]", expected)
    if in_grid_order(positions):
        return None
    return run.fault(
        "fold_order", "foldl does not go in order of position", expected, shown(positions)
    )


def _grid(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    expected = "25 positions in 5 rows and 5 columns"
    positions = run.evaluate(
        f"[position for position, letter in {tester.view} if letter]", expected
    )
    top, left = positions[0] if positions else (0, 0)
    if positions == list(product(range(top, top + 5), range(left, left + 5))):
        return None
    return run.fault("grid", "the board is not 5 by 5", expected, shown(positions))


def _lookup(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    squares = run.value(tester.view)
    for position, letter in squares:
        wrong = run.differs(f"b.lookup({position})", letter)
        if wrong and all(run.value(f"b.lookup({at[::-1]})") == c for at, c in squares):
            return wrong.fault("lookup", "lookup swaps the row and the column", 0.5)
        if wrong:
            return wrong.fault("lookup", "lookup does not give the letter that foldl gives")
    return None


def _off_the_grid(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    squares = dict(run.value(tester.view))
    top, left = min(squares)
    span = [0, 2, 4, 5, -1, 6, -2, 9, -5]
    for position in ((top + r, left + c) for r, c in product(span, span)):
        wrong = position not in squares and run.differs(f"b.lookup({position})", None)
        if wrong and min(position) < 0:
            return wrong.fault("off_the_grid", "lookup wraps round at a negative position")
        if wrong:
            return wrong.fault(
                "off_the_grid", "lookup gives something other than None off the grid"
            )
    return None


def _uses_gen(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    if run.evaluate("gen.draws", "more than 0"):
        return None
    return run.fault(
        "uses_gen", "shake does not draw from the generator that it is given", "more than 0", "0"
    )


def _shakes(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    before = run.value(tester.letters)
    run(f"before = {tester.letters}")
    run("first, b = b, shaker.shake()")
    if run.evaluate(f"before, {tester.letters}", "")[1] == before:
        mistake, got = "every shake gives the same board", f"{before} {before}"
        share = 0.6 if run.value("gen.draws") else 1  # it did shake once
        return run.fault("shakes_differ", mistake, "two different boards", got, share)
    run.take_back()
    run("b = first")
    wrong = run.differs(tester.letters, before)
    mistake = "a shake changes the boards that were shaken before"
    return wrong.fault("boards_last", mistake) if wrong else None


def _show(tester: _BoardTester) -> Fault | None:
    run = tester.shaken()
    letters = run.value(tester.letters)
    run("returned = b.show()")
    text = run.printed
    if is_laid_out(letters, text):
        return None
    expected = "five lines: " + " ".join(letters[i : i + 5] for i in range(0, 25, 5))
    if not text and isinstance(run.value("returned"), str):
        mistake, share = "show returns the text, and does not print it", 0.5
    elif has_in_order(plain(text), letters):
        mistake, share = "show does not give each row a line of its own", 0.6
    else:
        mistake, share = "show does not print the board's letters in order", 1
    return run.fault("show", mistake, expected, shown(text), share)


def _randomness(tester: _BoardTester, shows: bool) -> Iterator[Fault]:
    rolls: list[str] = []
    unseen, unreached = set(ascii_lowercase), set(range(25))
    for letters in tester.rolls():
        rolls.append(letters)
        unseen -= set(letters)
        unreached -= {at for at, letter in enumerate(letters) if letter in _RARE}
        if len(rolls) >= 80 and not unseen and not unreached:
            break
    with_q = next((i for i, letters in enumerate(rolls, 1) if "q" in letters), None)
    if with_q:
        yield from _qu(tester, with_q, shows)
    illegal = next((i for i, letters in enumerate(rolls[:80], 1) if not is_roll(letters)), None)
    if illegal:
        run = tester.shaken(illegal)
        expected = "one face of each cube"
        got = run.evaluate(tester.letters, expected)
        mistake, share = _cube_mistake(rolls)
        yield run.fault("cubes", mistake, expected, got, share)
        return
    sets_of_faces = len({"".join(sorted(letters)) for letters in rolls})
    if sets_of_faces <= 6:
        mistake = "one throw decides the faces of all the cubes"
        if sets_of_faces == 1:
            mistake = "the cubes never turn: each shows the same face"
        wrong = tester.many(50).differs("len({''.join(sorted(s)) for s in seen})", 50)
        yield from [wrong.fault("cubes_turn", mistake)] if wrong else []
    elif unseen:
        never = "sorted(set('abcdefghijklmnopqrstuvwxyz').difference(*seen))"
        wrong = tester.many(200).differs(never, [])
        yield from [wrong.fault("cubes_turn", "some faces never come up", 0.5)] if wrong else []
    if unreached:
        places = "len({i for s in seen for i, c in enumerate(s) if c in 'qxbzkj'})"
        wrong = tester.many(_MOST_SHAKES).differs(places, 25)
        if wrong and wrong.got == 1:
            yield wrong.fault("cubes_move", "the cubes never change places")
        elif wrong:
            yield wrong.fault("cubes_move", "the shuffle cannot put each cube on each square", 0.3)


def _cube_mistake(rolls: Sequence[str]) -> tuple[str, float]:
    rare = Counter(sum(letter in _RARE for letter in letters) for letters in rolls)
    if sum(count * boards for count, boards in rare.items()) > 3 * len(rolls):
        return "the letters come from the alphabet, not from the cubes", 1
    if rare[1] < 0.6 * len(rolls):
        return "a cube can be drawn twice for one board", 0.8
    return "a cube is mistyped, or is there twice", 0.3


def _qu(tester: _BoardTester, shakes: int, shows: bool) -> Iterator[Fault]:
    """The board of that many shakes has a q, if the shaker uses our generator."""
    run = tester.shaken(shakes)
    for _ in range(200):
        if "q" in run.value(tester.letters):
            break
        run("b = shaker.shake()")
    else:
        return
    wrong = run.differs(f"[letter for _, letter in {tester.view} if len(letter) != 1]", [])
    if wrong:
        yield wrong.fault("one_character", 'the Qu face is kept as "qu", not as "q"')
        run.take_back()
    if shows:
        try:
            run("b.show()")
        except ExampleFailed as failure:
            yield crash("show_qu", "on a board with Qu, show", failure)
            return
        if "qu" not in plain(run.printed):
            yield run.fault(
                "show_qu", "show prints Q, not Qu", "a board with Qu", shown(run.printed)
            )


PROBLEM = Problem(
    key="problem3",
    title="The board",
    points=25,
    tests=TESTS,
    subject="make_board",
    examine=examine,
    smoke_calls=(
        "b = make_board(Table(), Generator(0)).shake()",
        "entries(b)",
        "b.lookup((1, 1))",
        "b.show()",
    ),
    forbidden_modules=("boggle.board", "boggle.letters.dice", "boggle.generate"),
    may_use_trie=True,
)
