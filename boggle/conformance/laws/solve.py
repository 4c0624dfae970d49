"""The laws of the Berkeley handout's `solve`. Its running time is not among them."""

from __future__ import annotations

from itertools import islice
from random import Random

from boggle.conformance.laws.finding import (
    FindingScript,
    WordSearch,
    agrees_with_brute_force,
    finding_laws,
    word_searches,
)

NO_SUCH_FILE = "no-such-file.txt"


class SolveScript(FindingScript):
    subject = "solve"
    q = "q"
    longest_side = 8

    def listing(self, rows: str, words: str, k: int = 999) -> str:
        return f"list(solve({k}, text_file({rows!r}), dict_path=text_file({words!r})))"


law = finding_laws(SolveScript)
searches = word_searches(SolveScript, [agrees_with_brute_force])


@law()
def the_longest_come_first(run: SolveScript) -> None:
    """Words are in descending order of length."""
    run.expect(run.listing("baa/aba/aab/baa", "aaaa aaaaa", k=20), ["aaaaa", "aaaa"])
    run.expect(run.listing("soi/xsl", "oils soils"), ["soils", "oils"])


@law()
def ties_are_alphabetical(run: SolveScript) -> None:
    """Words of one length are in ascending alphabetical order, also where k cuts among them."""
    run.expect(run.listing("so/il", "silo soil lois oils"), ["lois", "oils", "silo", "soil"])
    run.expect(run.listing("so/il", "silo soil lois oils", k=2), ["lois", "oils"])


@law()
def only_the_k_longest_are_given(run: SolveScript) -> None:
    """The result is the k longest words, or all of them if there are fewer."""
    best = ["thumbtacks", "thumbtack", "setbacks", "setback", "ascent"]
    for k in 1, 4, 6:
        run.expect(run.listing("ness/tack/bmuh/esft", " ".join(sorted(best)), k), best[:k])


@law.also(searches)
def _any_k_longest_are_given(run: SolveScript, case: WordSearch) -> None:
    best = sorted(run.answers(case), key=len, reverse=True)  # ties stay alphabetical
    k = 1 + len(best) * 2 // 3
    run.expect(run.listing(*case.texts, k), best[:k])


@law()
def words_have_three_letters_or_more(run: SolveScript) -> None:
    """A word of two letters does not count, and one of three does."""
    run.finds("so/il", "so oil", "oil")


@law()
def a_board_is_any_rectangle(run: SolveScript) -> None:
    """A board is N x M, and each line of its file is a row."""
    for rows in "xxxcats", "x/x/c/a/t/s", "xxxxxca/xxxxxst", "xx/xx/xx/sc/at":
        run.finds(rows, "cats", "cats")


@law.also()
def _a_path_may_cover_a_large_board(run: SolveScript) -> None:
    """If two squares share a mark of being used, this path takes both."""
    for height, width in (1, 30), (2, 70), (70, 2), (13, 13):
        letters = iter(Random(1).choices("abcdefghijklmnoprstuvwxyz", k=height * width))
        rows = ["".join(islice(letters, width)) for _ in range(height)]
        snake = "".join(row[::-1] if number % 2 else row for number, row in enumerate(rows))
        run.finds("/".join(rows), snake, snake)


@law()
def q_is_a_plain_q(run: SolveScript) -> None:
    """The letter q is one letter, with no u."""
    run.finds("qa/ti", "qati quit", "qati")


@law()
def the_dictionary_is_the_one_named(run: SolveScript) -> None:
    """Each call uses the whole file at its own dict_path, whose last line may have no line end."""
    run.finds_each("so/il", "soil lsio soil")
    run("some = 'abcdefghijklmnop'")
    run("filler = ' '.join(f'x{a}{b}{c}' for a in some for b in some for c in some)")
    for words in "text_file(f'lois {filler} soil')", "text_file('lois soil', last_line_end=False)":
        run.expect(f"sorted(solve(9, text_file('so/il'), dict_path={words}))", ["lois", "soil"])


@law()
def a_ragged_board_is_refused(run: SolveScript) -> None:
    """A board that is not rectangular raises a ValueError with a message."""
    for rows in "abc/de", "ab/cde", "abc/de/fgh", "abc/de/fghi":
        run.refuses(run.listing(rows, "abc"), ValueError)


@law()
def a_missing_dictionary_is_refused(run: SolveScript) -> None:
    """A dictionary file that does not exist raises a ValueError with a message."""
    run.refuses(f"solve(1, text_file('so/il'), dict_path={NO_SUCH_FILE!r})", ValueError)


@law()
def k_must_be_positive(run: SolveScript) -> None:
    """A k of zero or less raises a ValueError with a message."""
    for k in 0, -1:
        run.refuses(run.listing("so/il", "oil", k), ValueError)
