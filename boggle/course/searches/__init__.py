"""What the two word searches share: cases, known wrong searches, and the diagnosis."""
