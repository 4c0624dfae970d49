"""No game offers a rude word, though one counts if the player enters it."""

import pickle
import re

import pytest

from boggle import Wordlist, load_wordlist, parse_board
from boggle.family import rude_words
from boggle.family.policy import holds_rude_word
from boggle.game import Round, referee
from boggle.game.everyday import everyday_among

BOARD = parse_board("tit/xle")
WORDS = Wordlist(["tit", "title", "tile", "lie"])


def rude_in(text):
    return {word for word in re.findall(r"[a-z]+", text.lower()) if word in rude_words()}


def test_a_withheld_word_is_an_answer_only_to_one_who_finds_it():
    fresh = Round(BOARD, WORDS, withhold=rude_words())
    played, ruling = fresh.enter("tit")
    assert list(fresh.answers) == list(played.missed) == ["lie", "tile", "title"]
    assert (ruling.points, played.points, played.percentage) == (1, 1, 25)
    assert list(played.answers) == ["lie", "tile", "tit", "title"]
    assert referee({"red": fresh, "blue": played}).winners == ("blue",)
    assert pickle.loads(pickle.dumps(fresh)).missed == fresh.missed
    assert pickle.loads(pickle.dumps(played)).answers == played.answers
    assert "tit" in Round(BOARD, WORDS).missed


def test_a_hint_never_stops_on_a_withheld_word():
    played, hint = Round(BOARD, WORDS, withhold=rude_words()).hint()
    assert hint.counts == ((3, 1), (4, 1), (5, 1))
    starts = []
    for _ in range(4):
        played, hint = played.hint()
        starts.append(hint.starts[0][0])
    assert starts == ["t", "ti", "ti", "titl"]


def test_boggle_play_shows_none_by_default(run):
    shown = {flag: set() for flag in ("", "--no-family-safe")}
    for seed in range(15):
        for flag, rude in shown.items():
            options = "play", "--seed", seed, "--dict", "common", *flag.split()
            rude |= rude_in(run(*options, input="? " * 8).stdout)
    assert shown[""] == set() != shown["--no-family-safe"]


def test_play_and_tally_count_one_that_was_entered(run, file):
    assert "shit: accepted" in run("play", "--board", "sh/it", input="shit").stdout
    assert rude_in(run("tally", "sh/it", file("hits")).stdout) == set()
    assert "scored: shit (1)" in run("tally", "sh/it", file("shit")).stdout
    assert "shit" in run("solve", "sh/it").stdout.split()


def test_a_list_of_unknown_language_is_checked_against_every_language(run, file):
    spanish = file("puta\ntapu\nmañana\nárbol\ncorazón\n")
    shown = run("play", "--board", "pu/ta", "--dict", spanish, input="").stdout
    assert "tapu" in shown and "puta" not in shown


def test_a_friends_command_keeps_the_choice(run):
    assert "play --no-family-safe --seed 1" in run("play", "--no-family-safe", "--seed", 1).stdout


def test_what_the_school_lists_leave_out_is_no_everyday_word():
    words = ["sod", "feces", "idiot", "soil", "color"]
    assert everyday_among(words, load_wordlist()) == {"soil", "color"}


@pytest.mark.parametrize(
    "name",
    [
        "MrPenis",
        "ilovesex",
        "Dong",
        "d a m n",
        "D4MN",
        "sh!t",
        "fuuuck",
        "ｓｈｉｔ",
        "shít",
        "Cassie",
    ],
)
def test_names_that_hold_a_listed_word(name):
    assert holds_rude_word(name, WORDS)


@pytest.mark.parametrize("name", ["Red", "Pupil 21", "Zoë", "Blue Team", "李", "55"])
def test_names_that_hold_none(name):
    assert not holds_rude_word(name, WORDS)


def test_english_counts_in_a_room_of_another_language(file):
    spanish = load_wordlist(file("sol\n"), language="es")
    assert holds_rude_word("laputa", spanish) and holds_rude_word("shit", spanish)
