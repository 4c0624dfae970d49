"""What `boggle play` does between rounds: dealing a board, and saving a round's words."""

from __future__ import annotations

import os
import shlex
from collections.abc import Container, Iterable
from itertools import count
from pathlib import Path

import click
from attrs import frozen
from click.core import ParameterSource

from boggle.board import GridBoard
from boggle.cli.play.session import LONGEST_BOARD, PLAYER, Session
from boggle.cli.replies import Reply
from boggle.cli.settings import Settings
from boggle.errors import BoggleError, counted, printable
from boggle.family import note_if_rude
from boggle.formats.words import note_accents
from boggle.game.everyday import everyday_among
from boggle.game.match import Match
from boggle.game.round import Round, deal
from boggle.generate.rounds import roll_round
from boggle.letters.seeds import fresh_seed
from boggle.textfiles import errors_naming


@frozen
class Dealer:
    settings: Settings
    min_words: int
    save: str | None
    options: list[str]  # those that a friend needs too, to play the same round
    shared_options: list[str]  # those that `solve` takes too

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
        dealt = roll_round(
            settings.solver,
            settings.notation,
            seed,
            family_safe=settings.family_safe,
            min_words=self.min_words,
        )
        note_accents(dealt.board.rows, settings.wordlist)
        choice = ["--seed", str(seed)]
        least = ["--min-words", str(self.min_words)] if self.min_words else []
        shake = _command("shake", *self.shared_options, *least, *choice)
        by_pipe = f"{shake} | {_command('solve', *self.shared_options, '-')}"
        return self._session(dealt, f"Seed {seed}", choice, by_pipe, after)

    def own(self, board: GridBoard, argument: str) -> Session:
        if self.settings.family_safe:
            note_if_rude(board, self.settings.wordlist)
        dealt = deal(board, self.settings.solver)
        choice = ["--board", self.settings.notation.line(board)]
        return self._session(
            dealt, "Your board", choice, _command("solve", *self.shared_options, argument)
        )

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
        dealt: Round,
        origin: str,
        choice: list[str],
        solve_if_large: str,
        after: Session | None = None,
    ) -> Session:
        match = after.match.next_round(dealt) if after else Match(dealt).join(PLAYER)
        everyday = everyday_among(dealt.answers, self.settings.wordlist)
        line = self.settings.notation.line(dealt.board)
        is_short = len(line) < LONGEST_BOARD
        solve = _command("solve", *self.shared_options, line) if is_short else solve_if_large
        command = _command("play", *self.options, *choice)
        return Session(match, self.settings, origin, command, solve, everyday)


def _command(*words: str) -> str:
    return printable(shlex.join(["boggle", *words]))


def _written_anew(path: Path, text: str) -> Path:
    """Write to `red.txt`, or if that is taken, to the first free one of `red-2.txt` and so on."""
    numbers = count(2)
    free = path
    while os.path.lexists(free):
        free = path.with_stem(f"{path.stem}-{next(numbers)}")
    with open(free, "x", encoding="utf-8") as file:
        file.write(text)
    return free


def given_options(but: Container[str]) -> list[str]:
    """The running command's options as they were given, less some by name."""
    context = click.get_current_context()
    words: list[str] = []
    for option in context.command.params:
        name = str(option.name)
        is_given = context.get_parameter_source(name) is ParameterSource.COMMANDLINE
        if is_given and name not in but and isinstance(option, click.Option):
            words += _as_typed(option, context.params[name])
    return words


def _as_typed(option: click.Option, value: object) -> Iterable[str]:
    flag = option.opts[0]
    if option.is_flag:
        return [flag]
    if not isinstance(value, tuple):
        return [flag, str(value)]
    if option.multiple:
        return [word for each in value for word in (flag, each)]
    return [flag, "x".join(map(str, value))]  # a size
