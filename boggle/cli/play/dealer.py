"""What `boggle play` does between rounds: dealing a board, and saving a round's words."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

import click
from attrs import frozen

from boggle.board import GridBoard
from boggle.cli.play.session import LONGEST_BOARD, PLAYER, Session
from boggle.cli.refusals import is_given
from boggle.cli.replies import Reply
from boggle.cli.settings import Settings
from boggle.dice.seeds import fresh_seed
from boggle.errors import BoggleError
from boggle.family.policy import note_if_rude
from boggle.formats.words import note_accents
from boggle.game.everyday import everyday_among
from boggle.game.match import Match
from boggle.game.round import deal
from boggle.generate.rounds import roll_board
from boggle.messages.phrases import counted, printable
from boggle.textfiles.files import errors_naming

_OF_ONE_ROUND = {"--seed", "--board", "--save"}
# The options of `play` that are not passed on to each command that the results suggest.
_LEFT_OUT = {
    "play": _OF_ONE_ROUND,
    "shake": _OF_ONE_ROUND | {"--time"},
    "solve": _OF_ONE_ROUND | {"--time", "--min-words", "--dice"},
}


@frozen
class Dealer:
    settings: Settings
    min_words: int
    save: str | None
    options: Mapping[str, list[str]]  # as `given_options` has them

    def __attrs_post_init__(self) -> None:
        if self.save is None:
            return
        with errors_naming(self.save, BoggleError):  # now, and not once the round has been played
            if os.path.isdir(self.save) or not Path(self.save).name:
                raise BoggleError("this is a folder, not a file")
            if not os.access(Path(self.save).parent, os.W_OK):
                raise BoggleError("its folder is missing, or cannot be written to")

    def rolled(self, seed: int | None = None, after: Session | None = None) -> Session:
        settings = self.settings
        seed = fresh_seed() if seed is None else seed
        board = roll_board(
            settings.solver,
            settings.notation,
            seed,
            family_safe=settings.family_safe,
            min_words=self.min_words,
        )
        note_accents(board.rows, settings.wordlist)
        choice = ["--seed", str(seed)]
        by_pipe = f"{self._command('shake', *choice)} | {self._command('solve', '-')}"
        return self._session(board, f"Seed {seed}", choice, by_pipe, after)

    def given(self, board: GridBoard, argument: str) -> Session:
        if self.settings.family_safe:
            note_if_rude(board, self.settings.wordlist)
        choice = ["--board", self.settings.notation.line(board)]
        return self._session(board, "Your board", choice, self._command("solve", argument))

    def saved(self, session: Session) -> list[Reply]:
        """Write the round's words, if that was asked for. No file is ever written over."""
        if self.save is None:
            return []
        found = session.round.found
        lines = [f"# {session.command}", f"# Board: {session.line}", *found, ""]
        try:
            path = _written_anew(Path(self.save), "\n".join(lines))
        except OSError as error:
            return [Reply(f"Not saved ({error.strerror}): {' '.join(found)}", "bad")]
        return [Reply(f"Saved {counted(len(found), 'word')} for tally in {printable(path)}")]

    def _session(
        self,
        board: GridBoard,
        origin: str,
        choice: list[str],
        solve_if_large: str,
        after: Session | None = None,
    ) -> Session:
        dealt = deal(board, self.settings.solver, self.settings.withheld)
        match = after.match.next_round(dealt) if after else Match(dealt).join(PLAYER)
        everyday = everyday_among(dealt.answers, self.settings.wordlist)
        line = self.settings.notation.line(dealt.board)
        is_short = len(line) < LONGEST_BOARD
        solve = self._command("solve", line) if is_short else solve_if_large
        command = self._command("play", *choice)
        return Session(match, self.settings, origin, command, solve, everyday)

    def _command(self, name: str, *arguments: str) -> str:
        """A command line that has those of the player's options that it can use."""
        kept = (words for flag, words in self.options.items() if flag not in _LEFT_OUT[name])
        is_safe = name == "solve" and self.settings.safety is None  # as the game's own lists are
        safety = ["--family-safe"] if is_safe else []
        return printable(shlex.join(["boggle", name, *chain(*kept), *safety, *arguments]))


def _written_anew(path: Path, text: str) -> Path:
    """Write to `red.txt`, or if that is taken, to the first free one of `red-2.txt` and so on."""
    numbers = count(2)
    free = path
    while os.path.lexists(free):
        free = path.with_stem(f"{path.stem}-{next(numbers)}")
    with open(free, "x", encoding="utf-8") as file:
        file.write(text)
    return free


def given_options() -> dict[str, list[str]]:
    """Each option that the running command was given, by its flag, as it would be typed."""
    context = click.get_current_context()
    return {
        option.opts[0]: _as_typed(option, context.params[str(option.name)])
        for option in context.command.params
        if isinstance(option, click.Option) and is_given(option.opts[0])
    }


def _as_typed(option: click.Option, value: object) -> list[str]:
    flag = option.opts[0]
    if option.is_flag:
        return [flag] if value else option.secondary_opts
    if not isinstance(value, tuple):
        return [flag, str(value)]
    if option.multiple:
        return [word for each in value for word in (flag, each)]
    return [flag, "x".join(map(str, value))]  # a size
