"""The work limit, which ends a search of a contrived board. See docs/architecture.md."""

from __future__ import annotations

from attrs import define

from boggle.board import GridBoard
from boggle.errors import WorkLimitError


@define
class Work:
    """One search's steps so far, and their limit. A step is a prefix tried or a dead end met."""

    limit: int
    spent: int = 0

    def step(self, cost: int = 1) -> None:
        self.spent += cost
        if self.spent > self.limit:
            raise WorkLimitError(
                f"the search met its work limit of {self.limit:,} steps, so it has no answer; "
                "raise the limit with `work_limit=`"
            )


def default_limit(board: GridBoard) -> int:
    """The work limit for a whole word list, under which time is linear in the board."""
    height, width = board.size
    return 2_000_000 + 20 * height * width


def work_for(board: GridBoard, work_limit: int | None) -> Work:
    return Work(work_limit or default_limit(board))


def graph_limit(board: GridBoard) -> int:
    """The work limit for a board with its own neighbours, where every path is a step."""
    height, width = board.size
    return 2_000_000 + 1_000 * height * width


def leftover_limit(board: GridBoard) -> int:
    """The work limit for the words that the compiled search leaves: some seconds on any board.

    A step slows as the board grows to 100,000 squares. Past that, a prefix counts as several.
    """
    height, width = board.size
    return min(default_limit(board), 200_000 + 10**10 // (height * width))
