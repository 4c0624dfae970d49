"""The cache of word lists never changes an answer."""

import marshal
import os
import pickle
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from hypothesis import given, strategies as st

from boggle import Wordlist, WordlistError, find_words, load_wordlist, parse_board
from boggle.formats.words import caching
from boggle.formats.words.reader import ListReader
from boggle.listing import several_spellings_in
from boggle.wordlist import added_lines
from tests.oracle import with_notes
from tests.paths import PACKAGE, STORED

# Enough words, none of them on the boards here, for a list to be worth keeping.
FILLER = "".join("".join(letters) + "\n" for letters in product("bcdfghjk", repeat=4))
SOIL = parse_board("so/il")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("BOGGLE_NO_CACHE")
    monkeypatch.setenv("BOGGLE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def reads(monkeypatch):
    """An item for each time that a list is read afresh."""
    calls, original = [], ListReader.wordlist

    def wordlist(reader, sources):
        calls.append(sources)
        return original(reader, sources)

    monkeypatch.setattr(ListReader, "wordlist", wordlist)
    return calls


@pytest.fixture
def words(file):
    return file("oil\nsoil\n" + FILLER)


def on_soil(*sources, **options):
    return find_words(SOIL, load_wordlist(*sources, **options))


def test_a_second_read_gives_the_same_words_spellings_and_notes(folder, reads, file):
    path = file(("papá\npapa\nsól\nMadrid\nno-no\n" + FILLER).encode("cp1252"))
    (first, notes), (second, again) = (
        with_notes(lambda: load_wordlist(path, language="es")) for _ in range(2)
    )
    assert len(reads) == 1
    assert again == notes
    assert "Windows-1252" in notes[0] and "left out" in notes[1]
    assert first == second == pickle.loads(pickle.dumps(second))
    assert find_words(SOIL, second) == ("sól",)
    assert several_spellings_in(second, ["papa"]) == {"papa": ("papa", "papá")}


def test_notes_name_the_file_that_was_asked_for(folder, file):
    for name in "one.txt", "two.txt":
        path = file("Paris\n" + FILLER, name)
        [message] = with_notes(lambda path=path: load_wordlist(path))[1]
        assert name in message


def test_a_merged_list_remembers_its_own_words(folder, reads, file):
    path = file("olis\n")
    for _ in range(2):
        assert added_lines(load_wordlist("common", path)) == "olis\n"
    assert len(reads) == 1


def test_an_edit_that_keeps_the_size_and_the_date_is_seen(folder, words):
    assert on_soil(words) == ("oil", "soil")
    before = words.stat()
    words.write_bytes(words.read_bytes().replace(b"soil", b"silo"))
    os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert on_soil(words) == ("oil", "silo")


def test_every_other_input_is_seen(folder, file):
    path = file("oil\nLois\nsól\n" + FILLER)
    cases = [
        ((), {}, ("oil",)),
        ((), {"proper_nouns": True}, ("lois", "oil")),
        ((), {"fold_accents": True}, ("oil", "sol")),
        ((), {"language": "es"}, ("oil", "sól")),
        ((), {"exclude": file("oil", "banned.txt")}, ()),
        ((file("oil", "banned.txt"),), {}, ("oil",)),
        ((Wordlist(["silo"]),), {}, ("oil", "silo")),
        ((Wordlist(["soil"]),), {}, ("oil", "soil")),
    ]
    for more, options, expected in cases * 2:
        assert with_notes(lambda m=more, o=options: on_soil(path, *m, **o))[0] == expected


def test_the_encoding_is_seen(folder, file):
    path = file(FILLER.encode() + b"\xe0\xe1\xe2\n")
    assert "абв" in load_wordlist(path, encoding="cp1251")
    assert "àáâ" in load_wordlist(path, encoding="latin-1")


def test_a_change_of_affixes_is_seen(folder, file):
    dic = file("9\noil/A\n" + FILLER, "a.dic")
    file("SFX A Y 1\nSFX A 0 s .\n", "a.aff")
    assert on_soil(dic) == ("oil", "oils")
    file("PFX A Y 1\nPFX A 0 s .\n", "a.aff")
    assert on_soil(dic) == ("oil", "soil")


def test_a_refusal_is_given_every_time(folder, file):
    path = file(FILLER + "\0")
    for _ in range(2):
        with pytest.raises(WordlistError, match="binary data"):
            load_wordlist(path)
    assert not folder.exists()


@given(st.data())
def test_a_damaged_entry_is_read_afresh_and_mended(folder, words, data):
    load_wordlist(words)
    [entry] = folder.iterdir()
    whole = entry.read_bytes()
    at = data.draw(st.integers(0, 80) | st.integers(0, len(whole) - 1))
    changed = bytes([whole[at] ^ data.draw(st.integers(1, 255))])
    damaged = whole[:at], whole[:at] + changed + whole[at + 1 :], whole + changed, bytes(at)
    entry.write_bytes(data.draw(st.sampled_from(damaged)))
    assert on_soil(words) == ("oil", "soil")
    assert entry.read_bytes() == whole


def test_another_lists_entry_is_not_taken(folder, words, file):
    load_wordlist(words)
    [first] = folder.iterdir()
    other = file("silo\n" + FILLER, "other.txt")
    load_wordlist(other)
    [second] = set(folder.iterdir()) - {first}
    shutil.copy(first, second)
    assert on_soil(other) == ("silo",)


def test_a_folder_that_cannot_be_used_is_no_error(folder, words):
    folder.write_text("a file is in the way")
    assert on_soil(words) == ("oil", "soil")
    folder.unlink()
    load_wordlist(words)
    [entry] = folder.iterdir()
    entry.unlink()
    entry.mkdir()
    assert on_soil(words) == ("oil", "soil")
    assert list(folder.iterdir()) == [entry]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_in_an_entrys_place_is_not_written_through(folder, words, file):
    load_wordlist(words)
    [entry] = folder.iterdir()
    entry.unlink()
    entry.symlink_to(mine := file("precious", "mine.txt"))
    assert on_soil(words) == ("oil", "soil")
    assert mine.read_text() == "precious"


def test_a_tilde_is_the_home_folder(folder, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("BOGGLE_CACHE_DIR", "~/cache")
    load_wordlist(words)
    assert len(list(folder.iterdir())) == 1


def test_a_read_only_cache_is_still_read(folder, reads, words, file, monkeypatch):
    load_wordlist(words)

    def refuse(*_):
        raise PermissionError  # a folder's mode would not stop root

    monkeypatch.setattr(os, "utime", refuse)
    monkeypatch.setattr(os, "replace", refuse)
    assert (on_soil(words), len(reads)) == (("oil", "soil"), 1)
    assert on_soil(file("silo\n" + FILLER, "other.txt")) == ("silo",)
    assert len(list(folder.iterdir())) == 1


def test_threads_may_write_and_remove_entries_at_once(folder, file, monkeypatch):
    monkeypatch.setattr(caching, "MAX_BYTES", 2**20)
    found = ["oil", "silo", "soil"]
    paths = [file(f"{word}\n{FILLER}", f"{word}.txt") for word in found]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(on_soil, sorted(paths * 2) * 10)) == [
            (word,) for word in sorted(found * 2) * 10
        ]


def test_the_least_recently_used_entries_go_and_other_files_stay(folder, reads, file, monkeypatch):
    monkeypatch.setattr(caching, "MAX_BYTES", 2 * 2**20)  # room for two small entries
    a, b, c = (file(FILLER, name) for name in "abc")
    load_wordlist(a)
    load_wordlist(b)
    (folder / "thesis.words").write_text("mine")
    (folder / f"{'0' * 64}.words.123.tmp").write_text("left by a crash")
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    for path in a, c, a, c:
        load_wordlist(path)
    assert len(reads) == 3
    assert len(list(folder.iterdir())) == 3
    assert (folder / "thesis.words").read_text() == "mine"


def test_it_can_be_turned_off(folder, reads, words, monkeypatch):
    load_wordlist(words)
    monkeypatch.setenv("BOGGLE_NO_CACHE", "1")
    load_wordlist(words)
    shutil.rmtree(folder)
    load_wordlist(words)
    assert len(reads) == 3
    assert not folder.exists()


def test_small_and_built_in_lists_are_not_kept(folder, file):
    load_wordlist(file("oil\n"))
    load_wordlist("common", "school-us")
    assert not folder.exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(folder, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for word in "oil", "silo":
        threading.Thread(target=(tmp_path / "pipe").write_text, args=[f"{word}\n{FILLER}"]).start()
        assert on_soil(tmp_path / "pipe") == (word,)


def test_a_stored_entry_opens():
    body = caching.read_entry(str(STORED / "cache-v1.words"))
    parts = 2, "oil\nsol\n", "", {"oil": "oil\n", "sol": "sól\n"}
    assert marshal.loads(body) == (parts, ["a note"])


@pytest.mark.slow
def test_a_second_process_loads_no_reader_until_the_code_changes(folder, words, tmp_path):
    package = tmp_path / "boggle"
    shutil.copytree(PACKAGE, package)

    def is_read_afresh():
        command = [sys.executable, "-X", "importtime", "-m", "boggle", "solve", "so/il", "--dict"]
        done = subprocess.run([*command, words], cwd=tmp_path, capture_output=True, text=True)
        assert done.stdout == "oil\nsoil\n"
        return "chardet" in done.stderr

    assert [is_read_afresh(), is_read_afresh()] == [True, False]
    for name in "__init__.py", "letters/spelling.py", "formats/words/hunspell/affixes.py":
        with open(package / name, "a") as source:
            source.write("# changed\n")
        assert is_read_afresh()


@pytest.mark.skipif(sys.platform != "linux", reason="the variable is Linux's")
def test_the_usual_folder(words, tmp_path, monkeypatch):
    monkeypatch.delenv("BOGGLE_NO_CACHE")
    monkeypatch.delenv("BOGGLE_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    load_wordlist(words)
    assert len(list((tmp_path / "bogglekit").iterdir())) == 1
