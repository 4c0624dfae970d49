import xml.etree.ElementTree as ET

import pytest

from boggle import GridBoard
from tests.engine.test_searches import HOPELESS, WHOLE_BOARD

SVG = "{http://www.w3.org/2000/svg}"


def test_svg(run):
    picture = ET.fromstring(
        run("solve", "qu i/t e/. s", "--word", "QUITE", "--format", "svg").stdout
    )
    assert [text.text for text in picture.iter(f"{SVG}text")] == ["Qu", "I", "T", "E", "S"]
    assert len(picture.findall(f"{SVG}polygon")) == 3
    assert run("solve", "so/il", "--format", "svg").stdout == GridBoard(["so", "il"])._repr_svg_()


def test_a_words_path_on_the_grid(run):
    assert (
        run("solve", "so/il", "--word", "silo").stdout
        == "S1   O4\n↓    ↑\nI2 → L3\n\nsilo: 1 point\n"
    )
    assert "not in the dictionary" in run("solve", "so/il", "--word", "lsio").stdout


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("zoo", "no Z on the board"),
        ("sos", "SO can be spelled, but no unused S"),
        ("qi", "tile Qu"),
    ],
)
def test_why_a_word_has_no_path(run, word, reason):
    result = run("solve", "s o/i qu", "--word", word)
    assert (result.exit_code, result.stdout, reason in result.stderr) == (1, "", True)


def test_the_work_limit_holds_for_a_path_and_for_why_there_is_none(run):
    for word in WHOLE_BOARD, WHOLE_BOARD + "aaaaaaaaa":
        result = run("solve", "/".join(HOPELESS), "--word", word, "--work-limit", 5000)
        assert result.exit_code == 2
        assert "limit of 5,000 steps" in result.stderr
        assert result.stderr.endswith("raise the limit with --work-limit\n")


def test_a_used_up_blank_names_the_letter_that_is_missing(run):
    assert "no unused A follows" in run("solve", "c*/ts", "--word", "coats").stderr
