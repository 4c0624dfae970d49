"""The index and the search of small boards, with each instruction set, against the plain search."""

import random
import string

import pytest
from attrs import evolve
from hypothesis import given, strategies as st

from boggle import GridBoard, Wordlist, find_words, native
from boggle.rules import STANDARD
from boggle.rules.definition import MAX_POINTS
from boggle.solving import make_solver
from boggle.wordlist import index_of
from tests.engine.boards import words_along_walks
from tests.marks import needs_a_compiler
from tests.oracle import brute_force, points
from tests.plain import as_trie

pytestmark = needs_a_compiler

LATIN = list(string.ascii_lowercase)
CYRILLIC = list("абвгдежзийклмнопрстуфхцчшщъыьэюя")
ALPHABETS = {
    "few letters": list("aestn"),
    "26 letters": LATIN,
    "31 letters": LATIN + CYRILLIC[:5],  # the most that are a symbol each
    "long tiles and holes": [*"aestnoilrqu", "qu", "th", "ing", "."],
    "letters of two symbols": LATIN + CYRILLIC,
}
# Each side of 16, 32 and 64 cells, and of every vector's length.
SIZES = [(1, 1), (1, 3), (3, 3), (4, 4), (1, 17), (5, 5), (31, 1), (4, 8), (3, 11), (6, 6), (7, 9)]


@pytest.mark.parametrize("tiles", ALPHABETS.values(), ids=ALPHABETS)
def test_each_size_equals_the_plain_search(kernels, tiles):
    rng = random.Random(1)
    answered = 0
    for height, width in [*SIZES, (8, 8), (2, 32)]:
        rows = [rng.choices(tiles, k=width) for _ in range(height)]
        words = words_along_walks(rows, 60, 6, rng) + [t for t in tiles if t != "."]
        expected = find_words(GridBoard(rows), as_trie(words))
        assert expected == brute_force(rows, words)

        wordlist = Wordlist(words)
        found = index_of(wordlist).small_words(GridBoard(rows).rows, 3)
        totals = make_solver(wordlist).scorer.score([t for row in rows for t in row], height, width)
        if found is not None:  # else its long tiles take it past 64 cells
            assert tuple(found) == expected
            assert totals == (sum(map(points, expected)), len(expected))
            answered += 1
    assert answered >= 10


@pytest.mark.parametrize("size", [(2, 2), (1, 31), (4, 8), (7, 9)])
def test_no_word_ends_within_a_tile(kernels, size):
    rows = [["z"] * size[1] for _ in range(size[0])]
    rows[0][:2] = "a", "qu"
    index = index_of(Wordlist(["aq", "aqu", "q", "qu", "qua", "u", "ua"]))
    assert index.small_words(GridBoard(rows).rows, 1) == ["aqu", "qu", "qua"]


def test_a_word_may_use_all_64_cells(kernels):
    word = "".join(random.Random(2).choices(LATIN, k=64))
    index = index_of(Wordlist([word, word + word[-2]]))
    assert index.small_words((tuple(word),), 3) == [word]


def test_the_highest_points_add_up_exactly(kernels):
    row = "".join(random.Random(3).choices(LATIN, k=64))
    words = {row[start:end] for start in range(64) for end in range(start + 3, 65)}
    rules = evolve(STANDARD, points=(0,), points_per_letter=MAX_POINTS)
    totals = make_solver(Wordlist(words), rules).scorer.score(row, 1, 64)
    assert totals == (MAX_POINTS * sum(map(len, words)), len(words))


def test_an_index_that_outgrows_its_first_guess(kernels):
    rng = random.Random(4)
    words = ["".join(rng.choices(LATIN, k=30)) for _ in range(3000)]  # hardly a shared prefix
    index = index_of(Wordlist(words))
    assert all(index.small_words((tuple(word),), 3) == [word] for word in words)


@pytest.mark.parametrize("letters", ["ab\t", "abя", "ab𐐨"])
@given(st.data())
def test_lines_ascend_just_if_they_are_sorted_and_distinct(letters, data):
    stem = data.draw(st.sampled_from(["", "a" * 7, "a" * 17]))
    lines = [stem + line for line in data.draw(st.lists(st.text(letters, max_size=3), max_size=5))]
    for order in lines, sorted(lines), sorted(set(lines)):
        text = "".join(f"{line}\n" for line in order)
        ascend = order == sorted(set(order))
        assert native.core.lines_ascend(text) == ascend
        assert not native.core.lines_ascend(text + "b")
        if not ascend:
            with pytest.raises(ValueError, match="sorted, distinct"):
                native.core.Index(text)


def test_an_instruction_set_that_cannot_run_is_refused():
    absent = "AVX2" if "NEON" in native.core.targets() else "NEON"
    with pytest.raises(ValueError, match=f"cannot run {absent}"):
        native.core.use_target(absent)
