def test_tally(run, file):
    words = ["--dict", file("soil\nsilo\noil\noils\nlois\nsoily\n", "words")]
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


def test_a_scoring_and_its_bonuses_count(run, file):
    options = ["--scoring", "ruzzle", "--bonus", "DW - / - TL"]
    assert "red: 12 points" in run("tally", "so/il", file("soil", "red"), *options).stdout
    assert "12 points" in run("play", "--board", "so/il", *options, input="soil").stdout
    assert "(DW)" in run("play", "--size", "2x2", *options, input="").stdout
    assert "too long: soil" in run("tally", "so/il", file("soil"), "--max-length", 3).stdout
