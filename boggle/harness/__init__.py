"""Running other people's code, for `boggle check` and `boggle grade`. Private."""
