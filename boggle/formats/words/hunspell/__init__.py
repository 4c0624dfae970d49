"""The words of a Hunspell dictionary: its stems, with their affixes.

There is no limit to compounds, so those that the dictionary does not list are left out.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import TypeAlias

from boggle.errors import WordlistError
from boggle.formats.words.hunspell.affixes import AffixFile, Flags, encoding_of, parse_affixes
from boggle.formats.words.hunspell.inflector import Inflector, TooManyFormsError
from boggle.messages.notes import note
from boggle.messages.phrases import printable
from boggle.textfiles.tidying import tidy
from boggle.wordlist import MAX_WORDS, check_count

_Stem: TypeAlias = tuple[str, Flags]

_SAMPLE = 2000  # stems
# `(?:...)*+` would lose words before Python 3.11.5, so the group is atomic instead.
# A line is a stem, which may have an escaped slash; its flags; and then fields such as `po:noun`.
_LINE = re.compile(r"(?m)^([^\s/#](?>(?:\\/|[^\s/]++| (?!\S\S:|\s|$))*))(?:/(\S*))?")


def hunspell_entries(dic: bytes, aff: bytes, name: str | None) -> list[str]:
    """The words that Hunspell accepts, in the dictionary's own case. Some may repeat.

    If there are too many, some affixes are left out; with a note, if there is a `name`.
    """
    encoding = encoding_of(aff)
    aff_text = aff.decode(encoding, "replace")  # its comments may be in any encoding
    rules = parse_affixes(aff_text.lstrip("\ufeff"), encoding)
    stems = _stems(_dic_text(dic, encoding), rules)
    inflector, missing = _fullest_that_fits(stems, rules)
    if missing and name is not None:
        note(f"{printable(name)}: left out {missing}, which would make over {MAX_WORDS:,} words")
    words = _allowed(stems, inflector)
    return _as_shown(words, rules)


def _dic_text(dic: bytes, encoding: str) -> str:
    try:
        text = tidy(dic.decode(encoding))
    except UnicodeError:
        raise WordlistError(f"its .aff file says that it is {encoding}, but it is not") from None
    check_count(text.count("\n") - 1)
    return text


def _stems(text: str, rules: AffixFile) -> list[_Stem]:
    flags_of = cache(rules.notation.flags)
    stems = [(stem, flags_of(flags)) for stem, flags in _LINE.findall(text)]
    return stems[1:] if stems and stems[0][0][0].isdecimal() else stems  # less the count


def _fullest_that_fits(stems: Sequence[_Stem], rules: AffixFile) -> tuple[Inflector, str]:
    """An inflector whose words should be within the limit; and what it leaves out."""
    for inflector, missing in (
        (Inflector(rules), ""),
        (Inflector(rules, with_prefixes=False), "the prefixes"),
    ):
        if _fits(stems, inflector):
            return inflector, missing
    return Inflector(rules, with_prefixes=False, with_suffixes=False), "the inflections"


def _fits(stems: Sequence[_Stem], inflector: Inflector) -> bool:
    """Judged by a sample. Many stems are worth having without their forms, as Hungarian's are."""
    step = len(stems) // _SAMPLE + 1
    counts = accumulate(step * len(inflector.forms(*stem)) for stem in stems[::step])
    try:
        return all(count <= 0.9 * MAX_WORDS for count in counts)
    except TooManyFormsError:
        if len(stems) < _SAMPLE:
            raise
        return False


def _allowed(stems: Sequence[_Stem], inflector: Inflector) -> list[str]:
    """The stems' forms, less the forbidden ones. A word that is itself listed is kept."""
    rules = inflector.rules
    words: list[str] = []
    forbidden: set[str] = set()
    forms_of_forbidden: set[str] = set()
    for stem, flags in stems:
        if not flags:
            words.append(stem)
        elif rules.forbidden in flags:
            forbidden.add(stem)
            forms_of_forbidden.update(inflector.forms(stem, flags))
        elif rules.only_in_compound not in flags:
            words += inflector.forms(stem, flags)
            check_count(len(words))
    if not forbidden:
        return words
    listed = (stem for stem, flags in stems if rules.needs_affix not in flags)
    forbidden |= forms_of_forbidden.difference(listed)
    return [word for word in words if word not in forbidden]


def _as_shown(words: list[str], rules: AffixFile) -> list[str]:
    changes = [*rules.shown_as, *((char, "") for char in rules.ignored)]
    if not changes:
        return words
    text = "\n".join(words)
    for old, new in changes:
        text = text.replace(old, new)
    return text.split("\n")
