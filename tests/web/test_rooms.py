"""Rooms, played over real WebSockets."""

import json
import re

import pytest

from boggle import load_wordlist
from boggle.family import rude_words
from tests.oracle import brute_force, is_path, points
from tests.web.serving import dice_of, enter, rows_of, skip_ahead


def words_in(listed):
    return [each["word"] for each in listed]


def test_each_verdict(soil, alone):
    verdicts = enter(alone(soil()), "SOIL", "soil", "so", "soils", "lois")
    assert verdicts == [
        "accepted",
        "already found",
        "too short",
        "not on the board",
        "not in the dictionary",
    ]


def test_a_swipe_is_judged_by_the_server(soil, alone):
    player = alone(soil())
    tiles = [square["tile"] for square in player.round()["board"]["squares"]]
    oil = [tiles.index(letter) for letter in "oil"]
    for no_path in [*oil, oil[0]], [*oil, 4], [*oil, -1], [10**30], []:
        assert player.do("enter", path=no_path)["verdict"] == "not on the board"
    ruling = player.do("enter", path=oil)
    assert (ruling["word"], ruling["verdict"], ruling["path"]) == ("oil", "accepted", oil)


def test_typed_letters_are_drawn_whether_or_not_they_start_a_word(soil, alone):
    player = alone(soil())
    tiles = [square["tile"] for square in player.round()["board"]["squares"]]
    assert player.do("spell", word="LS")["path"] == [tiles.index("l"), tiles.index("s")]
    assert [player.do("spell", word=word)["path"] for word in ("", "ss", "<b>")] == [[], [], []]


def test_the_reveal_strikes_shared_words_and_totals_add_up(soil, room):
    red, green, blue = room(soil(), "Red", "Green", "Blue")
    red.do("start")
    enter(red, "oil", "soil", "silo")
    enter(green, "oil")
    red.do("finish")
    reveal = blue.round(is_over=True)["reveal"]
    standings = [
        (each["name"], each["points"], each["scored"], each["shared"])
        for each in reveal["standings"]
    ]
    assert standings == [
        ("Red", 2, ["silo", "soil"], ["oil"]),
        ("Green", 0, [], ["oil"]),
        ("Blue", 0, [], []),
    ]
    assert words_in(reveal["answers"]) == ["oils", "silo", "soil", "oil"]

    def totals_after(number, **terms):
        red.do("start", **terms)
        enter(red, "oil")
        enter(blue, "oils", "soil")
        red.do("finish")
        assert red.round(number, is_over=True)
        return {name: sum(points) for name, points in red.scores().items()}

    assert totals_after(2) == {"Red": 3, "Blue": 2, "Green": 0}
    assert totals_after(1, afresh=True) == {"Red": 1, "Blue": 2, "Green": 0}


def test_no_answer_reaches_a_page_before_the_round_ends(soil, room, connect):
    url = soil()
    red, green = room(url, "Red", "Green")
    red.do("start", hints=True)
    enter(red, "oil", "soil")
    for _ in range(6):
        green.do("hint")
    skip_ahead(url, 1)  # word counts go out once a second
    green.wait("roster", lambda roster: roster["players"][0]["words"] == 2)
    again = connect(url)
    again.do("resume", **green.seat)
    assert green.latest["hint"]["starts"] == [["oil", 4], ["sil", 4], ["soi", 4], ["oi", 3]]
    heard = json.dumps([each for each in green.heard + again.heard if each["type"] != "hint"])
    assert not re.search('"(oil|oils|silo|soil|seed)"', heard)
    assert red.seat["token"] not in heard


def test_a_room_cannot_be_given_a_board_that_someone_has_solved(url, room):
    [host] = room(url, "Red")
    assert "always a new one" in host.refusal("start", seed=7)
    assert "always a new one" in host.refusal("start", rows=[["a"] * 5] * 5)


def test_solve_refuses_a_board_while_it_is_played(url, room, http, connect):
    [host] = room(url, "Red")
    host.do("start")
    mirrored = {"board": json.dumps([row[::-1] for row in rows_of(host.round()["board"])])}
    assert "is being played" in http.post(f"{url}api/solve", json=mirrored).text
    as_history = {"rows": rows_of(host.round()["board"])}
    assert "is being played" in http.post(f"{url}api/results", json=as_history).text
    solo = connect(url)
    solo.do("open", name="You", solo=True)
    assert "is being played" in solo.refusal("start", **as_history)
    host.do("finish")
    solution = http.post(f"{url}api/solve", json=mirrored).json()
    offered = {*words_in(host.round(is_over=True)["reveal"]["answers"])}
    assert offered == {*words_in(solution["words"])} - {*rude_words()}


def test_the_server_ends_the_round_on_time(soil, room):
    url = soil()
    red, green = room(url, "Red", "Green")
    red.do("start", time=180)
    assert green.round()["secondsLeft"] <= 180
    assert green.round()["board"] == red.round()["board"]
    assert enter(green, "oil") == ["accepted"]
    skip_ahead(url, 180)
    green.round(is_over=True)
    assert green.do("enter", word="soil")["type"] == "late"
    assert green.do("enter", word="oil")["verdict"] == "already found"


def test_a_player_comes_back_with_their_words(soil, room, connect):
    url = soil()
    red, green = room(url, "Red", "Green")
    red.do("start")
    enter(green, "silo", "oil")
    red.do("start")  # as a page does that never heard the first reply
    green.socket.close()
    red.wait("roster", lambda roster: [p["isHere"] for p in roster["players"]] == [True, False])
    back = connect(url)
    assert "no longer in" in back.refusal("resume", code=green.seat["code"], token="é\ud800")
    back.do("resume", **green.seat)
    assert words_in(back.latest["words"]["found"]) == ["silo", "oil"]
    assert enter(back, "oil") == ["already found"]
    connect(url).do("resume", **green.seat)
    assert "another window" in back.wait("dismissed")["reason"]


def test_an_entry_that_comes_again_gets_its_first_ruling(soil, alone):
    player = alone(soil())
    first_round = player.round()["id"]

    def send_all():
        words = "oil", "oil", "lois"
        replies = [
            player.do("enter", word=word, key=str(key), round=first_round)
            for key, word in enumerate(words)
        ]
        return [reply["verdict"] for reply in replies]

    verdicts = ["accepted", "already found", "not in the dictionary"]
    assert send_all() == send_all() == verdicts
    player.do("finish")
    assert send_all() == verdicts
    player.do("start")
    assert send_all() == verdicts
    assert player.do("enter", word="soil", round=first_round)["type"] == "late"
    assert enter(player, "oil", "soil") == ["accepted", "accepted"]


def test_a_late_end_of_one_round_does_not_end_the_next(soil, alone):
    player = alone(soil())
    first_round = player.round()["id"]
    player.do("finish")
    player.do("start")
    player.do("finish", round=first_round)
    assert enter(player, "oil") == ["accepted"]


def test_nobody_joins_one_who_plays_alone(url, alone, connect):
    assert "there is no room" in connect(url).refusal("join", **alone(url).seat)


@pytest.mark.parametrize(
    "terms, options",
    [
        ({}, []),
        ({"rules": "classic", "safe": True}, ["--rules", "classic", "--family-safe"]),
        ({"rules": "super-big", "list": "common"}, ["--rules", "super-big"]),
    ],
)
def test_a_seed_gives_the_board_of_boggle_play(url, alone, run, terms, options):
    rows = rows_of(alone(url, seed=12, **terms).round()["board"])
    grid = run("play", "--seed", 12, *options, input=".").stdout.split("\n\n")[1]
    assert [[tile or "." for tile in row] for row in rows] == [
        line.lower().split() for line in grid.splitlines()
    ]


def test_the_reveal_has_every_word_with_a_path(url, alone):
    player = alone(url, rules="classic", list="common", seed=3)
    player.do("finish")
    played = player.round(is_over=True)
    rows = rows_of(played["board"])
    missed = played["reveal"]["answers"]
    letters = set("".join(map("".join, rows)))
    possible = [word for word in load_wordlist("common") if set(word) <= letters]
    assert tuple(sorted(words_in(missed))) == brute_force(rows, possible) != ()
    for each in missed:
        assert is_path(rows, each["word"], [divmod(square, 4) for square in each["path"]])
        assert each["points"] == points(each["word"])


def test_other_scorings_and_bonuses(soil, alone):
    url = soil("--scoring", "ruzzle", "--bonus", "DW DW / DW DW")
    assert alone(soil(), scoring="word-hunt").do("enter", word="soil")["points"] == 400
    assert alone(url).do("enter", word="oil")["points"] == 3 * 2**3


def test_a_language_keeps_its_spelling_and_its_capitals(serve, file, alone, http):
    dice, words = file(dice_of("ilık"), "dice.txt"), file("ılik\nkil\n")
    url = serve("--language", "tr", "--dice", dice, "--dict", words)
    player = alone(url)
    assert {square["face"] for square in player.round()["board"]["squares"]} == set("İLIK")
    assert enter(player, "ILİK", "KIL") == ["accepted", "not in the dictionary"]
    assert http.get(f"{url}api/menu").json()["lists"] == [{"value": "own", "label": "Turkish"}]


def test_words_keep_their_spelling(serve, file, alone, connect):
    words = file("papa\npapá\nmas\nmás\nmapa\nasá\n")
    url = serve("--language", "es", "--dice", file(dice_of("mása"), "dice.txt"), "--dict", words)
    for typed, shown in ("más", "más"), ("MÁS", "más"), ("mas", "mas"), ("màs", "mas más"):
        player = alone(url)
        assert player.do("enter", word=typed)["spellings"] == shown.split()
        back = connect(url)
        back.do("resume", **player.seat)
        assert back.latest["words"]["found"][0]["spellings"] == shown.split()
    assert back.do("enter", word="asa")["spellings"] == ["asá"]
    player = alone(url)
    tiles = [square["tile"] for square in player.round()["board"]["squares"]]
    dragged = player.do("enter", word="mas", path=[tiles.index(letter) for letter in "mas"])
    assert dragged["spellings"] == ["mas", "más"]


def test_no_page_turns_off_a_family_safe_server(serve, alone, connect):
    url = serve("--family-safe")
    player = alone(url, safe=False)
    assert player.round()["terms"]["safe"]
    assert brute_force(rows_of(player.round()["board"]), rude_words(), 1) == ()
    assert "family-safe" in connect(url).refusal("open", name="Damned 2")
    host = connect(url)
    host.do("open", name="Class 2")
    host.do("choose", safe=False)
    assert host.latest["roster"]["terms"]["safe"]


@pytest.mark.parametrize("typed", ["damn", "DAMN", "damn!", "d4mn!"])
def test_a_family_safe_round_does_not_repeat_a_rude_entry(url, alone, typed):
    player = alone(url, safe=True)
    player.do("enter", word=typed)
    player.do("finish")
    assert player.do("enter", word=typed)["word"] == "*" * len(typed)
    assert "damn" not in json.dumps([each for each in player.heard if "id" in each]).lower()


def test_a_family_safe_round_from_before_the_longer_rude_list_keeps_its_board(url, alone, http):
    """Release 1.1 dealt this board, with 91 words. METH can be traced on it."""
    terms = {"rules": "classic", "safe": True, "seed": 8}
    released = [[*row] for row in ["aein", "stma", "htji", "yefy"]]
    assert rows_of(alone(url, **terms).round()["board"]) != released
    assert rows_of(alone(url, **terms, allWords=91).round()["board"]) == released
    past = {**terms, "allWords": 91, "found": ["main"], "points": 1}
    results = http.post(f"{url}api/results", json=past)
    assert rows_of(results.json()["board"]) == released and '"meth"' not in results.text
    assert http.post(f"{url}api/results", json={**past, "allWords": 1}).status_code >= 400


def test_the_menu_offers_the_school_lists(url, alone, http):
    menu = http.get(f"{url}api/menu").text
    assert "School (US)" in menu and "School (UK)" in menu
    assert alone(url, list="school-gb").round()["title"].endswith("School (UK)")
