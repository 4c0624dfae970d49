"""The words of a board whose special tiles or bonus squares make one path better than another."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from attrs import evolve, frozen

from boggle.board import GridBoard, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.best_paths import compiled, plain
from boggle.engine.best_paths.blanks import next_letters
from boggle.engine.squares import Work, path_as_json, work_for
from boggle.letters.special import BLANK, readings
from boggle.letters.tiles import BoardPath
from boggle.rules import Rules, points_for
from boggle.scoring.points import Find, is_path, is_word_like, points_along
from boggle.wordlist import Wordlist


@frozen
class BestPathSearch:
    """A `solver.BoardSearch`."""

    board: GridBoard
    wordlist: WordlistProtocol
    rules: Rules
    work_limit: int | None

    def words(self) -> tuple[str, ...]:
        without_values = evolve(self.rules, letter_values=())  # so that any path will do
        return tuple(evolve(self, rules=without_values).finds())

    def paths(self) -> dict[str, BoardPath]:
        return {word: find.path for word, find in self.finds().items()}

    def points(self) -> dict[str, int]:
        return {word: find.points for word, find in self.finds().items()}

    def finds(self) -> dict[str, Find]:
        rules = self.rules
        lengths = range(rules.min_length, (rules.max_length or sys.maxsize) + 1)
        found = self._search(self.wordlist, lengths, work_for(self.board, self.work_limit))
        by_length = {length: points_for(rules, length) for length in set(map(len, found))}
        return {
            word: Find(value + by_length[len(word)], path)
            for word, (value, path) in sorted(found.items())
            if is_word_like(word)
        }

    def json_finds(self) -> tuple[dict[str, str], dict[str, int]]:
        finds = self.finds().items()
        return {w: path_as_json(f.path) for w, f in finds}, {w: f.points for w, f in finds}

    def path_of(self, word: str, work: Work) -> BoardPath | None:
        if not is_word_like(word):
            return None
        found = self._search(Wordlist([word]), range(1, len(word) + 1), work)
        return found[word][1] if word in found else None

    def _search(
        self, wordlist: WordlistProtocol, lengths: range, work: Work
    ) -> dict[str, plain.Best]:
        arguments = self.board, wordlist, dict(self.rules.letter_values), lengths, work
        found = compiled.search(*arguments)
        return plain.search(*arguments) if found is None else found


def words_along(
    board: GridBoard, path: Sequence[Position], wordlist: WordlistProtocol, rules: Rules
) -> dict[str, int]:
    """The list's words of any length that a path spells, with what each earns along it.

    The best come first, and ties are in alphabetical order.
    """
    if not is_path(board, path):
        return {}
    tiles = [board.rows[row][column] for row, column in path]
    letters_after = next_letters(wordlist, board) if BLANK in tiles else lambda _: ()
    prefixes = {"": wordlist}
    for tile in tiles:
        longer = {
            prefix + letters: endings.sub(tuple(letters))
            for prefix, endings in prefixes.items()
            for letters in (letters_after(endings) if tile == BLANK else readings(tile))
        }
        prefixes = {prefix: endings for prefix, endings in longer.items() if endings is not None}
    words = sorted(word for word, endings in prefixes.items() if endings.lookup(()) is not None)
    earned = [(word, points_along(board, word, path, rules)) for word in words]
    spelled = [(word, points) for word, points in earned if points is not None]
    return dict(sorted(spelled, key=lambda entry: -entry[1]))
