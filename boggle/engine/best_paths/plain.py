"""The search for each word's best path, on a board with special tiles or bonus squares.

It walks down the trie once, however many blanks there are. For each prefix it keeps the cells
where that may end if squares could be used twice. At a word it goes back through those cells for
a real path, and skips whatever cannot beat the best so far.

native/c/special/ is the same search, compiled. This one is its specification.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.best_paths.blanks import next_letters
from boggle.engine.best_paths.cells import CellGraph
from boggle.engine.work import Work
from boggle.letters.special import BLANK
from boggle.letters.tiles import BoardPath

Best: TypeAlias = tuple[
    int, BoardPath
]  # what a word's letters are worth at most, and along which path
_Ends: TypeAlias = dict[int, int]  # cells, each with the fewest blanks that it takes to end there

_ENDS_A_STEP = 50  # a prefix that lies in many places counts as more work


class _CellPrefix(NamedTuple):
    text: str
    endings: WordlistProtocol  # the subtrie at `text`
    candidates: tuple[_Ends, ...]  # for each of its letters


class _Tail(NamedTuple):
    """The end of a path, which is built backwards."""

    cell: int  # the earliest
    value: int
    factor: int
    blanks: int


def search(
    board: GridBoard,
    wordlist: WordlistProtocol,
    values: Mapping[str, int],
    lengths: range,
    work: Work,
) -> dict[str, Best]:
    """Each word on the board with one of these lengths, in no order."""
    cells = CellGraph(board, values)
    longest = min(lengths.stop - 1, len(cells.all))
    letters_after = next_letters(wordlist, board) if cells.blanks else lambda _: ()
    found: dict[str, Best] = {}
    stack = [_CellPrefix("", wordlist, ())]
    while stack:
        text, endings, candidates = stack.pop()
        work.step(1 + len(candidates[-1]) // _ENDS_A_STEP if candidates else 1)
        if len(text) in lengths and endings.lookup(()) is not None:
            best = _best_path(cells, candidates, work)
            if best:
                found[text] = best
        if len(text) == longest:
            continue
        ends = _next_ends(cells, candidates)
        on_blanks = ends.pop(BLANK, {})
        for letter in letters_after(endings) if on_blanks else ends:
            below = endings.sub((letter,))
            if below is not None:
                here = ends.get(letter, {}) | on_blanks
                stack.append(_CellPrefix(text + letter, below, (*candidates, here)))
    return found


def _next_ends(cells: CellGraph, candidates: tuple[_Ends, ...]) -> dict[str, _Ends]:
    """Where a prefix may go next, by the letter that it would add."""
    reach = (
        [(cells.after[c], n) for c, n in candidates[-1].items()]
        if candidates
        else [(cells.firsts, 0)]
    )
    ends: dict[str, _Ends] = defaultdict(dict)
    for following, blanks_before in reach:
        for cell in following:
            letter = cells.all[cell].link.letter
            blanks = blanks_before + 1 if letter == BLANK else blanks_before
            if blanks <= cells.blanks and blanks <= ends[letter].get(cell, blanks):
                ends[letter][cell] = blanks
    return ends


def _best_path(cells: CellGraph, candidates: tuple[_Ends, ...], work: Work) -> Best | None:
    """Branch and bound, from the word's last letter to its first."""
    bounds = _upper_bounds(cells, candidates)
    best: Best | None = None
    tails = [_Tail(-1, 0, 1, 0)]
    used: set[tuple[int, int]] = set()  # the squares of `tails`

    def options(place: int) -> Iterator[int]:
        """The cells for the word's letter at `place`, given those of the letters after it."""
        if place == len(candidates) - 1:
            return (cell for cell in candidates[place] if cells.all[cell].link.is_last)
        later = tails[-1].cell
        if not cells.all[later].link.is_first:
            return iter([later - 1])
        earlier = (cell for cell in cells.before[later] if cell in candidates[place])
        return (cell for cell in earlier if cells.all[cell].square not in used)

    stack = [options(len(candidates) - 1)]
    while stack:
        place = len(candidates) - len(stack)
        number = next(stack[-1], None)
        if number is None:
            stack.pop()
            left = tails.pop()
            if tails and cells.all[left.cell].link.is_last:
                used.remove(cells.all[left.cell].square)
            continue
        cell, later = cells.all[number], tails[-1]
        blanks = later.blanks + 1 if cell.link.letter == BLANK else later.blanks
        tail = _Tail(number, later.value + cell.value, later.factor * cell.factor, blanks)
        most_value, most_factor = bounds[place]
        bound = min(tail.value + most_value, cells.value)
        bound *= min(tail.factor * most_factor, cells.factor)
        if later.blanks + candidates[place][number] > cells.blanks or (best and bound <= best[0]):
            continue
        if place == 0:
            chosen = [cell, *(cells.all[t.cell] for t in reversed(tails[1:]))]
            best = bound, tuple(c.square for c in chosen if c.link.is_first)
            continue
        work.step()
        tails.append(tail)
        used.add(cell.square)
        stack.append(options(place - 1))
    return best


def _upper_bounds(cells: CellGraph, candidates: tuple[_Ends, ...]) -> list[tuple[int, int]]:
    """For each place in a word, the most value and the most factor that the letters before have."""
    bounds = [(0, 1)]
    for ends in candidates[:-1]:
        value, factor = bounds[-1]
        value += max(cells.all[cell].value for cell in ends)
        factor *= max(cells.all[cell].factor for cell in ends)
        bounds.append((value, factor))
    return bounds
