from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleError, init, next_state
from boggle.letters.seeds import from_user_seed

MODULUS = 2**31 - 1


def test_park_and_millers_published_sequence():
    gen, state = init(1), 1
    for _ in range(10_000):
        gen.random_nat(2)
        state = next_state(state)
    assert gen.state == state == 1043618065


@given(st.integers(1, MODULUS - 1))
def test_a_seed_is_the_first_state(seed):
    assert init(seed).state == seed


@pytest.mark.parametrize("seed", [0, MODULUS, 5 * MODULUS, 10**30])
def test_no_seed_sticks(seed):
    gen = init(seed)
    assert len({gen.random_nat(10**6) for _ in range(50)}) > 45


@pytest.mark.parametrize("bound", [2, 6, 7, 25, 49])
def test_draws_are_uniform(bound):
    gen = init(2024)
    counts = Counter(gen.random_nat(bound) for _ in range(1000 * bound))
    assert sorted(counts) == list(range(bound))
    assert all(abs(count - 1000) < 5 * 1000**0.5 for count in counts.values())


@pytest.mark.parametrize("bound", [3 * 2**29, 3 * 2**31, 3 * 10**40])
def test_large_bounds_are_unbiased(bound):
    gen = init(7)
    thirds = Counter(3 * gen.random_nat(bound) // bound for _ in range(3000))
    assert sorted(thirds) == [0, 1, 2]
    assert all(850 < count < 1150 for count in thirds.values())


def test_a_persons_neighbouring_seeds_start_unlike():
    assert {init(seed).random_nat(25) for seed in range(1, 300)} == {0}
    assert {from_user_seed(seed).random_nat(25) for seed in range(1, 300)} == set(range(25))


def test_refusals():
    for call in lambda: init(-1), lambda: from_user_seed(-1), lambda: init(1).random_nat(0):
        with pytest.raises(BoggleError, match="whole number"):
            call()
