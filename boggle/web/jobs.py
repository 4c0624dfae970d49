"""Work on boards that people type. Those can be hard, so it is done in other processes.

A thread would share the interpreter with the rooms, and could not be stopped.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import TypeAlias

import anyio
from anyio import to_process
from attrs import frozen

from boggle.board import GridBoard
from boggle.errors import BoggleError, BoggleNote
from boggle.web.limits import Limits
from boggle.web.messages import Json, for_a_page, write

Job: TypeAlias = Callable[[], tuple[GridBoard, Json]]

_PROCESSES = 2  # so that one hard board does not hold up the easy ones


@frozen
class Answer:
    board: GridBoard
    json: str  # written in the other process, since it may be long


class Jobs:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._turns = anyio.Semaphore(_PROCESSES)
        self._waiting = 0

    async def run(self, job: Job) -> Answer:
        """The job's result, with its notes. A process that runs out of time is killed."""
        if self._waiting >= self._limits.waiting_jobs:
            raise BoggleError("the server is busy with other boards; try again in a moment")
        self._waiting += 1
        try:
            async with self._turns:
                with anyio.fail_after(self._limits.job_seconds):
                    return await to_process.run_sync(_answer, job, cancellable=True)
        except TimeoutError:
            seconds = self._limits.job_seconds
            raise BoggleError(f"that board is too hard: the limit is {seconds:g} seconds") from None
        except anyio.BrokenWorkerProcess:
            raise BoggleError("the search was stopped, perhaps for want of memory") from None
        finally:
            self._waiting -= 1


def _answer(job: Job) -> Answer:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", BoggleNote)
        board, result = job()
    notes = (for_a_page(each.message) for each in caught if each.category is BoggleNote)
    return Answer(board, write({**result, "notes": list(dict.fromkeys(notes))}))
