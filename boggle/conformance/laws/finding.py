"""The laws of finding words, which the CMU and the Berkeley search share.

Every word here has four letters or more, so a wrong minimum length fails only its own laws.
"""

from __future__ import annotations

from hypothesis import strategies as st

from boggle.conformance.law import Law, laws_of
from boggle.conformance.script import Script

_GRID = "abcde/fghij/klmno/prstu/vwxyz"


class FindingScript(Script):
    def listing(self, rows: str, words: str) -> str:
        """Set up a search for words of three letters or more; return the code that lists them."""
        raise NotImplementedError

    def finds(self, rows: str, words: str, expected: str) -> None:
        self.expect(f"sorted(set({self.listing(rows, words)}))", sorted(set(expected.split())))

    def finds_each(self, rows: str, words: str) -> None:
        for word in words.split():
            self.finds(rows, word, word)


def _lies_on(rows: list[str], word: str, path: tuple[tuple[int, int], ...] = ()) -> bool:
    """The brute force behind the laws, which shares nothing with the package's own searches."""
    return not word or any(
        _lies_on(rows, word[1:], (*path, (r, c)))
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
        if letter == word[0] and (r, c) not in path
        if not path or (abs(r - path[-1][0]) < 2 and abs(c - path[-1][1]) < 2)
    )


def words_run_along_rows_and_columns(run: FindingScript) -> None:
    """A word may run right, left, down or up."""
    run.finds_each(_GRID, "abcd dcba afkp pkfa")


def words_run_diagonally(run: FindingScript) -> None:
    """A word may run along any of the four diagonals."""
    run.finds_each(_GRID, "agmt tmga dhlp plhd")


def words_reach_every_square(run: FindingScript) -> None:
    """A word may start and end in any corner, and may zigzag over the whole board."""
    run.finds_each(_GRID, "edcb bcde vwxy yxwv zyxw wxyz abcdejihgfklmnoutsrpvwxyz")


def only_neighbours_join(run: FindingScript) -> None:
    """Successive letters are on touching squares; the edges do not wrap around."""
    for word in "abde", "cdef", "cbae", "kfav", "kpva", "cdea", "mgaz":
        run.finds(_GRID, word, "")


def no_cube_is_used_twice(run: FindingScript) -> None:
    """No square is used twice in one word."""
    for word in "soils", "sosi", "sill", "soilo":
        run.finds("so/il", word, "")


def a_cube_is_free_for_other_words(run: FindingScript) -> None:
    """A square that one word used can be used by the next."""
    run.finds("so/il", "soil silo lois", "soil silo lois")


def only_whole_words_count(run: FindingScript) -> None:
    """The start of a word is not a word."""
    run.finds("so/il", "soiled", "")


def the_search_goes_on_past_a_word(run: FindingScript) -> None:
    """A word that starts with another word is found too."""
    run.finds("soi/xsl", "soil soils", "soil soils")


def no_word_is_repeated(run: FindingScript) -> None:
    """A word with several paths is given once."""
    run.expect(f"sorted({run.listing('soi/xll', 'soil xsoi')})", ["soil", "xsoi"])


def agrees_with_brute_force(run: FindingScript, rows: list[str], words: list[str]) -> None:
    """The words are exactly those of the list that have a path."""
    expected = [word for word in words if _lies_on(rows, word)]
    run.finds("/".join(rows), " ".join(words), " ".join(expected))


def finding_laws(script: type[FindingScript]) -> list[Law]:
    laws: list[Law] = []
    law = laws_of(script, laws)
    for body in (
        words_run_along_rows_and_columns,
        words_run_diagonally,
        words_reach_every_square,
        only_neighbours_join,
        no_cube_is_used_twice,
        a_cube_is_free_for_other_words,
        only_whole_words_count,
        the_search_goes_on_past_a_word,
        no_word_is_repeated,
    ):
        law()(body)
    rows = st.integers(1, 4).flatmap(
        lambda width: st.lists(
            st.text("abcd", min_size=width, max_size=width), min_size=1, max_size=4
        )
    )
    words = st.lists(st.text("abcd", min_size=4, max_size=5), min_size=1, max_size=12, unique=True)
    law(rows, words)(agrees_with_brute_force)
    return laws
