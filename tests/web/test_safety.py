"""What the server refuses, and how it says so."""

import re

import pytest
from attrs import asdict
from hypothesis import given, strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from boggle.web.address import address_of, likeliest_first
from boggle.web.limits import Limits, RateLimiter, TooFast
from boggle.web.outbox import Outbox
from tests.paths import ROOT
from tests.web.serving import Player, skip_ahead, socket_to

PAGES = ["", "play", "together", "join/BCDF", "solve", "watch"]


@pytest.mark.parametrize("page", [*PAGES, "static/play.js", "api/menu"])
def test_pages_may_load_nothing_from_outside(url, http, page):
    response = http.get(url + page)
    policy = dict(part.split() for part in response.headers["content-security-policy"].split(";"))
    assert response.status_code == 200
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_an_unchanged_file_is_not_sent_twice(url, http):
    tag = http.get(f"{url}static/play.js").headers["etag"]
    assert http.get(f"{url}static/play.js", headers={"If-None-Match": tag}).status_code == 304
    assert http.get(f"{url}static/solve.js", headers={"If-None-Match": tag}).status_code == 200


@pytest.mark.parametrize(
    "host, status",
    [
        ("localhost:1", 200),
        ("LOCALHOST", 200),
        ("[::1]:1", 200),
        ("games.example", 403),
        ("localhost.example", 403),
        ("games.example@localhost", 403),
        ("localhost/x", 403),
        ("localhost:x", 403),
        ("192.0.2.1", 403),
        ("[", 403),
    ],
)
def test_the_host_header_is_checked(url, http, host, status):
    assert http.get(url, headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://games.example", "null", "http://127.0.0.1:1"])
def test_the_origin_header_is_checked(url, http, origin):
    response = http.post(f"{url}api/solve", json={"board": "so/il"}, headers={"Origin": origin})
    assert (response.status_code, response.text) == (
        403,
        "This server answers only its own pages.\n",
    )
    with pytest.raises(InvalidStatus, match="403"), socket_to(url, origin=origin):
        pass
    with socket_to(url, origin=url.removesuffix("/")) as socket:
        Player(socket).do("open", name="Red")


def test_an_open_server_answers_to_numbers_and_to_its_own_name(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Desk.example")
    numbers = ["127.0.0.1", "172.17.0.1", "169.254.0.9", "10.0.0.5", "192.168.1.20"]
    monkeypatch.setattr("boggle.web.address._own_ips", lambda: numbers)
    address = address_of("0.0.0.0", "0.0.0.0", 8044)
    assert address.local == "http://127.0.0.1:8044/"
    assert address.for_others("127.0.0.1") == "http://192.168.1.20:8044/"
    assert address.for_others("10.0.0.5") == "http://10.0.0.5:8044/"
    assert likeliest_first(numbers) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
    assert all(map(address.answers_to, ["10.0.0.5", "localhost", "desk.local", "desk.example"]))
    assert not any(map(address.answers_to, ["games.example", ""]))


@pytest.mark.parametrize("path", ["static/%2e%2e/app.py", "static/", "pages/play.html", "app.py"])
def test_no_route_names_a_file(url, http, path):
    assert http.get(url + path).status_code == 404


def test_no_message_names_a_file(url, http, file, connect):
    board, words = str(file("so/il", "board.txt")), str(file("oil"))
    assert "expected a letter" in http.post(f"{url}api/solve", json={"board": board}).text
    question = {"board": "so/il", "words": words}
    assert "made of letters" in http.post(f"{url}api/watch", json=question).text
    player = connect(url)
    player.do("open", name="Red")
    for field in "list", "rules", "scoring":
        assert "this server has no" in player.refusal("start", **{field: words})


def test_no_page_learns_a_files_name(soil, http):
    assert ".txt" not in http.get(f"{soil()}api/menu").text


@pytest.mark.parametrize(
    "name, reason",
    [
        (" \t", "give a name"),
        ("\N{ZERO WIDTH JOINER}", "give a name"),
        ("\N{VARIATION SELECTOR-16}", "give a name"),
        ("\N{HANGUL FILLER}", "invisible"),
        ("Red\N{BRAILLE PATTERN BLANK}", "invisible"),
        ("x" * 21, "at most 20"),
        ("Red\N{RIGHT-TO-LEFT OVERRIDE}", "invisible"),
        ("\ud800", "invisible"),
        (7, "name must be text"),
    ],
)
def test_bad_names(url, connect, name, reason):
    assert reason in connect(url).refusal("open", name=name)


@pytest.mark.parametrize(
    "sent, reason",
    [
        ("{", "a JSON object"),
        ("[" * 4000, "a JSON object"),
        (b"\xff", "a JSON object"),
        ('{"id": "x"}', "id must be a whole number"),
        ('{"type": "enter"}', "open or join a room first"),
        ('"' + "x" * 4096 + '"', "the limit is 4,096 bytes"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_message_is_refused_and_the_connection_lives(url, connect, sent, reason):
    player = connect(url)
    player.socket.send(sent)
    assert reason in player.wait("refused")["reason"]
    player.do("open", name="Red")


def test_a_huge_message_is_not_read(url, connect, http):
    response = http.post(f"{url}api/solve", json={"board": "a" * 70_000})
    assert "the limit is 65,536 bytes" in response.text
    player = connect(url)
    with pytest.raises(ConnectionClosed):
        player.ask("open", name="a" * 70_000)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=5,
)
FIELDS = st.sampled_from(
    "word path key round time seed checksum rules list scoring safe hints afresh number on "
    "name rows bonuses".split()
)
HOSTS = "remove", "readmit", "lock", "choose", "rename", "peek", "vacate"


def test_any_move_gets_one_reply(soil, connect):
    player = connect(soil())
    player.do("open", name="You", solo=True)
    moves = st.sampled_from(["enter", "spell", "hint", "start", "finish", "open", 3, *HOSTS])

    @given(moves, st.dictionaries(FIELDS, VALUES, max_size=2))
    def check(move, fields):
        reply = player.ask(move, **fields)
        assert reply["type"] in ("done", "refused", "ruling", "late", "path", "hint", "name")

    check()


def test_limits_on_rooms_players_rounds_and_connections(soil, connect):
    url = soil(rooms=1, players=2, rounds=1, connections=3)
    red, green, blue = connect(url), connect(url), connect(url)
    red.do("open", name="Red")
    assert green.refusal("open", name="Green") == "the server is full: the limit is 1 rooms"
    green.do("join", code=red.seat["code"], name="Green")
    assert "the limit is 2 players" in blue.refusal("join", code=red.seat["code"], name="Blue")
    assert "the limit is 3 connections" in connect(url).wait("dismissed")["reason"]
    assert "from 0 to 1,800" in red.refusal("start", time=1801)
    red.do("start")
    assert "at most 100 letters" in red.refusal("enter", word="o" * 101)
    red.do("finish")
    assert "reset the scores" in red.refusal("start")
    red.do("start", afresh=True)


def test_abandoned_solo_rounds_make_way_oldest_first(soil, room, alone, connect):
    url = soil(rooms=4)
    projector, pupil = room(url, None, "Red")
    playing, older, newer = alone(url), alone(url), alone(url)
    assert "the limit is 4 rooms" in connect(url).refusal("open", name="You", solo=True)
    for gone in pupil, projector, older, newer:
        gone.socket.close()
    assert alone(url).round()
    assert connect(url).refusal("resume", **older.seat) == "the server no longer has that game"
    for kept in projector, playing, newer:
        connect(url).do("resume", **kept.seat)


def test_idle_rooms_and_silent_connections_expire(soil, connect, no_pings):
    url = soil(silent_seconds=500)
    silent = connect(url)
    silent.do("ping")
    skip_ahead(url, 500)
    assert "no room was opened" in silent.wait("dismissed")["reason"]
    url = soil(rooms=1, idle_seconds=500)
    red = connect(url)
    red.do("open", name="Red")
    skip_ahead(url, 300)
    red.do("ping")  # which is no use of the room
    skip_ahead(url, 200)
    assert "nobody was playing" in red.wait("dismissed")["reason"]
    green = connect(url)
    assert green.refusal("resume", **red.seat) == "the server no longer has that game"
    green.do("open", name="Green")


def test_a_flood_is_refused(soil, connect, http):
    url = soil(messages_a_second=0.4, requests_a_second=0.2)  # two messages, and one request
    player = connect(url)
    player.do("open", name="Red")
    assert any("slow down" in player.refusal("hint") for _ in range(20))
    guesses = (connect(url).refusal("join", name="Green", code="AAAA") for _ in range(20))
    assert any("slow down" in reason for reason in guesses)
    assert 429 in (http.post(f"{url}api/solve").status_code for _ in range(20))


def test_an_allowance_comes_back_at_its_rate():
    allowance = RateLimiter(2)
    for now in [100] * 10 + [101, 101]:
        allowance.spend(now)
    with pytest.raises(TooFast):
        allowance.spend(101.4)
    allowance.spend(101.5)


def test_a_page_that_does_not_read_is_cut_off():
    outbox = Outbox()
    for _ in range(256):
        outbox.send({})
    assert not outbox.is_closed
    outbox.send({})
    assert outbox.is_closed


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs" / "web.md").read_text("utf-8")
    table = manual.partition("## Limits")[2].partition("\n## ")[0]
    stated = re.findall(r"\d[\d,]*\d|\d", "".join(re.findall(r"(?m)^\|.*", table)))
    assert sorted(stated) == sorted(f"{limit:,}" for limit in asdict(Limits()).values())
