"""Child processes, and running other people's code in them. Private."""
