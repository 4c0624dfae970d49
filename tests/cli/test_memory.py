"""Small inputs that ask for endless memory are refused, here within 500 MB."""

import subprocess
import sys
from itertools import islice, product
from string import ascii_lowercase

import pytest

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory"),
]

PAIRS = ["".join(pair) for pair in islice(product(ascii_lowercase, repeat=2), 500)]
MULTIPLYING = "\n".join(
    line
    for kind, flag, then in [("PFX", "P", ""), ("SFX", "A", "/B"), ("SFX", "B", "")]
    for line in [f"{kind} {flag} Y 500", *(f"{kind} {flag} 0 {pair}{then} ." for pair in PAIRS)]
)


def limited(*arguments):
    command = [sys.executable, "-m", "boggle", *map(str, arguments)]
    within = ["sh", "-c", 'ulimit -v 500000 && exec "$@"', "sh", *command]
    return subprocess.run(within, capture_output=True, text=True)


def test_affixes_that_multiply(file):
    file(MULTIPLYING, "few.aff")
    result = limited("solve", "ca/tx", "--dict", file("2\ncat/AP\ndog/AP\n", "few.dic"))
    assert result.returncode == 2 and "over 1,000,000 words from one stem" in result.stderr


def test_a_whole_dictionary_of_such_stems_keeps_the_stems(file):
    file(MULTIPLYING, "many.aff")
    stems = [f"{start}{end}/AP\n" for start in ["c", "ww", "xx", "yy", "zz"] for end in PAIRS]
    result = limited("solve", "cat/", "--dict", file("".join(["2500\n", *stems]), "many.dic"))
    assert result.stdout == "cat\n" and "left out the inflections" in result.stderr


def test_a_sheet_of_a_billion_puzzles():
    result = limited("shake", "--count", 10**9, "--format", "html")
    assert result.returncode == 2 and "at most 2,000 puzzles" in result.stderr
