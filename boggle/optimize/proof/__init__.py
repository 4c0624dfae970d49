"""The proof: every board that reaches a score, for certain. plain.py has the method."""

from boggle.optimize.proof.results import Estimate, Proof

__all__ = ["Estimate", "Proof"]
