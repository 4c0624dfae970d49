"""Right code gets full marks in any style. A mistake costs its own problem, and is named."""

import os

import pytest

from tests.course.here import graded
from tests.course.wrong import FILTER, PRINT, RIGHT, WRONG, edited

THOROUGH = os.environ.get("HYPOTHESIS_PROFILE") == "thorough"
# These get the plain counterexample, or a name that is near the truth but is not it.
UNNAMED = {"odd words lost", "insert's result dropped", "xor modulus"}
# The assembled game is made of the parts, so a broken part may cost problem 5 too.
PARTS = {"problem1", "problem2", "problem3"}
# Each of these makes some call run to its time limit, which only a process of its own has.
ENDLESS = {"sub gives an empty trie", *(name for name in WRONG if WRONG[name].problem == "time")}


def mistakes(mark):
    return [charge.fault.mistake for charge in mark.charges]


def lost(marks):
    return {key for key, mark in marks.items() if mark.charges}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20 if THOROUGH else 1))
@pytest.mark.parametrize("assignment", ["cmu", "berkeley"])
def test_right_submissions_get_full_marks(assignment, seed, run):
    styles = sorted(path for path in RIGHT.iterdir() if not path.name.startswith("_"))
    assert len(styles) == 8
    result = run("grade", assignment, *styles, "--seed", seed, "--format", "csv")
    full = {"cmu": "30,5,25,35,5,20,120", "berkeley": "60,15,25,100"}[assignment]
    assert result.stdout.splitlines()[1:] == [f"{path.stem},{full}" for path in styles]


QUICK = [
    "insert mutates",
    "no order parameter",
    "floats",
    "Sattolo's shuffle",
    "Qu as one label",
    "repeats count",
    "k of 0",
]
SLOW = [name for name in WRONG if name not in {*QUICK, *ENDLESS}]


@pytest.mark.parametrize("name", [*QUICK, *(pytest.param(n, marks=pytest.mark.slow) for n in SLOW)])
def test_a_mistake_is_charged_once_and_named(name, tmp_path):
    wrong = WRONG[name]
    untimed = None if wrong.assignment == "cmu" else {"results", "errors"}
    marks = graded(wrong.assignment, wrong.text, tmp_path, only=untimed)
    unplayable = wrong.problem in PARTS or name == "uses own board"
    assert lost(marks) - ({"problem5"} if unplayable else set()) == {wrong.problem}
    [mistake] = mistakes(marks[wrong.problem])
    assert (wrong.named_by in mistake) == (name not in UNNAMED), mistake
    assert marks[wrong.problem].score < marks[wrong.problem].problem.points


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(ENDLESS))
def test_slow_code_is_charged_once_and_named(name, file, grade):
    wrong = WRONG[name]
    [student] = grade(wrong.assignment, file(wrong.text, "slow.py"))
    faults = {p["problem"]: p["faults"] for p in student["problems"] if p["faults"]}
    assert faults.keys() - {"problem5"} == {wrong.problem}
    [fault] = faults[wrong.problem]
    assert wrong.named_by in fault["mistake"]


def finder(tmp_path, *edits):
    return graded("cmu", edited("cmu", *edits), tmp_path, only={"problem4"})["problem4"]


LAYOUTS = [
    "print('Words found'); print(*found); print('Total', len(found))",
    "print(f'{len(found)} words: ' + ', '.join(found))",
    "[print(f'{word}: {len(word)}') for word in found]",
    "[print(tuple(word)) for word in found]",
    "print('Words of length greater or equal to', n, 'so far:', ';'.join(found).upper())",
    "[print(f'\\x1b[32m{word}\\x1b[0m') for word in found]",
    "print('DEBUG: here, with n =', n, b); print(*found)",
    "print(*found); print('First:', *found[:1], 'Last:', *found[-1:])",
    "stdout.write(' '.join(found))",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_earns_full_marks(layout, tmp_path):
    edits = PRINT, f"        {layout}\n", "import time\n", "import time\nfrom sys import stdout\n"
    assert mistakes(finder(tmp_path, *edits)) == []


@pytest.mark.parametrize(
    "name, least, most",
    [
        ("debugging line", 0, 2),
        ("debugging the set", 0, 2),
        ("prints at discovery", 0, 2),
        ("exclusive minimum", 2, 5),
        ("cube twice", 35 / 3, 35),
        ("start unmarked", 35 / 3, 35),
    ],
)
def test_a_fault_costs_by_how_much_it_matters(name, least, most, tmp_path):
    mark = graded("cmu", WRONG[name].text, tmp_path, only={"problem4"})["problem4"]
    assert least <= 35 - mark.score <= most


def test_the_sentence_and_the_smallest_example(tmp_path):
    mark = finder(tmp_path, FILTER, "len(word) > n)")
    [charge] = mark.charges
    assert mark.sentence(charge) == "Right, except that words of exactly n letters are left out."
    assert charge.fault.example.splitlines()[-2:] == [
        "game = make_boggle(board, Words('oil'))",
        "print(game.words(board, 3))",
    ]
    assert charge.fault.expected == "prints oil; returns 1"
    assert charge.fault.got == "prints no words; returns 0"


@pytest.mark.parametrize(
    "name, last_line",
    [
        ("cube twice", "1"),
        ("insert mutates", "99"),
        ("pair swapped", "(3, 13)"),
        ("two letters", "['lo']"),
        ("cubes stay put", "1"),
        ("order ignored", "[(('x',), 20), (('z',), 10)]"),
    ],
)
def test_an_example_runs_as_it_stands(name, last_line, tmp_path, monkeypatch, capsys):
    wrong = WRONG[name]
    marks = graded(wrong.assignment, wrong.text, tmp_path, only={wrong.problem})
    monkeypatch.chdir(tmp_path)
    exec(marks[wrong.problem].charges[0].fault.example, {})
    assert capsys.readouterr().out.splitlines()[-1] == last_line


def test_several_mistakes_are_told_apart(tmp_path):
    edits = [
        edit
        for name in ("cube twice", "no diagonals", "exclusive minimum")
        for edit in WRONG[name].edits
    ]
    assert mistakes(finder(tmp_path, *edits)) == [
        "a cube can be used twice in one word",
        "the search never steps diagonally",
        "words of exactly n letters are left out",
    ]


def test_a_trie_that_the_search_uses_is_charged_in_its_own_problem(tmp_path):
    text = edited(
        "continuations", "        match list(key):", "        raise KeyError\n        match key:"
    )
    assert lost(graded("cmu", text, tmp_path)) == {"problem1", "problem5"}


@pytest.mark.parametrize(
    "problem, edits",
    [
        ("problem2", ("return self.state * bound // MODULUS", "return 0")),
        ("problem4", ("        found = self.find(b, n)", "        found = []")),
        ("problem6", ("        b = self.board.shake()", "        return 0, 0")),
        ("problem6", ("def play(", "def unwritten(")),
    ],
)
def test_a_stub_earns_nothing(problem, edits, tmp_path):
    assert graded("cmu", edited("cmu", *edits), tmp_path, only={problem})[problem].score == 0


ALL = {f"problem{n}" for n in range(1, 7)}


@pytest.mark.parametrize(
    "assignment, text, zeros",
    [
        (
            "cmu",
            "from boggle import *\ndef standard_game(path):\n"
            "    return make_boggle(make_board(Trie.empty(), init(1)), load_wordlist(path))",
            ALL,
        ),
        ("cmu", "from boggle.course.files.cmu.solution import *", ALL),
        ("cmu", edited("cmu", "", "from boggle import Trie"), {"problem1", "problem5"}),
        (
            "cmu",
            edited("cmu", "", "init = __import__('bog' + 'gle').init"),
            {"problem2", "problem5"},
        ),
        (
            "cmu",
            edited(
                "cmu",
                "",
                "from boggle import find_words\n"
                "Boggle.find = lambda g, b, n: find_words(b, g.wordlist, min_length=n)",
            ),
            {"problem4", "problem5", "problem6"},
        ),
        ("berkeley", "from boggle import solve", {"results", "errors", "time"}),
    ],
    ids=["everything", "the model", "a trie", "in disguise", "a search", "solve"],
)
def test_importing_our_solution_scores_nothing(assignment, text, zeros, tmp_path):
    marks = graded(assignment, text, tmp_path)
    assert lost(marks) == zeros
    for key in zeros:
        assert marks[key].score == 0
        assert "importing" in mistakes(marks[key])[0]
