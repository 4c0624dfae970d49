"""Letters, tiles and dice: the basic values of the other modules. Private."""
