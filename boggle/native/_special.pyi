from collections.abc import Mapping, Sequence

from boggle.native._core import Index

_Link = tuple[str, bool, bool, bool, bool]  # see engine/best_paths/cells.py

class OverLimit(Exception): ...

def search(
    index: Index,
    rows: Sequence[Sequence[str]],
    links: Mapping[str, Sequence[_Link]],
    values: Mapping[str, int],
    factors: Sequence[Sequence[tuple[int, int]]],
    lengths: range,
    most_looks: int,
) -> dict[str, tuple[int, tuple[tuple[int, int], ...]]] | None: ...
