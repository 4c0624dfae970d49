"""The mildest rude words stand for the rest here."""

import gzip
from importlib.resources import files

import pytest

from boggle import GridBoard, Wordlist, find_words, load_wordlist, parse_board
from boggle.family import rude_words
from boggle.family.filtering import without_rude
from boggle.family.rude import is_rude, rude_on
from boggle.letters.languages import LANGUAGES
from boggle.scoring import with_bonuses
from boggle.trie import Trie
from tests.oracle import with_notes

RUDE = {
    "en": "damn damns damned damning crap crapped crappiest arse arses",
    "es": "mierda mierdas cabrón cabrones cagaron",
    "fr": "merde merdes emmerdaient bâtard",
    "de": "Arsch Ärsche Scheiße beschissenen",
    "it": "merda merde stronzi",
    "nl": "stront klootzakken",
    "pt": "merda merdas cagaram",
    "tr": "bok BOKLARI",
    "el": "σκατά ΜΑΛΑΚΑΣ",
    "ru": "дерьмо дерьмом",
    "he": "חרא מניאקים",
}
INNOCENT = {
    "en": """banana class grass assess assassin title butter button cocktail peacock grape scrap
        hello hoe hoes jig welfare slave spit swallow tinker loser poop suck niggle sextet shatter
        girls black gay lesbian jew church pansy tang gables chunky rapid scraped spice tardy""",
    "es": "año años cono pollo leche concha martillo asno coger cola pelota mesa",
    "fr": "baiser baisser queue chatte folle pédale mettre gros salon poche pipe",
    "de": "dick Ass Vögel Marsch nackt Schwanz Kuchen Tee",
    "it": "pesce regina vacca anno palle sega tirare",
    "nl": "nicht paal pot hol muts gat poot aftrekken",
    "pt": "aranha cerveja pau saco comer torneira ano burro",
    "tr": "sık ama şık göz",
    "el": "καλά μαλακός",
    "ru": "голый хрен бугор сухой",
    "he": "שלום כוס",
}


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_rude_words_with_inflections_and_no_everyday_ones(code):
    spelled = LANGUAGES[code].spelled
    assert [word for word in RUDE[code].split() if spelled(word) not in rude_words(code)] == []
    assert [word for word in INNOCENT[code].split() if spelled(word) in rude_words(code)] == []


def test_a_list_loses_the_rude_words_of_its_own_language_and_keeps_its_spelling(file):
    spanish = load_wordlist(file("año\nano\ncabrón\ncañón\ndamn\n"), language="es")
    assert without_rude(spanish) == load_wordlist(file("año\ncañón\ndamn\n"), language="es")
    assert is_rude("cabron", spanish) and not is_rude("cabron", Wordlist())


def test_a_list_in_no_language_that_is_not_english_earns_a_note():
    words, notes = with_notes(without_rude, Wordlist(["école", "damn"]))
    assert list(words) == ["école"] and "`language=`" in notes[0]


def test_anyones_list_is_filtered_through_its_own_methods():
    trie = Trie.from_entries((word, True) for word in ["dam", "damn", "mad", "damna"])
    assert find_words(parse_board("dam/xan"), without_rude(trie)) == ("dam", "damna", "mad")
    assert without_rude(trie).lookup(tuple("damn")) is None


def test_a_board_is_rude_whatever_its_list_and_bonuses():
    board = with_bonuses(parse_board("da/nm"), "DW - / - -")
    assert rude_on(board, Wordlist(["dam"])) == ("damn",)
    assert rude_on(GridBoard(["damxn"]), Wordlist()) == ()


def test_the_rude_words_can_be_excluded_from_a_list():
    assert list(load_wordlist(Wordlist(["dam", "damn"]), exclude=rude_words())) == ["dam"]


def test_slurs_and_sexual_and_drug_terms_are_listed_with_their_irregular_forms():
    listed = """gypsy gypsies gipsy labium labia rectum recta phallus phalli penis penes
        vagina vaginae dominatrices shat cocaine heroin marijuana spliff junkies""".split()
    assert [word for word in listed if word not in rude_words()] == []
    assert not any(word in rude_words() for word in "heroine method token pot weed crack".split())


@pytest.mark.parametrize(("board", "word"), [("lab/xai", "labia"), ("gyp/xys", "gypsy")])
def test_family_safe_shows_none_of_them_unless_it_is_allowed(run, board, word):
    assert word in run("solve", board).stdout.split()
    assert word not in run("solve", board, "--family-safe").stdout.split()
    assert word in run("solve", board, "--family-safe", "--allow", word).stdout.split()


def test_an_allowed_word_that_is_not_listed_may_be_mistyped(run):
    assert '"prik", which is not on' in run("shake", "--family-safe", "--allow", "prik").stderr


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_list_only_ever_gains_words(code):
    """Checkpoints and histories are opened on that assumption."""
    first = files("boggle") / "data" / "earlier" / f"rude-{code}.txt.gz"
    words = LANGUAGES[code].spelled(gzip.decompress(first.read_bytes()).decode()).split()
    assert set(words) < set(rude_words(code))
