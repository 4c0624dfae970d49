"""The compiled hunt searches only what a change touches. Each score must be a full search's."""

from itertools import product
from random import Random

import pytest
from hypothesis import example, given, strategies as st

from boggle import Wordlist, load_wordlist, native
from boggle.letters.tiles import neighbours
from boggle.solving import make_solver
from tests.marks import needs_a_compiler
from tests.optimize.every_board import as_rows
from tests.oracle import totals
from tests.strategies import puzzles

pytestmark = [needs_a_compiler, pytest.mark.usefixtures("kernels")]

NEVER, SOMETIMES, ALWAYS = 0, 2, 1000  # temperatures at which a worse board is kept


def scored_boards(wordlist, rows, letters, temperature, steps):
    """Every board that a run meets, with its totals; and those that it left to the full search."""
    size, tiles = (len(rows), len(rows[0])), [tile for row in rows for tile in row]
    solver, left = make_solver(wordlist), []

    def full_search(tiles):
        left.append(tiles)
        return solver.totals_of_tiles(tiles, size)

    squares = range(len(tiles))
    near = [neighbours(square, size) or [square] for square in squares]
    annealer = native.anneal.Annealer(
        solver.scorer, full_search, size, tuple(letters), squares, near, False
    )
    annealer.load(Random(1).getstate(), tuple(tiles))
    _, found = annealer.run(0, steps, steps, temperature, temperature, -1, 2**62)
    return dict(found), left


@given(puzzles(most=6), st.sampled_from([NEVER, SOMETIMES, ALWAYS]))
@example(([["th", "a"], ["qu", "t"]], ["that", "quat", "aqu", "ath", "tath", "quath"]), ALWAYS)
def test_every_score_is_that_of_a_brute_force(puzzle, temperature):
    rows, words = puzzle
    letters = sorted({tile for row in rows for tile in row})
    found, _ = scored_boards(Wordlist(words), rows, letters, temperature, 15)
    assert found
    for tiles, scored in found.items():
        assert scored == totals(as_rows(tiles, len(rows[0])), words)


@pytest.mark.parametrize("size", [(1, 9), (4, 4), (5, 5), (5, 6), (6, 6), (7, 8)])
def test_long_runs_with_real_words(size):
    """On 5x6, long tiles take the count of cells back and forth across 32."""
    wordlist, letters = load_wordlist(), [*"aaeeiiorrssttlnndpg" * 2, "qu", "th", "er", "."]
    rng = Random(2)
    rows = [rng.choices(letters, k=size[1]) for _ in range(size[0])]
    found, left = scored_boards(wordlist, rows, letters, 0.6, 1500)
    assert len(found) > 20 * len(left) + 400
    solver = make_solver(wordlist)
    assert found == {tiles: solver.totals_of_tiles(tiles, size) for tiles in found}


@pytest.mark.parametrize("longest", [6, 7, 8])
def test_boards_with_too_many_paths_to_keep_or_to_search(longest):
    """The more holes, the fewer paths, so a run crosses each limit in both directions."""
    words = Wordlist("".join(w) for n in range(3, longest + 1) for w in product("ab", repeat=n))
    rows = ["ab.ab", "b.aba", "aab.b", ".baab", "ab.ba"]
    found, _ = scored_boards(words, rows, "aabb.", ALWAYS, 120)
    solver = make_solver(words)
    assert found == {tiles: solver.totals_of_tiles(tiles, (5, 5)) for tiles in found}
