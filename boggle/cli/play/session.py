"""One player at the keyboard: typed text in, replies out."""

from __future__ import annotations

import re

from attrs import evolve, frozen

from boggle.cli import layout, replies
from boggle.cli.lists import larger_list_with, list_name
from boggle.cli.replies import Reply
from boggle.cli.settings import Settings
from boggle.family.policy import masked
from boggle.game.match import Match
from boggle.game.round import Round, Ruling
from boggle.messages.phrases import counted
from boggle.rules import Verdict

PLAYER = "you"
LONGEST_BOARD = 90  # characters that the summary repeats
_LONGEST_COMMAND = 1000


@frozen
class Session:
    match: Match
    settings: Settings
    origin: str  # "Seed 7", or "Your board"
    command: str  # that gives anyone this round
    solve: str  # the command that lists its words
    everyday: frozenset[str]

    @property
    def round(self) -> Round:
        return self.match.rounds[PLAYER]

    @property
    def grid(self) -> str:
        return layout.grid(self.round.board, self.settings.notation.language)

    @property
    def line(self) -> str:
        return self.settings.notation.line(self.round.board)

    def answer(self, typed: str) -> tuple[Session, list[Reply]]:
        """The session after some typed entries, and the reply to each."""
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
                match, ruling = match.enter(PLAYER, self.settings.notation.spelled(entry))
                said.append(self._reply(ruling))
        return evolve(self, match=match), said

    def finish(self) -> Session:
        return evolve(self, match=self.match.finish())

    def summary(self, columns: int) -> list[Reply]:
        lines = replies.summary(self.round, self.everyday, columns, self.solve)
        match = self.match.finish()
        if len(match.outcomes) > 1:
            total = counted(match.totals[PLAYER], "point")
            lines.append(Reply(f"In {len(match.outcomes)} rounds: {total}.", "heading"))
        if len(self.command) < _LONGEST_COMMAND:
            lines.append(Reply(f"Same round: {self.command}"))
        is_short = len(self.line) < LONGEST_BOARD
        return [*lines, Reply(f"{self.origin}: {self.line}" if is_short else self.origin)]

    def _reply(self, ruling: Ruling) -> Reply:
        shown = masked(ruling.word, self.settings.wordlist, self.settings.family_safe)
        reply = replies.to_ruling(evolve(ruling, word=shown))
        if ruling.verdict is not Verdict.NOT_IN_DICTIONARY:
            return reply
        text = f"{reply.text} ({list_name(self.settings)})"
        larger = larger_list_with(ruling.word, self.settings)
        return evolve(reply, text=f"{text}; --dict {larger} has it" if larger else text)
