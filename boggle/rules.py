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

from boggle.dict_protocol import WordlistProtocol
from boggle.errors import BoggleError, quoted
from boggle.letters.q import has_plain_q, tile_of
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, as_size

__all__ = ["BIG", "EDITIONS", "STANDARD", "Rules"]

MAX_POINTS = 1_000_000  # keeps every total within the engine's 64 bits


def _dice(dice: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    if isinstance(dice, str):
        raise BoggleError("dice must be a list of dice, not one string")
    return tuple(tuple(map(fold, die)) for die in dice)


def _points(points: Iterable[int]) -> tuple[int, ...]:
    return tuple(points)


def _values(values: Mapping[str, int] | Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    try:
        by_letter = dict(values)
    except (TypeError, ValueError):
        raise BoggleError('letter_values is a mapping, like {"a": 1, "b": 4}') from None
    for letter in by_letter:
        if not (isinstance(letter, str) and len(fold(letter)) == 1 and is_letters("a" + letter)):
            raise BoggleError(f"a value belongs to one letter, not to {quoted(str(letter))}")
    return tuple(sorted({fold(letter): value for letter, value in by_letter.items()}.items()))


@frozen(kw_only=True)
class Rules:
    """One way to play. Vary an edition with `attrs.evolve(BIG, size=(3, 7))`.

    A die is a sequence of faces, and a face is a tile: `"qu"` is Qu, `"q"` is a plain Q and `"."`
    is blocked. A board that is larger than the set of dice uses several sets.

    A word of n letters earns `points[n - 1]`. A word longer than that table earns
    `points_per_letter` for each letter if this is set. If not, it earns the table's last entry,
    and `points_per_extra_letter` for each letter past the table.

    With `letter_values`, such as `{"a": 1, "b": 4}`, a word earns the values of its letters as
    well, and a board's bonus squares multiply those.
    """

    dice: tuple[tuple[str, ...], ...] = field(converter=_dice, repr=False)
    size: tuple[int, int] = field(converter=as_size)
    min_length: int = 3
    points: tuple[int, ...] = field(default=(1, 1, 1, 1, 2, 3, 5, 11), converter=_points)
    points_per_letter: int = 0
    seconds: int = 180
    max_length: int | None = None
    points_per_extra_letter: int = 0
    letter_values: tuple[tuple[str, int], ...] = field(default=(), converter=_values, repr=False)

    def __attrs_post_init__(self) -> None:
        if not self.dice or not all(self.dice):
            raise BoggleError("rules need at least one die, and each die at least one face")
        for face in {face for die in self.dice for face in die} - {HOLE}:
            if not is_letters(face):
                raise BoggleError(f'a face is letters, or "." if blocked, not {quoted(face)}')
        if self.min_length < 1 or self.seconds < 0:
            raise BoggleError("min_length must be at least 1, and seconds at least 0")
        if not isinstance(self.max_length, int | None):
            raise BoggleError("max_length must be a whole number, or None")
        if self.max_length is not None and self.max_length < self.min_length:
            raise BoggleError(
                f"`max_length={self.max_length}` is less than `min_length={self.min_length}`"
            )
        awards = [*self.points, self.points_per_letter, self.points_per_extra_letter]
        awards += [value for _, value in self.letter_values]
        if not self.points or not all(isinstance(n, int) and 0 <= n <= MAX_POINTS for n in awards):
            raise BoggleError(f"points must be whole numbers from 0 to {MAX_POINTS:,}")

    @property
    def plain_q(self) -> bool:
        """Whether these dice have a Q with no u, so that a typed `q` means a plain Q."""
        return has_plain_q(self.dice)

    def score(self, word: str, /) -> int:
        """The points that `word` earns with no blank or bonus: none if too short or too long."""
        points = points_for(self, len(word))
        if self.letter_values and allows(self, len(word)):
            values = dict(self.letter_values)
            points += sum(values.get(letter, 0) for letter in fold(word))
        return points

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self, recurse=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A field that a stored pickle lacks gets its default."""
        defaults = {f.name: f.default for f in fields(Rules) if f.default is not NOTHING}
        for name, value in (defaults | state).items():
            object.__setattr__(self, name, value)


def allows(rules: Rules, length: int) -> bool:
    """Whether a word of this length counts."""
    return rules.min_length <= length <= (rules.max_length or length)


def points_for(rules: Rules, length: int) -> int:
    """What a word earns for its length: all of its points, unless letters have values."""
    if not allows(rules, length):
        return 0
    if length <= len(rules.points):
        return rules.points[length - 1]
    extra = rules.points_per_extra_letter * (length - len(rules.points))
    return rules.points_per_letter * length or rules.points[-1] + extra


def as_rules(rules: Rules | str) -> Rules:
    """The rules themselves, or the edition of that name."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in EDITIONS:
        return EDITIONS[rules]
    given = quoted(rules) if isinstance(rules, str) else f"a {type(rules).__name__}"
    raise BoggleError(f"rules must be a Rules, or one of {', '.join(EDITIONS)}; not {given}")


def with_min_length(min_length: int | None, rules: Rules | str | None = None) -> Rules:
    """The rules, or the standard ones, with `min_length` if it is given. It is 1 at the least."""
    if min_length is None:
        return STANDARD if rules is None else as_rules(rules)
    if rules is None:
        return _standard_from(max(min_length, 1))
    return evolve(as_rules(rules), min_length=max(min_length, 1))


@lru_cache(maxsize=64)
def _standard_from(min_length: int) -> Rules:
    return evolve(STANDARD, min_length=min_length)


class Verdict(Enum):
    """What the rules say of a word that a player enters."""

    ACCEPTED = "accepted"
    TOO_SHORT = "too short"
    TOO_LONG = "too long"
    ALREADY_FOUND = "already found"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_DICTIONARY = "not in the dictionary"


def length_verdict(rules: Rules, length: int) -> Verdict | None:
    """Why a word of this length does not count; or None if it does."""
    if allows(rules, length):
        return None
    return Verdict.TOO_SHORT if length < rules.min_length else Verdict.TOO_LONG


def why_not_counted(word: str, rules: Rules, wordlist: WordlistProtocol) -> Verdict | None:
    """Why a word, spelt as on tiles, would earn nothing on a board that has it; or None."""
    verdict = length_verdict(rules, len(word))
    if verdict is None and wordlist.lookup(tuple(word)) is None:
        return Verdict.NOT_IN_DICTIONARY
    return verdict


def percentage(found: int, total: int) -> float:
    """The share of a board's words that were found. It is 100 if the board has none."""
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
