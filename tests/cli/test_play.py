import pytest

from tests.engine.test_searches import HOPELESS, WHOLE_BOARD


@pytest.fixture
def words(file):
    return ["--dict", file("soil\nsilo\noil\noils\nlois\nsoily\n", "words")]


def test_piped_play(run, words):
    typed = "soil\nSoil so\n\x1b[2J\n?\n?\n?\n.\noil\n"
    result = run("play", "--board", "so/il", "--time", 1, *words, input=typed)
    assert result.stdout.splitlines()[6:] == [
        "soil: accepted, 1 point",
        "soil: already found",
        "so: too short",
        r"\x1b[2j: not on the board",
        "Words left: 1 of 3 letters, 3 of 4",
        "Try: o___  s___  o__  l___",
        "Try: oi__  si__  oi_  lo__",
        "",
        "Score: 1 of 5 points. You found 1 of 5 words (20.0%).",
        "Everyday words that you missed (3):",
        "  oils silo oil",
        "Other words that you missed (1):",
        "  lois",
        "Your board: so/il",
    ]


def test_a_board_with_no_words(run, words):
    result = run("play", "--board", "xx/xx", *words, input="?")
    assert "No words are left" in result.stdout and "0 of 0 words" in result.stdout


def test_every_game_shows_a_seed_that_replays_it(run):
    first = run("play", "--rules", "classic", input="").stdout
    assert run("play", "--rules", "classic", "--seed", first.split()[1], input="").stdout == first


def test_a_contrived_entry_does_not_end_the_round(run, file):
    board = ["--board", "/".join(HOPELESS), "--dict", file("aaa"), "--work-limit", 5000]
    result = run("play", *board, input=f"{WHOLE_BOARD} aaa")
    assert f"{WHOLE_BOARD}: not in the dictionary\naaa: accepted" in result.stdout
