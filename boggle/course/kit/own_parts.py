"""A student's own word list and board with our contents, for a search that takes no others."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any

from boggle.course.kit.files import text_file
from boggle.course.kit.parts import filled
from boggle.course.kit.views import letters, looked_up
from boggle.course.runtime.python import clock
from boggle.course.runtime.python.loader import is_own

_ONE_EACH = "abcdefghijklmnoprstuvwxyz"  # a letter for each cube; no q, which is two


def own_words(standard_game: Callable[[str], Any], words: str) -> Any:
    """The word list that your standard_game makes of these words."""
    game = standard_game(text_file(words))
    fields = (getattr(game, name) for name in dir(game) if not name.startswith("__"))
    return next(field for field in fields if hasattr(field, "insert") and hasattr(field, "sub"))


def own_trie(trie_type: Any, words: str) -> Any:
    """Your trie, with each of these words inserted."""
    trie = trie_type.empty()
    for word in words.split():
        inserted = trie.insert(word, True)
        trie = trie if inserted is None else inserted
    return trie


def own_board(shake: Callable[[], Any], rows: str) -> Any:
    """Your board, shaken with cubes that are made to show these rows, and z elsewhere.

    A first shake, with a different letter on each cube, tells where each cube falls.
    """
    fallen = letters(_with_cubes(shake, _ONE_EACH), looked_up)
    wanted = dict(zip(fallen, "".join(filled(rows, 5)), strict=True))
    return _with_cubes(shake, [wanted[letter] for letter in _ONE_EACH])


def _with_cubes(shake: Callable[[], Any], shown: Sequence[str]) -> Any:
    """Shake, while each of the student's cubes has one letter on all its faces."""
    with ExitStack() as undo:
        for owner, name, cubes in list(_lists_of_cubes()):
            face_of = {face[0].lower(): face for cube in cubes for face in cube}
            faces = [[face_of[letter]] * 6 for letter in shown]
            join = "".join if isinstance(cubes[0], str) else type(cubes[0])
            setattr(owner, name, type(cubes)(map(join, faces)))
            undo.callback(setattr, owner, name, cubes)
        clock.restart()
        return shake()


def _lists_of_cubes() -> Iterator[tuple[object, str, Any]]:
    modules = [m for m in list(sys.modules.values()) if is_own(getattr(m, "__file__", None))]
    classes = [value for m in modules for value in vars(m).values() if isinstance(value, type)]
    for owner in {*modules, *classes}:
        for name, value in vars(owner).items():
            is_list = isinstance(value, list | tuple) and len(value) == len(_ONE_EACH)
            if is_list and all(isinstance(c, Sequence) and len(c) == 6 for c in value):
                yield owner, name, value
