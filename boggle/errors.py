"""The package's errors, which are all `BoggleError`s, and its one kind of warning."""

__all__ = ["BoardError", "BoggleError", "BoggleNote", "WordlistError", "WorkLimitError"]


class BoggleError(ValueError):
    """The package refuses an input. The message names the cause."""


class BoardError(BoggleError):
    """A board is missing, malformed or too large."""


class WordlistError(BoggleError):
    """A word list is missing, unusable or too large."""


class WorkLimitError(BoggleError):
    """A search met its work limit, and so has no answer."""


class BoggleNote(UserWarning):
    """An input was read in one of several possible ways, or a part of it was left out."""
