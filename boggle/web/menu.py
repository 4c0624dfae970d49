"""What a page may choose from. It sends only names that the server offered, never a file's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from threading import Lock

from attrs import field, frozen

from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.formats.boards.notation import Notation
from boggle.messages.phrases import quoted
from boggle.web.messages import MenuPicks
from boggle.wordlist import Wordlist


@frozen
class Option:
    value: str  # as links have it
    label: str


@frozen
class Edition(Option):
    seconds: int


@frozen
class Choice:
    rules: str
    list: str
    scoring: str
    safe: bool


@frozen
class Setup:
    """The word list, solver and notation for one choice."""

    wordlist: Wordlist
    solver: Solver
    notation: Notation  # its size and bonuses are for the boards that are dealt


@frozen
class Menu:
    editions: Sequence[Edition]
    lists: Sequence[Option]
    scorings: Sequence[Option]
    usual: Choice  # what the command line said
    _make_setup: Callable[[Choice], Setup]
    _setups: dict[Choice, Setup] = field(factory=dict, init=False)
    _lock: Lock = field(factory=Lock, init=False)

    def read(self, picks: MenuPicks) -> Choice:
        """A page's choice. If the server is family-safe, no page can turn that off."""

        def picked(options: Sequence[Option], value: str | None, usual: str, kind: str) -> str:
            return _named(options, usual if value is None else value, kind).value

        return Choice(
            rules=picked(self.editions, picks.rules, self.usual.rules, "edition"),
            list=picked(self.lists, picks.list, self.usual.list, "word list"),
            scoring=picked(self.scorings, picks.scoring, self.usual.scoring, "scoring"),
            safe=picks.safe or self.usual.safe,
        )

    def setup(self, choice: Choice) -> Setup:
        """The first call for a choice may load a list, so it is made in a thread."""
        if choice not in self._setups:
            with self._lock:
                if choice not in self._setups:
                    self._setups[choice] = self._make_setup(choice)
        return self._setups[choice]

    def seconds_for(self, choice: Choice) -> int:
        return next(each.seconds for each in self.editions if each.value == choice.rules)

    def title_of(self, choice: Choice) -> str:
        """The edition, and whatever else is not as usual."""
        parts = [_named(self.editions, choice.rules, "edition")]
        if choice.list != self.usual.list:
            parts.append(_named(self.lists, choice.list, "word list"))
        if choice.scoring != self.usual.scoring:
            parts.append(_named(self.scorings, choice.scoring, "scoring"))
        return ", ".join(part.label for part in parts)


def _named(options: Sequence[Option], value: str, kind: str) -> Option:
    for option in options:
        if option.value == value:
            return option
    offered = ", ".join(option.value for option in options)
    raise BoggleError(f"this server has no {kind} {quoted(value)}; it has {offered}")
