"""The terms that a host sets for a round, and the board that is dealt on them."""

from __future__ import annotations

import secrets

from attrs import evolve, frozen

from boggle.engine.squares import Path
from boggle.errors import BoggleError, WorkLimitError
from boggle.game.everyday import everyday_among
from boggle.game.round import Round, deal
from boggle.generate import shake_boards
from boggle.letters.chance import fresh_seed
from boggle.rules import Rules
from boggle.scoring import with_bonuses
from boggle.web.limits import Limits
from boggle.web.menu import Choice, Menu, Setup
from boggle.web.messages import Message

_MOST_SEED = 10**15 - 1  # JavaScript's numbers hold these exactly
_DRAWING_STEPS = 1_000


@frozen
class Terms:
    choice: Choice
    seconds: int  # 0 is untimed
    hints: bool
    seed: int | None


@frozen
class Deal:
    id: str
    terms: Terms
    title: str
    seed: int  # a secret until the round ends: it gives the board, and so the answers
    setup: Setup
    dealt: Round
    everyday: frozenset[str]

    def path_of(self, typed: str) -> Path:
        """Where some letters lie, word or not. It is only drawn, so it gets little work."""
        solver = evolve(self.setup.solver, work_limit=_DRAWING_STEPS)
        letters = self.setup.notation.spelled(typed)
        try:
            return (solver.path_of(self.dealt.board, letters) if letters else None) or ()
        except WorkLimitError:
            return ()


def read_terms(message: Message, menu: Menu, limits: Limits) -> Terms:
    choice = menu.read(message)
    return Terms(
        choice,
        seconds=message.number("time", menu.seconds_for(choice), limits.round_seconds),
        hints=message.get("hints", False),
        seed=message.number("seed", 0, _MOST_SEED) if "seed" in message else None,
    )


def deal_on(terms: Terms, menu: Menu) -> Deal:
    """A seed gives the board that it gives in `boggle play`."""
    setup = menu.setup(terms.choice)
    seed = fresh_seed() if terms.seed is None else terms.seed
    rules = setup.solver.rules
    board = next(
        shake_boards(setup.wordlist, rules=rules, seed=seed, family_safe=terms.choice.safe)
    )
    if setup.bonuses:
        board = with_bonuses(board, setup.bonuses)
    dealt = deal(board, setup.solver)
    everyday = everyday_among(dealt.answers, setup.wordlist)
    title = menu.title_of(terms.choice)
    return Deal(secrets.token_hex(8), terms, title, seed, setup, dealt, everyday)


def check_playable(rules: Rules, limits: Limits) -> None:
    height, width = rules.size
    if height * width > limits.played_squares:
        raise BoggleError(
            f"a {height}x{width} board is too large to play in a browser: "
            f"the limit is {limits.played_squares} squares"
        )
