"""The proof's search against scoring every board, plain and on each instruction set."""

import itertools
import random
from functools import cache

import attrs
import pytest
from hypothesis import Phase, given, settings, strategies as st

from boggle import STANDARD, Wordlist, native
from boggle.letters.q import with_q
from boggle.optimize.alphabet import tile_counts
from boggle.optimize.boards import Goal
from boggle.optimize.proof import plain, provers, ranges
from boggle.optimize.proof.ranges import RackRange, SearchSpace
from tests.optimize.every_board import as_rows, images
from tests.oracle import totals, touching

TILES = ["a", "b", "qu", "u", "ж", "कि", "क", "𐐨"]
SIZES = [(r, c) for r in range(1, 13) for c in range(1, 13) if r * c <= 12]


@pytest.fixture(autouse=True)
def no_idle_provers(monkeypatch):
    monkeypatch.setattr(ranges, "_idle", [])


@pytest.fixture
def no_compiler(monkeypatch):
    monkeypatch.setattr(native, "COMPILED", False)


@st.composite
def problems(draw, most_boards, sizes=SIZES):
    """A small alphabet, so that letters repeat; and any way of counting."""
    rng = random.Random(draw(st.integers()))
    size = rng.choice([size for size in sizes if 2 ** (size[0] * size[1]) <= most_boards])
    squares = size[0] * size[1]
    tiles = rng.sample(TILES, max(n for n in range(2, 7) if n**squares <= most_boards))
    longest = rng.choice([3, 5, min(squares + 1, 9)])
    count = rng.choice([1, 3, 10, 40])
    words = ["".join(rng.choices(tiles, k=rng.randint(1, longest))) for _ in range(count)]
    rules = attrs.evolve(
        STANDARD,
        size=size,
        min_length=rng.choice([1, 2, 3]),
        max_length=rng.choice([None, None, 4]),
        points=rng.choice([STANDARD.points, rng.choices([0, 1, 7, 999_999], k=6)]),
    )
    if squares <= 4 and rng.random() < 0.3:
        values = {letter: rng.randrange(11) for letter in "".join(tiles)}
        rules = attrs.evolve(rules, dice=with_q(rules.dice, plain_q=True), letter_values=values)
    return Goal(rules, rng.random() < 0.3, False, None), Wordlist(words), rng.random()


def space_of(goal, wordlist):
    return SearchSpace(goal, tuple(tile_counts(wordlist, goal.rules.plain_q)))


def searched(goal, wordlist, target, parts=1):
    """The boards that the search gives, when it is cut into parts and stopped at every chance."""
    space = space_of(goal, wordlist)
    found = {}
    for span in RackRange(0, space.racks).divided(parts):
        while span:
            boards, span = ranges.search(space, span, target, 0, wordlist)
            found |= boards
    return {as_rows(tiles, goal.rules.size[1]) for tiles in found}


@cache
def scores_of_every_board(goal, wordlist):
    space, totals_of = space_of(goal, wordlist), goal.totals_in(wordlist)
    boards = itertools.product(space.letters, repeat=space.squares)
    return {tiles: goal.score(totals_of(tiles)) for tiles in boards}


def check_against_every_board(problem):
    goal, wordlist, luck = problem
    scores = scores_of_every_board(goal, wordlist)
    highest = sorted(scores.values(), reverse=True)
    target = max(highest[int(min(len(highest), 400) * luck**2)], 1)
    reaching = (as_rows(tiles, goal.rules.size[1]) for tiles in scores if scores[tiles] >= target)
    expected = {min(images(rows)) for rows in reaching}
    assert searched(goal, wordlist, target, parts=1 + int(luck * 1000) % 3) == expected


@pytest.mark.parametrize("most_boards", [512, pytest.param(4096, marks=pytest.mark.slow)])
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data())
def test_the_compiled_search_equals_scoring_every_board(kernels, most_boards, data):
    problem = data.draw(problems(most_boards))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(provers, "_STEPS_AT_A_TIME", [0, 20_000, 10**7][int(problem[2] * 100) % 3])
        check_against_every_board(problem)


@pytest.mark.parametrize("most_boards", [16, pytest.param(64, marks=pytest.mark.slow)])
@settings(max_examples=settings().max_examples // 3)
@given(data=st.data())
def test_the_plain_search_equals_scoring_every_board(no_compiler, most_boards, data):
    problem = data.draw(problems(most_boards))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            provers, "_SECONDS_AT_A_TIME", 0.0005 if max(problem[0].rules.size) <= 3 else 1
        )
        check_against_every_board(problem)


def one_too_low(bound):
    return lambda terms, left: bound(terms, left) - 1


def without_the_shortest_word(pruned):
    def mutant(layout):
        words = sorted(layout.words.items(), key=lambda pair: len(pair[0]))
        return pruned(attrs.evolve(layout, words=dict(words[len(layout.turns) == 1 :])))

    return mutant


def one_point_stricter(walk):
    return lambda self, start, stop, target: walk(self, start, stop, target + 1)


@pytest.mark.parametrize(
    ("compiled", "owner", "name", "mutate"),
    [
        (False, plain, "bound", one_too_low),
        (False, plain, "_pruned", without_the_shortest_word),
        (True, provers._CompiledProver, "walk", one_point_stricter),
    ],
)
def test_a_bound_that_is_too_tight_fails_that_check(monkeypatch, compiled, owner, name, mutate):
    if compiled and not native.COMPILED:
        pytest.skip("the compiled proof is not built")
    monkeypatch.setattr(native, "COMPILED", compiled)
    monkeypatch.setattr(owner, name, mutate(getattr(owner, name)))
    check = given(problems(most_boards=64))(lambda problem: check_against_every_board(problem))
    with pytest.raises(AssertionError):
        settings(phases=[Phase.generate], report_multiple_bugs=False)(check)()


@settings(max_examples=settings().max_examples // 16)
@given(st.integers(), st.sampled_from([(4, 4), (3, 4), (3, 5), (8, 2), (1, 16), (2, 7)]))
def test_a_large_board_is_found_from_its_own_words(kernels, seed, size):
    """There are too many boards to score them all, but this one has every word, so it must come."""
    rng = random.Random(seed)
    squares = list(itertools.product(*map(range, size)))
    tiles = dict(zip(squares, rng.choices("aabbccdefghijklm", k=len(squares)), strict=True))

    def walk(path, length):
        near = [at for at in squares if touching(at, path[-1]) and at not in path]
        return walk([*path, rng.choice(near)], length) if near and len(path) < length else path

    paths = [walk([rng.choice(squares)], rng.randint(3, 12)) for _ in range(150)]
    words = Wordlist("".join(map(tiles.get, path)) for path in paths)
    rows = as_rows(list(tiles.values()), size[1])
    goal = Goal(attrs.evolve(STANDARD, size=size), False, False, None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(provers, "_STEPS_AT_A_TIME", 200_000)
        assert min(images(rows)) in searched(goal, words, totals(rows, words)[0])


@given(st.integers(1, 6), st.integers(1, 4))
def test_racks_are_numbered_in_the_order_of_the_search(letters, squares):
    goal = Goal(attrs.evolve(STANDARD, size=(1, squares)), False, False, None)
    space = SearchSpace(goal, tuple("abcdef"[:letters]))
    racks = sorted(itertools.combinations_with_replacement(range(letters, 0, -1), squares))
    assert [space.rack_at(number) for number in range(space.racks)] == racks
    assert list(map(space.number_of, racks)) == list(range(space.racks))
    assert space.rack_at(space.racks) > racks[-1]


def test_an_alphabet_of_hundreds_is_searched_by_the_compiled_code(kernels):
    letters = [chr(0x4E00 + n) for n in range(600)]
    a, b, c, d = letters[-4:]
    words = Wordlist([*(letter * 5 for letter in letters), a + b + c, d + c + b + a])
    goal = Goal(attrs.evolve(STANDARD, size=(1, 4)), False, False, None)
    assert searched(goal, words, 2) == {((a, b, c, d),)}
    assert isinstance(ranges._idle[0][2], provers._CompiledProver)
