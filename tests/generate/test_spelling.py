import pytest

from boggle import parse_board
from tests.oracle import brute_force, with_notes

WEEK = """because friend school people water again house laugh where every said could would
    many once""".split()


@pytest.fixture
def shares(run, file):
    """The listed words that are on each board."""

    def shares(words, *options):
        result = run("shake", "--spelling", file("\n".join(words)), "--seed", 1, *options)
        assert result.exit_code == 0, result.stderr
        boards = [with_notes(parse_board, line)[0] for line in result.stdout.splitlines()]
        return [set(brute_force(board.rows, [*words, "zebra"])) for board in boards]

    return shares


def test_every_word_is_on_some_board_and_each_board_has_its_share(shares):
    found = shares(WEEK, "--count", 5)
    assert set().union(*found) == set(WEEK)
    assert [len(share) >= 3 for share in found] == [True] * 5


def test_with_no_count_there_is_about_a_square_for_each_letter(shares):
    assert len("".join(WEEK)) == 77
    found = shares(WEEK)
    assert (len(found), set().union(*found)) == (4, set(WEEK))


def test_with_no_count_there_are_more_where_the_words_would_be_tight(shares):
    assert shares(["jump", "vixen"], "--size", "3x3") == [{"vixen"}, {"jump"}]


def test_words_come_round_again_if_there_are_more_puzzles(shares):
    assert shares(["jumpy", "vixen"], "--count", 3) == [{"jumpy"}, {"vixen"}, {"jumpy"}]


def test_an_included_word_is_on_every_board(shares):
    assert all("zebra" in share for share in shares(WEEK[:6], "--count", 3, "--include", "zebra"))


def test_words_with_like_letters_share_a_crowded_board(shares):
    words = ["night", "thing", "clamps", "clamp"]  # dealt by length alone, no pair would fit
    found = shares(words, "--count", 2, "--size", "2x3")
    assert sorted(map(sorted, found)) == [["clamp", "clamps"], ["night", "thing"]]


def test_a_list_that_cannot_fit_names_the_words_and_the_way_out(run, file):
    result = run("shake", "--spelling", file("jumpy\nvixen\n"), "--count", 1, "--size", "3x3")
    assert (result.exit_code, result.stdout) == (2, "")
    assert '"jumpy, vixen"; a larger --size or --count' in result.stderr
