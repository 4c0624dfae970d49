import gzip
import io
import itertools
import subprocess
import sys

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import (
    EDITIONS,
    STANDARD,
    BoardError,
    BoggleError,
    GridBoard,
    Trie,
    Wordlist,
    WorkLimitError,
    parse_board,
    score_boards,
)
from boggle._scoring import Scored, Scoring
from boggle.formats.streams import line_blocks
from tests.oracle import totals, with_notes
from tests.strategies import puzzles
from tests.test_search import HOPELESS, RUNS, WHOLE_BOARD

SOIL = Wordlist(["oil", "oils", "silo", "soil", "quite"])
SHORT = ["".join(w) for n in (1, 2, 3) for w in itertools.product("aquя", repeat=n)]


@given(puzzles(most=9), st.integers(1, 4), st.integers(1, 3))
def test_scores_equal_brute_force(kernels, puzzle, min_length, jobs):
    rows, words = puzzle
    board, rules = GridBoard(rows), attrs.evolve(STANDARD, min_length=min_length)
    scores = score_boards([board, str(board)] * 3, Wordlist(words), rules=rules, jobs=jobs)
    assert with_notes(list, scores)[0] == [totals(rows, words, min_length)] * 6


cells = st.sampled_from([*"aaqquUQ.яЯé", "qu", "Qu", "[q]", "[qu]", "[aя]", "[", "]", "#", "1"])
lines = st.builds(
    lambda rows, separator: separator.join(map("".join, rows)),
    st.integers(1, 4).flatmap(
        lambda n: st.lists(st.lists(cells, min_size=n, max_size=n), min_size=1, max_size=4)
    ),
    st.sampled_from(["/", " ", ""]),
) | st.text("aqu/ .[]\t\0я", max_size=12)


@given(
    st.lists(lines, max_size=30),
    st.booleans(),
    st.sampled_from([None, (2, 2), (1, 3)]),
    st.booleans(),
)
def test_the_engines_reader_never_contradicts_ours(texts, plain_q, size, fold_accents):
    scoring = Scoring(Wordlist(SHORT), STANDARD, None, plain_q, size, fold_accents)
    with scoring.scanning(1) as scan:
        for text in texts:
            [part], notes = with_notes(list, scan(f"{text}\n".encode()))
            if isinstance(part, Scored):
                board, our_notes = with_notes(scoring.parse, text)
                assert part.lines.decode() == "{}\t{}\t{}\n".format(
                    board, *totals(board.rows, SHORT)
                )
                assert notes == our_notes


@pytest.mark.parametrize(
    "line", ["qui/te", "[th]e/n.", "ко/тс", "abcdef" * 6, "abc def", "QUAINTBCDEFGHJKLM"]
)
def test_ordinary_lines_stay_in_the_engine(kernels, line):
    with Scoring(SOIL, STANDARD).scanning(1) as scan:
        assert [type(part) for part in scan(f"{line}\n".encode())] == [Scored]


@given(st.binary(max_size=600))
def test_any_bytes_are_scored_or_left_over(data):
    with Scoring(SOIL, STANDARD).scanning(1) as scan:
        parts, _ = with_notes(list, scan(data + b"\n"))
    assert (
        sum(p.lines.count(b"\n") if isinstance(p, Scored) else 1 for p in parts)
        == data.count(b"\n") + 1
    )


def test_many_boards_keep_their_order_and_are_read_lazily():
    endless = itertools.cycle(["so/il", "xx/xx\n", "o\ni\nl", GridBoard([["qu", "i"], "te"])])
    scores = itertools.islice(score_boards(endless, SOIL, jobs=3, plain_q=True), 12_000)
    assert list(scores) == [(4, 4), (0, 0), (1, 1), (2, 1)] * 3000


def test_any_word_list_and_any_rules():
    board, word = parse_board("abcdefghij/"), "abcdefghij"
    for wordlist in Wordlist([word, "abc"]), Trie.empty().insert(word, True):
        assert list(score_boards([board], wordlist, rules=EDITIONS["super-big"])) == [(20, 1)]


def test_repetitive_boards():
    assert list(score_boards(["a" * 25, "a" * 36], Wordlist(RUNS))) == [(210, 23), (331, 34)]
    with pytest.raises(WorkLimitError, match="board 1"):
        list(score_boards(["/".join(HOPELESS)], Wordlist([WHOLE_BOARD]), work_limit=999))


def test_a_bad_board_is_named_after_the_good_ones_are_scored():
    scores = score_boards(["so/il", "abc/de"], SOIL)
    assert next(scores).points == 4
    with pytest.raises(BoardError, match=r"board 2: .*not rectangular"):
        next(scores)
    with pytest.raises(BoggleError, match="many boards"):
        score_boards("so/il", SOIL)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_reports_bad_lines_and_goes_on(run, file, jobs):
    text = "SOIL\n\n# a comment\nabc/de\nqi/te\ns,o;i,l\n\x1b[2J\nso/il\t4\t4"
    result = run("score", "--dict", file("\n".join(SOIL)), "--jobs", jobs, input=text)
    assert result.stdout == "so/il\t4\t4\nqi/te\t2\t1\nso/il\t4\t4\nso/il\t4\t4\n"
    errors = [line.split(": ")[2] for line in result.stderr.splitlines() if "error" in line]
    assert (errors, result.exit_code) == (["line 4", "line 7"], 2)
    assert "\x1b" not in result.stderr


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_command_reads_windows_files(run, file, encoding, pack):
    boards = file(pack("so/il\r\noi/lé\r\n".encode(encoding)), "boards")
    result = run("score", boards, "--dict", file("\n".join(SOIL)))
    assert (result.stdout, result.exit_code) == ("so/il\t4\t4\noi/lé\t1\t1\n", 0)


def test_comments_are_told_from_boards_that_start_with_a_hole(run, file):
    text = "#\n# c\n# to do\n# v2\n# and/or\n# o/i l\n#o/il\n"
    assert run("score", "--dict", file("oil"), input=text).stdout == ".o/il\t1\t1\n" * 2


def test_one_board_in_rows_earns_a_note(run):
    assert "boggle solve" in run("score", input="ness\ntack\nbmuh\nesft\n").stderr


@given(st.lists(st.text("a\r\n", min_size=1, max_size=4)))
def test_blocks_may_split_lines_anywhere(reads):
    class Trickle(io.BufferedIOBase):
        def read1(self, size, blocks=iter(reads)):  # noqa: B008
            return next(blocks, "").encode()

    expected = "".join(f"{line}\n" for line in "".join(reads).splitlines())
    assert b"".join(line_blocks(Trickle())).decode() == expected


def test_a_result_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "boggle", "score", "--dict", "common"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"xx/xx\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"xx/xx\t0\t0\n"
