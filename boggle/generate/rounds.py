"""Dealing a round, so that a seed gives the same one in the terminal and in the browser."""

from __future__ import annotations

from boggle.engine.solver import Solver
from boggle.family.rude import Allowed
from boggle.formats.boards.notation import Notation
from boggle.game.round import Round, deal
from boggle.generate.constraints import Constraints


def roll_round(
    solver: Solver,
    notation: Notation,
    seed: int,
    *,
    family_safe: bool,
    min_words: int = 0,
    allowed: Allowed = frozenset(),
) -> Round:
    """A round on the seed's first board, with the solver's dice and the notation's bonuses."""
    constraints = Constraints(
        solver=solver, min_words=min_words, family_safe=family_safe, allowed=allowed
    )
    return deal(notation.with_bonuses(next(constraints.boards({}, seed))), solver)
