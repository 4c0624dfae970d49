"""The search for top-scoring boards."""

from boggle.optimize.hunt import Found, Progress, best_boards

__all__ = ["Found", "Progress", "best_boards"]
