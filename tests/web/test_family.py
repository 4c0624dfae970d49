"""What a room sends to its screens when nobody has changed a setting."""

import re

import pytest

from boggle.family import rude_words
from tests.web.serving import dice_of, enter, rows_of

_RANDOM = {"token", "id", "checksum", "code"}


def texts_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in _RANDOM]
    if isinstance(value, list):
        for each in value:
            yield from texts_in(each)
    elif isinstance(value, str):
        yield value


def listed_words_sent(*screens):
    text = " ".join(texts_in([screen.heard for screen in screens])).lower()
    return {*re.findall("[a-z]+", text)} & {*rude_words()}


def play(host, players, rounds, **terms):
    """Each player takes hints, if there are any. The boards are returned."""
    boards = []
    for number in range(rounds):
        host.do("start", afresh=number % 100 == 0, **terms)
        boards.append(rows_of(host.latest["round"]["round"]["board"]))
        for player in players:
            for _ in range(6 if terms.get("hints") else 0):
                player.do("hint")
            enter(player, "tea")
        host.do("finish")
    for player in players:
        player.do("ping")
    return boards


@pytest.mark.slow
def test_200_default_rounds_in_a_class_send_no_listed_word(url, room):
    projector, red, rude = room(url, None, "Red", "Shit Head")
    rude.heard.clear()  # its own name
    boards = play(projector, [red, rude], 200)
    rounds = [each["round"] for each in projector.heard if each["type"] == "round"]
    reveals = [each["reveal"] for each in rounds if each and each["reveal"]]
    assert len({str(board) for board in boards}) == len(reveals) == 200
    assert sum(len(reveal["answers"]) for reveal in reveals) > 10_000
    assert listed_words_sent(projector, red, rude) == set()


@pytest.mark.parametrize("options", [[], ["--no-family-safe"]], ids=str)
def test_a_familys_rounds_and_hints_send_none_unless_the_server_allows_them(serve, room, options):
    red, green = room(serve(*options), "Red", "Green")
    play(red, [green], 20, hints=True)
    assert bool(listed_words_sent(red, green)) == bool(options)


def test_a_rude_word_counts_for_its_finder_and_reaches_nobody_else(serve, file, room):
    url = serve("--dice", file(dice_of("shit"), "dice.txt"))
    projector, red, green = room(url, None, "Red", "Green")
    projector.do("start", safe=False, list="standard")
    assert enter(red, "shit", "hits") == ["accepted", "accepted"]
    projector.do("finish")
    winner = green.round(is_over=True)["reveal"]["standings"][0]
    assert (winner["points"], winner["scored"], winner["unshown"]) == (2, ["hits"], 1)
    assert listed_words_sent(projector, green) == set()
    assert listed_words_sent(red) == {"shit"}


@pytest.mark.parametrize(
    "options, locale, words, is_safe",
    [
        ([], "en-US", "school-us", True),
        ([], "en-GB", "school-gb", True),
        (["--language", "en"], "fr", "school-us", True),
        (["--dict", "standard"], "en-GB", "standard", True),
        (["--no-family-safe"], "en-GB", "standard", False),
    ],
)
def test_what_a_classs_room_starts_with(serve, connect, options, locale, words, is_safe):
    projector = connect(serve(*options))
    projector.do("open", plays=False, locale=locale)
    terms = projector.latest["roster"]["terms"]
    assert (terms["list"], terms["safe"]) == (words, is_safe)


def test_a_held_name_plays_on_and_waits_for_the_host(soil, room):
    projector, dong, rude, red = room(soil(), None, "Dong", "MrPenis", "Red")
    assert (dong.seat["name"], dong.seat["isHeld"]) == ("Dong", True)
    projector.do("start")
    enter(dong, "oil")
    projector.do("finish")
    projector.do("choose", safe=False)
    projector.do("choose", safe=True)
    assert red.scores() == {"Seat 1": [1], "Seat 2": [0], "Red": [0]}
    sent = " ".join(texts_in(projector.heard + red.heard))
    assert "Dong" not in sent and "Penis" not in sent

    assert projector.do("peek", number=1)["name"] == "Dong"
    projector.do("rename", number=1)
    assert "is taken" in projector.refusal("rename", number=2, name="red")
    assert "give a name" in projector.refusal("rename", number=2, name=" ")
    projector.do("rename", number=2, name="Green")
    assert rude.scores() == {"Dong": [1], "Green": [0], "Red": [0]}
    assert (rude.seat["name"], rude.latest["roster"]["held"]) == ("Green", [])


def test_a_player_whose_name_is_held_is_the_last_to_become_host(soil, room):
    red, _, green = room(soil(), "Red", "Damn", "Green")
    red.socket.close()
    assert (
        green.wait("roster", lambda roster: roster["host"]["name"] != "Red")["host"]["name"]
        == "Green"
    )


def test_a_kept_board_is_played_only_if_it_could_have_been_dealt(url, alone, connect):
    rows = [[*row] for row in ["shit", "aaaa", "bbbb", "cccc"]]
    assert rows_of(alone(url, rules="classic", rows=rows).round()["board"]) == rows
    player = connect(url)
    player.do("open", name="You", solo=True)
    assert "not family-safe" in player.refusal("start", rules="classic", rows=rows, safe=True)
    for other in rows[:3], [["*"] * 4] * 4:
        assert "other options" in player.refusal("start", rules="classic", rows=other)
