"""Pickles of data that a release made still open, and work. Each folder is one release's."""

import io
import pickle

import attrs
import pytest

import boggle
from boggle import BIG, EDITIONS, GridBoard, Rules, Trie, Wordlist, find_words, init, make_board
from boggle.game import Hint, Obstacle, Outcome, Ruling, Standing, Verdict
from boggle.optimize import Estimate, Found, Proof
from boggle.search import Step
from tests.paths import STORED

WORDS = ["oil", "oils", "quite", "silo", "soil", "été"]
SOIL = GridBoard(["so", "il"])
ON_SOIL = ("oil", "oils", "silo", "soil")
HOUSE = attrs.evolve(BIG, size=(2, 3), points=(0, 0, 0, 7), seconds=9)

EQUAL = {
    "board": SOIL,
    "board-with-both-qs": GridBoard([["q", "qu"], ["th", "."]]),
    "found": Found(SOIL, 4, 4),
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


def test_rules_that_lack_a_field_get_its_default():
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
def test_a_value_of_a_game_or_a_proof(name, value):
    assert (load("1.1.0", name), hash(load("1.1.0", name))) == (value, hash(value))


def test_a_round_plays_on():
    played, ruling = load("1.1.0", "round").enter("oil")
    assert (played.found, ruling.points, played.rules.max_length) == (("soil", "oil"), 5, 9)
    assert played.hint()[1].starts == (("o", 4), ("s", 4))


def names_in(data):
    """The package's classes and functions that a pickle needs."""
    names = set()

    class Recorder(pickle.Unpickler):
        def find_class(self, module, name):
            names.add(f"{module}.{name}")
            return super().find_class(module, name)

    Recorder(io.BytesIO(data)).load()
    return {name for name in names if name.startswith("boggle.")}


def test_a_pickle_made_today_needs_no_name_that_the_samples_lack():
    """Such a name could be moved in a later release, and no test would notice."""
    samples = [path.read_bytes() for path in STORED.rglob("*.pickle")]
    today = [pickle.dumps(value) for value in map(pickle.loads, samples) if value is not EDITIONS]
    assert set().union(*map(names_in, today)) - set().union(*map(names_in, samples)) == set()
