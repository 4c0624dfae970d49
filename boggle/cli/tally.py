"""boggle tally"""

from __future__ import annotations

import os
import re
import shutil
import textwrap
from collections import defaultdict
from collections.abc import Sequence

import click

from boggle._messages import counted, printable
from boggle.cli import layout
from boggle.cli.arguments import read_board
from boggle.cli.options import Settings, with_settings
from boggle.errors import BoggleError, WordlistError
from boggle.formats.files import blaming, read_text, tidy
from boggle.game import Round, Verdict, best_first, shared_words

_BEST_MISSED = 10


@click.command("tally")
@click.argument("argument", metavar="BOARD")
@click.argument("paths", metavar="LIST...", nargs=-1, required=True)
@with_settings
def command(settings: Settings, argument: str, paths: tuple[str, ...]) -> None:
    """Referee a game that was played on paper.

    Each LIST is a file of one player's words, named after the player. A word that two or more
    players found is struck from every list.

    \b
    Example:
      boggle tally ness/tack/bmuh/esft red.txt blue.txt
    """
    if argument.isalpha() and paths[0].isalpha() and not os.path.exists(paths[0]):
        raise BoggleError(
            f"{paths[0]}: no such file; BOARD is one argument, with / between its rows"
        )
    rules, board = settings.rules, read_board([argument], settings)
    start = Round(board, frozenset(settings.words_on(board)), rules.min_length)
    names, played = _names(paths), [_play(start, _entries(path, settings)) for path in paths]
    shared = shared_words([game for game, _ in played])
    kept = [[word for word in game.found if word not in shared] for game, _ in played]
    scores = [sum(map(rules.score, words)) for words in kept]

    print(layout.grid(board))
    for i in sorted(range(len(paths)), key=lambda i: -scores[i]):
        game, rejected = played[i]
        print(f"\n{names[i]}: {counted(scores[i], 'point')}")
        _show("scored", [f"{word}\0({rules.score(word)})" for word in best_first(kept[i])])
        _show("shared", sorted(shared.intersection(game.found)))
        for verdict, words in rejected.items():
            _show(verdict.value, words)
    if len(paths) > 1:
        winners = [name for name, score in zip(names, scores, strict=True) if score == max(scores)]
        print(f"\n{'Winner' if len(winners) == 1 else 'Tie'}: {', '.join(winners)}")
    missed = best_first(start.answers.difference(*(game.found for game, _ in played)))
    print(f"\nNobody found {len(missed):,} of the board's {counted(len(start.answers), 'word')}.")
    _show("best", [f"{word}\0({rules.score(word)})" for word in missed[:_BEST_MISSED]])


def _names(paths: Sequence[str]) -> list[str]:
    stems = [os.path.splitext(os.path.basename(path))[0] for path in paths]
    return list(map(printable, stems if len(set(stems)) == len(stems) else paths))


def _entries(path: str, settings: Settings) -> list[str]:
    """All that a player wrote, less list marks. Nothing else is skipped: each gets a verdict."""
    with blaming(path, WordlistError):
        text = tidy(read_text(path, settings.encoding))
    text = re.sub(r"(?m)^[^\S\n]*(#.*|sep=.|\d+[.)]|[-*•](?=\s))", "", text)
    return [settings.spelled(entry) for entry in re.split(r'[\s,;"\[\]]+', text) if entry]


def _play(game: Round, entries: list[str]) -> tuple[Round, dict[Verdict, list[str]]]:
    rejected: dict[Verdict, list[str]] = defaultdict(list)
    for entry in entries:
        game, verdict = game.enter(entry)
        if verdict is not Verdict.ACCEPTED:
            rejected[verdict].append(printable(entry))
    return game, rejected


def _show(label: str, items: Sequence[str]) -> None:
    """A wrapped list. A NUL in an item is a space at which no line breaks."""
    if items:
        room = max(40, shutil.get_terminal_size().columns - 1)
        text = textwrap.fill(
            f"  {label}: {', '.join(items)}", room, subsequent_indent="    ", break_on_hyphens=False
        )
        print(text.replace("\0", " "))
