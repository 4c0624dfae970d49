"""A round, a match and the referee: values and pure functions, with no prose and no I/O."""

__all__: list[str] = []
