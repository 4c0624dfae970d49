"""What `Trie` offers beyond the TRIE laws, which test_conformance.py checks."""

import copy
import pickle

import attrs
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, rule

from boggle import Trie

keys = st.lists(st.integers(0, 2), max_size=4).map(tuple)


class Versions(RuleBasedStateMachine):
    """Every version ever made stays equal to its model, whatever was derived from it since."""

    versions = Bundle("versions")

    @initialize(target=versions)
    def empty(self):
        return Trie.empty(), {}

    @rule(target=versions, version=versions, key=keys, value=st.integers(0, 3))
    def insert(self, version, key, value):
        return version[0].insert(key, value), {**version[1], key: value}

    @rule(target=versions, version=versions, key=keys)
    def descend(self, version, key):
        trie, model = version
        below = {k[len(key) :]: v for k, v in model.items() if k[: len(key)] == key}
        return (trie.sub(key), below) if below else version

    @rule(version=versions, key=keys)
    def revisit(self, version, key):
        trie, model = version
        assert list(trie.items()) == sorted(model.items())
        assert (len(trie), list(trie), key in trie) == (len(model), sorted(model), key in model)
        rebuilt = Trie.from_entries(model.items())
        assert (rebuilt, hash(rebuilt)) == (trie, hash(trie))
        assert trie != trie.insert(key, -1)
        assert eval(repr(trie)) == pickle.loads(pickle.dumps(trie)) == trie


TestVersions = Versions.TestCase


def backwards_ignoring_case(a, b):
    return (a.lower() < b.lower()) - (a.lower() > b.lower())


def test_the_order_decides_both_sequence_and_equality():
    entries = [("a", 1), ("B", 2), ("A", 3)]
    trie = Trie.empty(order=backwards_ignoring_case)
    for key, value in entries:
        trie = trie.insert(key, value)
    assert list(trie.items()) == [(("B",), 2), (("a",), 3)]
    assert trie == Trie.from_entries(entries, order=backwards_ignoring_case)
    assert pickle.loads(pickle.dumps(trie)).lookup("b") == 2


def test_labels_need_not_be_hashable():
    assert Trie.from_entries([([[2], [1]], "x")]).insert([[0]], "y").lookup([[2], [1]]) == "x"


def test_insert_shares_what_it_does_not_touch():
    old = Trie.from_entries([("bad", 1), ("ice", 2)])
    assert old.insert("badge", 3).sub("i") is old.sub("i")
    assert old.sub(()) is old


def test_a_very_long_key_overflows_nothing():
    key = "ab" * 10_000
    trie = Trie.empty().insert(key, 1)
    assert trie == Trie.from_entries([(key, 1)]) == pickle.loads(pickle.dumps(trie))
    assert hash(trie) == hash(copy.deepcopy(trie))
    assert len(repr(trie)) > len(key)


def test_none_is_refused():
    with pytest.raises(ValueError, match="None"):
        Trie.empty().insert("a", None)
    with pytest.raises(ValueError, match="None"):
        Trie.from_entries([("a", None)])


def test_it_is_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Trie.empty()._value = 1
