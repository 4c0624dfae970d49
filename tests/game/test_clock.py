from boggle.game.clock import RoundClock


def test_a_pause_stops_the_clock():
    paused = RoundClock(60, since=100).toggled(110)
    assert (paused.is_paused, paused.left(999)) == (True, 50)
    assert [paused.toggled(1000).left(now) for now in (1000, 1049, 1051)] == [50, 1, 0]
