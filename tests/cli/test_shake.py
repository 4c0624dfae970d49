def test_a_sheet_says_that_it_shows_a_planted_rude_word(run):
    result = run("shake", "--size", "1x5", "--include", "bitch", "--format", "html")
    assert ("the sheet shows it" in result.stderr, "leaves out" in result.stderr) == (True, False)
