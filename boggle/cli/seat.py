"""One player at the keyboard: typed text in, replies out."""

from __future__ import annotations

import re

from attrs import evolve, frozen

from boggle.cli import replies
from boggle.cli.replies import Reply
from boggle.formats.notation import Notation
from boggle.game.match import Match
from boggle.game.round import Round

PLAYER = "you"
_LONGEST_BOARD = 90  # characters that the summary repeats


@frozen
class Seat:
    match: Match
    notation: Notation
    origin: str  # how to get this board again
    everyday: frozenset[str]

    @property
    def round(self) -> Round:
        return self.match.rounds[PLAYER]

    def answer(self, typed: str) -> tuple[Seat, list[Reply]]:
        """The seat after some typed entries, and the reply to each."""
        match = self.match
        said = []
        for entry in re.findall(r"[^\s,]+", typed):
            if entry == ".":
                match = match.finish()
                break
            if entry == "?":
                match, hint = match.hint(PLAYER, self.everyday)
                said.append(replies.to_hint(hint))
            else:
                match, ruling = match.enter(PLAYER, self.notation.spelled(entry))
                said.append(replies.to_ruling(ruling))
        return evolve(self, match=match), said

    def summary(self, columns: int) -> list[Reply]:
        line = self.notation.line(self.round.board)
        again = f"{self.origin}: {line}" if len(line) < _LONGEST_BOARD else self.origin
        return [*replies.summary(self.round, self.everyday, columns), Reply(again)]
