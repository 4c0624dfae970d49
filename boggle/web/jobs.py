"""Work on boards that people type. Those can be hard, so it is done in other processes.

A thread would share the interpreter with the rooms, and could not be stopped.
"""

from __future__ import annotations

import os
import warnings
from threading import Timer
from typing import ClassVar, Protocol

import anyio
from anyio import to_process
from attrs import frozen

from boggle.board import GridBoard
from boggle.errors import BoggleError, BoggleNote
from boggle.web.advice import Controls, for_a_page
from boggle.web.limits import Limits
from boggle.web.messages import Json, write

_PROCESSES = 2  # so that one hard board does not hold up the easy ones


class Job(Protocol):
    controls: ClassVar[Controls]  # of its page

    def prepare(self) -> None:
        """Work that no page can make longer, such as indexing a list. It is not timed."""

    def run(self) -> tuple[GridBoard, Json]:
        """The board that was typed, and what the page is to be told."""


@frozen
class JobResult:
    board: GridBoard
    json: str  # written in the other process, since it may be long


class Jobs:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._free_processes = anyio.Semaphore(_PROCESSES)
        self._waiting = 0

    async def run(self, job: Job) -> JobResult:
        """The job's result, with its notes."""
        if self._waiting >= self._limits.waiting_jobs:
            raise BoggleError("the server is busy with other boards; try again in a moment")
        seconds = self._limits.job_seconds
        self._waiting += 1
        try:
            async with self._free_processes:
                return await to_process.run_sync(_answer, job, seconds, cancellable=True)
        except anyio.BrokenWorkerProcess:
            raise BoggleError(f"that board is too hard: the limit is {seconds:g} seconds") from None
        finally:
            self._waiting -= 1


def _answer(job: Job, seconds: float) -> JobResult:
    """Runs in the other process, and ends that process if the job runs out of time."""
    job.prepare()
    deadline = Timer(seconds, os._exit, [1])
    deadline.start()
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", BoggleNote)
            board, result = job.run()
    except BoggleError as error:
        raise BoggleError(for_a_page(error, job.controls)) from None
    finally:
        deadline.cancel()
    notes = [for_a_page(w.message, job.controls) for w in caught if w.category is BoggleNote]
    return JobResult(board, write({**result, "notes": list(dict.fromkeys(notes))}))
