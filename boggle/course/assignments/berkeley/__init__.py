"""The Berkeley assignment. Each problem has a module, with its tests and an `examine`."""
