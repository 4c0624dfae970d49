"""The words that one given path spells. A blank or an either tile may make several."""

from __future__ import annotations

from collections.abc import Sequence

from boggle.board import GridBoard, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.best_paths.blanks import next_letters
from boggle.letters.special import BLANK, readings
from boggle.rules import Rules
from boggle.scoring.points import is_path, points_along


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
