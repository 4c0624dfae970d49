def roll(
    dice: tuple[tuple[str, ...], ...], squares: int, state: int
) -> tuple[tuple[str, ...], int]:
    """A face for each square, from at least as many dice; and the generator's next state."""
