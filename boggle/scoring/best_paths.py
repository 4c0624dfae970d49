"""The search for each word's best path, on a board with special tiles or bonus squares.

It walks down the trie once, however many blanks there are. For each prefix it keeps the cells
where that may end if squares could be used twice. At a word it goes back through those cells for
a real path, and passes over whatever cannot beat the best so far.

engine/c/special/ is the same search, compiled. This one is its specification.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.squares import Path, Work
from boggle.letters.special import BLANK
from boggle.scoring.alphabet import next_letters
from boggle.scoring.cells import Cells

Best: TypeAlias = tuple[int, Path]  # what a word's letters are worth at most, and along which path
_Ends: TypeAlias = dict[int, int]  # cells, each with the fewest blanks that it takes to end there

_ENDS_A_STEP = 50  # a prefix that lies in many places counts as more work


class _Prefix(NamedTuple):
    text: str
    endings: WordlistProtocol  # the subtrie at `text`
    trail: tuple[_Ends, ...]  # for each of its letters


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
    cells = Cells(board, values)
    longest = min(lengths.stop - 1, len(cells.all))
    letters_after = next_letters(wordlist, board) if cells.blanks else lambda _: ()
    found: dict[str, Best] = {}
    stack = [_Prefix("", wordlist, ())]
    while stack:
        text, endings, trail = stack.pop()
        work.step(1 + len(trail[-1]) // _ENDS_A_STEP if trail else 1)
        if len(text) in lengths and endings.lookup(()) is not None:
            best = _best_path(cells, trail, work)
            if best:
                found[text] = best
        if len(text) == longest:
            continue
        ends = _next_ends(cells, trail)
        on_blanks = ends.pop(BLANK, {})
        for letter in letters_after(endings) if on_blanks else ends:
            below = endings.sub((letter,))
            if below is not None:
                here = ends.get(letter, {}) | on_blanks
                stack.append(_Prefix(text + letter, below, (*trail, here)))
    return found


def _next_ends(cells: Cells, trail: tuple[_Ends, ...]) -> dict[str, _Ends]:
    """Where a prefix may go next, by the letter that it would add."""
    reach = [(cells.after[c], n) for c, n in trail[-1].items()] if trail else [(cells.firsts, 0)]
    ends: dict[str, _Ends] = defaultdict(dict)
    for following, blanks_before in reach:
        for cell in following:
            letter = cells.all[cell].link.letter
            blanks = blanks_before + 1 if letter == BLANK else blanks_before
            if blanks <= cells.blanks and blanks <= ends[letter].get(cell, blanks):
                ends[letter][cell] = blanks
    return ends


def _best_path(cells: Cells, trail: tuple[_Ends, ...], work: Work) -> Best | None:
    """Branch and bound, from the word's last letter to its first."""
    ceilings = _ceilings(cells, trail)
    best: Best | None = None
    tails = [_Tail(-1, 0, 1, 0)]
    used: set[tuple[int, int]] = set()  # the squares of `tails`

    def options(place: int) -> Iterator[int]:
        """The cells for the word's letter at `place`, given those of the letters after it."""
        if place == len(trail) - 1:
            return (cell for cell in trail[place] if cells.all[cell].link.is_last)
        later = tails[-1].cell
        if not cells.all[later].link.is_first:
            return iter([later - 1])
        earlier = (cell for cell in cells.before[later] if cell in trail[place])
        return (cell for cell in earlier if cells.all[cell].square not in used)

    stack = [options(len(trail) - 1)]
    while stack:
        place = len(trail) - len(stack)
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
        most_value, most_factor = ceilings[place]
        ceiling = min(tail.value + most_value, cells.value)
        ceiling *= min(tail.factor * most_factor, cells.factor)
        if later.blanks + trail[place][number] > cells.blanks or (best and ceiling <= best[0]):
            continue
        if place == 0:
            chosen = [cell, *(cells.all[t.cell] for t in reversed(tails[1:]))]
            best = ceiling, tuple(c.square for c in chosen if c.link.is_first)
            continue
        work.step()
        tails.append(tail)
        used.add(cell.square)
        stack.append(options(place - 1))
    return best


def _ceilings(cells: Cells, trail: tuple[_Ends, ...]) -> list[tuple[int, int]]:
    """For each place in a word, the most value and the most factor that the letters before have."""
    ceilings = [(0, 1)]
    for ends in trail[:-1]:
        value, factor = ceilings[-1]
        value += max(cells.all[cell].value for cell in ends)
        factor *= max(cells.all[cell].factor for cell in ends)
        ceilings.append((value, factor))
    return ceilings
