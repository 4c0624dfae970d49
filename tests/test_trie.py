"""The specification of trie.py: signature TRIE (CMU problem 1). The model of a trie is a dict."""

import copy
import pickle

import attrs
import pytest
from hypothesis import given, strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, rule

from boggle import Trie

keys = st.lists(st.integers(0, 2), max_size=4).map(tuple)
values = st.integers(0, 3)  # 0 is a value like any other
entry_lists = st.lists(st.tuples(keys, values), max_size=12)


def trie_of(entries, order=None):
    trie = Trie.empty(order=order)
    for key, value in entries:
        trie = trie.insert(key, value)
    return trie


def below(model, key):
    """The model's entries that start with `key`, with `key` removed."""
    return {k[len(key) :]: value for k, value in model.items() if k[: len(key)] == key}


# The handout's operations.


@given(keys)
def test_the_empty_trie_has_no_entries(key):
    assert (Trie.empty().lookup(key), len(Trie.empty())) == (None, 0)


@given(entry_lists, keys)
def test_lookup_gives_the_value_that_was_last_inserted(entries, other_key):
    trie, model = trie_of(entries), dict(entries)
    for key in [*model, other_key]:
        assert trie.lookup(key) == model.get(key)


@given(entry_lists, keys, values)
def test_insert_leaves_the_old_trie_as_it_was(entries, key, value):
    old = trie_of(entries)
    assert old.insert(key, value).lookup(key) == value
    assert dict(old.items()) == dict(entries)


@given(entry_lists)
def test_foldl_and_app_go_in_key_order_with_a_prefix_first(entries):
    trie, in_order, applied = trie_of(entries), sorted(dict(entries).items()), []
    assert trie.foldl(lambda entry, seen: [*seen, entry], []) == in_order
    assert trie.app(applied.append) is None
    assert applied == in_order


@given(entry_lists, keys.filter(len))
def test_sub_gives_the_entries_below_a_key_or_none_if_there_are_none(entries, key):
    subtrie, expected = trie_of(entries).sub(key), below(dict(entries), key)
    assert dict(subtrie.items()) == expected if expected else subtrie is None


def test_insert_shares_what_it_does_not_touch():
    old = Trie.from_entries([("bad", 1), ("ice", 2)])
    assert old.insert("badge", 3).sub("i") is old.sub("i")
    assert old.sub(()) is old


def test_none_is_refused():
    with pytest.raises(ValueError, match="None"):
        Trie.empty().insert("a", None)
    with pytest.raises(ValueError, match="None"):
        Trie.from_entries([("a", None)])


# The order of labels.


@given(entry_lists, keys)
def test_any_three_way_comparison_may_order_the_labels(entries, other_key):
    trie, model = trie_of(entries, order=lambda a, b: b - a), dict(entries)
    assert list(trie) == sorted(model, key=lambda key: [-label for label in key])
    for key in [*model, other_key]:
        assert trie.lookup(key) == model.get(key)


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


def test_labels_need_only_less_than():
    class Label:
        def __init__(self, rank):
            self.rank = rank

        def __lt__(self, other):
            return self.rank < other.rank

    trie = trie_of([([Label(1)], "x")])
    assert [trie.lookup([Label(rank)]) for rank in range(3)] == [None, "x", None]


@pytest.mark.parametrize("make", [Trie, Trie.empty])
def test_the_order_is_given_by_keyword(make):
    with pytest.raises(TypeError):
        make(backwards_ignoring_case)


@pytest.mark.parametrize("order", [None, lambda a, b: a - b])
def test_a_node_may_have_any_number_of_children(order):
    trie = trie_of((([label], label) for label in range(300)), order)
    assert [trie.lookup([label]) for label in range(301)] == [*range(300), None]


# A trie as a Python value.


@given(entry_lists)
def test_from_entries_is_inserting_each_in_turn(entries):
    trie, model = Trie.from_entries(entries), dict(entries)
    assert (list(trie.items()), len(trie)) == (sorted(model.items()), len(model))


@given(entry_lists, entry_lists)
def test_tries_are_equal_just_if_their_entries_and_their_orders_are(entries, others):
    assert (trie_of(entries) == trie_of(others)) == (dict(entries) == dict(others))
    assert trie_of(entries) != trie_of(entries, order=lambda a, b: a - b)
    assert trie_of(entries) != dict(entries)


def test_orders_are_compared_by_equality():
    class Alphabet:
        def compare(self, a, b):
            return ord(a) - ord(b)

    alphabet = Alphabet()  # each use of `alphabet.compare` makes a new, equal object
    assert Trie.empty(order=alphabet.compare) == Trie.empty(order=alphabet.compare)


def test_repr_is_a_call_that_makes_the_trie():
    assert repr(trie_of([("a", 1)])) == "Trie.from_entries([(('a',), 1)])"
    assert repr(Trie.empty(order=max)) == f"Trie.from_entries([], order={max!r})"


def test_jupyter_draws_a_trie():
    assert trie_of([("a", 1)])._repr_svg_().startswith("<svg")


def test_a_very_long_key_overflows_nothing():
    key = "ab" * 10_000
    trie = Trie.empty().insert(key, 1)
    assert trie == Trie.from_entries([(key, 1)]) == pickle.loads(pickle.dumps(trie))
    assert hash(trie) == hash(copy.deepcopy(trie))
    assert len(repr(trie)) > len(key)


def test_it_is_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Trie.empty()._value = 1


class Versions(RuleBasedStateMachine):
    """Every version ever made stays equal to its model, whatever was derived from it since."""

    versions = Bundle("versions")

    @initialize(target=versions)
    def empty(self):
        return Trie.empty(), {}

    @rule(target=versions, version=versions, key=keys, value=values)
    def insert(self, version, key, value):
        return version[0].insert(key, value), {**version[1], key: value}

    @rule(target=versions, version=versions, key=keys)
    def descend(self, version, key):
        trie, model = version
        return (trie.sub(key), below(model, key)) if below(model, key) else version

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
