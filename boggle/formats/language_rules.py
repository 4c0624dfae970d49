"""The rules that go with a word list's language."""

from __future__ import annotations

from attrs import evolve

from boggle.letters.made_dice import made_dice
from boggle.rules import EDITIONS, Rules
from boggle.wordlist import Wordlist, language_of


def with_dice_for(wordlist: object, rules: Rules) -> Rules:
    """`rules`, with the dice of the word list's language in place of an edition's.

    A language with no dice of its own gets as many as the rules had, made from the list. Dice that
    are no edition's are the caller's own, and stay.
    """
    language = language_of(wordlist)
    is_an_editions = any(rules.dice == edition.dice for edition in EDITIONS.values())
    if not (isinstance(wordlist, Wordlist) and language.lists and is_an_editions):
        return rules
    if language.edition:
        return evolve(rules, dice=EDITIONS[language.edition].dice)
    return evolve(rules, dice=made_dice(list(wordlist), language, len(rules.dice)))
