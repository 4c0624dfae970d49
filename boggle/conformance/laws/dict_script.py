"""The lines that the laws of dictionaries are made of. Each works on a variable `d`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeAlias

from boggle.conformance.laws.histories import DictKey, History
from boggle.conformance.script import Script, for_each
from boggle.harness.example import ExampleFailed

Entries: TypeAlias = list[tuple[DictKey, object]]
DictModel: TypeAlias = dict[DictKey, object]

_LONGEST_CHAIN = 12


class DictScript(Script):
    subject = "empty"

    def value(self, value: object) -> object:
        return True if self.options.unit else value

    def entries(self, keys: Iterable[DictKey], values: Iterable[object] | None = None) -> Entries:
        """Each key gets a value of its own, so that no mix-up goes unseen."""
        return list(zip(keys, map(self.value, values or count(1)), strict=False))

    def insert_all(self, entries: Entries, start: str) -> None:
        """Make `d` by inserting the entries in turn."""
        if len(entries) <= _LONGEST_CHAIN:
            self(f"d = {start}" + "".join(f".insert({key!r}, {value!r})" for key, value in entries))
        else:
            self(f"d = {start}")
            self(f"for key, value in {entries!r}: d = d.insert(key, value)")

    def build(self, entries: Entries, start: str = "empty()") -> DictModel:
        """Make `d` from the entries, and return what it should hold."""
        self.insert_all(entries, start)
        return dict(entries)

    def replay(self, case: History) -> DictModel:
        return self.build(self.entries(case.keys))

    def looks_up(self, probes: Iterable[DictKey], model: DictModel, name: str = "d") -> None:
        self.expect_each(f"{name}.lookup({{key}})", {(key,): model.get(key) for key in probes})

    @property
    def listing(self) -> str:
        """The helper that lists what `foldl` visits. Our own keys may come as any sequence."""
        return "pairs" if self.options.keys else "entries"

    def visits(self, model: DictModel) -> None:
        self.expect(f"sorted({self.listing}(d))", sorted(model.items()))

    def looks_up_at_once(self, case: History, places: Sequence[int]) -> None:
        """At these places in the history, `lookup` gives the value that was just inserted."""
        entries = self.entries(case.keys)
        if len(places) == 1:
            self.looks_up([case.keys[places[0]]], self.build(entries[: places[0] + 1]))
        elif places:
            self("d, found = empty(), []")
            self(f"for k, v in {entries!r}: d = d.insert(k, v); found.append(d.lookup(k))")
            self.expect(f"[found[i] for i in {places}]", [entries[i][1] for i in places])

    def views(self, name: str, probes: Sequence[DictKey]) -> list[str]:
        """Expressions for all that can be seen of a dictionary."""
        return [for_each(f"{name}.lookup({{key}})", zip(probes)), f"{self.listing}({name})"]

    def values_of(self, expressions: Iterable[str]) -> dict[str, object]:
        """What each gives, right or wrong. One that raises is another law's concern."""
        values = {}
        for expression in expressions:
            try:
                values[expression] = self.evaluate(expression, "no error")
            except ExampleFailed as failure:
                if failure.hit_a_limit:
                    raise
            self.take_back()
        return values

    def expect_again(self, values: dict[str, object]) -> None:
        for expression, value in values.items():
            self.expect(expression, value)
            self.take_back()

    def applies(self, model: DictModel) -> None:
        self("seen = []")
        self("d.app(lambda entry: seen.append(entry) or len(seen) % 2)")  # its result is ignored
        key = "key" if self.options.keys else "tuple(key)"
        self.expect(f"[({key}, value) for key, value in seen]", sorted(model.items()))

    def shows(self, model: DictModel) -> None:
        """Each method but `lookup` gives the model's entries."""
        self.visits(model)
        self.applies(model)
