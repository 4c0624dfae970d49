"""The searches that stand in for the handout's, and the solver that chooses one. Private."""
