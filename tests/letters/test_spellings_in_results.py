"""With a language, results keep the list's own spelling, and are scored as tiles spell them."""

import io
import json

import pytest

from boggle import find_paths, find_words, load_wordlist, make_boggle, parse_board
from boggle.scoring import points_of


@pytest.fixture
def german(file):
    return file("Maß\nmäht\n", "de.txt")


def test_words_keep_their_lists_spelling_and_score_as_tiles(run, german):
    options = "mae/sth/sxx", "--dict", german, "--language", "de"
    assert run("solve", *options).stdout.split() == ["mäht", "Maß"]
    assert run("solve", *options, "--top", 1).stdout == "mäht\n"
    assert run("solve", *options, "--word", "MAEHT").stdout.endswith("mäht: 2 points\n")
    assert run("solve", *options, "--format", "csv").stdout.split("\n")[1].startswith("mäht,2,")
    assert json.loads(run("solve", *options, "--format", "json").stdout)["score"] == 2 + 1
    assert "path of Maß<" in run("solve", *options, "--word", "mass", "--format", "svg").stdout


def test_the_library_keeps_the_lists_spelling_and_order(file, monkeypatch, capsys):
    words = load_wordlist(file("año\naso\nañós\nanó\n"), language="es")
    board = parse_board("añ/so/n.")
    assert find_words(board, words) == tuple(find_paths(board, words)) == ("año", "añós", "aso")

    assert points_of(board, "añós", find_paths(board, words)["añós"], language="es") == 1

    class Shaker:
        def shake(self):
            return board

    monkeypatch.setattr("sys.stdin", io.StringIO("AÑO aso\n"))
    assert make_boggle(Shaker(), words).play() == (3, 2)
    assert "Missed words:\nañós\n" in capsys.readouterr().out


def test_score_reads_a_turkish_capital_i(run, file):
    options = "--dict", file("ılık\n"), "--language", "tr"
    assert run("score", *options, input="IL/IK\nil/ik\n").stdout == "ıl/ık\t1\t1\nil/ik\t0\t0\n"
