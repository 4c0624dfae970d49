"""The options that commands share. Each is defined once, so it means the same everywhere."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import cached_property, wraps
from math import isqrt
from typing import Any, TypeAlias

import click
from attrs import evolve, fields_dict, frozen

from boggle._tiles import fold, without_accents
from boggle.board import GridBoard
from boggle.errors import BoggleError
from boggle.formats.dice import load_dice
from boggle.formats.files import check_encoding
from boggle.formats.words import load_wordlist
from boggle.rules import EDITIONS, STANDARD, Rules
from boggle.search import find_words
from boggle.wordlist import Wordlist

Command: TypeAlias = Callable[..., None]


@frozen(slots=False, kw_only=True)
class Settings:
    """The shared options as given, and the rules and the word list that they describe."""

    sources: tuple[str, ...]
    exclude: tuple[str, ...]
    proper_nouns: bool
    fold_accents: bool
    encoding: str | None
    edition: str | None
    size: tuple[int, int] | None
    min_length: int | None
    dice: str | None
    plain_q_flag: bool
    work_limit: int | None

    @cached_property
    def wordlist(self) -> Wordlist:
        return load_wordlist(
            *self.sources,
            exclude=self.exclude,
            proper_nouns=self.proper_nouns,
            fold_accents=self.fold_accents,
            encoding=self.encoding,
        )

    @property
    def plain_q(self) -> bool:
        """Whether a bare q, on a board or on a die, is a plain Q."""
        return self.plain_q_flag or EDITIONS.get(self.edition or "", STANDARD).plain_q

    @cached_property
    def rules(self) -> Rules:
        rules = EDITIONS.get(self.edition or "", STANDARD)
        dice = [["q" if self.plain_q and f == "qu" else f for f in die] for die in rules.dice]
        size = rules.size
        if self.dice is not None:
            dice = load_dice(self.dice, self.plain_q, self.encoding)
            if not self.edition and (side := isqrt(len(dice))) ** 2 == len(dice):
                size = side, side
            if not self.size and size[0] * size[1] != len(dice):
                raise BoggleError(
                    f"{len(dice)} dice do not fill a {size[0]}x{size[1]} board; give --size"
                )
        if self.fold_accents:
            dice = [list(map(without_accents, die)) for die in dice]
        min_length = self.min_length or rules.min_length
        return evolve(rules, dice=dice, size=self.size or size, min_length=min_length)

    def spelled(self, word: str) -> str:
        """A typed word, spelled as the word list spells it."""
        return without_accents(fold(word.strip())) if self.fold_accents else fold(word.strip())

    def words_on(self, board: GridBoard) -> tuple[str, ...]:
        min_length = self.rules.min_length
        return find_words(board, self.wordlist, min_length=min_length, work_limit=self.work_limit)


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*", text)):
        raise click.BadParameter("expected rows x columns, like 4x4")
    return int(match[1]), int(match[2])


POSITIVE = click.IntRange(min=1)


_SHARED = [
    click.option(
        "--dict",
        "sources",
        multiple=True,
        metavar="FILE_OR_NAME",
        help="A word list: a file, or common, standard (the default) or full. Repeat to merge.",
    ),
    click.option("--exclude", multiple=True, metavar="FILE", help="Ban the words in this list."),
    click.option("--proper-nouns", is_flag=True, help="Keep a list's capitalised words."),
    click.option("--fold-accents", is_flag=True, help="Ignore accents, on boards and in lists."),
    click.option("--encoding", metavar="NAME", help="The code page of files that are not Unicode."),
    click.option(
        "--rules",
        "edition",
        type=click.Choice(list(EDITIONS)),
        help="An edition's dice, size, shortest word and points.",
    ),
    click.option("--size", callback=_size, metavar="RxC", help="The board's rows and columns."),
    click.option(
        "--min-length",
        type=POSITIVE,
        metavar="N",
        help="The shortest word, in letters.  [default: 3, or the edition's]",
    ),
    click.option("--dice", metavar="FILE", help="Your own dice, in place of the edition's."),
    click.option("--plain-q", "plain_q_flag", is_flag=True, help="Take q as a plain Q, not as Qu."),
    click.option(
        "--work-limit",
        type=POSITIVE,
        metavar="STEPS",
        help="Give up on a board after this many steps.  [default: grows with the board]",
    ),
]


def with_settings(command: Command) -> Command:
    """Add the shared options to a command, which gets them as its first argument."""

    @wraps(command)
    def run(**options: Any) -> None:
        settings = Settings(**{name: options.pop(name) for name in fields_dict(Settings)})
        check_encoding(settings.encoding)
        command(settings, **options)

    for option in reversed(_SHARED):
        run = option(run)
    return run


def format_option(*forms: str) -> Callable[[Command], Command]:
    return click.option(
        "--format",
        "form",
        type=click.Choice(forms),
        default=forms[0],
        show_default=True,
        help="What to write.",
    )


seed_option = click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="The same seed gives the same result."
)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


jobs_option = click.option(
    "--jobs",
    default=_cores,
    type=click.IntRange(1, 1024),
    metavar="N",
    help="How many cores to use.  [default: all of them]",
)
