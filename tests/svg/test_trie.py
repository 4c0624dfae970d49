import xml.etree.ElementTree as ET

from boggle import Trie


def texts(trie, kind):
    picture = ET.fromstring(trie._repr_svg_())
    return [text.text for text in picture.iterfind(f".//*[@class='{kind}']")]


def test_labels_are_on_the_branches_and_words_at_their_nodes():
    trie = Trie.from_entries((word, True) for word in ["bad", "badge", "ice", "icy"])
    assert texts(trie, "label") == list("badgeicey")
    assert sorted(texts(trie, "value")) == ["bad", "badge", "ice", "icy"]


def test_any_labels_and_values_stay_text():
    trie = Trie.empty().insert([("<", 1)], "<b>&\0")
    assert (texts(trie, "label"), texts(trie, "value")) == (["('<', 1)"], ["<b>&\\x00"])
    assert texts(Trie.empty(), "label") == []


def test_a_large_trie_is_not_drawn():
    assert Trie.from_entries(([n], n) for n in range(999))._repr_svg_() is None
    assert Trie.empty().insert("a" * 9999, 1)._repr_svg_() is None
