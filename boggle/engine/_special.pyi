from collections.abc import Mapping, Sequence

from boggle.engine._native import Index
from boggle.scoring.cells import Link

class OverLimit(Exception): ...

def search(
    index: Index,
    rows: Sequence[Sequence[str]],
    links: Mapping[str, Sequence[Link]],
    values: Mapping[str, int],
    factors: Sequence[Sequence[tuple[int, int]]],
    lengths: range,
    most_looks: int,
) -> dict[str, tuple[int, tuple[tuple[int, int], ...]]] | None: ...
