"""Ways to count points: those of the games that people play on their phones, or a file's.

The figures are those that hobby solvers use. None comes from a game's maker.
"""

from __future__ import annotations

import os
from typing import Any

from attrs import evolve

from boggle.errors import BoggleError, quoted
from boggle.formats.files import StrPath, blaming, read_text
from boggle.letters.q import with_plain_q
from boggle.rules import Rules, as_rules

# Each is what a scoring file would hold.
SCORINGS: dict[str, dict[str, Any]] = {
    "word-hunt": {
        "plain_q": True,
        "points": {"3": 100, "4": 400, "5": 800, "6": 1400, "7": 1800},
        "points_per_extra_letter": 400,
    },
    "ruzzle": {
        "plain_q": True,
        "min_length": 2,
        "points": {"4": 0},
        "points_per_extra_letter": 5,
        "letters": {"aeilnorst": 1, "du": 2, "gm": 3, "bcfhpvwy": 4, "k": 5, "xz": 8, "jq": 10},
    },
}


def with_scoring(rules: Rules, scoring: StrPath, /) -> Rules:
    """The rules with another game's points: "word-hunt", "ruzzle", or those of a TOML file.

    A scoring may also set the shortest and the longest word, and make the dice's Qu a plain Q.
    """
    from boggle.formats.scoring import parse_scoring, scoring_of

    rules = as_rules(rules)
    if not isinstance(scoring, str | os.PathLike):
        raise BoggleError(f"a scoring is a name or a file, not a {type(scoring).__name__}")
    if isinstance(scoring, str) and scoring not in SCORINGS and not os.path.lexists(scoring):
        raise BoggleError(f"the scoring {quoted(scoring)} is not {', '.join(SCORINGS)} or a file")
    with blaming(scoring, BoggleError):
        table = SCORINGS[scoring] if scoring in SCORINGS else parse_scoring(read_text(scoring))
        fields, plain_q = scoring_of(table)
        return evolve(rules, dice=with_plain_q(rules.dice) if plain_q else rules.dice, **fields)
