"""What each assignment declares: its problems, and their tests."""
