"""boggle play"""

from __future__ import annotations

import io
import os
import sys

import click

from boggle._chance import fresh_seed
from boggle._messages import note
from boggle.cli import layout
from boggle.cli.arguments import read_board
from boggle.cli.match import Match
from boggle.cli.options import Settings, seed_option, with_settings
from boggle.errors import BoggleError
from boggle.formats.files import decode
from boggle.formats.streams import line_blocks
from boggle.formats.words import load_wordlist, note_accents
from boggle.game import Round
from boggle.generate import shake_boards


@click.command("play")
@seed_option
@click.option("--board", "argument", metavar="BOARD", help="Play this board: a file, or so/il.")
@click.option(
    "--time",
    "seconds",
    type=click.IntRange(0, 10**6),
    metavar="SECONDS",
    help="The length of the round; 0 is untimed.  [default: the edition's]",
)
@with_settings
def command(
    settings: Settings, seed: int | None, argument: str | None, seconds: int | None
) -> None:
    """Play a round against the clock.

    Type words and press Enter. ? gives a hint. A full stop, Ctrl-D or Ctrl-C ends the round.
    Piped input is played line by line, with no timer.

    \b
    Example:
      boggle play --rules classic --time 120
    """
    rules = settings.rules
    if argument is None:
        seed = fresh_seed() if seed is None else seed
        board, origin = (
            next(shake_boards(settings.wordlist, rules=rules, seed=seed)),
            f"Seed {seed}",
        )
        note_accents(board.rows, settings.wordlist)
    elif seed is not None:
        raise BoggleError("--seed picks a board, so it does not go with --board")
    elif argument == "-":
        raise BoggleError("the words come from standard input, so the board cannot")
    else:
        board, origin = read_board([argument], settings), "Your board"
    answers = frozenset(settings.words_on(board))
    everyday = answers.intersection(load_wordlist("common"))
    match = Match(Round(board, answers, rules.min_length), settings, origin, everyday)
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from boggle.cli.screen import play_on_screen

        play_on_screen(match, rules.seconds if seconds is None else seconds)
    else:
        if seconds and sys.stdin.isatty():
            note("this round is untimed: the clock needs a full terminal, for output too")
        _play_by_lines(match)


def _play_by_lines(match: Match) -> None:
    print(f"{match.origin}\n\n{layout.grid(match.game.board)}\n\n{match.instructions}", flush=True)
    assert isinstance(sys.stdin.buffer, io.BufferedIOBase)
    try:
        for block in line_blocks(sys.stdin.buffer):
            match, replies = match.answer(decode(block, match.settings.encoding).lstrip("\ufeff"))
            print("".join(f"{reply.text}\n" for reply in replies), end="", flush=True)
            if match.over:
                break
    except KeyboardInterrupt:
        pass
    print("", *(reply.text for reply in match.summary(79)), sep="\n")
