"""The specification of trie.py: signature TRIE (CMU problem 1). The model of a trie is a dict."""

import copy
import gc
import pickle
import weakref
from collections.abc import Mapping

import attrs
import pytest
from hypothesis import example, given, strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, rule

from boggle import BoggleError, Trie

keys = st.lists(st.integers(0, 2), max_size=4).map(tuple)
values = st.integers(0, 3)  # 0 is a value like any other
entry_lists = st.lists(st.tuples(keys, values), max_size=12)


def backwards(a, b):
    return b - a


orders = st.sampled_from([None, backwards])


def trie_of(entries, order=None):
    trie = Trie.empty(order=order)
    for key, value in entries:
        trie = trie.insert(key, value)
    return trie


def below(model, key):
    """The model's entries that start with `key`, with `key` removed."""
    return {k[len(key) :]: value for k, value in model.items() if k[: len(key)] == key}


def assert_holds(trie, model, order=None):
    """The trie has the model's entries in order, the right size at each node, and no other node."""
    sign = -1 if order else 1
    assert list(trie.items()) == sorted(model.items(), key=lambda e: [sign * n for n in e[0]])
    assert (trie, len(trie)) == (trie_of(model.items(), order), len(model))
    assert {label for label, _ in trie.children()} == {key[0] for key in model if key}
    for label, child in trie.children():
        assert_holds(child, below(model, (label,)), order)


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
    for new in old.insert("badge", 3), old.delete("bad"), old | {"be": 4}, old.starting_with("i"):
        assert new.sub("i")._root is old.sub("i")._root
    assert old.sub(()) == old


@pytest.mark.parametrize("key", [0, None])
def test_what_is_no_sequence_is_not_the_empty_key(key):
    with pytest.raises(TypeError):
        trie_of([((), 1)]).lookup(key)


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


def test_the_order_is_given_as_the_assignment_gives_it():
    assert Trie.empty(backwards) == Trie.empty(order=backwards) == Trie(order=backwards)
    with pytest.raises(TypeError):
        Trie({"ab": 1})


def test_an_order_may_tell_equal_labels_apart():
    def by_type(a, b):
        return (type(a) is float) - (type(b) is float)

    assert list(Trie.from_entries([([1], "int"), ([1.0], "float")], order=by_type).values()) == [
        "int",
        "float",
    ]


def test_only_the_sign_of_an_order_matters():
    trie = trie_of([([label], label) for label in (2, 0, 1, 3, 1)], lambda a, b: (a - b) / 10)
    assert list(trie.values()) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("order", "first", "second", "cause"),
    [
        (None, 1.0, float("nan"), "neither is less"),
        (None, {1}, {2}, "neither is less"),
        (None, (1, {1}), (1, {2}), "neither is less"),
        (lambda a, b: a < b, "a", "b", "must give a negative number"),
        (lambda a, b: a > b, "a", "b", "must give a negative number"),
        (lambda a, b: a != b, "a", "b", "must give a negative number"),
    ],
)
def test_labels_that_are_not_totally_ordered_are_refused(order, first, second, cause):
    for stored, other in (first, second), (second, first):
        trie = Trie.empty(order).insert([stored], 1)
        for use in trie.lookup, trie.sub, trie.delete, trie.prefixes_of, trie.starting_with:
            with pytest.raises(BoggleError, match=cause):
                use([other])
        with pytest.raises(BoggleError, match=cause):
            trie.insert([other], 2)
        with pytest.raises(BoggleError, match=cause):
            Trie.from_entries([([stored], 1), ([other], 2)], order=order)


@pytest.mark.parametrize("there", [-2, -0.5, 0, 0.5, 2, float("nan")])
@pytest.mark.parametrize("back", [-2, -0.5, 0, 0.5, 2, float("nan")])
def test_an_order_must_give_opposite_signs_or_zero_twice(there, back):
    def order(a, b):
        return {"ab": there, "ba": back}.get(a + b, 0)

    trie = Trie.empty(order).insert("a", 1)
    if there == back == 0:
        assert dict(trie.insert("b", 2)) == {("a",): 2}
    elif there * back < 0:
        assert list(trie.insert("b", 2)) == sorted([("a",), ("b",)], reverse=there > 0)
    else:
        with pytest.raises(BoggleError, match="the other way round"):
            trie.insert("b", 2)


@pytest.mark.parametrize(
    ("order", "label"),
    [
        (lambda a, b: -1 if a <= b else 1, "a"),
        (lambda a, b: -1 if a < b else 1, "a"),
        (lambda a, b: a - b, float("nan")),
    ],
)
def test_an_order_must_give_zero_for_a_label_and_itself(order, label):
    with pytest.raises(BoggleError, match="0 for equal"):
        Trie.empty(order).insert([label], 1)
    with pytest.raises(BoggleError, match="0 for equal"):
        Trie.from_entries([([label], 1)], order=order)


@pytest.mark.parametrize("order", [None, lambda a, b: a - b])
def test_a_node_may_have_any_number_of_children(order):
    trie = trie_of((([label], label) for label in range(300)), order)
    fewer, more = trie.delete([7]), trie.insert([300], 300) | {(301,): 301}
    assert [trie.lookup([label]) for label in range(301)] == [*range(300), None]
    assert (list(trie.values()), list(more.values())) == ([*range(300)], [*range(302)])
    assert list(fewer.values()) == [*range(7), *range(8, 300)]
    assert fewer.lookup([299]) == 299


# The other operations.


@given(entry_lists, keys, orders)
def test_delete_takes_one_key_out(entries, key, order):
    trie, rest = trie_of(entries, order), {k: value for k, value in entries if k != key}
    assert_holds(trie.delete(key), rest, order)
    assert_holds(trie, dict(entries), order)


@given(entry_lists)
def test_deleting_every_key_leaves_no_branch(entries):
    trie, model = trie_of(entries), dict(entries)
    for key, _ in entries:
        trie, _ = trie.delete(key), model.pop(key, None)
        assert_holds(trie, model)


@given(entry_lists, entry_lists, orders, orders)
def test_in_a_union_the_right_value_and_the_left_order_win(left, right, order, other_order):
    trie, both = trie_of(left, order), dict(left) | dict(right)
    for other in trie_of(right, other_order), dict(right), right:
        assert_holds(trie | other, both, order)
    assert_holds(dict(right) | trie, dict(right) | dict(left), order)
    assert_holds(trie, dict(left), order)


def test_a_union_needs_entries():
    with pytest.raises(TypeError, match="unsupported operand"):
        Trie.empty() | 1
    with pytest.raises(TypeError, match="unsupported operand"):
        1 | Trie.empty()


@given(entry_lists, keys)
@example([((0,), 1)], (2, 0))
def test_prefixes_of_gives_the_entries_along_a_key(entries, key):
    expected = sorted((k, value) for k, value in dict(entries).items() if key[: len(k)] == k)
    assert trie_of(entries).prefixes_of(key) == expected


@given(entry_lists, keys, orders)
def test_starting_with_keeps_whole_keys(entries, prefix, order):
    expected = {key: value for key, value in entries if key[: len(prefix)] == prefix}
    assert_holds(trie_of(entries, order).starting_with(prefix), expected, order)


def test_the_keys_that_are_given_back_have_the_stored_labels():
    trie = trie_of([("Ab", 1)], backwards_ignoring_case)
    assert trie.prefixes_of("aBc") == list(trie.starting_with("a").items()) == [(("A", "b"), 1)]


@given(entry_lists, orders)
def test_children_gives_each_first_label_with_its_subtrie(entries, order):
    children = trie_of(entries, order).children()
    firsts = sorted({key[0] for key, _ in entries if key}, reverse=bool(order))
    assert [label for label, _ in children] == firsts
    for label, child in children:
        assert_holds(child, below(dict(entries), (label,)), order)


# A trie as a Python value.


@given(entry_lists, orders)
@example([((0, 2), 1), ((1, 2), 2)], None)
def test_from_entries_is_inserting_each_in_turn(entries, order):
    for given_as in entries, sorted(dict(entries).items()), iter(entries), dict(entries):
        assert_holds(Trie.from_entries(given_as, order=order), dict(entries), order)


def test_from_entries_takes_a_mapping_as_its_entries():
    assert dict(Trie.from_entries({"ab": 1})) == {("a", "b"): 1}


def test_a_word_is_no_entry():
    with pytest.raises(BoggleError, match=r"pair, such as \('so', True\)"):
        Trie.from_entries(["so", "il"])


def test_from_entries_reads_each_key_when_it_is_given():
    key = []
    assert list(Trie.from_entries((key.append(n) or key, n) for n in (0, 1))) == [(0,), (0, 1)]


def test_a_union_leaves_wide_nodes_as_they_were():
    def entries(labels):
        return [((parent, label), label) for label in labels for parent in (0, 1)]

    old = Trie.from_entries(entries(range(0, 300, 2)))
    assert list((old | entries(range(1, 300, 2))).items()) == sorted(entries(range(300)))
    assert list(old.items()) == sorted(entries(range(0, 300, 2)))


def test_from_entries_compares_labels_by_value():
    trie = Trie.from_entries([([[1], [2]], 1), ([[1], [2]], 2), ([[1], [3]], 3), ([[0]], 4)])
    assert list(trie.values()) == [4, 2, 3]


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_the_garbage_collector_is_left_as_it_was(switch):
    switch()
    with pytest.raises(BoggleError):
        Trie.from_entries({"a": None})
    was_enabled = gc.isenabled()
    gc.enable()
    assert was_enabled == (switch is gc.enable)


@given(entry_lists, keys)
def test_it_is_a_mapping(entries, key):
    trie, model = trie_of(entries), dict(sorted(dict(entries).items()))
    assert isinstance(trie, Mapping)
    assert dict(trie) == model == trie != {**model, key: -1}
    assert (trie.keys(), trie.items()) == (model.keys(), model.items())
    assert list(trie.values()) == list(model.values())
    assert (key in trie, trie.get(key, -1)) == (key in model, model.get(key, -1))
    with pytest.raises(KeyError):
        trie.delete(key)[key]


@given(entry_lists, entry_lists)
def test_tries_are_equal_just_if_their_entries_and_their_orders_are(entries, others):
    assert (trie_of(entries) == trie_of(others)) == (dict(entries) == dict(others))
    assert trie_of(entries) != trie_of(entries, order=lambda a, b: a - b)
    assert trie_of(entries) != entries


def test_orders_are_compared_by_equality():
    class Alphabet:
        def compare(self, a, b):
            return ord(a) - ord(b)

    alphabet = Alphabet()  # each use of `alphabet.compare` makes a new, equal object
    assert Trie.empty(order=alphabet.compare) == Trie.empty(order=alphabet.compare)


def test_repr_is_a_call_that_makes_the_trie():
    assert repr(trie_of([("a", 1)])) == "Trie.from_entries([(('a',), 1)])"
    assert repr(Trie.empty(order=max)) == f"Trie.from_entries([], order={max!r})"


def test_the_repr_of_a_large_trie_is_a_summary():
    tries = [Trie.from_entries(([n], n) for n in range(size)) for size in (20, 21, 1000)]
    assert eval(repr(tries[0])) == tries[0]
    assert list(map(repr, tries[1:])) == ["<Trie of 21 entries>", "<Trie of 1,000 entries>"]


def test_the_hash_is_computed_once():
    hashed = []

    class Value:
        def __hash__(self):
            hashed.append(self)
            return 1

    trie = trie_of([("a", Value())])
    assert (hash(trie), len(hashed)) == (hash(trie), 1)
    assert hash(trie.insert("b", 2)) != hash(trie)


def test_it_takes_a_weak_reference():
    trie = Trie.empty()
    assert weakref.ref(trie)() is trie


class Subclass(Trie):
    pass


def test_a_subclass_stays_one():
    trie = Subclass.from_entries({"ab": 1}).insert("a", 2)
    made = [trie, trie.sub("a"), trie.delete("a"), trie | {}, {} | trie, trie.children()[0][1]]
    made += [trie.starting_with("a"), trie.starting_with("z"), copy.copy(trie), copy.deepcopy(trie)]
    made += [pickle.loads(pickle.dumps(trie)), eval(repr(trie))]
    assert set(map(type, made)) == {Subclass}


def test_jupyter_draws_a_trie():
    assert trie_of([("a", 1)])._repr_svg_().startswith("<svg")


def test_a_very_long_key_overflows_nothing():
    key = "ab" * 10_000
    trie = Trie.empty().insert(key, 1)
    assert trie == Trie.from_entries([(key, 1)]) == pickle.loads(pickle.dumps(trie))
    assert hash(trie) == hash(copy.deepcopy(trie))
    assert len(repr(trie)) > len(key)
    assert trie.prefixes_of(key) == list(trie.starting_with(key).items()) == [(tuple(key), 1)]
    assert trie.delete(key) == Trie.empty()
    assert Trie.from_entries({key: 1, key + "c": 2}) == trie.insert(key + "c", 2)


def test_it_is_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Trie.empty()._order = backwards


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
    def delete(self, version, key):
        return version[0].delete(key), {k: value for k, value in version[1].items() if k != key}

    @rule(target=versions, left=versions, right=versions)
    def unite(self, left, right):
        return left[0] | right[0], left[1] | right[1]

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
