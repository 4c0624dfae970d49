"""The fence on Linux: Landlock for the files, and seccomp for everything else."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from landlockpy import AccessFS, Ruleset, supported

from boggle.harness.fence.system_calls import allow_only_the_harmless
from boggle.harness.launching import LARGEST_FILE, set_limit

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_WRITE_FILE = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_WRITE_FOLDER = (
    *(AccessFS.READ_DIR, AccessFS.MAKE_DIR, AccessFS.REMOVE_DIR),
    *(AccessFS.MAKE_REG, AccessFS.REMOVE_FILE, AccessFS.REFER, AccessFS.EXECUTE),
)


@contextmanager
def confining(
    readable: Sequence[str], listable: Sequence[str], own: Path, user: int | None
) -> Iterator[dict[str, Any]]:
    """The options of `Popen` that confine its process, before that runs its program."""
    options: dict[str, Any] = {"close_fds": False}  # ours close by themselves, at the exec
    if user is not None:
        options |= {"user": user, "group": user, "extra_groups": []}
        for path in [own, *own.rglob("*")]:
            os.chown(path, user, user)
    elif not supported():
        raise OSError("this kernel has no Landlock, which needs Linux 5.13 or later")
    with ExitStack() as stack:
        rules = stack.enter_context(_rules(readable, listable, own)) if supported() else None

        def confine() -> None:
            set_limit("RLIMIT_FSIZE", LARGEST_FILE)
            if rules:
                rules.restrict()
            allow_only_the_harmless()

        yield options | {"preexec_fn": confine}


def _rules(readable: Sequence[str], listable: Sequence[str], own: Path) -> Ruleset:
    rules = Ruleset()
    for path in readable:
        with suppress(FileNotFoundError, PermissionError):  # then the code cannot have it either
            rules.allow_path(path, _READ_FILE | (AccessFS.READ_DIR * os.path.isdir(path)))
    for path in listable:
        rules.allow_path(path, AccessFS.READ_DIR)
    rules.allow_path(os.devnull, _WRITE_FILE)
    rules.allow_path(own, _WRITE_FILE | sum(_WRITE_FOLDER))
    return rules
