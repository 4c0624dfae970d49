"""What `boggle play` says to the player, whether on a screen or through a pipe."""

from __future__ import annotations

import re
from typing import Literal

from attrs import evolve, frozen

from boggle._messages import counted, printable
from boggle._tiles import width
from boggle.cli.options import Settings
from boggle.game import Round, Verdict, best_first

_MISSED_LINES = 4  # for each kind of missed word, so that a summary fits in 24 lines


@frozen
class Reply:
    text: str
    tone: Literal["good", "bad", "hint", "heading", "plain"] = "plain"


@frozen
class Match:
    game: Round
    settings: Settings
    origin: str  # how to get this board again
    everyday: frozenset[str]
    over: bool = False

    @property
    def instructions(self) -> str:
        letters = counted(self.game.min_length, "letter")
        return f'Enter words of {letters} or more. "?" gives a hint and "." ends the round.'

    @property
    def points(self) -> int:
        return sum(map(self.settings.rules.score, self.game.found))

    def answer(self, typed: str) -> tuple[Match, list[Reply]]:
        """The match after some typed entries, and the reply to each."""
        game, replies = self.game, list[Reply]()
        for entry in re.findall(r"[^\s,]+", typed):
            if entry == ".":
                return evolve(self, game=game, over=True), replies
            if entry == "?":
                game, hint = game.hint(self.everyday)
                replies.append(Reply(hint, "hint"))
                continue
            game, verdict = game.enter(word := self.settings.spelled(entry))
            if verdict is Verdict.ACCEPTED:
                points = counted(self.settings.rules.score(word), "point")
                replies.append(Reply(f"{word}: accepted, {points}", "good"))
            else:
                replies.append(Reply(f"{printable(word)}: {verdict.value}", "bad"))
        return evolve(self, game=game), replies

    def summary(self, columns: int) -> list[Reply]:
        game, score = self.game, self.settings.rules.score
        total = counted(sum(map(score, game.answers)), "point")
        words = (
            f"{len(game.found):,} of {counted(len(game.answers), 'word')} ({game.percentage:.1f}%)"
        )
        lines = [Reply(f"Score: {self.points:,} of {total}. You found {words}.", "heading")]
        missed = best_first(game.missed)
        everyday = [word for word in missed if word in self.everyday]
        others = [word for word in missed if word not in self.everyday]
        for title, group in (
            ("Everyday words", everyday),
            ("Other words" if everyday else "Words", others),
        ):
            if group:
                lines.append(Reply(f"{title} that you missed ({len(group):,}):", "hint"))
                lines += map(Reply, _wrapped(group, columns))
        again = f"{self.origin}: {game.board}" if len(str(game.board)) < 90 else self.origin
        return [*lines, Reply(again)]


def _wrapped(words: list[str], columns: int) -> list[str]:
    """As many of the words as fit in a few lines, and a count of the rest."""
    lines = [" "]
    for shown, word in enumerate(words):
        rest = f" and {len(words) - shown:,} more"
        last = len(lines) == _MISSED_LINES
        if width(lines[-1]) + 1 + width(word) + len(rest) * last > columns:
            if last:
                return [*lines[:-1], lines[-1] + rest]
            lines.append(" ")
        lines[-1] += f" {word}"
    return lines
