"""The process that holds the checks and their expected values, and imports no submission."""
