"""The dice that go with a word list's language."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve

from boggle.dice.generated import generate_dice
from boggle.letters.q import with_q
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
    if with_q(rules.dice, True) not in [with_q(dice, True) for dice in editions]:
        return rules
    dice: Iterable[Iterable[str]]
    if language.edition:
        dice = EDITIONS[language.edition].dice
    else:
        dice = generate_dice(list(wordlist), language, len(rules.dice))
    has_own_q = rules.dice not in editions  # a scoring has made it plain, or Qu
    return evolve(rules, dice=with_q(dice, rules.plain_q) if has_own_q else dice)
