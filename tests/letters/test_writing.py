from boggle.letters.writing import width


def test_width_in_a_terminal():
    joined_jamo = "\u1100\u1161\u11a8"  # one syllable, as wide as any other
    assert [width(text) for text in ("qu", "é", "e\u0301", "語", joined_jamo)] == [2, 1, 1, 2, 2]
