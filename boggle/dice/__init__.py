"""Dice, and the seeds and draws that roll them. Private."""
