"""Rolling boards that meet constraints."""

from boggle.generate.shaking import shake_boards

__all__ = ["shake_boards"]
