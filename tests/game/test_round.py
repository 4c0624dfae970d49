import pickle

import pytest
from attrs import evolve
from hypothesis import given

from boggle import (
    STANDARD,
    BoggleError,
    GridBoard,
    Trie,
    Wordlist,
    find_paths,
    find_words,
    load_wordlist,
    parse_board,
    score_boards,
)
from boggle.game import Hint, Obstacle, Round, Ruling, Verdict, referee, why_no_path
from boggle.scoring import with_bonuses, with_scoring
from tests.oracle import brute_force, is_path, points
from tests.strategies import puzzles

WORDS = Wordlist(["oil", "sol", "soil", "silo", "soils", "so"])
FRESH = Round(GridBoard(["so.", "ilx"]), WORDS)
S, O, I, L = (0, 0), (0, 1), (1, 0), (1, 1)  # noqa: E741


@given(puzzles(most=4))
def test_every_answer_is_accepted_once_as_a_word_or_as_its_path(puzzle):
    rows, words = puzzle
    played = Round(GridBoard(rows), Wordlist(words))
    expected = brute_force(rows, words)
    assert tuple(played.answers) == played.missed == expected
    for word, answer in played.answers.items():
        assert is_path(rows, word, answer.path)
        played, ruling = played.enter(answer.path)
        assert (ruling.word, ruling.points) == (word, points(word))
        assert played.enter(word) == (played, Ruling(word, Verdict.ALREADY_FOUND))
    assert (played.found, played.points) == (expected, sum(map(points, expected)))


@pytest.mark.parametrize(
    ("entry", "word", "verdict"),
    [
        (" SOIL\n", "soil", Verdict.ACCEPTED),
        ([[0, 1], [1, 0], [1, 1]], "oil", Verdict.ACCEPTED),
        ("so", "so", Verdict.TOO_SHORT),
        ([S, I], "si", Verdict.TOO_SHORT),
        ("soils", "soils", Verdict.NOT_ON_BOARD),
        ([L, S, I, O], "lsio", Verdict.NOT_IN_DICTIONARY),
        ([S, O, I, L, S], "", Verdict.NOT_ON_BOARD),
        ([S, O, (0, 2)], "", Verdict.NOT_ON_BOARD),
        ([S, (1, 2), L], "", Verdict.NOT_ON_BOARD),
        ([O, (-1, 0), L], "", Verdict.NOT_ON_BOARD),
        ([], "", Verdict.NOT_ON_BOARD),
    ],
)
def test_verdicts(entry, word, verdict):
    played, ruling = FRESH.enter(entry)
    assert (ruling.word, ruling.verdict) == (word, verdict)
    assert (played != FRESH, FRESH.found) == (verdict is Verdict.ACCEPTED, ())


@pytest.mark.parametrize("entry", [None, 7, [0, 1], [(0, 0, 0)], [("0", "1")], [(0.5, 1)]])
def test_what_is_no_entry_is_refused(entry):
    with pytest.raises(BoggleError, match="an entry is"):
        FRESH.enter(entry)


def test_a_swipe_over_a_blank_gives_each_of_its_words_in_turn():
    played = Round(GridBoard([["c", "*", "t"]]), Wordlist(["cat", "cot"]))
    rulings = []
    for _ in range(3):
        played, ruling = played.enter([(0, 0), (0, 1), (0, 2)])
        rulings.append((ruling.word, ruling.verdict.value))
    assert rulings == [("cat", "accepted"), ("cot", "accepted"), ("cat", "already found")]


def test_a_swipe_earns_the_best_paths_points():
    board = with_bonuses(GridBoard(["oi", "ll"]), "- - / - TL")
    fresh = Round(board, WORDS, rules=with_scoring("classic", "ruzzle"))
    _, ruling = fresh.enter([(0, 0), (0, 1), (1, 0)])
    assert (ruling.points, ruling.path[-1]) == (1 + 1 + 3, (1, 1))


def test_words_keep_the_lists_spelling(file):
    fresh = Round(parse_board("ec/lo/ex"), load_wordlist(file("école"), language="fr"))
    played, ruling = fresh.enter("ECOLE")
    assert (ruling.word, played.found, played.missed) == ("école", ("école",), ())
    assert played.enter("École")[1] == Ruling("école", Verdict.ALREADY_FOUND)


def test_hints_never_give_a_word_away():
    played, hints = Round(GridBoard(["oil"]), Trie.empty().insert("oil", True)), []
    for _ in range(4):
        played, hint = played.hint()
        hints.append(hint)
    assert hints == [Hint(counts=((3, 1),)), *(Hint(starts=((s, 3),)) for s in ["o", "oi", "oi"])]


def test_a_pickled_round_plays_on():
    red, _ = pickle.loads(pickle.dumps(FRESH.enter("oil")[0])).enter("soil")
    outcome = referee({"blue": FRESH.enter("oil")[0], "red": red})
    assert (outcome.winners, outcome.missed) == (("red",), ("silo", "sol"))
    assert (outcome.standings[0].scored, outcome.standings[0].shared) == (("soil",), ("oil",))


@pytest.mark.parametrize(
    ("tiles", "word", "obstacle"),
    [
        ("o i l", "OIL", None),
        ("o i l", "soil", Obstacle("absent", "", "s")),
        ("o l i", "oil", Obstacle("unreachable", "o", "i", ("i",))),
        ("qu a t", "qat", Obstacle("inside", "", "q", ("qu",))),
        ("a re- a", "area", Obstacle("misplaced", "a", "r", ("re-",))),
        ("s -ing s", "sings", Obstacle("misplaced", "s", "i", ("-ing",))),
        ("a/o * t", "otis", Obstacle("unreachable", "ot", "i", ("*",))),
    ],
)
def test_why_a_word_has_no_path(tiles, word, obstacle):
    assert why_no_path(GridBoard([tiles.split()]), word) == obstacle


@pytest.mark.parametrize(
    ("language", "text", "word"), [("de", "sü/ßx", "süß"), ("es", "só/ño", "soñó")]
)
def test_a_board_is_spelt_as_its_word_lists_language_spells(file, language, text, word):
    words, board = load_wordlist(file(word), language=language), parse_board(text)
    assert find_words(board, words) == tuple(find_paths(board, words)) == (word,)
    assert [score.words for score in score_boards([text, board], words)] == [1, 1]
    assert Round(board, words).enter(word)[1].verdict is Verdict.ACCEPTED
    assert why_no_path(board, word, language=language) is None


def test_a_string_takes_its_capitals_from_the_word_lists_language(file):
    assert list(score_boards(["KI/Zx"], load_wordlist(file("kız"), language="tr"))) == [(1, 1)]


def test_a_hint_counts_letters_as_the_rules_do(file):
    german = load_wordlist(file("süß\nSeus\n"), language="de")
    played, by_length = Round(GridBoard(["sue", "xss"]), german).hint()
    assert by_length.counts == ((4, 1), (5, 1))  # süß is S, U, E, S, S
    assert played.hint()[1].starts == (("s", 5), ("S", 4))


def test_a_swipe_that_is_too_long_gets_the_verdict_that_typing_it_does():
    played = Round(GridBoard(["so", "il"]), WORDS, rules=evolve(STANDARD, max_length=3))
    assert (
        played.enter([L, I, O, S])[1] == played.enter("lios")[1] == Ruling("lios", Verdict.TOO_LONG)
    )
