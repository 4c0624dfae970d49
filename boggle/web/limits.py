"""How much the server takes on. docs/web.md lists these, and a test keeps that list true."""

from __future__ import annotations

from attrs import define, frozen

from boggle.errors import BoggleError


class TooFast(BoggleError):
    """A rate limit has been reached."""


@frozen(kw_only=True)
class Limits:
    message_bytes: int = 4_096
    request_bytes: int = 65_536
    messages_a_second: int = 30  # on one connection
    requests_a_second: int = 10  # from one address: new rooms and rounds, wrong codes, boards
    connections: int = 2_000
    rooms: int = 500
    players: int = 40
    rounds: int = 100
    name_letters: int = 20
    word_letters: int = 100
    round_seconds: int = 1_800
    idle_seconds: float = 3_600
    silent_seconds: float = 10  # for a connection to send a whole request, or to take a seat
    played_squares: int = 100
    solved_squares: int = 900
    job_seconds: float = 10
    waiting_jobs: int = 64
    watched_squares: int = 25
    watched_nodes: int = 150
    watched_steps: int = 500


@define
class RateLimiter:
    """A token bucket: `rate` a second, of which five seconds' worth may be saved up."""

    rate: float
    _spent: float = 0
    _since: float = 0

    def spend(self, now: float) -> None:
        self._spent = self.in_use(now)
        self._since = now
        if self._spent + 1 > 5 * self.rate:
            raise TooFast(f"slow down: the limit is {self.rate:g} requests a second")
        self._spent += 1

    def in_use(self, now: float) -> float:
        return max(0, self._spent - (now - self._since) * self.rate)


class RateLimiters:
    """A rate limiter for each address. Those that are idle are dropped."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._by_address: dict[str, RateLimiter] = {}

    def spend(self, address: str, now: float) -> None:
        if address not in self._by_address:
            active = {key: each for key, each in self._by_address.items() if each.in_use(now)}
            self._by_address = {**active, address: RateLimiter(self._rate)}
        self._by_address[address].spend(now)
