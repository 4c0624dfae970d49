"""Calling the compiled search for best paths."""

from __future__ import annotations

from collections.abc import Mapping

from boggle import native
from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.best_paths.cells import links_of
from boggle.engine.best_paths.plain import Best
from boggle.engine.work import Work
from boggle.scoring.bonuses import FACTORS, bonuses_of
from boggle.wordlist import index_of

_LOOKS = 256  # at a cell, which take about as long as a step does in Python


def search(
    board: GridBoard,
    wordlist: WordlistProtocol,
    values: Mapping[str, int],
    lengths: range,
    work: Work,
) -> dict[str, Best] | None:
    """`plain.search`, or None if the compiled search cannot be used."""
    index = index_of(wordlist)
    if index is None:
        return None
    links = {tile: links_of(tile) for tile in set().union(*board.rows)}
    factors = [[FACTORS[bonus] for bonus in row] for row in bonuses_of(board)] if values else []
    try:
        return native.special.search(
            index, board.rows, links, dict(values), factors, lengths, work.limit * _LOOKS
        )
    except native.special.OverLimit:
        work.step(work.limit + 1)  # which raises
        raise
