"""The engine's own reader of one-line boards."""

import itertools
import random

import pytest
from hypothesis import given, strategies as st

from boggle import Wordlist
from boggle.batch.scanning import ScoredLines, scanning
from boggle.formats.boards.notation import Notation
from boggle.solving import make_solver
from tests.oracle import totals, with_notes

SOIL = Wordlist(["oil", "oils", "silo", "soil", "quite"])
SHORT = ["".join(w) for n in (1, 2, 3) for w in itertools.product("aquя", repeat=n)]
SHORT_SOLVER = make_solver(Wordlist(SHORT))

TILES = [*"aaqquUQ.яЯ", "[q]", "[qu]", "[aя]"]
ODD_CELLS = ["qu", "Qu", "é", "[", "]", "#", "1", " ", "/", "\t", "\0"]


def random_line(rng, size):
    """A board of this size, or of any; one in three has an odd cell in it."""
    height, width = size or (rng.randint(1, 4), rng.randint(1, 4))
    rows = [rng.choices(TILES, k=width) for _ in range(height)]
    if rng.random() < 1 / 3:
        rng.choice(rows)[rng.randrange(width)] = rng.choice(ODD_CELLS)
    return rng.choice(["/", "/", " ", ""]).join(map("".join, rows))


def engine_agrees(text, notation):
    """Whether the engine took the line. If it did, our reader must say the same of it."""
    with scanning(SHORT_SOLVER, notation, 1) as scan:
        [part], notes = with_notes(list, scan(f"{text}\n".encode()))
    if isinstance(part, ScoredLines):
        board, our_notes = with_notes(notation.read, text)
        assert part.lines.decode() == notation.score_line(board, *totals(board.rows, SHORT))
        assert notes == our_notes
    return isinstance(part, ScoredLines)


@pytest.mark.parametrize("fold_accents", [False, True])
@pytest.mark.parametrize("size", [None, (2, 2), (1, 3)])
@pytest.mark.parametrize("plain_q", [False, True])
def test_the_engines_reader_never_contradicts_ours(kernels, plain_q, size, fold_accents):
    notation = Notation(plain_q=plain_q, size=size, fold_accents=fold_accents)
    rng = random.Random(1)
    taken = [engine_agrees(random_line(rng, size), notation) for _ in range(300)]
    assert 60 < sum(taken) < 300


@given(st.text("aqu/ .[]\t\0я", max_size=12), st.booleans())
def test_nor_does_it_on_any_text(text, plain_q):
    engine_agrees(text, Notation(plain_q=plain_q))


@pytest.mark.parametrize(
    "line", ["qui/te", "[th]e/n.", "ко/тс", "abcdef" * 6, "abc def", "QUAINTBCDEFGHJKLM"]
)
def test_ordinary_lines_stay_in_the_engine(kernels, line):
    with scanning(make_solver(SOIL), Notation(), 1) as scan:
        assert [type(part) for part in scan(f"{line}\n".encode())] == [ScoredLines]


@given(st.binary(max_size=600))
def test_any_bytes_are_scored_or_left_over(data):
    with scanning(make_solver(SOIL), Notation(), 1) as scan:
        parts, _ = with_notes(list, scan(data + b"\n"))
    assert (
        sum(p.lines.count(b"\n") if isinstance(p, ScoredLines) else 1 for p in parts)
        == data.count(b"\n") + 1
    )
