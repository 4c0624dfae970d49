"""The handouts' own examples, and parts that import nothing from the package."""

import io
from types import SimpleNamespace

import pytest

from boggle import BoardError, BoggleError, GridBoard, Wordlist, WordlistError, standard_game
from boggle.search import make_boggle, solve


class OneBasedBoard:
    def __init__(self, *rows):
        self.rows = rows

    def foldl(self, f, init):
        for r, row in reversed(list(enumerate(self.rows, 1))):
            for c, letter in enumerate(row, 1):
                init = f(((r, c), letter), init)
        return init

    def show(self):
        print("my own board")


class Endings:
    def __init__(self, words):
        self.words = set(words)

    def lookup(self, key):
        return 0 if "".join(key) in self.words else None

    def sub(self, key):
        start = "".join(key)
        rest = [word[len(start) :] for word in self.words if word.startswith(start)]
        return Endings(rest) if rest else None


SOIL = ["soil", "silo", "oil", "oils", "soils", "so", "is"]


def game(board, words):
    return make_boggle(SimpleNamespace(shake=lambda: board), words)


@pytest.mark.parametrize("wordlist", [Endings, Wordlist])
@pytest.mark.parametrize("board", [OneBasedBoard("SO", "IL"), GridBoard(["so", "il"])])
def test_the_cmu_example(board, wordlist, capsys):
    boggle = game(board, wordlist(SOIL))
    assert boggle.words(boggle.board.shake(), 3) == 4
    assert capsys.readouterr().out == "oil\noils\nsilo\nsoil\n"
    assert boggle.find(board, 2) == ("is", "oil", "oils", "silo", "so", "soil")
    assert boggle.find(board, 5) == ()


def test_a_foreign_q_is_qu_unless_the_board_says_otherwise():
    board, words = OneBasedBoard("QI", "TA"), Endings(["quit", "qat", "qua"])
    assert game(board, words).find(board) == ("qua", "quit")
    assert game(board, words).find(board, 4) == ("quit",)
    board.plain_q = True
    assert game(board, words).find(board) == ("qat",)


def test_play(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("SOIL\nsoil\n\nso\nsoils\nlios\n.\noil\n"))
    assert game(OneBasedBoard("SO", "IL"), Endings(SOIL)).play(3) == (4, 1)
    shown = capsys.readouterr().out.splitlines()
    assert shown[0] == "my own board"
    assert shown[2:] == [
        "soil: already found",
        "so: too short",
        "soils: not on the board",
        "lios: not in the dictionary",
        "Missed words:",
        "oil",
        "oils",
        "silo",
        "You found 1 of 4 words (25.0%).",
    ]


def test_play_on_a_board_with_no_words_until_input_ends(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("oil"))
    assert game(GridBoard(["xx", "xx"]), Wordlist(SOIL)).play() == (0, 0)


def test_the_standard_game():
    boggle = standard_game()
    assert boggle.board.shake().size == (5, 5)
    assert {"soil", "silo", "oil", "oils"} <= set(boggle.find(GridBoard(["so", "il"])))


def test_the_berkeley_examples(file):
    published = ["thumbtacks", "thumbtack", "setbacks", "setback", "ascent", "humane", "smacks"]
    board = file("ness\ntack\nbmuh\nesft\n", "board.txt")
    words = file("\n".join(["tack", "zebra", "thumb", *sorted(published)]))
    assert solve(7, board, dict_path=words) == published
    assert solve(2, board) == published[:2]
    assert solve(20, file("baa\naba\naab\nbaa\n"), dict_path=file("aaaa\naaaaa\n", "w")) == [
        "aaaaa",
        "aaaa",
    ]


def test_solve_takes_a_line_as_a_row_and_q_as_plain(file):
    words = file("qat\nquat\nsoil\nsoi\n", "words")
    assert solve(5, file("qa\ntx\n"), dict_path=words) == ["qat"]
    assert solve(5, file("sxxoxxixx\n"), dict_path=words) == []
    assert solve(5, file("s x x o x x i x x\n"), dict_path=words) == []


@pytest.mark.parametrize(
    ("text", "odd"), [("abc\nde\n", 2), ("qui\nte\n", 2), ("abcd\n\nabc\nabc\n", 1)]
)
def test_a_ragged_board_is_an_error(file, text, odd):
    with pytest.raises(BoardError, match=f"not rectangular: row {odd}"):
        solve(1, file(text))


def test_the_other_berkeley_errors(file, tmp_path):
    with pytest.raises(WordlistError, match=r"nowhere\.txt: no such file"):
        solve(1, file("so\nil\n"), dict_path=tmp_path / "nowhere.txt")
    with pytest.raises(BoggleError, match="k must be a positive"):
        solve(0, file("so\nil\n"))


def test_solve_takes_the_dictionary_as_the_starter_declares_it(file):
    assert solve(20, file("baa\naba\naab\nbaa\n"), file("aaaa\naaaaa\n", "w")) == ["aaaaa", "aaaa"]
