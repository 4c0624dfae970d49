"""Hunspell's `.aff` file: the rules that make words from stems. See hunspell(5).

Only what decides which single words exist is read. Compounding and suggestions are not.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from attrs import frozen

from boggle.errors import WordlistError
from boggle.messages.phrases import quoted

Flags: TypeAlias = frozenset[str]

_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}


@frozen(kw_only=True)
class Affix:
    """One rule: where a word meets `condition`, `added` takes the place of `stripped`."""

    stripped: str
    added: str
    condition: tuple[str, ...]  # a pattern for each letter
    crosses: bool  # whether it goes with an affix at the other end
    flags: Flags  # those that the new word has


@frozen(kw_only=True)
class FlagNotation:
    kind: str  # FLAG's value: "long", "num", "UTF-8", or "" for a byte each
    encoding: str
    aliases: Sequence[str] = ()  # if there are any, flags are written as a number, from 1

    def flags(self, text: str) -> Flags:
        if self.aliases and text.isdecimal():
            text = self.aliases[int(text) - 1] if 0 < int(text[:9]) <= len(self.aliases) else ""
        return frozenset(self.each(text))

    def each(self, text: str) -> Sequence[str]:
        if self.kind == "num":
            return re.findall(r"0*([0-9]+)", text)
        if self.kind != "UTF-8":
            text = text.encode(self.encoding, "replace").decode("latin-1")
        return re.findall("..", text) if self.kind == "long" else text


@frozen(kw_only=True)
class AffixFile:
    """A flag that the file does not set is "", which no word has."""

    notation: FlagNotation
    prefixes: Mapping[str, Sequence[Affix]]
    suffixes: Mapping[str, Sequence[Affix]]
    needs_affix: str
    only_in_compound: str
    forbidden: str
    circumfix: str
    may_strip_all: bool
    ignored: str  # characters that are no part of a word
    shown_as: Sequence[tuple[str, str]]  # OCONV


def encoding_of(aff: bytes) -> str:
    """The encoding of both files, which SET names."""
    found = re.search(rb"(?m)^\s*SET[ \t]+(\S+)", aff.removeprefix(codecs.BOM_UTF8))
    name = found[1].decode("latin-1").lower() if found else "iso8859-1"
    name = _ENCODINGS.get(name, name)
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise WordlistError(f"its .aff file has the unknown encoding {quoted(name)}") from None
    return name


def parse_affixes(text: str, encoding: str) -> AffixFile:
    lines: dict[str, list[list[str]]] = {}
    for line in re.split("[\r\n]", text):
        if words := re.findall("[^ \t]+", line):
            lines.setdefault(words[0], []).append(words[1:])

    def value(key: str) -> str:
        return next((words[0] for words in lines.get(key, []) if words), "")

    aliases = ["".join(words[:1]) for words in lines.get("AF", [])[1:]]
    notation = FlagNotation(kind=value("FLAG"), encoding=encoding, aliases=aliases)

    def flag(key: str) -> str:
        return next(iter(notation.each(value(key))), "")

    return AffixFile(
        notation=notation,
        prefixes=_by_flag(lines.get("PFX", []), notation),
        suffixes=_by_flag(lines.get("SFX", []), notation),
        needs_affix=flag("NEEDAFFIX") or flag("PSEUDOROOT"),
        only_in_compound=flag("ONLYINCOMPOUND"),
        forbidden=flag("FORBIDDENWORD"),
        circumfix=flag("CIRCUMFIX"),
        may_strip_all="FULLSTRIP" in lines,
        ignored=value("IGNORE"),
        shown_as=[(words[0], words[1]) for words in lines.get("OCONV", []) if len(words) > 1],
    )


def _by_flag(lines: list[list[str]], notation: FlagNotation) -> dict[str, list[Affix]]:
    affixes: dict[str, list[Affix]] = {}
    for flag, affix in _affixes(lines, notation):
        affixes.setdefault(flag, []).append(affix)
    return affixes


def _affixes(lines: list[list[str]], notation: FlagNotation) -> Iterator[tuple[str, Affix]]:
    """A class is a header, `flag Y|N count`, and then `flag stripped added/flags condition`s."""
    crosses = False
    left = 0
    for words in lines:
        is_header = left == 0
        if len(words) < 3 or (is_header and not re.fullmatch("[0-9]{1,9}", words[2])):
            raise WordlistError(f"its .aff file has the broken rule {quoted(' '.join(words))}")
        if is_header:
            crosses, left = words[1] == "Y", int(words[2])
            continue
        left -= 1
        added, _, flags = words[2].partition("/")
        affix = Affix(
            stripped="" if words[1] == "0" else words[1],
            added="" if added == "0" else added,
            condition=_condition(words[3] if len(words) > 3 else "."),
            crosses=crosses,
            flags=notation.flags(flags),
        )
        yield next(iter(notation.each(words[0])), ""), affix


def _condition(text: str) -> tuple[str, ...]:
    """Hunspell's patterns are `.`, `[ab]` and `[^ab]`. Nothing else is special, not even `-`."""

    def pattern(part: str) -> str:
        if len(part) == 1:
            return "." if part == "." else re.escape(part)
        opening = "[^" if part.startswith("[^") else "["
        return opening + re.escape(part[len(opening) : -1] or "^") + "]"

    return () if text == "." else tuple(map(pattern, re.findall(r"\[[^\]]+\]|.", text)))
