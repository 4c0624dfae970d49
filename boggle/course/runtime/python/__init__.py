"""Running a submission as plain Python would, and in the same way every time."""
