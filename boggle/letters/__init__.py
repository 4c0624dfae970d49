"""Letters, tiles and dice: what every other part is made of. Private."""
