"""Files to give to a student's code."""

from __future__ import annotations

from pathlib import Path

from boggle.harness import files


def text_file(lines: str) -> str:
    """The path of a file with a line for each part between spaces or slashes."""
    return files.text_file(lines)


def cut_file(lines: str) -> str:
    """The path of a file with a line for each part, and no newline after the last."""
    whole = Path(text_file(lines))
    cut = whole.with_suffix(".cut.txt")
    cut.write_text(whole.read_text("utf-8").removesuffix("\n"), "utf-8")
    return str(cut)


def same_file(path: str) -> str:
    """Copies a file to a path that is the same every time, and gives that path."""
    copy = Path(path).with_name("same.txt")
    copy.write_bytes(Path(path).read_bytes())
    return str(copy)
