"""boggle play"""

from __future__ import annotations

import io
import os
import sys

import click

from boggle.cli import layout
from boggle.cli.arguments import read_board
from boggle.cli.options import Settings, seed_option, with_settings
from boggle.cli.replies import instructions
from boggle.cli.seat import PLAYER, Seat
from boggle.errors import BoggleError, note
from boggle.formats.files import decode
from boggle.formats.streams import line_blocks
from boggle.formats.words import load_wordlist, note_accents
from boggle.game.match import Match
from boggle.game.round import deal
from boggle.generate import shake_boards
from boggle.letters.chance import fresh_seed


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
        board = next(shake_boards(settings.wordlist, rules=rules, seed=seed))
        origin = f"Seed {seed}"
        note_accents(board.rows, settings.wordlist)
    elif seed is not None:
        raise BoggleError("--seed picks a board, so it does not go with --board")
    elif argument == "-":
        raise BoggleError("the words come from standard input, so the board cannot")
    else:
        board = read_board([argument], settings)
        origin = "Your board"
    dealt = deal(board, settings.solver)
    everyday = frozenset(dealt.answers).intersection(load_wordlist("common"))
    seat = Seat(Match(dealt).join(PLAYER), settings.notation, origin, everyday)
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from boggle.cli.screen import play_on_screen

        play_on_screen(seat, rules.seconds if seconds is None else seconds)
    else:
        if seconds and sys.stdin.isatty():
            note("this round is untimed: the clock needs a full terminal, for output too")
        _play_by_lines(seat, settings.encoding)


def _play_by_lines(seat: Seat, encoding: str | None) -> None:
    opening = seat.origin, layout.grid(seat.round.board), instructions(seat.round)
    print(*opening, sep="\n\n", flush=True)
    assert isinstance(sys.stdin.buffer, io.BufferedIOBase)
    try:
        for block in line_blocks(sys.stdin.buffer):
            seat, replies = seat.answer(decode(block, encoding).lstrip("\ufeff"))
            print("".join(f"{reply.text}\n" for reply in replies), end="", flush=True)
            if seat.match.is_over:
                break
    except KeyboardInterrupt:
        pass
    print("", *(reply.text for reply in seat.summary(79)), sep="\n")
