"""A round's clock as a value. Its caller tells it the time, from any monotonic clock."""

from __future__ import annotations

from attrs import evolve, frozen


@frozen
class RoundClock:
    seconds: float  # left at `since`; infinite in an untimed round
    since: float | None  # None while it is paused

    @property
    def is_paused(self) -> bool:
        return self.since is None

    def left(self, now: float) -> float:
        passed = 0 if self.since is None else now - self.since
        return max(self.seconds - passed, 0)

    def toggled(self, now: float) -> RoundClock:
        """Paused if it was running, and running if it was paused."""
        return evolve(self, since=now) if self.is_paused else RoundClock(self.left(now), None)
