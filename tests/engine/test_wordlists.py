"""Anyone's word list, before a search."""

import gc
import weakref

import pytest

from boggle import GridBoard, Trie, WordlistError, find_paths, find_words, native
from boggle.search import trace
from tests.foreign_parts import Endings
from tests.plain import as_trie

SOIL = GridBoard(["so", "il"])
LARGE = GridBoard(["so" * 15, "il" * 15] * 15)


@pytest.mark.parametrize("make", [Endings, as_trie])
@pytest.mark.parametrize("search", [find_words, find_paths, trace])
def test_a_list_in_capitals_is_refused(make, search):
    for board, words in (SOIL, ["OIL"]), (SOIL, ["Cat"]), (GridBoard(["дом"]), ["ДОМ"]):
        with pytest.raises(WordlistError, match="in capitals"):
            search(board, make(words))


def test_a_list_with_any_word_in_lower_case_is_searched():
    assert find_words(SOIL, Endings(["SOIL", "cat"])) == ()
    assert find_words(GridBoard(["дом"]), Endings(["SOIL", "дом"])) == ("дом",)


def test_a_list_need_not_know_capitals():
    class NoWords:
        def sub(self, key):
            return dict.fromkeys("soil")[key[0]]

    assert find_words(SOIL, NoWords()) == ()


@pytest.fixture
def subs(monkeypatch):
    """The keys with which `Trie.sub` has been called, but for the look at its letter case."""
    keys, sub = [], Trie.sub

    def recorded(trie, key):
        if key == ("s",):
            keys.append(key)
        return sub(trie, key)

    monkeypatch.setattr(Trie, "sub", recorded)
    return keys


def trie_of(*words, order=None):
    return Trie.from_entries(((word, 0) for word in ["a", *words]), order=order)


@pytest.mark.skipif(not native.COMPILED, reason="only the compiled search gains")
def test_a_trie_is_packed_after_many_boards_and_not_for_one(subs):
    trie = trie_of("", "soil", "oil", "oil's", "Silo", "soiled")
    assert (find_words(SOIL, trie), bool(subs)) == (("oil", "soil"), True)
    assert {find_words(SOIL, trie) for _ in range(100)} == {("oil", "soil")}
    subs.clear()
    assert (find_words(SOIL, trie), subs) == (("oil", "soil"), [])
    assert find_words(SOIL, trie.insert("silo", 0).delete("oil")) == ("silo", "soil")

    gone = weakref.ref(trie)
    del trie
    gc.collect()
    assert gone() is None


def test_paths_and_a_work_limit_do_not_depend_on_earlier_searches(subs):
    trie = trie_of("soil")
    find_words(LARGE, trie)
    for search in lambda: find_paths(SOIL, trie), lambda: find_words(SOIL, trie, work_limit=99):
        subs.clear()
        assert (tuple(search()), bool(subs)) == (("soil",), True)


def ignoring_case(a, b):
    return ord(a.lower()) - ord(b.lower())


class Caseless(str):
    def __eq__(self, other):
        return self.lower() == other.lower()

    def __lt__(self, other):
        return self.lower() < other.lower()

    def __gt__(self, other):
        return self.lower() > other.lower()

    __hash__ = None


@pytest.mark.parametrize(
    "trie",
    [
        trie_of("SOIL", order=ignoring_case),
        trie_of([Caseless("S"), *"oil"]),
        trie_of("soil", ["oi", "l"]),
        trie_of("soil", ["o", "", "i", "l"]),
        trie_of("soil", "x\noil", "\ud800"),
        as_trie(["soil"]),
    ],
)
def test_a_trie_that_packing_would_change_is_searched_through_its_sub(trie, subs):
    assert (find_words(LARGE, trie), bool(subs)) == (("soil",), True)
