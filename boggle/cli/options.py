"""The options that commands share. Each is defined once, so it means the same everywhere."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import cached_property, wraps
from math import isqrt
from typing import Any, TypeAlias

import click
from attrs import evolve, field, fields_dict, frozen

from boggle.engine.solver import Solver
from boggle.errors import BoggleError, note
from boggle.formats.bonuses import load_bonuses
from boggle.formats.files import check_encoding
from boggle.formats.notation import Notation
from boggle.formats.words import load_wordlist
from boggle.letters.languages import LANGUAGES, as_language
from boggle.letters.q import with_plain_q
from boggle.letters.spelling import without_accents
from boggle.rules import EDITIONS, STANDARD, Rules
from boggle.search import make_solver
from boggle.wordlist import Wordlist

Command: TypeAlias = Callable[..., None]


@frozen(slots=False, kw_only=True)
class Settings:
    """The shared options as given, and the values that they describe."""

    sources: tuple[str, ...]
    exclude: tuple[str, ...]
    language: str | None
    family_safe: bool
    proper_nouns: bool
    fold_accents: bool
    encoding: str | None
    edition: str | None
    size: tuple[int, int] | None
    min_length: int | None
    max_length: int | None
    scoring: str | None
    bonus: str | None
    dice: str | None
    plain_q: bool
    work_limit: int | None

    # Word lists by their options. `evolve` passes it on, so that no list is read twice.
    _lists: dict[object, Wordlist] = field(factory=dict, eq=False, repr=False)

    @property
    def wordlist(self) -> Wordlist:
        options = self.proper_nouns, self.fold_accents, self.encoding, self.language
        key = self.sources, self.exclude, options, self.family_safe
        if key not in self._lists:
            self._lists[key] = self._filtered() if self.family_safe else self._loaded()
        return self._lists[key]

    @cached_property
    def notation(self) -> Notation:
        return Notation(
            plain_q=self.plain_q or self._edition.plain_q or self._of_language.plain_q,
            size=self.size,
            fold_accents=self.fold_accents,
            language=self.language,
            bonuses=None if self.bonus is None else load_bonuses(self.bonus, self.encoding),
            bonus_grid=bool(self._edition.letter_values),
        )

    @cached_property
    def rules(self) -> Rules:
        rules = self._with_dice(self._edition)
        if self.fold_accents and not self.language:  # a language has its own view of accents
            rules = evolve(rules, dice=[map(without_accents, die) for die in rules.dice])
        return evolve(
            rules,
            size=self.size or rules.size,
            min_length=self.min_length or rules.min_length,
            max_length=self.max_length or rules.max_length,
        )

    @cached_property
    def solver(self) -> Solver:
        return make_solver(self.wordlist, self.rules, self.work_limit)

    @property
    def _unfiltered(self) -> Wordlist:
        return evolve(self, family_safe=False).wordlist

    def _filtered(self) -> Wordlist:
        from boggle.family import without_rude

        return without_rude(self._unfiltered)

    def _loaded(self) -> Wordlist:
        if self.edition == "french" and not (self.sources or self.language):
            note("these are French dice, but the word list is English; --language fr is French")
        return load_wordlist(
            *self.sources,
            exclude=self.exclude,
            proper_nouns=self.proper_nouns,
            fold_accents=self.fold_accents,
            encoding=self.encoding,
            language=self.language,
        )

    @cached_property
    def _edition(self) -> Rules:
        rules = self._of_language if self.edition is None else EDITIONS[self.edition]
        if self.scoring is None:
            return rules
        from boggle.scoring import with_scoring

        return with_scoring(rules, self.scoring)

    @property
    def _of_language(self) -> Rules:
        edition = as_language(self.language).edition
        return EDITIONS[edition] if edition else STANDARD

    def _with_dice(self, rules: Rules) -> Rules:
        """Your own dice, or else the language's, or else the edition's."""
        notation = self.notation
        if self.dice is not None:
            from boggle.formats.dice import load_dice

            size = self.size or (rules.size if self.edition else None)
            dice = load_dice(self.dice, notation.plain_q, self.encoding, notation.language, size)
            return evolve(rules, dice=dice, size=self.size or self._size_for(len(dice)))
        if self.language:
            from boggle.formats.language_rules import with_dice_for

            rules = with_dice_for(self._unfiltered, rules)  # so --family-safe changes no dice
        return evolve(rules, dice=with_plain_q(rules.dice)) if notation.plain_q else rules

    def _size_for(self, dice: int) -> tuple[int, int]:
        """The board that so many dice fill: the edition's, or else a square."""
        side = isqrt(dice)
        if self.edition is None and side * side == dice:
            return side, side
        height, width = self._edition.size
        if height * width != dice:
            raise BoggleError(f"{dice} dice do not fill a {height}x{width} board; give --size")
        return height, width


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*", text)
    if not match:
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
    click.option(
        "--language",
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        help="How words are spelt on tiles. It also picks the word list and the dice.",
    ),
    click.option(
        "--family-safe",
        is_flag=True,
        help="Show no rude word, and roll no board that can spell one.",
    ),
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
    click.option("--max-length", type=POSITIVE, metavar="N", help="The longest word, in letters."),
    click.option(
        "--scoring",
        metavar="NAME_OR_FILE",
        help="Another game's points: word-hunt, ruzzle, or a TOML file.",
    ),
    click.option(
        "--bonus", metavar="GRID", help='Bonus squares, as in "DW - / - TL", or a file of them.'
    ),
    click.option("--dice", metavar="FILE", help="Your own dice, in place of the edition's."),
    click.option("--plain-q", is_flag=True, help="Take q as a plain Q, not as Qu."),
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
        shared = options.keys() & fields_dict(Settings)
        settings = Settings(**{name: options.pop(name) for name in shared})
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


min_words_option = click.option(
    "--min-words", type=click.IntRange(min=0), default=0, metavar="N", help="At least N words."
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
