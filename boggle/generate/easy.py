"""A series of puzzles for young children, which are all of like difficulty.

Each has as many words as the others, about as many letters, and as many words that turn a corner.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import cycle, islice
from math import ceil, prod
from typing import NamedTuple

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.dice.draws import shuffled
from boggle.dice.seeds import from_user_seed
from boggle.errors import BoggleError
from boggle.family.paths import rude_inside
from boggle.game.everyday import is_english
from boggle.generate.constraints import Constraints, check_letters
from boggle.generate.easy_planting import EasyPlanter, longest_easy_path
from boggle.generate.hill_climb import BoardRequest, find_board, no_room
from boggle.generate.shares import dealt, longest_first
from boggle.letters.q import tiles_of
from boggle.letters.tiles import BoardPath, Size
from boggle.messages.phrases import quoted
from boggle.random_gen import RandomProtocol
from boggle.wordlist import Wordlist, spelling_in

_USUAL_WORDS = 5  # in a puzzle, if there is room
_FULLEST = 0.75  # the share of the squares that words may take, where there is a choice
_SHORT = range(3, 6)  # letters
_CLASS_LIST = 1000  # words; a list of no more was probably chosen for the children
_EXAMPLE_SIDE = 3
_STOCK_EXAMPLE = "frog"
_LARGEST_SIDE = 12  # that a board grows to


class EasyPuzzle(NamedTuple):
    board: GridBoard
    words: dict[str, str]  # as tiles spell them, and how each is shown
    paths: dict[str, BoardPath]


def short_words(wordlist: Wordlist) -> dict[str, str]:
    """What to plant if there is no spelling list. In English, words that young children know."""
    known = (files("boggle") / "data" / "easy-words.txt").read_text("utf-8").split()
    words = [word for word in known if word in wordlist] if is_english(wordlist) else []
    if len(words) < len(known) // 2:
        if len(wordlist) > _CLASS_LIST:
            raise BoggleError(
                "`easy=True` cannot tell which words of this list young children know; "
                "give some with `spelling=`"
            )
        words = [word for word in wordlist if len(word) in _SHORT]
    return {word: spelling_in(wordlist, word) for word in words}


@frozen(kw_only=True)
class EasySeries:
    """Words map from how tiles spell them to how they are shown."""

    constraints: Constraints
    words: Mapping[str, str]  # to share out
    include: Mapping[str, str]  # for every puzzle
    option: str  # the keyword that asked for `words`; "spelling" means that each must be planted
    may_grow: bool  # whether the board may be larger than the rules say, if the words need that

    def puzzles(self, count: int | None, seed: int) -> Iterator[EasyPuzzle]:
        """With no count, a spelling list gets enough puzzles for its words to fit with ease."""
        gen = from_user_seed(seed)
        for word, text in self.include.items():
            check_letters(word, text, "include")
        words = [word for word in self.words if word not in self.include]
        words = shuffled(words if self._plants_all else list(filter(self._has_path, words)), gen)
        if not (words or self.include):
            raise BoggleError("`easy=True` found no short word that fits; `spelling=` takes yours")
        for series in self._at_each_size([*self.include, *(words if self._plants_all else ())]):
            shares = series._shares(words, count) if words else [[]]
            if series._fit_with_ease(shares):
                break
        return series._puzzles_of(shares, count, gen)

    def example(self, puzzles: Sequence[EasyPuzzle], seed: int) -> EasyPuzzle | None:
        """A word on a small board of its own: the puzzles' shortest that can bend.

        Its path is shaded, so no rude word may lie inside it. If one lies inside every word, a
        stock word stands in; and if the list lacks that too, there is no example.
        """
        solver = self.constraints.solver
        strict = evolve(self, constraints=Constraints(solver=solver, family_safe=True))
        shown = {word: text for puzzle in puzzles for word, text in puzzle.words.items()}
        words = {word: text for word, text in shown.items() if not strict._rude_parts(word)}
        if not words and solver.wordlist.lookup(tuple(_STOCK_EXAMPLE)):
            words = {_STOCK_EXAMPLE: _STOCK_EXAMPLE}
        if not words:
            return None
        word = min(words, key=lambda word: (len(self._tiles(word)) < _SHORT.start, len(word), word))
        planted = {word: words[word]}
        small = strict._on_square(max(self._side_for(word), _EXAMPLE_SIDE))
        return _puzzle(small._request(planted, bends=1), planted, from_user_seed(seed))

    def _at_each_size(self, words: list[str]) -> Iterator[EasySeries]:
        """If the board may grow, it starts with room to bend the rude words inside these."""
        if not self.may_grow:
            yield self
            return
        sizes = [self, *map(self._on_square, range(max(self._size) + 1, _LARGEST_SIDE + 1))]

        def first_to_bend(word: str) -> int:
            broken = [series._planter([word], bends=1).most_broken(0) for series in sizes]
            return broken.index(max(broken))

        yield from sizes[max(map(first_to_bend, filter(self._rude_parts, words)), default=0) :]

    def _on_square(self, side: int) -> EasySeries:
        solver = self.constraints.solver
        resized = evolve(solver, rules=evolve(solver.rules, size=(side, side)))
        return evolve(self, constraints=evolve(self.constraints, solver=resized))

    def _puzzles_of(
        self, shares: list[list[str]], count: int | None, gen: RandomProtocol
    ) -> Iterator[EasyPuzzle]:
        planted = [{**self.include, **{word: self.words[word] for word in s}} for s in shares]
        bends = self._bends(shares)
        requests = [(self._request(each, bends), each) for each in planted]
        series = islice(cycle(requests), count or len(requests))
        return (_puzzle(request, each, gen) for request, each in series)

    @property
    def _size(self) -> Size:
        return self.constraints.solver.rules.size

    @property
    def _plants_all(self) -> bool:
        return self.option == "spelling"

    def _shares(self, words: list[str], count: int | None) -> list[list[str]]:
        """The fullest shares that fit with ease; or else the smallest that are allowed."""
        wanted = count or (ceil(len(words) / _USUAL_WORDS) if self._plants_all else 1)
        while True:
            puzzles = min(wanted, len(words))
            fewest = ceil(len(words) / puzzles) if self._plants_all else 1
            most = min(_USUAL_WORDS - len(self.include), len(words))
            for each in range(max(most, fewest), fewest - 1, -1):
                shares = dealt(islice(cycle(words), puzzles * each), puzzles)
                if self._fit_with_ease(shares):
                    return shares
            if count or fewest == 1:
                return shares
            wanted = ceil(wanted * 1.05)

    def _fit_with_ease(self, shares: list[list[str]]) -> bool:
        room = _FULLEST * prod(self._size)
        bends = self._bends(shares)
        planters = (self._planter([*self.include, *share], bends) for share in shares)
        return all(each.squares <= room and each.finds_a_layout_soon() for each in planters)

    def _bends(self, shares: list[list[str]]) -> int:
        """A third of the words, or as many as one puzzle has that must bend."""
        planters = [self._planter([*self.include, *share], 0) for share in shares]
        return max(len(planters[0].words) // 3, *(len(each.must_bend) for each in planters))

    def _request(self, planted: Mapping[str, str], bends: int) -> BoardRequest:
        for word, text in planted.items():
            if not self._has_path(word):
                side = self._side_for(word)
                raise BoggleError(
                    f"`easy=True` lets a word turn one corner, so {quoted(text)} needs a larger "
                    f"board, such as `size={side}x{side}`"
                )
        request = self.constraints.request(planted, self.option)
        planter = evolve(self._planter(list(planted), bends), names=request.planter.names)
        if planter.squares > prod(planter.size):
            raise BoggleError(no_room(planter))
        return evolve(request, planter=planter)

    def _planter(self, words: list[str], bends: int) -> EasyPlanter:
        in_order = longest_first(words)
        return EasyPlanter(
            words=list(map(self._tiles, in_order)),
            names=in_order,
            option=self.option,
            size=self._size,
            bends=bends,
            right_to_left=unicodedata.bidirectional(words[0][0]) in ("R", "AL"),
            rude_parts=list(map(self._rude_parts, in_order)),
        )

    def _rude_parts(self, word: str) -> list[list[int]]:
        rude = self.constraints.rude
        inside = rude_inside(rude, self._tiles(word)) if rude else {}
        return [part for parts in inside.values() for part in parts]

    def _side_for(self, word: str) -> int:
        return len(self._tiles(word)) // 2 + 1

    def _has_path(self, word: str) -> bool:
        return len(self._tiles(word)) <= longest_easy_path(self._size)

    def _tiles(self, word: str) -> list[str]:
        return tiles_of(word, self.constraints.solver.rules.plain_q)


def _puzzle(request: BoardRequest, words: dict[str, str], gen: RandomProtocol) -> EasyPuzzle:
    board, layout = find_board(request, gen)
    assert isinstance(request.planter, EasyPlanter)
    return EasyPuzzle(board, words, request.planter.paths_in(layout))
