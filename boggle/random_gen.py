"""signature RANDOM and Paulson's generator (CMU problem 2).

A generator changes as it is drawn from, because the handout's `randomNat` returns no successor.
There is no global generator.
"""

from __future__ import annotations

from typing import Protocol

from attrs import define, field

from boggle.errors import BoggleError

__all__ = ["PaulsonRandom", "RandomProtocol", "init", "next_state"]


class RandomProtocol(Protocol):
    """signature RANDOM. Its `init` is any function from a seed to such a generator."""

    def random_nat(self, bound: int, /) -> int:
        """A random n with 0 <= n < bound."""


_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_STATES = _MODULUS - 1  # the states are 1 to _MODULUS - 1, in one cycle; 0 would stick


def init(seed: int, /) -> PaulsonRandom:
    """A generator that starts from `seed`. A negative seed is the handout's `Domain` error."""
    return PaulsonRandom(seed)


def next_state(state: int, /) -> int:
    """The state that follows `state`."""
    return _MULTIPLIER * state % _MODULUS


def _first_state(seed: int) -> int:
    """The seed itself if it is a state; other seeds wrap around onto the states."""
    if not isinstance(seed, int) or seed < 0:
        raise BoggleError(f"the seed must be a whole number from 0 up, not {seed!r}")
    return (seed - 1) % _STATES + 1


@define
class PaulsonRandom:
    """structure Random: the Park-Miller generator of "ML for the Working Programmer"."""

    state: int = field(converter=_first_state, on_setattr=[])

    def random_nat(self, bound: int, /) -> int:
        """A random n with 0 <= n < bound, each n as likely as the next."""
        if not isinstance(bound, int) or bound < 1:
            raise BoggleError(f"the bound must be a whole number from 1 up, not {bound!r}")
        while True:
            number, span = self._draw(bound)
            # The high part of a draw is its most random. Draws past the last whole bucket
            # are thrown away, so that every bucket is the same size.
            bucket = number // (span // bound)
            if bucket < bound:
                return bucket

    def _draw(self, bound: int) -> tuple[int, int]:
        """(number, span) with 0 <= number < span, from as many states as make span >= bound."""
        number, span = 0, 1
        while True:
            self.state = next_state(self.state)
            number = number * _STATES + self.state - 1
            span *= _STATES
            if span >= bound:
                return number, span
