import pytest

from boggle.cli.output import with_flags


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("use `plain_q=True` or `size=`", "use --plain-q or --size"),
        ("`min_words=9` failed", "--min-words 9 failed"),
        ('the title "`size=`"; see `boggle score`', 'the title "`size=`"; see `boggle score`'),
    ],
)
def test_keywords_become_flags_and_input_stays(message, shown):
    assert with_flags(message) == shown


def test_the_command_names_flags(run, file):
    assert "use --size" in run("solve", "abcdefghijkl").stderr
    assert "with --encoding" in run("solve", file("sé\nil".encode("cp1252"))).stderr
    assert "--min-words 5 is more" in run("shake", "--min-words", 5, "--max-words", 4).stderr
