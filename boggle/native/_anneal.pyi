from collections.abc import Callable, Sequence
from typing import Any

from boggle.native._core import Scorer

_Tiles = tuple[str, ...]
_Totals = tuple[int, int]

class Annealer:
    def __init__(
        self,
        scorer: Scorer,
        totals_of: Callable[[_Tiles], _Totals],
        size: tuple[int, int],
        letters: _Tiles,
        free: Sequence[int],
        near: Sequence[Sequence[int]],
        by_words: bool,
    ) -> None: ...
    def load(self, random_state: tuple[Any, ...], tiles: _Tiles) -> None: ...
    def save(self) -> tuple[tuple[Any, ...], _Tiles]: ...
    def run(
        self, step: int, until: int, steps: int, hot: float, cold: float, floor: int, target: int
    ) -> tuple[int, list[tuple[_Tiles, _Totals]]]: ...
