"""The settings that a host chooses for a round, and the board that is dealt with them."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Mapping

from attrs import evolve, frozen

from boggle.dice.seeds import fresh_seed
from boggle.errors import BoggleError, WorkLimitError
from boggle.family.policy import masked
from boggle.family.rude import added_rude_words
from boggle.game.everyday import everyday_among
from boggle.game.round import Round
from boggle.generate.rounds import roll_round
from boggle.letters.tiles import BoardPath
from boggle.listing import several_spellings_in
from boggle.rules import Rules
from boggle.scoring import bonuses_of
from boggle.web.limits import Limits
from boggle.web.menu import Choice, Menu, Setup
from boggle.web.messages import Start

OTHER_OPTIONS = "that board came from a server that was started with other options"

_DRAWING_STEPS = 1_000


@frozen
class RoundSettings:
    choice: Choice
    seconds: int  # 0 is untimed
    hints: bool
    seed: int | None
    checksum: str | None  # what the seed's board must have, if it has been played before
    all_words: int | None  # likewise


@frozen
class Deal:
    id: str
    settings: RoundSettings
    title: str
    seed: int  # a secret until the round ends: it gives the board, and so the answers
    setup: Setup
    dealt: Round
    everyday: frozenset[str]
    spellings: Mapping[str, tuple[str, ...]]  # of the answers that the list spells in several ways

    @property
    def checksum(self) -> str:
        """Tells this board from another that has the same seed. Histories and links store it."""
        board = self.dealt.board
        text = "\n".join(" ".join(row) for row in (*board.rows, *bonuses_of(board)))
        return hashlib.sha256(text.encode()).hexdigest()[:8]

    def spellings_of(self, word: str, typed: str = "") -> list[str]:
        """The spelling that was typed, if the list has it; or else all that the list has."""
        listed = self.spellings.get(word, (word,))
        lower = self.setup.notation.language.lower
        exact = [each for each in listed if each == typed]
        return exact or [each for each in listed if lower(each) == lower(typed)] or list(listed)

    def masked(self, entry: str) -> str:
        return masked(entry, self.setup.wordlist, self.settings.choice.safe)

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
    return RoundSettings(choice, seconds, start.hints, start.seed, start.checksum, start.all_words)


def deal_with(settings: RoundSettings, menu: Menu) -> Deal:
    """A seed gives the board that it gives in `boggle play`.

    A round in a history is tried with the rude words of `data/earlier/` first, since those may
    have decided its board. Its results leave out all the rude words either way.
    """
    seed = fresh_seed() if settings.seed is None else settings.seed
    setup = menu.setup(settings.choice)
    is_safe = settings.choice.safe
    was_played = (settings.checksum, settings.all_words) != (None, None)
    earlier = [added_rude_words(setup.wordlist)] if is_safe and was_played else []
    for allowed in [*earlier, frozenset[str]()]:
        dealt = roll_round(setup.solver, setup.notation, seed, family_safe=is_safe, allowed=allowed)
        everyday = everyday_among(dealt.answers, setup.wordlist)
        title = menu.title_of(settings.choice)
        spellings = several_spellings_in(setup.wordlist, dealt.answers)
        deal = Deal(secrets.token_hex(8), settings, title, seed, setup, dealt, everyday, spellings)
        if not was_played or _is_the_board_played(deal, menu):
            return deal
    raise BoggleError(OTHER_OPTIONS)


def _is_the_board_played(deal: Deal, menu: Menu) -> bool:
    settings = deal.settings
    with_rude_words = menu.setup(evolve(settings.choice, safe=False)).solver
    words = len(with_rude_words.words(deal.dealt.board))
    return settings.checksum in (None, deal.checksum) and settings.all_words in (None, words)


def check_playable(rules: Rules, limits: Limits) -> None:
    height, width = rules.size
    if height * width > limits.played_squares:
        raise BoggleError(
            f"a {height}x{width} board is too large to play in a browser: "
            f"the limit is {limits.played_squares} squares"
        )
