"""The fingerprints and checkpoints here were made by earlier releases."""

import pytest

from boggle import load_wordlist
from boggle.family import rude_words
from boggle.optimize.earlier_lists import before_accented_words, before_added_rude_words
from tests import paths
from tests.oracle import totals

RELEASED = {
    "common": "56eb4fbf79a15862db4928b161f14474a9d7ad5113b329bc35b7f6de1e8c2139",
    "standard": "7a43779ba16242d9347c9e49cce1484a2ca52e00c454d32078148544ca20840b",
    "full": "f920fb7df8238c33adbde990beeccab1254c0190d5352d8d92ce240d0b524538",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_built_in_list_has_its_accented_words_and_knows_what_it_was(name):
    words = load_wordlist(name)
    assert all(word in words for word in ["cafe", "cliche", "fiance", "saute"])
    assert RELEASED[name] in before_accented_words(words)


def test_a_list_that_was_made_from_a_built_in_one_knows_what_it_was(file):
    mine, banned = file("cafe\nzzz\nsauté\n", "mine"), file("soil\nfiance\n", "banned")
    merged = load_wordlist("standard", mine)
    assert "de213434ae0a94c1e6eb677cea9df3e1cb6d45e3fe6d9a60e439fa826f8c7560" in (
        before_accented_words(merged)
    )
    folded = load_wordlist("common", mine, fold_accents=True, exclude=banned)
    assert "7034b22c327d20c2812a1eebc302fe0da987a85e5bc24ce527a48029b785cfc8" in (
        before_accented_words(folded)
    )
    assert RELEASED["standard"] not in before_accented_words(merged)


def test_a_list_without_the_rude_words_knows_what_it_was():
    words = load_wordlist("common", exclude=rude_words())
    released = "7a62682569673ba11fa218500166dbb029425c6799d272f2981f75adab460783"
    assert released in before_added_rude_words(words, family_safe=False)


# The stored checkpoints' word list. Their best boards spell GOY, which `data/earlier/` lacks.
WORDS = "goy yog cat act tac goat toga got tog toy damn".split()


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("checkpoint-v1-family-safe.json", ["best", "--runs", 2, "--top", 3]),
        ("proof-v1-family-safe.json", ["prove"]),
        ("proof-v1-family-safe-at-least.json", ["prove", "--at-least", 4]),
    ],
)
def test_a_family_safe_checkpoint_outlives_new_rude_words(run, file, name, command):
    checkpoint = file((paths.STORED / name).read_bytes(), name)
    options = ["--size", "2x2", "--family-safe", "--jobs", 1, "--checkpoint", checkpoint]
    for is_first in True, False:
        result = run(*command, *options, "--dict", file("\n".join(WORDS)))
        assert result.stdout == "ag/ot\t4\t4\nag/to\t4\t4\nao/tg\t4\t4\n"
        assert ("scored again" in result.stderr) == is_first
    assert totals(["ag", "ot"], WORDS) == (4, 4)
    other = run(*command, *options, "--dict", file("\n".join([*WORDS, "tag"])))
    assert "a different word list" in other.stderr
