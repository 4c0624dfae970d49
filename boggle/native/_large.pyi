from boggle.native._core import Index

_Rows = tuple[tuple[str, ...], ...]
_Path = tuple[tuple[int, int], ...]

class Finds:
    """Words that a search has met: each is found, with a path, or undecided. Empty at first."""

    @property
    def has_undecided(self) -> bool: ...
    def extend(self, other: Finds) -> None: ...
    def sort(self) -> None:
        """Put the words in alphabetical order, keeping the first find of each."""

class PackedBoard:
    """A board, in the symbols of an index. Threads may share it."""

    def __init__(self, index: Index, rows: _Rows) -> None: ...
    @property
    def squares(self) -> range:
        """The numbers of the squares to start from."""

    def words(self, finds: Finds, min_length: int) -> tuple[list[str], list[str]]:
        """The words that were found, and those left undecided."""

    def paths(self, finds: Finds, min_length: int) -> tuple[dict[str, _Path], list[str]]:
        """The same, with a path for each word."""

    def json_paths(self, finds: Finds, min_length: int) -> tuple[dict[str, str], list[str]]:
        """The same, with each path as JSON text."""

    def probe(self, words: list[str]) -> tuple[dict[str, _Path], list[str]]:
        """A quick look for each word: those that it finds, and those that may yet be there."""

class Walker:
    """One thread's working memory, for grids of one index."""

    def __init__(self, index: Index) -> None: ...
    def begin(self, grid: PackedBoard, min_length: int) -> None: ...
    def search(self, squares: range, finds: Finds) -> range:
        """Search from the first of some squares for a moment, and return the rest.

        Ranges must come in order, and be a multiple of 32 long unless they end the board.
        """

    def learn(self, finds: Finds) -> None:
        """Stop looking for these words."""

    def end(self, finds: Finds) -> None:
        """Get ready for another grid, given all that was found or learnt on this one."""
