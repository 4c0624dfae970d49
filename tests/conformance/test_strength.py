"""The laws pass right structures of every style, and catch a break that only many keys show."""

import contextlib
import io
from itertools import product
from pathlib import Path

import pytest
from attrs import evolve

from boggle import BIG, EDITIONS, BoggleError, Rules, Trie, conformance, init, make_board
from boggle.conformance import LAWS, as_tests
from boggle.conformance.parts import load
from tests.conformance.test_conformance import SEEDS

STRUCTURES = Path(__file__).with_name("structures")
STYLES = ["avl", "radix", "red_black", "sorted_list", "ternary", "two_three"]

# Each drops a subtree, in a rotation or a split.
BREAKS = [
    (
        "red_black",
        "x, b, left.entry, left.right, entry, right)",
        "x, b, left.entry, None, entry, right)",
    ),
    ("red_black", "left.entry, b, y, c, entry, right)", "left.entry, b, y, None, entry, right)"),
    (
        "red_black",
        "entry, b, y, c, right.entry, right.right)",
        "entry, None, y, c, right.entry, right.right)",
    ),
    ("red_black", "entry, right.left, right.entry, c, z, d)", "entry, None, right.entry, c, z, d)"),
    ("avl", "join(left.right, entry, right))", "join(None, entry, right))"),
    ("avl", "(right.left, right.entry, right.right)", "(right.left, right.entry, None)"),
    ("two_three", "children[2:]", "(None, children[3])"),
]


def failed(results):
    return [result for result in results if not result.passed]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("style", STYLES)
def test_a_right_structure_passes(style, seed):
    module = load(str(STRUCTURES / f"{style}.py"))
    assert failed(conformance.check_trie(module.empty_trie, seed=seed)) == []
    if module.empty_dict is not module.empty_trie:
        assert failed(conformance.check_dict(module.empty_dict, seed=seed, keys="ints")) == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["dict", "trie"])
@pytest.mark.parametrize(("style", "old", "new"), BREAKS)
def test_a_lost_subtree_gives_a_short_example_that_runs_alone(style, old, new, kind, seed, file):
    text = (STRUCTURES / f"{style}.py").read_text()
    assert text.count(old) == 1
    factory = load(f"{file(text.replace(old, new), 'broken.py')}:empty_{kind}")
    [law] = [law for law in LAWS[kind] if law.name == "insert_keeps_other_keys"]
    result = law.check(factory, seed=seed)
    assert (result.passed, result.got, len(result.example) < 500) == (False, "None", True)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(result.example, {})
    assert printed.getvalue() == "None\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "old", "new", "law"),
    [
        (*BREAKS[3], "insert_keeps_other_keys"),
        ("two_three", "children[-1]", "children[1]", "foldl_visits_each_entry_once"),
        ("ternary", "f(((), self.value), init)", "f(((), None), init)", "the_empty_key_is_a_key"),
    ],
)
def test_one_break_fails_the_law_that_names_it_and_no_other(style, old, new, law, file):
    text = (STRUCTURES / f"{style}.py").read_text().replace(old, new)
    results = conformance.check_dict(load(f"{file(text, 'broken.py')}:empty_dict"))
    assert [result.law for result in failed(results)] == [law]


@pytest.mark.slow
def test_a_tree_that_is_only_unbalanced_passes(file):
    text = (STRUCTURES / "avl.py").read_text().replace("height(left) - height(right)", "0")
    text = text.replace(
        "def put(node, key, value):",
        "def put(*all): return deep(*all)\ndef deep(node, key, value):",
    )
    assert failed(conformance.check_dict(load(f"{file(text, 'leaning.py')}:empty_dict"))) == []


def test_a_fold_that_would_go_on_for_ever_is_stopped():
    class Endless(Trie):
        def foldl(self, f, result):
            while True:
                result = f((("a",), 1), result)

    assert "visits more than 2,500 entries" in LAWS["dict"][8].check(Endless).got


# What the caller may choose.


class Recorder:
    """A right DICT, which keeps every key that it is given."""

    def __init__(self, seen, entries=()):
        self.seen, self.entries = seen, dict(entries)

    def insert(self, key, value):
        self.seen.append(key)
        return Recorder(self.seen, self.entries | {key: value})

    def lookup(self, key):
        self.seen.append(key)
        return self.entries.get(key)

    def foldl(self, f, result):
        for key in sorted(self.entries):
            result = f((key, self.entries[key]), result)
        return result

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


@pytest.mark.parametrize(
    "keys", [[0, 1], [*product(range(5), repeat=2)], ["", "ab", "b"], [0.5, 2]]
)
def test_a_dictionary_is_given_only_the_callers_keys(keys):
    seen = []
    assert failed(conformance.check_dict(lambda: Recorder(seen), keys=iter(keys), examples=9)) == []
    assert set(seen) == set(keys)


def test_a_failing_example_has_the_callers_keys():
    class Forgetful(Recorder):
        def insert(self, key, value):
            return Forgetful([], {key: value})

    result = LAWS["dict"][4].check(lambda: Forgetful([]), keys=[7, 8, 9], seed=1)
    assert (result.example.count(".insert("), result.got) == (2, "None")
    assert set(filter(str.isdigit, result.example)) <= set("12789")


@pytest.mark.parametrize(
    "keys", ["words", 5, [1], [1, "a"], [[1], [2]], [object(), object()], [float("nan"), 1.0]]
)
def test_keys_that_cannot_serve_are_refused(keys):
    with pytest.raises(BoggleError, match="keys"):
        conformance.check_dict(Trie.empty, keys=keys)


@pytest.mark.parametrize(("kind", "factory"), [("trie", Trie.empty), ("random", init)])
@pytest.mark.parametrize("examples", [1, 7])
def test_the_number_of_examples(kind, factory, examples):
    calls = []
    law = LAWS[kind][2 if kind == "trie" else 0]
    assert law.check(lambda *seed: calls.append(1) or factory(*seed), examples=examples).passed
    assert len(calls) == examples


def test_an_option_that_a_kind_would_ignore_is_refused(run):
    for kind, options in ("trie", {"keys": "ints"}), ("board", {"examples": 5}), ("list", {}):
        with pytest.raises(BoggleError, match=f"not (for )?'?{kind}"):
            as_tests(kind, Trie.empty, **options)
    with pytest.raises(BoggleError, match="examples must be"):
        conformance.check_trie(Trie.empty, examples=0)
    for option in "--keys=ints", "--rules=classic":
        result = run("check", "trie", "boggle:Trie.empty", option)
        assert (result.exit_code, "cannot be used here" in result.stderr) == (2, True)


HOUSE_RULES = [
    Rules(dice=["aeiou", "rst", ["th", "qu", "."]], size=(3, 3)),
    Rules(dice=["ab"], size=(1, 1)),
    Rules(dice=["a"], size=(2, 2)),
    evolve(BIG, size=(2, 7)),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", [*EDITIONS, *HOUSE_RULES])
def test_our_board_passes_under_any_rules(rules, seed):
    def make(empty, gen):
        return make_board(empty, gen, rules=rules)

    assert failed(conformance.check_make_board(make, rules=rules, seed=seed)) == []


@pytest.mark.parametrize("rules", [evolve(BIG, size=(20, 21)), Rules(dice=["."], size=(1, 1))])
def test_rules_that_cannot_be_checked_are_refused(rules):
    with pytest.raises(BoggleError, match="400 squares at most"):
        conformance.check_make_board(make_board, rules=rules)


@pytest.mark.slow
def test_a_board_of_other_dice_or_another_size_fails(run, file):
    text = "from boggle import *\nshake = make_board(Trie.empty(), init(1), rules='classic').shake"
    target = f"{file(text, 'classic.py')}:shake"
    assert run("check", "board", target, "--rules", "classic").exit_code == 0
    assert "FAIL  foldl_covers" in run("check", "board", target).stdout
    assert "FAIL  the_letters_are" in run("check", "board", target, "--rules=classic-1983").stdout


@pytest.mark.slow
def test_the_command_takes_keys_and_a_number_of_examples(run, file):
    text = (STRUCTURES / "avl.py").read_text().replace("key < here", "key - here < 0")
    target = f"{file(text, 'of_numbers.py')}:empty_dict"
    assert run("check", "dict", target, "--keys", "ints", "--examples", 5).exit_code == 0
    assert run("check", "dict", target, "--examples", 5).exit_code == 1
