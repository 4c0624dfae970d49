"""Dealing a round, so that the terminal and the browser give the same one."""

from __future__ import annotations

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.family.rude import Allowed, listed_words, rude_in_any_language
from boggle.formats.boards.notation import Notation
from boggle.game.everyday import is_english
from boggle.generate.constraints import Constraints
from boggle.wordlist import Wordlist, language_of


def roll_board(
    solver: Solver,
    notation: Notation,
    seed: int,
    *,
    family_safe: bool,
    min_words: int = 0,
    allowed: Allowed = frozenset(),
) -> GridBoard:
    """The seed's first board, with the solver's dice and the notation's bonuses."""
    constraints = Constraints(
        solver=solver, min_words=min_words, family_safe=family_safe, allowed=allowed
    )
    return notation.with_bonuses(next(constraints.boards({}, seed)))


def words_to_withhold(wordlist: Wordlist) -> frozenset[str]:
    """The rude words that no game offers. If the list's language is unknown, those of them all."""
    language = language_of(wordlist)
    if language.code or is_english(wordlist):
        return frozenset(listed_words(language, frozenset()))
    return rude_in_any_language(language)
