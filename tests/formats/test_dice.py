import itertools

import pytest

from boggle import parse_board
from tests.oracle import with_notes


@pytest.mark.parametrize(
    "text",
    [
        "aaaaaa bbbbbb\nQQQQQQ [th][th][th][th][th]#\n",
        "#my dice\r\nA,A,A,A,A,A\r\nb b b b b b\r\nQu Qu Qu Qu Qu Qu\r\nTh Th Th Th Th .",
    ],
)
def test_your_own_dice(run, file, text):
    lines = run("shake", "--dice", file(text), "--count", 40, "--seed", 1).stdout.split()
    shown = {frozenset(itertools.chain(*with_notes(parse_board, line)[0].rows)) for line in lines}
    assert shown == {frozenset(["a", "b", "qu", "th"]), frozenset(["a", "b", "qu", "."])}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no dice"),
        ("aaaaaa\nbbb1bb", "line 2"),
        ("aaaaaa\nbbbbb", "die 2 has 5"),
        ("aaaaaa bbbbbb", "--size"),
    ],
)
def test_bad_dice(run, file, text, message):
    result = run("shake", "--dice", file(text))
    assert (result.exit_code, message in result.stderr) == (2, True)
