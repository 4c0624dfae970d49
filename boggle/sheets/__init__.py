"""Puzzles as a printable HTML sheet, which loads nothing from outside. Private."""
