"""Words with their points and paths, where special tiles or bonus squares make paths differ."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from boggle.board import GridBoard, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine import special
from boggle.engine.squares import Path, Work
from boggle.letters.special import BLANK, readings
from boggle.rules import Rules, points_for
from boggle.scoring import best_paths
from boggle.scoring.alphabet import next_letters
from boggle.scoring.points import Find, is_path, is_word_like, points_along
from boggle.wordlist import Wordlist


def finds(
    board: GridBoard, wordlist: WordlistProtocol, rules: Rules, work: Work
) -> dict[str, Find]:
    """The board's words in alphabetical order, each at its best."""
    lengths = range(rules.min_length, (rules.max_length or sys.maxsize) + 1)
    found = _search(board, wordlist, rules, lengths, work)
    by_length = {length: points_for(rules, length) for length in set(map(len, found))}
    return {
        word: Find(value + by_length[len(word)], path)
        for word, (value, path) in sorted(found.items())
        if is_word_like(word)
    }


def best_path(board: GridBoard, word: str, rules: Rules, work: Work) -> Path | None:
    """The path along which any string of letters would earn most, or None."""
    if not is_word_like(word):
        return None
    lengths = range(1, len(word) + 1)
    found = _search(board, Wordlist([word]), rules, lengths, work)
    return found[word][1] if word in found else None


def _search(
    board: GridBoard, wordlist: WordlistProtocol, rules: Rules, lengths: range, work: Work
) -> dict[str, best_paths.Best]:
    values = dict(rules.letter_values)
    found = special.search(board, wordlist, values, lengths, work)
    return best_paths.search(board, wordlist, values, lengths, work) if found is None else found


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
