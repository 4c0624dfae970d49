from collections import Counter

from hypothesis import given, strategies as st

from boggle.generate.shares import dealt

words = st.lists(st.text("abc", min_size=1, max_size=9), unique=True, max_size=20)


@given(st.data(), words, st.integers(1, 6))
def test_each_copy_of_a_word_goes_to_another_puzzle_and_the_shares_are_even(data, words, puzzles):
    supply = [word for word in words for _ in range(data.draw(st.integers(1, puzzles)))]
    shares = dealt(supply, puzzles)
    assert Counter(word for share in shares for word in set(share)) == Counter(supply)
    assert len(shares) == puzzles
    assert max(map(len, shares)) - min(map(len, shares)) <= 1
