import pytest

from boggle.course.runtime.submissions.sources import locate, read_sources


@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [
        ("utf-8", ""),
        ("utf-8-sig", ""),
        ("cp1252", "# coding: cp1252"),
        ("cp1252", ""),
        ("utf-16", ""),
    ],
)
def test_a_name_is_found_in_its_file_whether_or_not_python_can_run_it(file, encoding, first_line):
    text = f"{first_line}\r\n# déjà vu\r\nclass Trie: pass\r\n"
    files = {"a.py": file("Trie", "a.py"), "b.py": file(text.encode(encoding), "b.py")}
    assert locate(["Trie"], read_sources(files)) == {"Trie": "b.py"}
