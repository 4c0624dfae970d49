"""The words here are worked out from hunspell(5), and put to Hunspell if it is installed."""

import os
import shutil
import subprocess

import pytest
from hypothesis import given, strategies as st

from boggle import WordlistError, load_wordlist
from boggle.formats.words import hunspell
from tests.oracle import with_notes

PLURAL = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n"
AGAIN = "PFX R Y 1\nPFX R 0 re .\n"

# name: (.aff, .dic less its count, the words, and some that are none)
DICTIONARIES = {
    "conditions": (
        PLURAL,
        "cat/S\ntry/S\nboy/S\ndog",
        "boy cat cats dog tries try",
        "boies trys dogs",
    ),
    "both ends": (PLURAL + AGAIN, "try/SR", "retries retry tries try", "re"),
    "no crossing": (PLURAL + AGAIN.replace("Y", "N"), "try/SR", "retry tries try", "retries"),
    "two suffixes": (
        PLURAL + "SFX A Y 1\nSFX A 0 er/S .\n",
        "work/A",
        "work worker workers",
        "works",
    ),
    "a suffix allows a prefix": (
        AGAIN + "SFX A Y 1\nSFX A 0 able/R .\n",
        "work/A",
        "reworkable work workable",
        "rework",
    ),
    "a prefix allows a suffix": (
        PLURAL + "PFX R Y 1\nPFX R 0 re/S .\n",
        "make/R",
        "make remake remakes",
        "makes",
    ),
    "a prefix strips": ("PFX I Y 1\nPFX I e i e[mn]\n", "end/I\nebb/I", "ebb end ind", "ibb"),
    "NEEDAFFIX": ("NEEDAFFIX !\n" + PLURAL, "scissor/S!", "scissors", "scissor"),
    "NEEDAFFIX on an affix": (
        "NEEDAFFIX !\n" + PLURAL + "SFX A Y 1\nSFX A 0 er/S! .\n",
        "pinch/A",
        "pinch pinchers",
        "pincher",
    ),
    "ONLYINCOMPOUND": (
        "ONLYINCOMPOUND o\n" + PLURAL + "SFX F Y 1\nSFX F 0 en/o .\n",
        "cran/oS\nberry/F",
        "berry",
        "cran crans berryen",
    ),
    "FORBIDDENWORD": (
        "FORBIDDENWORD x\n" + PLURAL + AGAIN,
        "foot/SR\nfoots/x\nbad/xS",
        "foot refoot refoots",
        "foots bad bads",
    ),
    "CIRCUMFIX": (
        "CIRCUMFIX c\nPFX G Y 1\nPFX G 0 ge/c .\nSFX T Y 1\nSFX T en t/Gc en\n",
        "sagen/T",
        "gesagt sagen",
        "sagt gesagen",
    ),
    "no FULLSTRIP": ("SFX P Y 1\nSFX P go went go\n", "go/P\nforgo/P", "forgo forwent go", "went"),
    "FULLSTRIP": ("FULLSTRIP\nSFX P Y 1\nSFX P go went go\n", "go/P", "go went", "gowent"),
    "long flags": (
        "FLAG long\n" + PLURAL.replace(" S ", " Sa ") + AGAIN.replace(" R ", " aR "),
        "cat/SaRb",
        "cat cats",
        "recat",
    ),
    "numbered flags": (
        "FLAG num\n" + PLURAL.replace(" S ", " 10 ") + AGAIN.replace(" R ", " 1 "),
        "cat/10,7",
        "cat cats",
        "recat",
    ),
    "a prefix and a suffix that each need another affix": (
        "NEEDAFFIX X\nPFX R Y 1\nPFX R 0 re/X .\nSFX S Y 1\nSFX S 0 s/X .\n",
        "work/RS",
        "work",
        "rework works reworks",
    ),
    "aliases": (
        "AF 2\nAF SR\nAF S\n" + PLURAL + AGAIN,
        "try/1\ncat/2",
        "cat cats retries retry tries try",
        "recat",
    ),
    "comments and fields": (
        "# mine\n" + PLURAL,
        "\tnot a word\n/ nor this\ncat/S po:noun\ndog po:noun\nfox\t[CAT=nc]",
        "cat cats dog fox",
        "not nor noun",
    ),
}


def saved(file, aff, dic, encoding="utf-8"):
    file(aff.encode(encoding), "mine.aff")
    return file(f"9\n{dic}\n".encode(encoding), "mine.dic")


@pytest.mark.parametrize("name", DICTIONARIES)
def test_words(file, name):
    aff, dic, words, _ = DICTIONARIES[name]
    assert list(load_wordlist(saved(file, aff, dic))) == words.split()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("hunspell"), reason="Hunspell is not installed")
@pytest.mark.parametrize("name", DICTIONARIES)
def test_hunspell_agrees(file, name):
    aff, dic, words, others = DICTIONARIES[name]
    command = ["hunspell", "-l", "-d", saved(file, aff, dic).with_suffix("")]
    result = subprocess.run(
        command,
        input=f"{words} {others}\n",
        capture_output=True,
        text=True,
        env=os.environ | {"WORDLIST": os.devnull},
    )
    assert result.stdout.split() == others.split()


@pytest.mark.parametrize(
    ("name", "encoding"), [("ISO8859-7", "iso8859-7"), ("UTF-8", "utf-8"), ("UTF-8", "utf-8-sig")]
)
def test_the_aff_names_the_encoding(file, name, encoding):
    path = saved(file, f"SET {name}\r\nSFX S Y 1\r\nSFX S α ες α\r\n", "ώρα/S\r", encoding)
    assert list(load_wordlist(path)) == ["ώρα", "ώρεσ"]


def test_either_file_names_the_dictionary(file):
    assert list(load_wordlist(saved(file, PLURAL, "cat/S").with_suffix(".aff"))) == ["cat", "cats"]
    with pytest.raises(WordlistError, match=r"its \.dic is not beside it"):
        load_wordlist(file(PLURAL, "alone.aff"))


def test_an_error_names_the_one_of_the_two_files_that_caused_it(file, monkeypatch):
    monkeypatch.setattr("boggle.textfiles.files.MAX_BYTES", 100)
    file("#" * 101, "a.aff")
    with pytest.raises(WordlistError, match=r"a\.aff: the file is too large"):
        load_wordlist(file("1\noil\n", "a.dic"))


def test_too_many_forms_lose_their_prefixes_and_then_their_suffixes(file, monkeypatch):
    path = saved(file, PLURAL + AGAIN, "cat/SR\ndog/SR")
    for limit, words, missing in (
        (7, "cat cats dog dogs", "prefixes"),
        (3, "cat dog", "inflections"),
    ):
        monkeypatch.setattr(hunspell, "MAX_WORDS", limit)
        wordlist, [note] = with_notes(load_wordlist, path)
        assert list(wordlist) == words.split() and missing in note


@pytest.mark.parametrize(
    ("aff", "message"),
    [
        ("SET ISCII-DEVANAGARI\n", "unknown encoding"),
        ("SET UTF-8\n", "says that it is utf-8"),
        ("SFX S Y many\n", 'broken rule "S Y many"'),
    ],
)
def test_refusals(file, aff, message):
    with pytest.raises(WordlistError, match=message):
        load_wordlist(saved(file, aff, "été", "latin-1"))


PIECES = "SFX PFX FLAG AF long num S Y 0 1 2 a a/S a/1 [^ [a-] [^] ] \\ ( . OCONV IGNORE".split()


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join), max_size=4))
def test_any_rules_give_words_or_a_refusal(file, lines):
    path = saved(file, "SFX S Y 1\nSFX S 0 s " + "\n".join(lines), "cat/S\nbus/1")
    try:
        assert with_notes(load_wordlist, path)[0]
    except WordlistError as error:
        assert "mine.dic" in str(error)
