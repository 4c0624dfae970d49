from collections.abc import Callable, Iterable

from boggle.native._large import Walker

_Rows = tuple[tuple[str, ...], ...]

def targets() -> list[str]:
    """The instruction sets that can run here, fastest first."""

def target() -> str:
    """The instruction set in use: at first, the fastest."""

def use_target(name: str) -> None:
    """Use another of `targets()`. For tests and benchmarks, while no search runs."""

def lines_ascend(text: str) -> bool:
    """Whether every line ends in a newline and sorts after the one before it."""

class Index:
    """A packed trie of the lines of `text`, which must ascend. Threads may share it."""

    def __init__(self, text: str) -> None: ...
    @property
    def idle_walkers(self) -> list[Walker]:
        """Where engine/large.py keeps working memory between searches."""

    def small_words(self, rows: _Rows, min_length: int) -> list[str] | None:
        """A board's words in order; None if it is too large or too repetitive."""

class Scorer:
    """Totals for small boards. `award(length)` is what a word adds: (points, 0 or 1)."""

    def __init__(self, index: Index, award: Callable[[int], tuple[int, int]]) -> None: ...
    def score(self, tiles: Iterable[str], height: int, width: int) -> tuple[int, int] | None:
        """(points, words); None if the board is too large or too repetitive."""

    def score_lines(
        self, text: bytes, at: int, is_tile: bytes, size: tuple[int, int], plain_q: bool
    ) -> tuple[bytes, int, bool, bool]:
        """Score some UTF-8 lines from `at` on; a size of (0, 0) admits any.

        Returns the result lines, where it stopped, False if that is at a line which it cannot
        take, and whether it read a bare q as Qu.
        """
