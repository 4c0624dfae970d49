"""The tests of one board: its squares, and how they are read and shown."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from boggle.course.assignments.cmu.board.tester import TESTS, BoardTester
from boggle.course.kit.parts import Key
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.examples import GradedExample
from boggle.harness.output import has_in_order, in_grid_order, is_laid_out, plain


def _squares(tester: BoardTester, run: GradedExample) -> dict[Key, str]:
    return {at: letter for at, letter in sorted(run.value(tester.squares)) if letter}


@TESTS.add(60, "foldl")
def grid(tester: BoardTester) -> Iterator[Fault]:
    """A board has a square for each cube, in as many rows as columns."""
    run, side = tester.shaken(), tester.side
    expected = f"{side**2} positions in {side} rows and {side} columns"
    positions = run.evaluate(f"sorted(at for at, letter in {tester.squares} if letter)", expected)
    top, left = positions[0] if positions else (0, 0)
    if positions != list(product(range(top, top + side), range(left, left + side))):
        yield run.fault(f"the board is not {side} by {side}", expected)


@TESTS.add(20, "foldl")
def foldl(tester: BoardTester) -> Iterator[Fault]:
    """foldl calls f((position, letter), result so far) for each square."""
    run = tester.shaken()
    run("calls = []")
    run("result = b.foldl(lambda *arguments: calls.append(arguments) or len(calls), 0)")
    calls, result = run.value("calls, result")
    match calls:
        case []:
            run.evaluate("calls", "")
            mistake = "the board has no squares: what insert returns must be kept"
            yield run.fault(mistake, f"{tester.side**2} calls of f")
            return
        case [(((int(), int()), _), 0), *_]:
            if [call[1] for call in calls] != list(range(len(calls))) or result != len(calls):
                run = tester.shaken()
                run.evaluate("b.foldl(lambda square, count: count + 1, 0)", str(tester.side**2))
                yield run.fault("foldl does not pass f's result on", str(tester.side**2), 0.6)
            return
        case [(0, _), *_]:
            mistake = "foldl calls f(result, square), not f(square, result)"
        case _:
            mistake = "foldl does not give f ((row, column), letter) pairs"
    run.evaluate("calls[0]", "")
    yield run.fault(mistake, "(((row, column), letter), 0)", 0.6)


@TESTS.add(8, "foldl")
def fold_order(tester: BoardTester) -> Iterator[Fault]:
    """foldl goes in order of position."""
    run = tester.shaken()
    expected = "row by row, or column by column"
    if not in_grid_order(run.evaluate("[position for position, _ in visited(b)]", expected)):
        yield run.fault("foldl does not go in order of position", expected)


@TESTS.add(20, "lookup")
def lookup(tester: BoardTester) -> Iterator[Fault]:
    """lookup gives the letter at a position."""
    run = tester.shaken()
    squares = _squares(tester, run)
    for position, letter in squares.items():
        if wrong := run.differs(f"b.lookup({position})", letter):
            if all(run.value(f"b.lookup({at[::-1]})") == c for at, c in squares.items()):
                yield wrong.fault("lookup swaps the row and the column", 0.5)
            else:
                yield wrong.fault("lookup does not give the letter that foldl gives")
            return


@TESTS.add(12, "lookup off the grid")
def off_the_grid(tester: BoardTester) -> Iterator[Fault]:
    """lookup gives None outside the grid."""
    run = tester.shaken()
    top, left = min(_squares(tester, run))
    side = tester.side
    for r, c in product([0, 2, side - 1, side, -1, side + 1, -2, 9, -side], repeat=2):
        position = top + r, left + c
        if not (0 <= r < side and 0 <= c < side) and (
            wrong := run.differs(f"b.lookup({position})", None)
        ):
            if min(position) < 0:
                yield wrong.fault("lookup wraps round at a negative position")
            else:
                yield wrong.fault("lookup gives something other than None off the grid")
            return


@TESTS.add(5, "on a board with Qu, foldl")
def one_character(tester: BoardTester, shakes: int) -> Iterator[Fault]:
    """A letter is one character; the Qu face is "q"."""
    longer = f"[letter for _, letter in {tester.squares} if letter and len(letter) > 1]"
    run = tester.shaken(shakes)
    if run.evaluate(longer, ""):
        yield run.fault('the Qu face is kept as "qu", not as "q"', "no letter of two characters")


@TESTS.add(15, "show")
def show(tester: BoardTester) -> Iterator[Fault]:
    """show prints the letters, with a line for each row."""
    run = tester.shaken()
    squares = _squares(tester, run)
    letters = "".join(letter[0] for letter in squares.values()).lower()
    width = len({column for _, column in squares})
    returned = run.evaluate("b.show()", "")
    if is_laid_out(letters, run.printed, width):
        return
    rows = " ".join(letters[start : start + width] for start in range(0, len(letters), width))
    expected = f"a line for each of {rows}"
    if isinstance(returned, str) and not run.printed:
        yield run.fault("show returns the text, and does not print it", expected, 0.6)
    elif has_in_order(plain(run.printed), letters):
        mistake = "show does not give each row a line of its own"
        yield run.fault(mistake, expected, 0.6, run.printed_briefly)
    else:
        mistake = "show does not print the board's letters in order"
        yield run.fault(mistake, expected, 1, run.printed_briefly)


@TESTS.add(8, "on a board with Qu, show")
def show_qu(tester: BoardTester, shakes: int) -> Iterator[Fault]:
    """show prints the face q as Qu."""
    run = tester.shaken(shakes)
    letters = run.value(tester.using_view("letters(b)"))
    returned = run.evaluate("b.show()", "")
    text = plain(run.printed or str(returned))
    if "q" in letters and "q" in text and text.count("u") <= letters.count("u"):
        yield run.fault("show prints Q, not Qu", "a board with Qu", 1, run.printed_briefly)
