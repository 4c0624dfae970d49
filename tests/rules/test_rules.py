import attrs
import pytest

from boggle import BIG, EDITIONS, BoggleError


@pytest.mark.parametrize("name", EDITIONS)
def test_each_edition_has_a_six_sided_die_for_each_square(name):
    rules = EDITIONS[name]
    assert [len(die) for die in rules.dice] == [6] * (rules.size[0] * rules.size[1])
    assert rules.plain_q == (name == "french")


def test_points():
    def table(rules):
        return [rules.score("a" * n) for n in range(2, 12)]

    assert table(EDITIONS["classic"]) == [0, 1, 1, 2, 3, 5, 11, 11, 11, 11]
    assert table(BIG) == [0, 0, 1, 2, 3, 5, 11, 11, 11, 11]
    assert table(EDITIONS["super-big"]) == [0, 0, 1, 2, 3, 5, 11, 18, 20, 22]
    assert ("an", "er", "he", "in", "qu", "th") in EDITIONS["super-big"].dice


@pytest.mark.parametrize(
    "change",
    [
        {"dice": []},
        {"dice": ["a1"]},
        {"dice": "abc"},
        {"size": (0, 4)},
        {"size": (9999, 9999)},
        {"min_length": 0},
        {"points": []},
        {"points": [-1]},
    ],
)
def test_bad_rules_are_refused(change):
    with pytest.raises(BoggleError):
        attrs.evolve(BIG, **change)
