from itertools import islice

import pytest
from hypothesis import example, given, strategies as st

from boggle import native
from boggle.dice.draws import draws
from boggle.engine import rolling
from boggle.letters.writing import as_line
from boggle.random_gen import init

FACES = st.sampled_from(["a", "b", "qu", "q", ".", "th", "é", "कि"])
DICE = st.lists(st.lists(FACES, min_size=1, max_size=7).map(tuple), min_size=1, max_size=9)
SIZES = st.tuples(st.integers(1, 4), st.integers(1, 5))
SEEDS = st.integers(0, 2**31)
# The state before the generator's largest, which most bounds throw away.
BEFORE_THE_LARGEST = (2**31 - 2) * pow(16807, -1, 2**31 - 1) % (2**31 - 1)


def one_draw_at_a_time(dice, size, gen):
    squares = size[0] * size[1]
    tray = list(dice)
    while len(tray) < squares:
        tray += dice
    for i in reversed(range(1, len(tray))):
        j = gen.random_nat(i + 1)
        tray[i], tray[j] = tray[j], tray[i]
    return tuple(die[gen.random_nat(len(die))] for die in tray[:squares])


@pytest.mark.parametrize("compiled", [False, True])
@given(DICE.map(tuple), SIZES, SEEDS, st.booleans())
@example((("a",), ("b",), ("q",), ("qu",), (".",)), (1, 5), BEFORE_THE_LARGEST, False)
def test_rolls_and_their_lines_are_the_generators_own(compiled, dice, size, seed, plain_q):
    if compiled and not native.COMPILED:
        pytest.skip("the compiled roll is not built")
    model = init(seed)
    expected = [one_draw_at_a_time(dice, size, model) for _ in range(3)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(native, "COMPILED", compiled)
        gen = init(seed)
        assert list(islice(rolling.rolls(dice, size, gen), 3)) == expected
        assert gen == model
        line = next(rolling.rolled_lines(dice, size, init(seed), plain_q))
    rows = [expected[0][start : start + size[1]] for start in range(0, len(expected[0]), size[1])]
    assert line == as_line(rows, plain_q) + "\n"


@given(SEEDS, st.lists(st.integers(1, 2**31 - 2)))
@example(BEFORE_THE_LARGEST, [5])
def test_many_draws_are_each_draw_in_turn(seed, bounds):
    gen, model = init(seed), init(seed)
    assert draws(gen, bounds) == [model.random_nat(bound) for bound in bounds]
    assert gen == model
