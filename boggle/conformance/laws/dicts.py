"""The laws of DICT and TRIE. Keys are tuples: of letters, in all laws but one."""

from __future__ import annotations

from itertools import product
from typing import TypeAlias

from hypothesis import strategies as st

from boggle.conformance.law import Law, laws_of
from boggle.conformance.script import Script

LetterKey: TypeAlias = tuple[str, ...]
Entries: TypeAlias = list[tuple[LetterKey, object]]


class DictScript(Script):
    subject = "empty"

    def value(self, value: object) -> object:
        return True if self.unit else value

    def build(self, entries: Entries) -> dict[LetterKey, object]:
        """Make `d` from the entries, and return what it should hold."""
        stored = [(key, self.value(value)) for key, value in entries]
        self("d = empty()" + "".join(f".insert({key!r}, {value!r})" for key, value in stored))
        return dict(stored)


def _below(model: dict[LetterKey, object], key: LetterKey) -> Entries:
    return sorted((k[len(key) :], value) for k, value in model.items() if k[: len(key)] == key)


# Few enough keys that they often collide or extend one another; the simplest come first.
_SHORT = [key for length in (1, 2, 3) for key in product("abc", repeat=length)]
keys = st.sampled_from([*_SHORT, *map(tuple, ["abca", "abcab", "abcabc", "aaaaaa", "z", "az"])])
values = st.integers(1, 9)
some = st.lists(st.tuples(keys, values), max_size=8)

DICT: list[Law] = []
TRIE: list[Law] = []
dict_law, trie_law = laws_of(DictScript, DICT), laws_of(DictScript, TRIE)


@dict_law(keys)
def empty_has_no_entries(run: DictScript, key: LetterKey) -> None:
    """The empty dictionary has no key, and a fold over it gives the initial value."""
    run.expect(f"empty().lookup({key!r})", None)
    run.expect("empty().foldl(lambda entry, count: count + 1, 0)", 0)


@dict_law(some, keys, values)
def lookup_finds_what_was_inserted(
    run: DictScript, before: Entries, key: LetterKey, value: int
) -> None:
    """lookup gives the value that was just inserted under a new key, of any ordered labels."""
    model = run.build([*(entry for entry in before if entry[0] != key), (key, value)])
    run.expect(f"d.lookup({key!r})", model[key])
    if not run.unit:  # a set of words may insist on letters
        for other in (0, 4), ("A", "-"):  # the first is a board's square
            run(f"d = empty().insert({other!r}, {value})")
            run.expect(f"d.lookup({other!r})", value)


@dict_law(some, keys)
def an_absent_key_gives_none(run: DictScript, entries: Entries, key: LetterKey) -> None:
    """lookup gives None for a key that was never inserted, even the start of one that was."""
    run.build([entry for entry in entries if entry[0] != key])
    run.expect(f"d.lookup({key!r})", None)


@dict_law(some, keys)
def insert_replaces(run: DictScript, between: Entries, key: LetterKey) -> None:
    """Inserting a key again replaces its value."""
    model = run.build([(key, 1), *between, (key, 10)])
    run.expect(f"d.lookup({key!r})", model[key])


@dict_law(keys, some)
def insert_keeps_other_keys(run: DictScript, key: LetterKey, after: Entries) -> None:
    """An entry survives the insertion of other keys, shorter and longer ones included."""
    model = run.build([(key, 10), *(entry for entry in after if entry[0] != key)])
    run.expect(f"d.lookup({key!r})", model[key])


@dict_law(some, keys)
def insert_does_not_mutate(run: DictScript, entries: Entries, key: LetterKey) -> None:
    """insert leaves the dictionary that it was called on unchanged."""
    model = run.build(entries)
    run(f"d.insert({key!r}, {run.value(10)!r})")
    run.expect(f"d.lookup({key!r})", model.get(key))


@dict_law(keys, st.sampled_from([0, "", ()]), some)
def falsy_values_are_kept(run: DictScript, key: LetterKey, value: object, after: Entries) -> None:
    """0, "" and () are values like any other; only None means absent."""
    model = run.build([(key, value), *(entry for entry in after if entry[0] != key)])
    run.expect(f"d.lookup({key!r})", model[key])
    run.expect("sorted(entries(d))", sorted(model.items()))


@dict_law(some, some)
def the_empty_key_is_a_key(run: DictScript, before: Entries, after: Entries) -> None:
    """The key of no letters can be inserted and looked up."""
    model = run.build([*before, ((), 10), *after])
    run.expect("d.lookup(())", model[()])


@dict_law(some)
def foldl_visits_each_entry_once(run: DictScript, entries: Entries) -> None:
    """foldl calls f((key, value), result so far) once for each entry."""
    model = run.build(entries)
    run.expect("sorted(entries(d))", sorted(model.items()))


@dict_law(keys, some)
def foldl_passes_on_any_result(run: DictScript, key: LetterKey, entries: Entries) -> None:
    """Whatever f returns is the result so far, even if it is 0 or None."""
    run.build([(key, 1), *entries])
    run.expect("d.foldl(lambda entry, result: 0, 1)", 0)
    run.expect("d.foldl(lambda entry, result: None, 1)", None)


@dict_law(some)
def foldl_is_in_key_order(run: DictScript, entries: Entries) -> None:
    """foldl goes in alphabetical order of the keys, with a prefix before its extensions."""
    model = run.build(entries)
    run.expect("entries(d)", sorted(model.items()))


@dict_law(some)
def app_is_in_key_order(run: DictScript, entries: Entries) -> None:
    """app calls f((key, value)) once for each entry, in alphabetical order of the keys."""
    model = run.build(entries)
    run("seen = []")
    run("d.app(lambda entry: seen.append(entry) or len(seen) % 2)")  # what f returns is ignored
    run.expect("[(tuple(key), value) for key, value in seen]", sorted(model.items()))


@trie_law(some, keys)
def sub_is_none_where_no_key_starts(run: DictScript, entries: Entries, key: LetterKey) -> None:
    """sub gives None if no entry's key starts with the given key."""
    run.build([entry for entry in entries if entry[0][: len(key)] != key])
    run.expect(f"d.sub({key!r})", None)


@trie_law(some, keys, keys)
def sub_has_relative_keys(
    run: DictScript, entries: Entries, start: LetterKey, rest: LetterKey
) -> None:
    """The subtrie at a key holds the entries that start with that key, less the key."""
    model = run.build([*entries, (start + rest, 10)])
    run.expect(f"d.sub({start!r}).lookup({rest!r})", model[start + rest])
    run.expect(f"sorted(entries(d.sub({start!r})))", _below(model, start))


@trie_law(some, keys)
def sub_keeps_the_value_at_its_root(run: DictScript, entries: Entries, key: LetterKey) -> None:
    """The value at a key is the value of the empty key in the subtrie there."""
    model = run.build([*entries, (key, 10)])
    run.expect(f"d.sub({key!r}).lookup(())", model[key])


@trie_law(some, keys)
def sub_of_the_empty_key_is_everything(run: DictScript, entries: Entries, key: LetterKey) -> None:
    """The subtrie at the empty key has all the entries of a trie that has any."""
    model = run.build([*entries, (key, 10)])
    run.expect("sorted(entries(d.sub(())))", _below(model, ()))


@trie_law(some, keys, keys, keys)
def a_subtrie_is_a_trie(
    run: DictScript, entries: Entries, start: LetterKey, rest: LetterKey, new: LetterKey
) -> None:
    """A subtrie has subtries, and can be inserted into without changing its parent."""
    model = run.build([*entries, (start + rest, 10)])
    run.expect(f"sorted(entries(d.sub({start!r}).sub({rest!r})))", _below(model, start + rest))
    run.expect(
        f"d.sub({start!r}).insert({new!r}, {run.value(11)!r}).lookup({new!r})", run.value(11)
    )
    run.expect(f"d.lookup({start + new!r})", model.get(start + new))
