"""What a sheet says. Each language that it can be printed in has a file in wordings/."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import TypeAlias

from attrs import frozen

Plural: TypeAlias = Sequence[str]  # a phrase for one, and for any other number


@frozen(kw_only=True)
class Wording:
    code: str
    thousands: str
    zero_is_one: bool  # whether zero takes the singular
    on_tiles: Mapping[str, str]  # by a word list's language: how tiles spell its words
    name: str
    date: str
    score: str
    sheet: str
    heading: str
    puzzle: str
    answers: str
    seed: str
    seed_in_title: str
    picture: str
    letters: Plural
    words: Plural
    points: Plural
    at_least: str
    between: str
    moves: str
    totals: str
    hidden: Plural
    any_length: str
    bank: str
    length_column: str
    points_column: str
    per_letter: str
    extra_letter: str
    values: str
    bonuses: str
    blank: str
    either: str
    start: str
    end: str
    easy: str
    example: str

    def counted(self, forms: Plural, number: int) -> str:
        """`counted(self.words, 2)` is "2 words"."""
        one, many = forms
        is_one = number == 1 or (number == 0 and self.zero_is_one)
        return (one if is_one else many).format(self.number(number))

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", self.thousands)


def wording_in(code: str) -> Wording:
    """The wording for a language's code; English if there is none."""
    folder = files("boggle.sheets") / "wordings"
    if not (folder / f"{code}.toml").is_file():
        code = "en"
    return Wording(code=code, **tomllib.loads((folder / f"{code}.toml").read_text("utf-8")))
