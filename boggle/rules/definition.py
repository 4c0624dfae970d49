"""The type `Rules`, and the points that it gives a word."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import NOTHING, asdict, field, fields, frozen

from boggle.errors import BoggleError
from boggle.letters.q import has_plain_q
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, as_size
from boggle.messages.phrases import quoted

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

    __module__ = "boggle.rules"  # as pickles name it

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
