def test_a_planted_rude_word_needs_permission_and_then_earns_a_note(run):
    options = "shake", "--size", "1x5", "--include", "bitch", "--format", "html"
    assert "--allow bitch lets it in" in run(*options).stderr
    assert "the sheet shows it" in run(*options, "--no-family-safe").stderr
