"""A word list that only the searches in Python ever walk, as a check on the compiled ones."""

from boggle import Trie


class UnpackedTrie(Trie):
    """A subclass is never packed into a `Wordlist`."""


def as_trie(words):
    return UnpackedTrie.from_entries((word, True) for word in words)
