"""Editions of the game, as data: dice, size, shortest word, points and timer.

`BIG` has the CMU handout's dice. The classic sets are from Princeton's Algorithms II course and
the others from hobby projects; none comes from the manufacturer.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from attrs import NOTHING, asdict, evolve, field, fields, frozen

from boggle.errors import BoggleError, quoted
from boggle.letters.q import has_plain_q, tile_of
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, as_size

__all__ = ["BIG", "EDITIONS", "STANDARD", "Rules"]

_MAX_POINTS = 1_000_000  # keeps every total within the engine's 64 bits


def _dice(dice: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    if isinstance(dice, str):
        raise BoggleError("dice must be a list of dice, not one string")
    return tuple(tuple(map(fold, die)) for die in dice)


def _points(points: Iterable[int]) -> tuple[int, ...]:
    return tuple(points)


@frozen(kw_only=True)
class Rules:
    """One way to play. Vary an edition with `attrs.evolve(BIG, size=(3, 7))`.

    A die is a sequence of faces, and a face is a tile: `"qu"` is Qu, `"q"` is a plain Q and `"."`
    is blocked. A board that is larger than the set of dice uses several sets.

    A word of n letters earns `points[n - 1]`. A word longer than that table earns
    `points_per_letter` for each letter if this is set, and the table's last entry if not.
    """

    dice: tuple[tuple[str, ...], ...] = field(converter=_dice, repr=False)
    size: tuple[int, int] = field(converter=as_size)
    min_length: int = 3
    points: tuple[int, ...] = field(default=(1, 1, 1, 1, 2, 3, 5, 11), converter=_points)
    points_per_letter: int = 0
    seconds: int = 180

    def __attrs_post_init__(self) -> None:
        if not self.dice or not all(self.dice):
            raise BoggleError("rules need at least one die, and each die at least one face")
        for face in {face for die in self.dice for face in die} - {HOLE}:
            if not is_letters(face):
                raise BoggleError(f'a face is letters, or "." if blocked, not {quoted(face)}')
        if self.min_length < 1 or self.seconds < 0:
            raise BoggleError("min_length must be at least 1, and seconds at least 0")
        awards = (*self.points, self.points_per_letter)
        if not self.points or not all(isinstance(n, int) and 0 <= n <= _MAX_POINTS for n in awards):
            raise BoggleError(f"points must be whole numbers from 0 to {_MAX_POINTS:,}")

    @property
    def plain_q(self) -> bool:
        """Whether these dice have a Q with no u, so that a typed `q` means a plain Q."""
        return has_plain_q(self.dice)

    def score(self, word: str, /) -> int:
        """The points that `word` earns: none if it is too short."""
        return points_for(self, len(word))

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self, recurse=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle from before a field was added gets that field's default."""
        defaults = {f.name: f.default for f in fields(Rules) if f.default is not NOTHING}
        for name, value in (defaults | state).items():
            object.__setattr__(self, name, value)


def points_for(rules: Rules, length: int) -> int:
    if length < rules.min_length:
        return 0
    if length <= len(rules.points):
        return rules.points[length - 1]
    return rules.points_per_letter * length or rules.points[-1]


def as_rules(rules: Rules | str) -> Rules:
    """The rules themselves, or the edition of that name."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in EDITIONS:
        return EDITIONS[rules]
    given = quoted(rules) if isinstance(rules, str) else f"a {type(rules).__name__}"
    raise BoggleError(f"rules must be a Rules, or one of {', '.join(EDITIONS)}; not {given}")


@lru_cache(maxsize=64)
def with_min_length(min_length: int) -> Rules:
    """The standard rules, with another shortest word. No word has fewer letters than one."""
    return evolve(STANDARD, min_length=max(min_length, 1))


class Verdict(Enum):
    """What the rules say of a word that a player enters."""

    ACCEPTED = "accepted"
    TOO_SHORT = "too short"
    ALREADY_FOUND = "already found"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_DICTIONARY = "not in the dictionary"


def percentage(found: int, total: int) -> float:
    """The share of a board's words that were found. A board with none leaves none to miss."""
    return 100 * found / total if total else 100.0


def _set(text: str, plain_q: bool = False) -> list[list[str]]:
    """Dice written a word each, where a capital starts a face of two letters."""
    dice = [re.findall("[A-Z]?.", die) for die in text.split()]
    return [[tile_of(face, plain_q) for face in die] for die in dice]


BIG = Rules(
    size=(5, 5),
    min_length=4,
    dice=_set("""
        worvgr aeaeee eeeema oootut hhrlod
        qxbzkj stncec hdntdo syripf towonu
        magenn teliic lrnhod titeii geeuma
        sarafi ttetmo tcsiep elptic rdhonl
        ssunes ednann rrpryi fasraa fsyrai"""),
)

STANDARD = evolve(BIG, min_length=3)
"""What holds when no edition is named: the handout's dice, and words from three letters."""

EDITIONS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(
            size=(4, 4),
            dice=_set("""
                aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
                distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz"""),
        ),
        "classic-1983": Rules(
            size=(4, 4),
            dice=_set("""
                aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
                denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw"""),
        ),
        "big": BIG,
        "super-big": Rules(
            size=(6, 6),
            min_length=4,
            points_per_letter=2,
            seconds=240,
            dice=_set("""
                aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn
                aeilmn aeinou afirsy AnErHeInQuTh  bbjkxz ccenst cddlnn ceiitt
                ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor ehilrs eiilst eilpst eio...
                emottt ensssu gorrvw hirstv hoprst iprsyy jkqwxz nootuw ooottu"""),
        ),
        "french": Rules(
            size=(4, 4),
            dice=_set(
                """
                etukno evgtin decamp ielruw ehifse recals entdos ofxria
                navedz eioata glenyu bmaqjo tlibra spulte aimsor enhris""",
                plain_q=True,
            ),
        ),
    }
)
