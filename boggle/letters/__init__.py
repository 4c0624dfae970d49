"""Letters, tiles and languages, and how they are written. Private."""
