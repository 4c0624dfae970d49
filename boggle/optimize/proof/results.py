"""What a proof, and an estimate of one, give to their caller."""

from attrs import frozen

from boggle.optimize.boards import Found


@frozen
class Proof:
    """Once it is `complete`, `best` holds every board that scores `at_least`, best first.

    `done` is about what part of the work is done, from 0 to 1.
    """

    __module__ = "boggle.optimize.proof"  # as pickles name it

    best: tuple[Found, ...]
    at_least: int
    complete: bool
    done: float
    seconds_left: float


@frozen
class Estimate:
    """A proof's processor time on this machine: `seconds`, give or take `margin`.

    The margin is two standard errors of the mean of the `samples`.
    """

    __module__ = "boggle.optimize.proof"  # as pickles name it

    at_least: int
    seconds: float
    margin: float
    samples: int
