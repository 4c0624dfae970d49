"""A value reaches its judge as itself or as what can be seen of it, and nothing else gets in."""

import json
from collections import OrderedDict, UserString, deque, namedtuple
from collections.abc import Iterator, Sized
from contextlib import suppress
from fractions import Fraction

from hypothesis import given, strategies as st

from boggle.course.kit.parts import Label
from boggle.harness.outcomes import shown
from boggle.harness.values import decoded, encoded


def sent(value):
    return decoded(json.loads(json.dumps(encoded(value))))


simple = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
keys = st.recursive(
    simple, lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3)
)
plain = st.recursive(
    keys,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(keys, inner, max_size=3)
        | st.sets(keys, max_size=3)
    ),
    max_leaves=6,
)


@given(plain)
def test_plain_data_arrives_as_itself(value):
    arrived = sent(value)
    assert (arrived, shown(arrived), bool(arrived)) == (value, shown(value), bool(value))
    assert isinstance(arrived, type(value))


def test_a_subclass_keeps_its_repr_and_a_set_its_order():
    pair = namedtuple("Pair", "total found")(13, 3)
    for value in pair, OrderedDict(a=1), set("boggle words"), type("Word", (str,), {})("soil"):
        assert (sent(value), repr(sent(value)), list(sent(value))) == (value, repr(value), [*value])


def test_any_other_object_can_only_be_looked_at():
    class Ten:
        def __repr__(self):
            return "10"

        def __eq__(self, other):
            return True

    assert (sent(Ten()) == 10, repr(sent(Ten()))) == (False, "10")
    assert (sent(Fraction(3)), sent([Label(1)])) == (3, [Label(1)])
    assert sent(Label(1)) != Label(2)
    assert (list(sent(deque("ab"))), isinstance(sent({}.keys()), Sized)) == (["a", "b"], True)
    assert isinstance(sent(iter(int, 1)), Iterator)


def test_an_object_that_equals_a_number_or_a_word_can_be_used_as_that():
    half, word = sent(Fraction(1, 2)), sent(UserString("Soil"))
    assert (half + 1, 1 - half, sorted([1, half, 0]), isinstance(half, float)) == (
        1.5,
        0.5,
        [0, 0.5, 1],
        False,
    )
    assert ([word], word.lower(), word[0], len(word), {word}) == (
        ["Soil"],
        "soil",
        "S",
        4,
        {"Soil"},
    )


def test_a_value_without_end_is_cut_short():
    class Endless:
        def __iter__(self):
            return iter(int, 1)

    loop = []
    loop.append(loop)
    assert repr(sent(loop)) == "[[...]]"
    assert "Endless" in repr(sent(Endless()))
    assert "whose repr fails" in repr(sent(10**5000))


KINDS = st.sampled_from(["int", "float", "str", "set", "dict", "tuple", "object", "sequence", "os"])
anything = st.recursive(
    simple | st.floats(),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.fixed_dictionaries({"tuple": inner})
        | st.fixed_dictionaries(
            {"kind": KINDS, "text": st.just(""), "true": st.booleans()},
            optional={"items": inner, "twin": inner},
        )
    ),
    max_leaves=6,
)


@given(anything)
def test_whatever_is_sent_is_a_value_of_ours_or_is_refused(data):
    with suppress(ValueError):
        assert type(decoded(data)).__module__ in ("builtins", "boggle.harness.values")
