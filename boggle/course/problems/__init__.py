"""A module for each problem: its tests, and an `examine` that yields each fault once."""
