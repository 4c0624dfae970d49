import pytest

from boggle import find_words, load_wordlist, parse_board
from boggle.listing import several_spellings_in
from tests.oracle import with_notes


def spellings(file, text):
    words, _ = with_notes(load_wordlist, file(text), language="es")
    [shown] = find_words(parse_board("tambien/"), words)
    return several_spellings_in(words, ["tambien"]).get("tambien", (shown,))


@pytest.mark.parametrize(
    "text",
    [
        "también 900\ntambien 3",
        "tambien 3\ntambién 900",
        "900 también\n3 tambien",
        "TAMBIÉN\t1,200\nTAMBIEN\t30",
        "también\t1.200\ntambien\t30",
        "también 41.5\ntambien 3e-5",
        "word,count,length\ntambién,900,7\ntambien,3,700",
        "rank,word,count\n1,también,900\n2,tambien,3",
        '{\n"tambien": 3,\n"también": 900\n}',
        '{"tambien": 3, "también": 900}',
    ],
)
def test_with_counts_the_commoner_spelling_is_shown(file, text):
    assert spellings(file, text) == ("también",)


def test_the_commoner_may_be_the_plain_one(file):
    assert spellings(file, "también 3\ntambien 900") == ("tambien",)


@pytest.mark.parametrize(
    "text", ["también\ntambien", "1. también\n2. tambien", "también 5\ntambien 5"]
)
def test_without_counts_that_differ_both_are_kept(file, text):
    assert spellings(file, text) == ("tambien", "también")
