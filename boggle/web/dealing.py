"""The settings that a host chooses for a round, and the board that is dealt with them."""

from __future__ import annotations

import secrets

from attrs import evolve, frozen

from boggle.errors import BoggleError, WorkLimitError
from boggle.game.everyday import everyday_among
from boggle.game.round import Round
from boggle.generate.rounds import roll_round
from boggle.letters.seeds import fresh_seed
from boggle.letters.tiles import BoardPath
from boggle.rules import Rules
from boggle.web.limits import Limits
from boggle.web.menu import Choice, Menu, Setup
from boggle.web.messages import Start

_DRAWING_STEPS = 1_000


@frozen
class RoundSettings:
    choice: Choice
    seconds: int  # 0 is untimed
    hints: bool
    seed: int | None


@frozen
class Deal:
    id: str
    settings: RoundSettings
    title: str
    seed: int  # a secret until the round ends: it gives the board, and so the answers
    setup: Setup
    dealt: Round
    everyday: frozenset[str]

    def path_of(self, typed: str) -> BoardPath:
        """Where some letters lie, word or not. It is only drawn, so it gets little work."""
        solver = evolve(self.setup.solver, work_limit=_DRAWING_STEPS)
        letters = self.setup.notation.spelled(typed)
        try:
            return (solver.path_of(self.dealt.board, letters) if letters else None) or ()
        except WorkLimitError:
            return ()


def read_settings(start: Start, menu: Menu, limits: Limits) -> RoundSettings:
    choice = menu.read(start)
    seconds = menu.seconds_for(choice) if start.time is None else start.time
    if not 0 <= seconds <= limits.round_seconds:
        raise BoggleError(f"time must be from 0 to {limits.round_seconds:,}")
    return RoundSettings(choice, seconds, start.hints, start.seed)


def deal_with(settings: RoundSettings, menu: Menu) -> Deal:
    """A seed gives the board that it gives in `boggle play`."""
    setup = menu.setup(settings.choice)
    seed = fresh_seed() if settings.seed is None else settings.seed
    dealt = roll_round(setup.solver, setup.notation, seed, family_safe=settings.choice.safe)
    everyday = everyday_among(dealt.answers, setup.wordlist)
    title = menu.title_of(settings.choice)
    return Deal(secrets.token_hex(8), settings, title, seed, setup, dealt, everyday)


def check_playable(rules: Rules, limits: Limits) -> None:
    height, width = rules.size
    if height * width > limits.played_squares:
        raise BoggleError(
            f"a {height}x{width} board is too large to play in a browser: "
            f"the limit is {limits.played_squares} squares"
        )
