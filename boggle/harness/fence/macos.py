"""The fence on macOS: a profile for `sandbox-exec`, which denies whatever it does not name."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

_PROFILE = """\
(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target self))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* file-map-executable (subpath (param "OWN")))
"""


def confined(
    command: Sequence[str], readable: Sequence[str], listable: Sequence[str], own: Path
) -> list[str]:
    """Paths are parameters of the profile, so that no character in one needs escaping."""
    paths = [*(("subpath", path) for path in readable), *(("literal", path) for path in listable)]
    profile, parameters = _PROFILE, ["-D", f"OWN={own}"]
    for number, (kind, path) in enumerate(paths):
        profile += f'(allow file-read* file-map-executable ({kind} (param "PATH{number}")))\n'
        parameters += ["-D", f"PATH{number}={path}"]
    return ["/usr/bin/sandbox-exec", "-p", profile, *parameters, *command]
