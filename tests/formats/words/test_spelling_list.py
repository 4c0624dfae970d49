import pytest

from boggle import load_wordlist
from boggle.errors import WordlistError
from boggle.formats.words.spelling_list import letters_of, load_spelling_list
from tests.oracle import with_notes

SCHOOL = load_wordlist("school-gb")
WORDS = ["Monday", "año", "because", "friend"]


@pytest.mark.parametrize(
    "text",
    [
        "Monday\naño\nbecause\nfriend\n",
        "\ufeffMonday\r\naño\r\n\r\nbecause\r\nfriend\r\nfriend",
        "Monday, año, because, friend.",
        "Monday\taño\tbecause\tfriend\n",
        "Week 3 spelling words\n\n1. Monday\n2) año\n3.because\n4.\tfriend\n",
        "Week 3:\n1. Monday   3. because\n2. año\t4. friend\n",
        "• Monday\n- año\n* because\n\uf0b7\tfriend*\n",
        "# homework\nword,definition\nMonday,a day\naño,year\nbecause,why\nfriend,a pal\n",
        "año - year\nMonday - a day\nbecause - why\nfriend - a pal\n",
        "Monday\nan\u0303o\nbecause\nfriend\n",
        '["Monday", "año", "because", "friend"]',
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(file, text):
    words, _ = with_notes(load_spelling_list, file(text), None, SCHOOL)
    assert sorted(words) == WORDS


def test_a_word_keeps_its_apostrophe_or_hyphen_but_is_planted_without(file):
    words, notes = with_notes(load_spelling_list, file("don’t\nice-cream\ngirls'\n"), None, SCHOOL)
    assert {word: letters_of(word) for word in words} == {
        "don’t": "dont",
        "ice-cream": "icecream",
        "girls'": "girls",
    }
    assert "is planted as dont" in notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no word in it"),
        ("cat\nd@g\nhen\n", 'not "d@g"'),
        ("\n".join("a" * (n // 40 + 1) + "b" * (n % 40) for n in range(1001)), "at most 1,000"),
    ],
    ids=["empty", "symbol", "dictionary"],
)
def test_what_is_no_spelling_list_is_refused_by_name(file, text, message):
    with pytest.raises(WordlistError, match=rf"file\.txt: .*{message}"):
        with_notes(load_spelling_list, file(text), None, SCHOOL)
