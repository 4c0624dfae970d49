"""The state of a proof, and its checkpoint."""

from __future__ import annotations

import time
from collections.abc import Sequence

from attrs import define, evolve, frozen

from boggle.formats.files import StrPath
from boggle.optimize import checkpoint, crowding
from boggle.optimize.boards import Goal, Scored
from boggle.optimize.checkpoint import Checkpoint, Mismatch, Record
from boggle.optimize.spans import Space, Span
from boggle.optimize.workers import fingerprint
from boggle.wordlist import Wordlist

_MOST_TIES = 100
_SAVE_EVERY = 1.0  # seconds


@frozen
class Ledger:
    """Invariant: a board that scores `target` or more is in `boards`, or its rack is `pending`."""

    space: Space
    highest_only: bool  # whether the target rises with the best board
    target: int
    pending: tuple[Span, ...]  # in order
    boards: Scored  # best first

    def with_boards(self, new: Scored) -> Ledger:
        goal = self.space.goal
        if not new:
            return self
        boards = goal.ranked({**self.boards, **new})
        if not self.highest_only:
            crowding.refuse_if_over(len(boards), self.target)
            return evolve(self, boards=boards)
        top = goal.top_score(boards)
        ties = {tiles: totals for tiles, totals in boards.items() if goal.score(totals) == top > 0}
        target = max(self.target, top + 1 if len(ties) > _MOST_TIES else top)
        return evolve(self, target=target, boards=goal.ranked(ties, _MOST_TIES))

    def replacing(self, span: Span, parts: Sequence[Span]) -> Ledger:
        at = self.pending.index(span)
        return evolve(self, pending=(*self.pending[:at], *parts, *self.pending[at + 1 :]))

    def cut(self, places: Sequence[int]) -> Ledger:
        return evolve(self, pending=tuple(p for span in self.pending for p in span.cut(places)))


@define
class ProofFile:
    """A proof's checkpoint, if it has one."""

    _file: Checkpoint | None
    _goal: Goal
    _saved: Ledger | None = None
    _due: float = 0

    @staticmethod
    def at(path: StrPath | None, goal: Goal, wordlist: Wordlist, at_least: int | None) -> ProofFile:
        if path is None:
            return ProofFile(None, goal)
        settings = checkpoint.settings_of(goal) | {"at_least": at_least}
        return ProofFile(Checkpoint(path, checkpoint.PROOF, fingerprint(wordlist), settings), goal)

    def load(self) -> Ledger | None:
        file = self._file
        if file is None or not file.exists():
            return None

        def read(record: Record) -> Ledger:
            if record["wordlist"] != file.fingerprint:
                raise Mismatch("a different word list")
            return Ledger(
                Space(self._goal, tuple(record["letters"])),
                file.settings["at_least"] is None,
                record["target"],
                tuple(Span(start, stop) for start, stop in record["pending"]),
                checkpoint.boards_from_json(record["best"]),
            )

        self._saved = file.load(read)
        return self._saved

    def save(self, ledger: Ledger) -> None:
        """A rack that is partly done is stored as not begun, so that any release can go on."""
        if self._file is None or ledger == self._saved:
            return
        self._file.save(
            {
                "letters": ledger.space.letters,
                "target": ledger.target,
                "pending": [[span.start, span.stop] for span in ledger.pending],
                "best": checkpoint.boards_as_json(ledger.boards),
            }
        )
        self._saved, self._due = ledger, time.monotonic() + _SAVE_EVERY

    def save_now_and_then(self, ledger: Ledger) -> None:
        if time.monotonic() > self._due:
            self.save(ledger)
