"""How errors and notes are worded and delivered. Private."""
