"""The laws of BOGGLE. Of what `make_boggle` returns, only `words` is required."""

from __future__ import annotations

from boggle.conformance.laws.finding import (
    FindingScript,
    WordSearch,
    agrees_with_brute_force,
    finding_laws,
    word_searches,
)


class BoggleScript(FindingScript):
    subject = "make_boggle"
    q = "qu"
    longest_side = 5

    def listing(self, rows: str, words: str, min_length: int = 3, origin: int = 0) -> str:
        self(f"board = Board({rows!r}{f', origin={origin}' if origin else ''})")
        self(f"game = make_boggle(board, word_trie({words!r}))")
        return f"printed_words(game, board, {min_length}, among={words!r})"


law = finding_laws(BoggleScript)
searches = word_searches(BoggleScript, [agrees_with_brute_force])


@law()
def words_are_printed_alphabetically(run: BoggleScript) -> None:
    """words prints in alphabetical order."""
    run.expect(run.listing("soi/xsl", "xsoi soils soil oils"), ["oils", "soil", "soils", "xsoi"])


@law.also(searches)
def _any_words_are_alphabetical(run: BoggleScript, case: WordSearch) -> None:
    run.require(run.listing(*case.texts), "alphabetical order", lambda got: got == sorted(got))


@law()
def words_returns_the_count(run: BoggleScript) -> None:
    """words returns the number of different words that are long enough."""
    run.listing("soi/xll", "soil oill lo sold")
    run.expect("game.words(board, 3)", 2)
    run.expect("game.words(Board('z'), 3)", 0)


@law.also(searches)
def _any_words_are_counted(run: BoggleScript, case: WordSearch) -> None:
    run.listing(*case.texts)
    run.expect("game.words(board, 3)", len(run.answers(case)))


@law()
def the_minimum_length_is_inclusive(run: BoggleScript) -> None:
    """words(board, n) gives the words of n letters or more, for any n from 2 up."""
    words = ["oil", "so", "soil"]
    for n in 2, 3, 4, 5:
        expected = [word for word in words if len(word) >= n]
        run.expect(f"sorted(set({run.listing('so/il', ' '.join(words), n)}))", expected)


@law()
def q_is_qu(run: BoggleScript) -> None:
    """The letter "q" on a board spells qu, and both letters must be used."""
    run.finds("qi/te", "quite", "quite")
    run.finds("sq/di", "squid", "squid")
    run.finds("qa/ti", "qati utai", "")
    run.finds("ir/aq", "iraq", "")


@law()
def qu_counts_as_two_letters(run: BoggleScript) -> None:
    """Qu adds two to a word's length."""
    run.expect(f"sorted(set({run.listing('qi/te', 'quit', 4)}))", ["quit"])
    run.expect(f"sorted(set({run.listing('qi/te', 'quit', 5)}))", [])


@law()
def the_board_may_start_anywhere(run: BoggleScript) -> None:
    """BOARD does not say where positions start, so the search may not assume it."""
    for origin in 1, -7:
        listing = run.listing("soil///zzzzz/zcats", "soil cats", origin=origin)
        run.expect(f"sorted(set({listing}))", ["cats", "soil"])


@law()
def each_call_starts_afresh(run: BoggleScript) -> None:
    """words searches the board that it is given, and remembers nothing of earlier calls."""
    listing = run.listing("soil", "soil cats")
    for rows, expected in ("soil", "soil"), ("cats", "cats"), ("soil", "soil"):
        run(f"board = Board({rows!r})")
        run.expect(f"sorted(set({listing}))", [expected])
