"""Who is in a room, and the match that they play. Pure: the time is passed in."""

from __future__ import annotations

import unicodedata

from attrs import evolve, frozen

from boggle.errors import BoggleError, quoted
from boggle.game.match import Match
from boggle.game.round import Hint, Ruling
from boggle.web.dealing import Deal
from boggle.web.drawing import as_path
from boggle.web.limits import Limits

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them


@frozen
class Member:
    token: str  # the secret with which a page rejoins
    name: str
    plays: bool  # or only shows the board, as a projector does


@frozen
class Room:
    """Invariants: `deal` and `match` are set together. Each member who plays is in `match`."""

    code: str
    is_solo: bool
    limits: Limits
    members: tuple[Member, ...] = ()  # in order of arrival
    deal: Deal | None = None
    match: Match | None = None
    deadline: float | None = None  # of a timed round in play

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.is_over

    def add(self, member: Member) -> Room:
        """One more member. A latecomer plays what is left of the round."""
        if len(self.members) >= self.limits.players:
            raise BoggleError(f"this room is full: the limit is {self.limits.players} players")
        taken = [other.name for other in self.members]
        if self.match and self.is_playing:
            if len(self.match.rounds) >= 2 * self.limits.players:
                raise BoggleError("too many have come and gone; join when this round ends")
            taken.extend(self.match.rounds)  # one who has left keeps their words to the end
        if member.name.casefold() in map(str.casefold, taken):
            raise BoggleError(f"{quoted(member.name)} is taken; choose another name")
        match = self.match.join(member.name) if self.match and member.plays else self.match
        return evolve(self, members=(*self.members, member), match=match)

    def remove(self, member: Member) -> Room:
        return evolve(self, members=tuple(other for other in self.members if other != member))

    def start(self, deal: Deal, now: float, afresh: bool) -> Room:
        """The next round, once the last is over. `afresh` puts the totals back to nothing."""
        players = [member.name for member in self.members if member.plays]
        if not players:
            raise BoggleError("nobody has joined yet")
        outcomes = self.match.outcomes if self.match and not (afresh or self.is_solo) else ()
        if len(outcomes) >= self.limits.rounds:
            raise BoggleError(f"a match is at most {self.limits.rounds} rounds; reset the scores")
        match = Match(deal.dealt, dict.fromkeys(players, deal.dealt), outcomes)
        deadline = now + deal.settings.seconds if deal.settings.seconds else None
        return evolve(self, deal=deal, match=match, deadline=deadline)

    def enter(self, member: Member, entry: str | list[int]) -> tuple[Room, Ruling]:
        """An entry is a typed word, or the numbers of some squares."""
        deal, match = self.in_play(member)
        if isinstance(entry, str):
            match, ruling = match.enter(member.name, deal.setup.notation.spelled(entry))
        else:
            match, ruling = match.enter(member.name, as_path(entry, deal.dealt.board))
        return evolve(self, match=match), ruling

    def hint(self, member: Member) -> tuple[Room, Hint]:
        deal, match = self.in_play(member)
        if not deal.settings.hints:
            raise BoggleError("this round has no hints")
        match, hint = match.hint(member.name, deal.everyday)
        return evolve(self, match=match), hint

    def finish(self) -> Room:
        return evolve(self, match=self.match and self.match.finish(), deadline=None)

    def in_play(self, member: Member) -> tuple[Deal, Match]:
        """The round that a member is playing, or the reason why there is none."""
        if self.deal is None or self.match is None:
            raise BoggleError("the round has not started")
        if self.match.is_over:
            raise BoggleError("the round is over")
        if not member.plays:
            raise BoggleError("this screen only shows the board")
        return self.deal, self.match


def checked_name(typed: str, limits: Limits) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = "".join(char for char in name if char not in _JOINERS)
    if not visible.strip():
        raise BoggleError("give a name")
    if len(name) > limits.name_letters:
        raise BoggleError(f"a name is at most {limits.name_letters} characters")
    if not visible.isprintable():
        raise BoggleError("a name cannot have invisible or control characters")
    return name
