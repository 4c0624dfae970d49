import copy
import pickle
import re
import weakref

import pytest
from hypothesis import given, strategies as st

from boggle import Trie, Wordlist, WordlistError, find_words, load_wordlist, parse_board, read_into
from boggle.wordlist import from_lines, index_of


@given(st.lists(st.text("ab\t\x01я𐐨", max_size=3)), st.booleans())
def test_lines_in_any_order_give_the_sorted_distinct_words(words, presorted):
    lines = "".join(f"{word}\n" for word in (sorted(words) if presorted else words))
    wordlist = from_lines(lines)
    assert (list(wordlist), len(wordlist)) == (sorted(set(words)), len(set(words)))
    assert pickle.loads(pickle.dumps(wordlist)) == wordlist


def test_a_subtrie_is_a_word_list_of_its_own():
    endings = Wordlist(["boil", "soil", "ssilo"]).sub("s")
    assert endings == Wordlist(["oil", "silo"])
    assert hash(endings) == hash(Wordlist(["oil", "silo"]))
    assert find_words(parse_board("so/il"), endings) == ("oil", "silo")


@pytest.mark.parametrize(
    "words", ["soil", ["oil's"], [""], ["a\nb"], [("oil", "so")], [(1, 2)], [7]]
)
def test_only_words_are_taken(words):
    with pytest.raises(WordlistError):
        Wordlist(words)


@pytest.mark.parametrize(("key", "value"), [("a", None), ("a", 5), ("a\n", True), ("Cat", True)])
def test_insert_refuses_what_it_could_not_give_back(key, value):
    with pytest.raises(WordlistError):
        Wordlist().insert(key, value)


@pytest.mark.parametrize("word", ["Soil", "SOIL", "cafe\N{COMBINING ACUTE ACCENT}", "ΟΔΟΣ"])
def test_a_list_has_the_word_that_it_was_made_from(word):
    words = Wordlist([word])
    assert (word in words, tuple(word) in words, word + "s" in words) == (True, True, False)


def test_a_list_is_made_from_a_tries_keys():
    words = Wordlist(Trie.from_entries({"so": 1, "Oil": 2}))
    assert weakref.ref(words)() == Wordlist(["oil", "so"])


class NoPlurals(Wordlist):
    def lookup(self, key):
        return None if self._prefix.endswith("s") else super().lookup(key)


def test_a_subclass_stays_one():
    words = NoPlurals(["oil", "oils"]).insert("soil")
    assert find_words(parse_board("so/il"), words) == ("oil", "soil")
    for original in words, words.sub("o"):
        copies = [copy.copy(original), copy.deepcopy(original), eval(repr(original))]
        for made in *copies, pickle.loads(pickle.dumps(original)):
            assert (type(made), made) == (NoPlurals, original)


def test_the_built_in_lists():
    common, standard, full = (set(load_wordlist(name)) for name in ("common", "standard", "full"))
    assert common < standard < full
    assert (round(len(common), -3), round(len(standard), -3)) == (40_000, 114_000)
    assert re.fullmatch("[a-z]+", "".join(full))
    assert "colour" in full - standard
    assert set(load_wordlist()) == standard


def test_read_into_fills_any_dictionary_and_keeps_what_it_held(file):
    class Pairs(tuple):
        def insert(self, key, value):
            return Pairs((*self, (key, value)))

    path = file("SO\nOIL\n")
    entries = [(("o", "i", "l"), True), (("s", "o"), True)]
    assert list(read_into(Pairs(), path)) == entries
    assert list(read_into(Trie.empty().insert("z", 0), path).items()) == [*entries, (("z",), 0)]
    assert list(read_into(Wordlist(["z"]), path)) == ["oil", "so", "z"]


def test_a_subtrie_builds_its_index_once(kernels):
    words = Wordlist(["boil", "soil", "ssilo"])
    assert index_of(words.sub("s")) is index_of(words.sub("s")) is not index_of(words.sub("b"))


def test_a_word_list_is_a_source_of_words():
    assert list(load_wordlist(Wordlist(["oil", "so"]), exclude=Wordlist(["so"]))) == ["oil"]
    assert "soil" not in load_wordlist("common", exclude=[Wordlist(["soil"])])
    with pytest.raises(WordlistError, match=r"pass a file.*Wordlist\(words\)"):
        load_wordlist(["oil", "so"])
