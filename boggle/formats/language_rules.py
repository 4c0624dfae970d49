"""The rules that go with a word list's language."""

from __future__ import annotations

from attrs import evolve

from boggle.letters.made_dice import made_dice
from boggle.letters.q import with_plain_q
from boggle.rules import EDITIONS, Rules
from boggle.wordlist import Wordlist, language_of


def with_dice_for(wordlist: object, rules: Rules) -> Rules:
    """`rules`, with the dice of the word list's language in place of an edition's.

    A language with no dice of its own gets as many as the rules had, made from the list. Dice that
    are no edition's are the caller's own, and stay.
    """
    language = language_of(wordlist)
    if not (isinstance(wordlist, Wordlist) and language.lists):  # English has the editions' dice
        return rules
    editions = [edition.dice for edition in EDITIONS.values()]
    was_made_plain = rules.dice not in editions
    if was_made_plain and with_plain_q(rules.dice) not in map(with_plain_q, editions):
        return rules
    if language.edition:
        return evolve(rules, dice=EDITIONS[language.edition].dice)
    dice = made_dice(list(wordlist), language, len(rules.dice))
    return evolve(rules, dice=with_plain_q(dice) if was_made_plain else dice)
