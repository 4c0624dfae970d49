"""Who is in charge of a room, and who may be in it."""

import json

import pytest

from tests.web.serving import enter


def standings_of(player, number=1):
    listed = player.round(number, is_over=True)["reveal"]["standings"]
    return {each["name"]: (each["points"], each["total"]) for each in listed}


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
    assert standings_of(blue)["Blue"] == (points, points)
    green.do("start")
    assert blue.round(2)["reveal"] is None


def test_a_projector_is_the_host_through_any_absence(soil, room, connect):
    url = soil()
    projector, red = room(url, None, "Red")
    red.latest.pop("roster")
    projector.socket.close()
    assert red.wait("roster")["host"]["number"] == projector.seat["number"]
    for move in "start", "finish", "remove", "readmit", "lock", "safe":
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
    assert list(standings_of(projector)) == ["Host", "Green"]


@pytest.mark.parametrize("moves", [[], ["start"], ["start", "finish"]], ids=str)
def test_a_removal_works_at_any_time_and_lasts(soil, room, connect, moves):
    url = soil()
    projector, red, _ = room(url, None, "Red", "Green")
    for move in moves:
        projector.do(move)
    for _ in range(2):
        projector.do("remove", number=red.seat["number"])
    assert "removed you" in red.wait("dismissed")["reason"]
    assert "removed you" in connect(url).refusal("resume", **red.seat)
    again = {"code": red.seat["code"], "device": red.device, "name": "Other"}
    assert "removed you" in connect(url).refusal("join", **again)
    projector.do("finish")
    assert names_in(projector.latest["roster"]) == ["Green"]
    assert "Red" not in json.dumps(projector.latest["round"])
    projector.do("readmit")
    connect(url).do("join", **again)


def test_a_removed_players_words_strike_nobodys(soil, room):
    projector, red, green = room(soil(), None, "Red", "Green")
    projector.do("start")
    for player in red, green:
        enter(player, "oil")
    projector.do("remove", number=red.seat["number"])
    projector.do("finish")
    assert standings_of(projector) == {"Green": (1, 1)}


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


def test_points_and_colours_belong_to_a_seat(soil, room, connect):
    url = soil()
    projector, red, _ = room(url, None, "Red", "Green")
    projector.do("start")
    enter(red, "oil", "soil")
    projector.do("finish")
    red.socket.send('{"type": "leave"}')
    red.wait("dismissed")
    other = connect(url)
    other.do("join", code=red.seat["code"], name="Red")
    players = other.latest["roster"]["players"]
    assert [(each["number"], each["total"]) for each in players] == [(2, 0), (3, 0)]
    projector.do("start")
    projector.do("finish")
    assert standings_of(projector, 2) == {"Green": (0, 0), "Red": (0, 0)}


@pytest.mark.parametrize("move, fields", [("safe", {"on": True}), ("start", {"safe": True})])
def test_a_family_safe_room_has_no_rude_name(url, room, connect, move, fields):
    projector, rude, _ = room(url, None, "Damn it", "Green")
    projector.do(move, **fields)
    assert "choose another name" in rude.wait("dismissed")["reason"]
    assert names_in(projector.latest["roster"]) == ["Green"]
    again = {"code": rude.seat["code"], "device": rude.device}
    for name in "DAMN", "d a m n", "Red D.A.M.N", "d4mn", "damn1":
        assert "family-safe" in connect(url).refusal("join", **again, name=name)
    for name in "Red", "Dam N", "Class 55":
        connect(url).do("join", **again, name=name)
