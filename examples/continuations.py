"""The CMU handout's hint: the search with a failure continuation that carries the words found.

    python examples/continuations.py
    boggle check boggle examples/continuations.py:make_boggle

In ML, every call in this search is a tail call, and takes no stack. Python keeps a frame for each
call, so the same code overflows on any real board. Here a function therefore returns its tail
call as a `lambda`, and one loop makes the calls in turn. That loop is known as a trampoline.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from boggle import (
    BoardProtocol,
    Position,
    ShakerProtocol,
    Trie,
    WordlistProtocol,
    init,
    load_wordlist,
    make_board,
)

B = TypeVar("B", bound=BoardProtocol)
Found: TypeAlias = Trie[str, bool]
Bounce: TypeAlias = "Found | Callable[[], Bounce]"  # the result, or the call that comes next
Failure: TypeAlias = Callable[[Found], Bounce]  # what to do when a path can go no further


def search(tiles: Mapping[Position, str], wordlist: WordlistProtocol, min_length: int) -> Found:
    """The board's words. A trie has no key twice, and keeps its keys in alphabetical order."""

    def around(square: Position) -> list[Position]:
        row, column = square
        near = [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        return [at for at in near if at in tiles]

    def extend(
        path: tuple[Position, ...],
        endings: WordlistProtocol,
        choices: Sequence[Position],
        found: Found,
        fail: Failure,
    ) -> Bounce:
        # Invariants: `endings` is the subtrie at what `path` spells; `choices` are the squares
        # that have yet to be tried after `path`; `fail` goes on with the rest of the search.
        if not choices:
            return lambda: fail(found)
        square, others = choices[0], choices[1:]

        def try_the_others(found: Found) -> Bounce:
            return extend(path, endings, others, found, fail)

        below = None if square in path else endings.sub(tuple(tiles[square]))
        if below is None:
            return lambda: try_the_others(found)
        longer = (*path, square)
        word = "".join(tiles[at] for at in longer)
        if len(word) >= min_length and below.lookup(()) is not None:
            found = found.insert(word, True)
        return lambda: extend(longer, below, around(square), found, try_the_others)

    bounce = extend((), wordlist, list(tiles), Trie.empty(), lambda found: found)
    while not isinstance(bounce, Trie):
        bounce = bounce()
    return bounce


@dataclass(frozen=True)
class Game(Generic[B]):
    board: ShakerProtocol[B]
    wordlist: WordlistProtocol

    def words(self, board: B, min_length: int) -> int:
        none: dict[Position, str] = {}
        letters = board.foldl(lambda square, seen: seen | {square[0]: square[1].lower()}, none)
        tiles = {at: "qu" if letter == "q" else letter for at, letter in letters.items()}
        found = search(tiles, self.wordlist, min_length)
        found.app(lambda entry: print("".join(entry[0])))
        return len(found)


def make_boggle(board: ShakerProtocol[B], wordlist: WordlistProtocol) -> Game[B]:
    return Game(board, wordlist)


if __name__ == "__main__":
    game = make_boggle(make_board(Trie.empty(), init(15212)), load_wordlist())
    shaken = game.board.shake()
    shaken.show()
    print(game.words(shaken, 6), "words")
