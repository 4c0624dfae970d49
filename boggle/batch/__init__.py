"""Scoring a stream of boards."""

from boggle.batch.scores import Score, score_boards

__all__ = ["Score", "score_boards"]
