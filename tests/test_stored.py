"""Pickles that a release made open, and work. scripts/store_pickles.py says what is in them."""

import pickle

import attrs
import pytest

import boggle
from boggle import BIG, EDITIONS, GridBoard, Rules, Trie, Wordlist, find_words, init, make_board
from boggle.conformance import LAWS, Result
from boggle.game import Hint, Obstacle, Outcome, Ruling, Standing, Verdict
from boggle.optimize import Estimate, Found, Progress, Proof
from boggle.search import Step
from scripts.store_pickles import public_names
from tests.paths import STORED

WORDS = ["oil", "oils", "quite", "silo", "soil", "été"]
SOIL = GridBoard(["so", "il"])
ON_SOIL = ("oil", "oils", "silo", "soil")
HOUSE = attrs.evolve(BIG, size=(2, 3), points=(0, 0, 0, 7), seconds=9)

EQUAL = {
    "board": SOIL,
    "board-with-both-qs": GridBoard([["q", "qu"], ["th", "."]]),
    "found": Found(SOIL, 4, 4),
    "progress": Progress((Found(SOIL, 4, 4),), 2, 30, 5),
    "result": Result("a_law", "It holds.", False, "print(1)", "2", "1"),
    "rules": HOUSE,
    "score": boggle.Score(7, 6),
    "subtrie": Wordlist(["ilo", "oil"]),
    "trie": Trie.from_entries((word, True) for word in WORDS),
    "wordlist": Wordlist(WORDS),
}


def load(release, name):
    return pickle.loads((STORED / f"pickles-{release}" / f"{name}.pickle").read_bytes())


@pytest.fixture(params=["624cac3", "1.1.0"])
def stored(request):
    return lambda name: load(request.param, name)


@pytest.mark.parametrize("name", EQUAL)
def test_a_value_equals_one_made_today(stored, name):
    value, today = stored(name), EQUAL[name]
    assert type(value) is type(today)
    assert (value, hash(value), repr(value)) == (today, hash(today), repr(today))
    assert pickle.loads(pickle.dumps(value)) == today


def test_boards_and_word_lists_are_searched(stored):
    assert find_words(stored("board"), stored("wordlist")) == ON_SOIL
    assert find_words(stored("parts-board"), stored("trie")) == ON_SOIL
    assert stored("board-with-both-qs").plain_q
    assert stored("board-with-both-qs").lookup((0, 1)) == "qu"


def test_editions(stored):
    editions = stored("editions")
    assert len(editions) == 5
    for name, rules in editions.items():
        assert (rules, hash(rules)) == (EDITIONS[name], hash(EDITIONS[name]))


def test_a_trie_keeps_its_order(stored):
    trie = stored("trie-with-an-order").insert([0], "z")
    assert list(trie.items()) == [((0,), "z"), ((1,), "a"), ((2,), "b")]


def test_a_generator_goes_on_from_its_state(stored):
    generator = stored("generator")
    generator.random_nat(2)
    assert generator.state == 16807**2


@pytest.mark.parametrize("name", ["game", "game-with-a-trie"])
def test_a_game_shakes_and_finds(stored, name):
    game, first = stored(name), make_board(Trie.empty(), init(1), rules=HOUSE).shake()
    assert game.find(SOIL) == ON_SOIL
    assert game.board.shake() == stored("shaker").shake() == first
    assert game.work_limit == (999 if name == "game" else None)


def test_errors_and_functions(stored):
    kinds = ["BoggleError", "BoardError", "WordlistError", "WorkLimitError", "BoggleNote"]
    assert [type(error) for error in stored("errors")] == [getattr(boggle, k) for k in kinds]
    assert [str(error) for error in stored("errors")] == list("abcde")
    assert {boggle.load_board, boggle.read_into, boggle.solve} < set(stored("functions"))


def test_laws(stored):
    laws = {law.name: law for law in stored("laws")}
    assert laws.keys() <= {law.name for kind in LAWS.values() for law in kind}
    assert laws["seed_zero_does_not_stick"].check(init).passed
    assert laws["q_is_qu"].check(boggle.make_boggle).passed
    assert not laws["shakes_differ"].check(lambda: SOIL).passed


def test_rules_from_before_a_field_get_its_default():
    state = BIG.__getstate__()
    del state["seconds"]
    old = Rules.__new__(Rules)
    old.__setstate__(state)
    assert (old, hash(old), old.seconds) == (BIG, hash(BIG), 180)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("estimate", Estimate(500, 2.5, 0.5, 40)),
        ("hint", Hint(counts=((3, 1), (4, 2)))),
        ("obstacle", Obstacle("unreachable", "soil", "s", ("s",))),
        ("outcome", Outcome((Standing("red", 12, ("soil",), ()),), ("oils", "silo", "oil"))),
        ("proof", Proof((Found(SOIL, 4, 4),), 4, True, 1.0, 0.0)),
        ("ruling", Ruling("soil", Verdict.ACCEPTED, 12, ((0, 0), (0, 1), (1, 0), (1, 1)))),
        ("step", Step("s", ((0, 0),), False)),
    ],
)
def test_a_value_since_1_1(name, value):
    assert (load("1.1.0", name), hash(load("1.1.0", name))) == (value, hash(value))


def test_a_round_plays_on():
    played, ruling = load("1.1.0", "round").enter("oil")
    assert (played.found, ruling.points, played.rules.max_length) == (("soil", "oil"), 5, 9)
    assert played.hint()[1].starts == (("o", 4), ("s", 4))


def test_each_released_function_and_class_opens_as_itself():
    today = public_names()
    released = load("1.1.0", "public-names")
    assert len(released) == 106
    assert [path for path, value in released.items() if value is not today[path]] == []


def test_a_newer_public_name_is_pickled_by_its_public_path():
    """A pickle names a module for good, so no further private module may get into one."""
    today, released = public_names(), load("1.1.0", "public-names").values()
    newer = [value for value in today.values() if value not in released]
    assert {f"{value.__module__}.{value.__qualname__}" for value in newer} <= today.keys()
