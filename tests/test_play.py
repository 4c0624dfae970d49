import pytest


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


def test_tally(run, words, file):
    red = file("1. SOIL\r\n2. soily\r\n3. oil\r\n4. oil\r\n".encode("utf-16"), "red.txt")
    blue = file("soil, silo so\nsoils lsio oil's", "blue.txt")
    result = run("tally", "sox/ily", blue, red, file("", "green.txt"), *words)
    assert result.stdout.splitlines()[3:] == [
        "red: 3 points",
        "  scored: soily (2), oil (1)",
        "  shared: soil",
        "  already found: oil",
        "",
        "blue: 1 point",
        "  scored: silo (1)",
        "  shared: soil",
        "  too short: so",
        "  not on the board: soils, oil's",
        "  not in the dictionary: lsio",
        "",
        "green: 0 points",
        "",
        "Winner: red",
        "",
        "Nobody found 2 of the board's 6 words.",
        "  best: lois (1), oils (1)",
    ]
