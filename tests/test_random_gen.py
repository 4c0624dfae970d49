"""The specification of random_gen.py: signature RANDOM and Paulson's generator (CMU problem 2)."""

from collections import Counter

import pytest
from hypothesis import example, given, strategies as st

from boggle import BoggleError, init, next_state

MULTIPLIER = 16807
MODULUS = 2**31 - 1
STATES = MODULUS - 1

states = st.integers(1, STATES)


def about_to_draw(number):
    """A generator whose next state is the given one of the states, counted from 0."""
    return init((number + 1) * pow(MULTIPLIER, -1, MODULUS) % MODULUS)


# The states.


def test_park_and_millers_published_sequence():
    gen, state = init(1), 1
    for _ in range(10_000):
        gen.random_nat(2)
        state = next_state(state)
    assert gen.state == state == 1043618065


@given(states)
def test_the_next_state_is_16807_times_this_one_modulo_the_prime(state):
    assert next_state(state) == MULTIPLIER * state % MODULUS


@given(states)
@example(1)
@example(STATES)
def test_a_seed_is_the_first_state(seed):
    assert init(seed).state == seed


@given(states, st.integers(min_value=0))
def test_larger_seeds_wrap_around_onto_the_states(state, laps):
    assert init(state + laps * STATES).state == state


def test_the_seed_0_is_the_last_state():
    assert init(0).state == STATES


@pytest.mark.parametrize("seed", [0, MODULUS, 5 * MODULUS, 10**30])
def test_no_seed_sticks(seed):
    gen = init(seed)
    assert len({gen.random_nat(10**6) for _ in range(50)}) > 45


# The draws.


@given(st.integers(min_value=0), st.integers(min_value=1))
@example(1, 1)
def test_a_draw_is_below_its_bound_and_depends_only_on_the_seed(seed, bound):
    drawn = init(seed).random_nat(bound)
    assert 0 <= drawn < bound
    assert drawn == init(seed).random_nat(bound)


@given(st.data(), st.integers(1, STATES))
def test_each_result_has_an_equal_run_of_states(data, bound):
    """Result n comes from the nth run of `STATES // bound` states, in one step."""
    run = STATES // bound
    n = data.draw(st.integers(0, bound - 1))
    for number in n * run, (n + 1) * run - 1:
        gen = about_to_draw(number)
        assert (gen.random_nat(bound), gen.state) == (n, number + 1)


@pytest.mark.parametrize("bound", [4, 25, 1000, 3 * 2**29])
def test_the_states_after_the_last_run_are_passed_over(bound):
    for number in STATES - STATES % bound, STATES - 1:
        gen, one_step_on = about_to_draw(number), init(number + 1)
        assert (gen.random_nat(bound), gen.state) == (
            one_step_on.random_nat(bound),
            one_step_on.state,
        )


@given(states, st.integers(1, 3))
def test_a_large_bound_takes_several_states_as_its_digits(seed, digits):
    gen = init(seed)
    used = [seed * MULTIPLIER**step % MODULUS for step in range(1, digits + 1)]
    number = sum((state - 1) * STATES**place for place, state in enumerate(reversed(used)))
    assert (gen.random_nat(STATES**digits), gen.state) == (number, used[-1])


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


# The handout's Domain error.


@pytest.mark.parametrize("seed", [-1, -5, 1.5, "1"])
def test_a_seed_must_be_a_whole_number_from_0(seed):
    with pytest.raises(BoggleError, match="seed must be a whole number"):
        init(seed)


@pytest.mark.parametrize("bound", [0, -1, 1.5, "1"])
def test_a_bound_must_be_a_whole_number_from_1(bound):
    with pytest.raises(BoggleError, match="bound must be a whole number"):
        init(1).random_nat(bound)
