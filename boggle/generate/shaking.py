"""`shake_boards`: the library's form of `boggle shake`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.family.rude import allowed_words
from boggle.generate.constraints import Constraints
from boggle.generate.language_dice import with_dice_for
from boggle.rules import STANDARD, Rules
from boggle.rules.editions import as_rules
from boggle.solving import make_solver
from boggle.wordlist import language_of


def shake_boards(
    wordlist: WordlistProtocol,
    /,
    *,
    rules: Rules | str = STANDARD,
    seed: int | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    no_dead_tiles: bool = False,
    include: Iterable[str] = (),
    family_safe: bool = False,
    allow: Iterable[str] = (),
    work_limit: int | None = None,
) -> Iterator[GridBoard]:
    """An endless series of shaken boards that meet the constraints.

    A dead tile is one that no word uses. Each word of `include` is planted along a path, and counts
    even if the word list lacks it. With `family_safe`, no rude word of the list's language can be
    traced, unless a planted word forces one, which gives a `BoggleNote`. The words of `allow` are
    not treated as rude. If no board turns up within a fixed amount of work, which takes some
    seconds, a `BoggleError` says which constraint failed.

    >>> from boggle import find_words, load_wordlist
    >>> words = load_wordlist("common")
    >>> "birthday" in find_words(next(shake_boards(words, include=["birthday"])), words)
    True
    """
    rules = with_dice_for(wordlist, as_rules(rules))
    spelled = language_of(wordlist).spelled
    words = {spelled(word): word for word in _as_words(include)}
    constraints = Constraints(
        solver=make_solver(wordlist, rules, work_limit),
        min_words=min_words,
        max_words=max_words,
        no_dead_tiles=no_dead_tiles,
        family_safe=family_safe,
        allowed=allowed_words(_as_words(allow), wordlist),
    )
    return constraints.boards(words, seed)


def _as_words(words: Iterable[str]) -> Iterable[str]:
    return [words] if isinstance(words, str) else words
