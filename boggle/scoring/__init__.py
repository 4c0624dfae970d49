"""Other games' points, and bonus squares.

>>> from boggle import STANDARD, parse_board
>>> ruzzle = with_scoring(STANDARD, "ruzzle")
>>> board = with_bonuses(parse_board("so/il"), "DW - / - TL")
>>> points_of(board, "soil", [(0, 0), (0, 1), (1, 0), (1, 1)], rules=ruzzle)
12
"""

from boggle.scoring.bonuses import bonuses_of, with_bonuses
from boggle.scoring.points import points_of
from boggle.scoring.schemes import with_scoring

__all__ = ["bonuses_of", "points_of", "with_bonuses", "with_scoring"]
