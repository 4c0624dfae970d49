import pytest

from boggle import BoggleError, GridBoard, Wordlist
from boggle.game.match import Match
from boggle.game.refereeing import referee
from boggle.game.round import deal
from boggle.solving import make_solver

SOLVER = make_solver(Wordlist(["oil", "silo", "soil", "soily", "cat"]))
SOILY = deal(GridBoard(["sox", "ily"]), SOLVER, ())
CAT = deal(GridBoard(["ca", "tx"]), SOLVER, ())


def entered(match, **words):
    for player, text in words.items():
        for word in text.split():
            match, _ = match.join(player).enter(player, word)
    return match


def test_points_add_up_over_rounds_less_the_shared_words():
    first = entered(Match(SOILY), red="oil soily", blue="OIL silo").finish()
    assert (first.totals, first.outcomes[0].winners) == ({"red": 2, "blue": 1}, ("red",))
    assert first.outcomes[0].missed == ("soil",)
    second = entered(first.next_round(CAT), blue="cat", green="silo").finish().finish()
    assert second.totals == {"red": 2, "blue": 2, "green": 0}
    assert first.rounds["red"].found == ("oil", "soily")


def test_no_word_comes_after_the_end():
    with pytest.raises(BoggleError, match="over"):
        Match(CAT).join("red").finish().enter("red", "cat")


@pytest.mark.parametrize("rounds", [{}, [SOILY], {"red": SOILY, "blue": CAT}])
def test_the_referee_needs_rounds_of_one_board(rounds):
    with pytest.raises(BoggleError):
        referee(rounds)
