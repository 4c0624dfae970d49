"""The search for top-scoring boards: a hunt finds them fast, and a proof finds them all."""

from boggle.optimize.boards import Found
from boggle.optimize.hunt.best import Progress, best_boards
from boggle.optimize.proof import Estimate, Proof
from boggle.optimize.proof.proving import estimate_proof, prove

__all__ = ["Estimate", "Found", "Progress", "Proof", "best_boards", "estimate_proof", "prove"]
