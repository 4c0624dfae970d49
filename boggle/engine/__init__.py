"""Every search but the handout's, and the solver that chooses among them. Private."""
