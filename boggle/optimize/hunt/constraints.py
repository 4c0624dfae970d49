"""What a hunt's boards must be like: rollable, with some tiles fixed, or holding a word."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from random import Random
from typing import TypeAlias

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.dice.matching import match
from boggle.dice.rolls import dice_in_play
from boggle.errors import BoggleError
from boggle.letters.q import tiles_of
from boggle.letters.special import BLANK, is_special
from boggle.letters.spelling import is_letters
from boggle.letters.tiles import HOLE, neighbours
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.optimize.boards import Tiles, symmetries
from boggle.rules import Rules, Verdict
from boggle.rules.verdicts import why_not_counted
from boggle.scoring import bonuses_of
from boggle.wordlist import Wordlist, language_of

WordSquares: TypeAlias = tuple[int, ...]  # the squares that hold the word
Draw: TypeAlias = Callable[[], float]  # as `random.random`, which alone is the same in every Python

_MOST_TRIES = 200_000  # partial paths, to lay the word once


@frozen(slots=False)
class HuntConstraints:
    rules: Rules
    rollable: bool
    fixed: Tiles  # BLANK on each free square
    word: Tiles = ()
    some_path: WordSquares = ()  # one that meets every constraint

    @cached_property
    def free(self) -> list[int]:
        return [square for square, tile in enumerate(self.fixed) if tile == BLANK]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [neighbours(square, self.rules.size) for square in range(len(self.fixed))]

    @cached_property
    def near(self) -> list[list[int]]:
        """The squares that each may swap with at close range: itself, if there are none."""
        free = [[other for other in near if other in self.free] for near in self.neighbours]
        return [others or [square] for square, others in enumerate(free)]

    def canonical(self, tiles: Tiles) -> Tiles:
        """The alphabetically first of a board's symmetries that have the fixed tiles in place."""
        images = (turn(tiles) for turn in symmetries(self.rules.size))
        return min(images if len(self.free) == len(tiles) else filter(self.keeps_fixed, images))

    def without_free(self) -> Tiles:
        """The fixed tiles, with a hole on each free square."""
        return tuple(HOLE if tile == BLANK else tile for tile in self.fixed)

    def keeps_fixed(self, tiles: Tiles) -> bool:
        return all(given in (BLANK, tile) for given, tile in zip(self.fixed, tiles, strict=True))

    def can_roll(self, tiles: Sequence[str]) -> bool:
        """Whether the dice can show these tiles, if they must."""
        return not self.rollable or _can_roll(tuple(sorted(self._on_dice(tiles))), self.rules)

    def holds(self, tiles: Tiles, path: WordSquares) -> bool:
        spelled = tuple(tiles[square] for square in path) == self.word
        return spelled and all(b in self.neighbours[a] for a, b in pairwise(path))

    def first_board(self, letters: Tiles, draw: Draw) -> tuple[Tiles, WordSquares]:
        """A random board that meets the constraints, and the word's path on it."""
        path = next(self.paths(draw), self.some_path)
        tiles = self._with_word(path)
        dice: Sequence[Tiles] = [letters] * len(tiles)
        if self.rollable:
            dice = sorted(dice_in_play(self.rules.dice, self.rules.size), key=lambda _: draw())
            in_use = match(self._on_dice(tiles), dice)
            dice = [die for number, die in enumerate(dice) if number not in in_use]
        faces = (die[int(draw() * len(die))] for die in dice)
        return tuple(next(faces) if tile == BLANK else tile for tile in tiles), path

    def paths(self, draw: Draw) -> Iterator[WordSquares]:
        """Ways to lay the word that meet the other constraints, at random, up to a limit."""

        def extensions(path: WordSquares) -> Iterator[WordSquares]:
            yield path
            if len(path) < len(self.word):
                near = self.neighbours[path[-1]] if path else range(len(self.fixed))
                for square in sorted(near, key=lambda _: draw()):
                    if square not in path and self.fixed[square] in (BLANK, self.word[len(path)]):
                        yield from extensions((*path, square))

        for path in islice(extensions(()), _MOST_TRIES):
            if len(path) == len(self.word) and self.can_roll(self._with_word(path)):
                yield path

    def with_word_moved(
        self, tiles: Tiles, path: WordSquares, draw: Draw
    ) -> tuple[Tiles, WordSquares]:
        """One end of the word moves to a neighbour. The tiles that it displaces fill the gap.

        If the neighbour is on the path, the part beyond it turns round; if not, the word slides.
        """
        step = 1 if draw() < 0.5 else -1
        forward = path[::step]
        near = self.neighbours[forward[-1]] or [forward[-1]]
        reached = near[int(draw() * len(near))]
        new = list(tiles)
        if reached in forward:
            kept = forward.index(reached) + 1
            forward = forward[:kept] + forward[kept:][::-1]
        else:
            new[forward[0]] = tiles[reached]
            forward = (*forward[1:], reached)
        for square, tile in zip(forward[::step], self.word, strict=True):
            new[square] = tile
        return (tuple(new), forward[::step]) if self.keeps_fixed(tuple(new)) else (tiles, path)

    def _with_word(self, path: WordSquares) -> Tiles:
        laid = dict(zip(path, self.word, strict=True))
        return tuple(laid.get(square, tile) for square, tile in enumerate(self.fixed))

    def _on_dice(self, tiles: Sequence[str]) -> list[str]:
        """The tiles that need a die. A fixed hole needs none."""
        pairs = zip(self.fixed, tiles, strict=True)
        return [tile for given, tile in pairs if tile != BLANK and given != HOLE]


@lru_cache(maxsize=2**16)
def _can_roll(sorted_tiles: Tiles, rules: Rules) -> bool:
    return len(match(sorted_tiles, dice_in_play(rules.dice, rules.size))) == len(sorted_tiles)


def no_constraints(rules: Rules) -> HuntConstraints:
    return HuntConstraints(rules, False, (BLANK,) * (rules.size[0] * rules.size[1]))


def constraints_of(
    wordlist: Wordlist, rules: Rules, rollable: bool, fix: GridBoard | None, include: str | None
) -> HuntConstraints:
    """The constraints, or a `BoggleError` if no board can meet them."""
    constraints = evolve(no_constraints(rules), rollable=rollable)
    if fix is not None:
        constraints = evolve(constraints, fixed=_fixed_tiles(fix))
        if not constraints.can_roll(constraints.fixed):
            raise BoggleError("the dice cannot show the tiles of `fix=`")
    if include is None:
        return constraints
    constraints = evolve(constraints, word=_tiles_of_word(include, wordlist, rules))
    path = next(constraints.paths(Random(0).random), None)
    if path is None:
        limits = ["`fix=`"] if fix is not None else []
        limits += ["`rollable=True`"] if rollable else []
        with_limits = f" with {' and '.join(limits)}" if limits else ""
        raise BoggleError(f"found no way to put {quoted(include)} on the board{with_limits}")
    if verdict := why_not_counted("".join(constraints.word), rules, wordlist):
        reason = {
            Verdict.TOO_SHORT: f"under `min_length={rules.min_length}`",
            Verdict.TOO_LONG: f"over `max_length={rules.max_length}`",
            Verdict.NOT_IN_DICTIONARY: "not in the word list",
        }[verdict]
        note(f"{quoted(include)} is {reason}, so it earns nothing")
    return evolve(constraints, some_path=path)


def _fixed_tiles(fix: GridBoard) -> Tiles:
    tiles = tuple(tile for row in fix.rows for tile in row)
    if bonuses_of(fix) or any(is_special(tile) and tile != BLANK for tile in tiles):
        raise BoggleError("`fix=` takes letters, holes and ?, but no bonus or other special tile")
    if BLANK not in tiles:
        raise BoggleError("`fix=` leaves no square free; write ? for each that the hunt may fill")
    return tiles


def _tiles_of_word(include: str, wordlist: Wordlist, rules: Rules) -> Tiles:
    word = language_of(wordlist).spelled(include) if isinstance(include, str) else ""
    if not is_letters(word):
        raise BoggleError(f"`include=` takes one word, not {quoted(str(include))}")
    tiles = tuple(tiles_of(word, rules.plain_q))
    if "q" in tiles and not rules.plain_q:
        raise BoggleError(f"{quoted(include)} has a q with no u, which needs `plain_q=True`")
    rows, columns = rules.size
    if len(tiles) > rows * columns:
        raise BoggleError(
            f"{quoted(include)} takes {len(tiles)} squares: too many for {rows}x{columns}"
        )
    return tiles
