"""The words of a board whose special tiles or bonus squares make one path better than another."""
