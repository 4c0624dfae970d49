"""The answers that the server gives to Solve."""

import json

import pytest


@pytest.fixture
def solve(url, http):
    return lambda board, **more: http.post(
        f"{url}api/solve", content=json.dumps({"board": board, **more})
    )


def found(response):
    return {each["word"]: (each["points"], each["path"]) for each in response.json()["words"]}


@pytest.mark.parametrize(
    "board",
    ["so/il", "SOIL", "\ufeffS,O\r\nI,L\r\n", "S\tO\nI\tL", '["so", "il"]', "2 2\nS O\nI L"],
)
def test_any_form_of_a_board(solve, board):
    assert found(solve(board))["silo"] == (1, [0, 2, 3, 1])


def test_special_tiles_and_bonuses(solve):
    assert found(solve("so/il\n\nDW -\n- TL", scoring="ruzzle"))["soil"] == (12, [0, 1, 2, 3])
    special = found(solve("[re-]*[e/o]d[-ing]/"))
    assert special["receding"] == (11, [0, 1, 2, 3, 4])
    assert "coding" in special
    assert "ogre" not in special  # Re only begins a word


def test_notes_and_errors_name_the_pages_controls(solve):
    [note] = solve("QI/TE").json()["notes"]
    assert "use the Plain Q switch" in note
    assert "quite" in found(solve("qi/te"))
    assert "quite" not in found(solve("qi/te", plainQ=True))
    assert "use the Size box" in solve("soiled").text
    assert solve("soiled", size="2x3").json()["board"]["columns"] == 3
    assert "like 4x4" in solve("soiled", size="6").text
    assert solve("so/i\ud800").status_code == 400
    assert "the limit is 900 squares" in solve("a" * 31**2).text


def test_family_safe_leaves_out_rude_words(solve):
    assert "damn" in found(solve("da/mn"))
    assert "damn" not in found(solve("da/mn", safe=True))


@pytest.mark.slow
def test_the_bonuses_for_dealt_boards_are_not_forced_on_typed_ones(soil, http):
    url = soil("--scoring", "ruzzle", "--bonus", "TW - / - -")
    assert found(http.post(f"{url}api/solve", json={"board": "soil/"}))["soil"][0] == 4
    watched = http.post(f"{url}api/watch", json={"board": "sox/ilx", "words": "soil"})
    assert watched.status_code == 200, watched.text
