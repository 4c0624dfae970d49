import json
from xml.etree import ElementTree

import pytest

from boggle import STANDARD, BoggleError, Wordlist, load_wordlist, parse_board
from boggle.export import to_json, to_svg
from boggle.scoring import with_scoring

LINE = "[re-]*/[a/d][-ing]+2-/-T"
SVG = "{http://www.w3.org/2000/svg}"


def test_json():
    rules = with_scoring(STANDARD, "ruzzle")
    assert json.loads(to_json(parse_board(LINE), Wordlist(["ding"]), rules=rules)) == {
        "board": [["re-", "*"], ["a/d", "-ing"]],
        "bonuses": [["DW", ""], ["", "TL"]],
        "count": 1,
        "score": 17,
        "words": [{"word": "ding", "points": 2 + 3 * (1 + 1 + 3), "path": [[1, 0], [1, 1]]}],
    }


def test_they_are_what_solve_writes(run):
    board = parse_board("so/il")
    assert to_json(board, load_wordlist()) == run("solve", "so/il", "--format", "json").stdout
    path = [[0, 0], [0, 1], [1, 1]]
    assert to_svg(board, path) == run("solve", "so/il", "--word", "sol", "--format", "svg").stdout


def test_svg():
    picture = ElementTree.fromstring(to_svg(parse_board(LINE), [(0, 0), (0, 1), (1, 0)]))
    texts = [text.text for text in picture.iter(f"{SVG}text")]
    assert texts == ["Re-", "*", "A/D", "-ing", "DW", "TL"]
    assert len(list(picture.iter(f"{SVG}polygon"))) == 2
    assert ">İ<" in to_svg(parse_board("so/il"), language="tr")


@pytest.mark.parametrize(
    "path", [[(0, 0), (0, 0)], [(0, 0), (2, 0)], [(-1, 0)], "soil", [(0.5, 0)]]
)
def test_a_bad_path_is_refused(path):
    with pytest.raises(BoggleError, match="a path is"):
        to_svg(parse_board("so/il"), path)
