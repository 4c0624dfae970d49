"""signature RANDOM and Paulson's generator (CMU problem 2).

The generator is the package's one mutable object, because the handout's `randomNat` returns no
successor. There is no global generator.
"""

from __future__ import annotations

from typing import Protocol

from attrs import define, field

from boggle.errors import BoggleError

__all__ = ["PaulsonRandom", "RandomProtocol", "init", "next_state"]


_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_STATES = _MODULUS - 1  # the states are 1 to _MODULUS - 1, in one cycle; 0 would stick


class RandomProtocol(Protocol):
    """signature RANDOM. Its `init` is any function from a seed to such a generator."""

    def random_nat(self, bound: int, /) -> int:
        """A random n with 0 <= n < bound."""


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
    """The Park-Miller generator, as in Paulson's "ML for the Working Programmer"."""

    state: int = field(converter=_first_state, on_setattr=[])

    def random_nat(self, bound: int, /) -> int:
        """A random n with 0 <= n < bound, each n as likely as the next."""
        if not isinstance(bound, int) or bound < 1:
            raise BoggleError(f"the bound must be a whole number from 1 up, not {bound!r}")
        while True:
            number, span = self._digit(), _STATES
            while span < bound:
                number, span = number * _STATES + self._digit(), span * _STATES
            # The high part of a draw is its most random. Draws past the last whole bucket
            # are thrown away, so that every bucket is the same size.
            if (n := number // (span // bound)) < bound:
                return n

    def _digit(self) -> int:
        self.state = next_state(self.state)
        return self.state - 1


def init(seed: int, /) -> PaulsonRandom:
    """A generator that starts from `seed`. A negative seed is the handout's `Domain` error."""
    return PaulsonRandom(seed)
