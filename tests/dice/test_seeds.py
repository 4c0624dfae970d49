import pytest

from boggle import BoggleError, init
from boggle.dice.seeds import from_user_seed


def test_a_persons_neighbouring_seeds_start_unlike():
    assert {init(seed).random_nat(25) for seed in range(1, 300)} == {0}
    assert {from_user_seed(seed).random_nat(25) for seed in range(1, 300)} == set(range(25))


def test_a_negative_seed_is_refused():
    with pytest.raises(BoggleError, match="whole number"):
        from_user_seed(-1)
