"""Anyone's word list, before a search: refusing one that cannot work, and packing a `Trie`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from string import ascii_lowercase

from attrs import define

from boggle import native
from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.memo import once_for_each
from boggle.errors import WordlistError
from boggle.trie import Trie
from boggle.wordlist import Wordlist, from_lines

# Packing takes about as long as the handout's search does on this many squares, and on one square
# more for each so many words.
_SQUARES_TO_PACK = 200
_WORDS_FOR_A_SQUARE = 200


def check_lower_case(wordlist: WordlistProtocol, board: GridBoard) -> None:
    """Refuse a list whose words all start with a capital, in which no search would find any."""
    if type(wordlist) is Wordlist or _starts_a_word(wordlist, ascii_lowercase):
        return
    letters = {*ascii_lowercase, *(tile[0] for tile in set().union(*board.rows))}
    if not _starts_a_word(wordlist, letters) and _starts_a_word(wordlist, map(str.upper, letters)):
        raise WordlistError(
            "the word list is in capitals, but the search asks for lower-case letters; "
            "store each word in lower case"
        )


def _starts_a_word(wordlist: WordlistProtocol, letters: Iterable[str]) -> bool:
    for letter in letters:
        with suppress(Exception):  # a list may have a slot for each of its own letters alone
            if wordlist.sub((letter,)) is not None:
                return True
    return False


@define
class _Use:
    squares: int = 0
    is_tried: bool = False
    packed: Wordlist | None = None


@once_for_each
def _use_of(_: Trie) -> _Use:
    return _Use()


def packed_if_it_pays(wordlist: WordlistProtocol, board: GridBoard) -> WordlistProtocol:
    """The same words as a `Wordlist`, once a `Trie` has been searched for as long as that takes.

    The type must be exact, so that a subclass's own `sub` and `lookup` are always called.
    """
    trie: object = wordlist
    if type(trie) is not Trie or not native.COMPILED:
        return wordlist
    use, (height, width) = _use_of(trie), board.size
    use.squares += height * width
    if not use.is_tried and use.squares > _SQUARES_TO_PACK + len(trie) // _WORDS_FOR_A_SQUARE:
        use.is_tried, use.packed = True, _packed(trie)
    return wordlist if use.packed is None else use.packed


def _packed(trie: Trie) -> Wordlist | None:
    """None unless the labels are plain characters, in their own order."""
    if trie._order is not None:
        return None
    keys = list(trie)
    if set(map(type, chain.from_iterable(keys))) - {str}:
        return None
    if not all(len(label) == 1 and label.isprintable() for label in set().union(*keys)):
        return None
    return from_lines("\n".join([*map("".join, keys), ""]))
