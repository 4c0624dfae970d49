"""What a page may choose from. It sends only names that the server offered, never a file's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from threading import Lock

from attrs import field, frozen

from boggle.engine.solver import Solver
from boggle.errors import BoggleError, quoted
from boggle.formats.notation import Notation
from boggle.scoring.bonuses import Bonuses
from boggle.web.messages import Message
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
    """What a choice comes to."""

    wordlist: Wordlist
    solver: Solver
    notation: Notation
    bonuses: Bonuses  # for the boards that are dealt


@frozen
class Menu:
    editions: Sequence[Edition]
    lists: Sequence[Option]
    scorings: Sequence[Option]
    usual: Choice  # what the command line said
    _make_setup: Callable[[Choice], Setup]
    _setups: dict[Choice, Setup] = field(factory=dict, init=False)
    _lock: Lock = field(factory=Lock, init=False)

    def read(self, message: Message) -> Choice:
        """A page's choice. If the server is family-safe, no page can turn that off."""
        usual = self.usual
        return Choice(
            rules=_named(self.editions, message.get("rules", usual.rules), "edition").value,
            list=_named(self.lists, message.get("list", usual.list), "word list").value,
            scoring=_named(self.scorings, message.get("scoring", usual.scoring), "scoring").value,
            safe=message.get("safe", False) or usual.safe,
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
