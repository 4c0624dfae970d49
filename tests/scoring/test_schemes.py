"""The built-in scorings, scoring files, and the fields of `Rules` that they set."""

import pickle

import pytest
from attrs import evolve

from boggle import BIG, EDITIONS, STANDARD, BoggleError, BoggleNote, Wordlist
from boggle.batch import score_boards
from boggle.scoring import with_scoring
from tests import paths
from tests.scoring.oracle import RUZZLE

STORED = paths.STORED / "scoring-v1.toml"


def test_word_hunt():
    rules = with_scoring(STANDARD, "word-hunt")
    points = [rules.score("a" * length) for length in range(2, 11)]
    assert points == [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]
    assert rules.plain_q


def test_ruzzle():
    rules = with_scoring(STANDARD, "ruzzle")
    assert dict(rules.letter_values) == RUZZLE
    words = ["a", "qi", "SOIL", "soils", "jukebox"]
    assert [rules.score(word) for word in words] == [0, 11, 4, 5 + 5, 31 + 15]
    assert list(score_boards(["qi/xx"], Wordlist(["qi"]), rules=rules)) == [(11, 1)]


def test_a_scoring_replaces_the_points_and_keeps_the_rest():
    rules = with_scoring(with_scoring(EDITIONS["super-big"], "ruzzle"), "word-hunt")
    assert (rules.size, rules.seconds, rules.score("a" * 9)) == ((6, 6), 240, 2600)
    assert with_scoring(BIG, "word-hunt").min_length == 4


def test_the_stored_file():
    rules = with_scoring(STANDARD, STORED)
    words = ["o", "so", "año", "soil", "soils", "lilies", "a" * 9, "a" * 10]
    assert [rules.score(word) for word in words] == [0, 3, 20, 18, 40, 13 + 37, 9 + 58, 0]
    assert rules.plain_q


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad(file, encoding):
    path = file(STORED.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert with_scoring(STANDARD, path) == with_scoring(STANDARD, STORED)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "needs [points]"),
        ("pionts = 3", 'unknown key "pionts"'),
        ("[leters]\na = 1", 'unknown key "leters"'),
        ("points = [1, 2]", "points must be a table"),
        ("[points]\nthree = 1", '"three" is not a length'),
        ("[points]\n0 = 1", '"0" is not a length'),
        ("[points]\n3 = 1.5", '[points] "3" must be a whole number'),
        ("[points]\n3 = true", '[points] "3" must be a whole number'),
        ("[points]\n3 = -1", "not -1"),
        ("[points]\n3 = 1\nmin_length = 2", "min_length must come before the first table"),
        ("[letters]\na1 = 1", '"a1" is not made of letters'),
        ("[letters]\n1 = 'aeio'", '[letters] "1" must be a whole number'),
        ("[letters]\nab = 1\nB = 2", 'gives "b" a second value'),
        ("[letters]\nñ = 1", 'needs "quotes"'),
        ("plain_q = 'yes'\n[points]\n3 = 1", "plain_q must be true or false"),
        ("min_length = 0\n[points]\n3 = 1", "min_length must be a whole number from 1"),
        ("min_length = 5\nmax_length = 4\n[points]\n3 = 1", "max_length is less than min_length"),
        ("version = 2\nnew_key = 1", "version 2"),
        ("3: 100", "line 1"),
    ],
)
def test_a_bad_file_is_refused_by_name(file, text, named):
    with pytest.raises(BoggleError) as refusal:
        with_scoring(STANDARD, file(text, "mine.toml"))
    assert "mine.toml: " in str(refusal.value)
    assert named in str(refusal.value)


def test_an_unknown_scoring():
    with pytest.raises(BoggleError, match='"ruzle" is not word-hunt, ruzzle or a file'):
        with_scoring(STANDARD, "ruzle")


@pytest.mark.parametrize(
    "fields",
    [
        {"max_length": 2},
        {"max_length": 4.5},
        {"points_per_extra_letter": -1},
        {"letter_values": {"qu": 10}},
        {"letter_values": {"*": 1}},
        {"letter_values": {"a": -1}},
        {"letter_values": "abc"},
    ],
)
def test_bad_rules(fields):
    with pytest.raises(BoggleError):
        evolve(STANDARD, **fields)


def test_a_letter_without_a_value_earns_a_note():
    rules = with_scoring(STANDARD, "ruzzle")
    with pytest.warns(BoggleNote, match="no value for É"):
        assert list(score_boards(["été/"], Wordlist(["été"]), rules=rules)) == [(1, 1)]


def test_rules_with_a_scoring_pickle():
    rules = with_scoring(STANDARD, STORED)
    assert {pickle.loads(pickle.dumps(rules))} == {rules}


def test_editions_cannot_be_changed():
    with pytest.raises(TypeError):
        EDITIONS["mine"] = BIG
    with pytest.raises(TypeError):
        del EDITIONS["big"]
    assert (EDITIONS | {"mine": BIG}).keys() - EDITIONS.copy().keys() == {"mine"}
