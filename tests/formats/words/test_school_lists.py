import shutil
import subprocess

import pytest

from boggle import load_wordlist
from boggle.family import rude_words

AMERICAN = "color favorite gray pajamas realize airplane math".split()
BRITISH = "colour favourite grey pyjamas realise aeroplane maths".split()
LISTS = [("school-us", AMERICAN, BRITISH), ("school-gb", BRITISH, AMERICAN)]


@pytest.mark.parametrize(("name", "its_own", "the_others"), LISTS)
def test_a_school_list_has_childrens_words_in_one_spelling(name, its_own, the_others):
    words = set(load_wordlist(name))
    assert {*its_own, "oat", "hippo", "pip", "teddy", "pudding", "seesaw", "app"} <= words
    assert words.isdisjoint([*the_others, "nite", "tost", "lept", "wizes", "thru", "hims"])
    assert words.isdisjoint(rude_words())


@pytest.mark.parametrize("name", ["school-us", "school-gb"])
def test_the_command_takes_one_by_name(run, name):
    assert run("solve", "oa/tx", "--dict", name).stdout.split() == ["oat", "tax"]
    assert "nite" not in run("solve", "ni/et", "--dict", name).stdout.split()


@pytest.mark.skipif(not shutil.which("hunspell"), reason="needs Hunspell")
@pytest.mark.parametrize(("name", "dictionary"), [("school-us", "en_US"), ("school-gb", "en_GB")])
def test_hunspell_accepts_99_in_100(name, dictionary):
    words = load_wordlist(name)
    check = ["hunspell", "-d", dictionary, "-l"]
    result = subprocess.run(check, input="\n".join(words), capture_output=True, text=True)
    if result.returncode:
        pytest.skip(f"needs Hunspell's {dictionary}")
    assert 100 * len(result.stdout.split()) <= len(words)
