"""Who is in charge of a room, and who may be in it."""

import json

import pytest

from tests.web.serving import enter


def names_in(roster):
    return [each["name"] for each in roster["players"]]


@pytest.mark.parametrize(
    "go, points",
    [
        (lambda host: host.socket.close(), 0),
        (lambda host: host.socket.send('{"type": "leave"}'), 1),  # and takes their words along
    ],
    ids=["drops", "leaves"],
)
def test_a_family_goes_on_without_its_host(soil, room, go, points):
    red, green, blue = room(soil(), "Red", "Green", "Blue")
    red.do("start")
    enter(red, "oil")
    go(red)
    blue.wait("roster", lambda roster: roster["host"]["name"] == "Green")
    enter(blue, "oil")
    green.round()
    green.do("finish")
    assert blue.round(is_over=True) and blue.scores()["Blue"] == [points]
    green.do("start")
    assert blue.round(2)["reveal"] is None


def test_a_projector_is_the_host_through_any_absence(soil, room, connect):
    url = soil()
    projector, red = room(url, None, "Red")
    red.latest.pop("roster")
    projector.socket.close()
    assert red.wait("roster")["host"]["number"] == projector.seat["number"]
    for move in (
        "start",
        "finish",
        "remove",
        "readmit",
        "lock",
        "choose",
        "rename",
        "peek",
        "vacate",
    ):
        assert red.refusal(move) == "only the host can do that"
    back = connect(url)
    back.do("resume", **projector.seat)
    back.do("start")
    back.socket.send('{"type": "leave"}')
    assert red.wait("dismissed")["reason"] == "the host closed the room"
    assert connect(url).refusal("resume", **red.seat) == "the server no longer has that game"


def test_a_projector_takes_no_players_place_and_no_name(soil, room):
    projector, host, _ = room(soil(players=2), None, "Host", "Green")
    projector.do("start")
    assert projector.refusal("enter", word="oil") == "this screen only shows the board"
    assert host.refusal("finish") == "only the host can do that"
    projector.do("finish")
    assert list(projector.scores()) == ["Host", "Green"]


@pytest.mark.parametrize("moves", [[], ["start"], ["start", "finish"]], ids=str)
def test_a_removal_works_at_any_time_and_lasts(soil, room, connect, moves):
    url = soil()
    projector, red, _ = room(url, None, "Red", "Green")
    for move in moves:
        projector.do(move)
    projector.do("remove", number=red.seat["number"])
    assert "no longer in the room" in projector.refusal("remove", number=red.seat["number"])
    assert "removed you" in red.wait("dismissed")["reason"]
    assert "removed you" in connect(url).refusal("resume", **red.seat)
    again = {"code": red.seat["code"], "device": red.device, "name": "Other"}
    assert "removed you" in connect(url).refusal("join", **again)
    projector.do("finish")
    assert names_in(projector.latest["roster"]) == ["Green"]
    assert "Red" not in json.dumps([projector.latest["round"], projector.latest["scores"]])
    projector.do("readmit")
    connect(url).do("join", **again)


def test_a_removed_players_words_strike_nobodys(soil, room):
    projector, red, green = room(soil(), None, "Red", "Green")
    projector.do("start")
    for player in red, green:
        enter(player, "oil")
    projector.do("remove", number=red.seat["number"])
    projector.do("finish")
    assert projector.scores() == {"Green": [1]}


def test_a_round_goes_with_its_last_player(soil, room):
    projector, red = room(soil(), None, "Red")
    projector.do("start")
    projector.do("remove", number=red.seat["number"])
    assert projector.latest["round"]["round"] is None
    assert projector.refusal("start") == "nobody has joined yet"


def test_a_locked_room_lets_in_only_those_who_have_a_seat(soil, room, connect):
    url = soil()
    projector, red = room(url, None, "Red")
    code = red.seat["code"]
    projector.do("lock", on=True)
    assert "locked" in connect(url).refusal("join", code=code, name="Green")
    connect(url).do("resume", **red.seat)
    projector.do("lock", on=False)
    connect(url).do("join", code=code, name="Green")


def test_joining_twice_from_one_browser_gives_one_seat(soil, room, connect):
    url = soil()
    _, red = room(url, None, "Red")
    again = connect(url)
    assert "is taken" in again.refusal("join", code=red.seat["code"], name="red")
    again.do("join", code=red.seat["code"], name="red", device=red.device)
    assert again.seat == red.seat


@pytest.fixture
def won(soil, room):
    """A class in which Red has won the first round."""
    url = soil()
    projector, red, green = room(url, None, "Red", "Green")
    projector.do("start")
    enter(red, "oil", "soil")
    projector.do("finish")
    return url, projector, red, green


def leave(player):
    player.socket.send('{"type": "leave"}')
    player.wait("dismissed")


def test_finished_rounds_outlive_a_players_leaving(won, connect):
    url, projector, red, green = won
    leave(red)
    assert projector.scores() == {"Red": [2], "Green": [0]}
    assert projector.round(is_over=True)["reveal"]["standings"][0]["name"] == "Red"
    assert names_in(projector.latest["roster"]) == ["Green"]
    assert "is taken" in connect(url).refusal("join", code=red.seat["code"], name="Red")
    projector.do("start")
    projector.do("finish")
    projector.do("start")
    leave(green)  # and the round goes with its last player
    assert projector.scores() == {"Red": [2, None], "Green": [0, 0]}
    assert projector.latest["round"]["round"]["number"] == 2

    back = connect(url)
    back.do("join", code=red.seat["code"], name="Red", device=red.device)
    projector.do("start")
    enter(back, "oil")
    projector.do("finish")
    assert projector.scores() == {"Red": [2, None, 1], "Green": [0, 0, None]}
    projector.do("start", afresh=True)
    projector.do("finish")
    assert projector.scores() == {"Red": [0]}
    connect(url).do("join", code=red.seat["code"], name="Green")


@pytest.mark.parametrize("has_left", [False, True])
def test_the_host_gives_a_seat_to_a_new_phone(won, connect, has_left):
    url, projector, red, _ = won
    spare, wanted = connect(url), {"code": red.seat["code"], "name": "red"}
    assert "ask the host to give you that seat" in spare.refusal("join", **wanted)
    projector.do("lock", on=True)
    if has_left:
        leave(red)
    projector.do("vacate", number=red.seat["number"])
    assert "no longer in" in connect(url).refusal("resume", **red.seat)
    spare.do("join", **wanted)
    assert (spare.seat["number"], spare.seat["name"]) == (red.seat["number"], "Red")
    assert len(spare.latest["words"]["found"]) == 2 and spare.scores()["Red"] == [2]
    assert connect(url).refusal("join", **wanted, device=red.device)


def test_a_player_who_leaves_keeps_the_name_that_the_host_gave(won):
    _, projector, red, _ = won
    projector.do("rename", number=red.seat["number"], name="Blue")
    leave(red)
    assert projector.scores() == {"Blue": [2], "Green": [0]}


def test_two_scorings_are_never_added_up(won):
    _, projector, *_ = won
    assert "reset the scores" in projector.refusal("start", scoring="word-hunt")
    projector.do("start", scoring="word-hunt", afresh=True)
