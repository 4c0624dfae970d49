"""Progress on standard error, if that is a terminal. It is wiped at the end."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

Column: TypeAlias = Literal["label", "bar", "count", "elapsed", "remaining"]


class ProgressDisplay(NamedTuple):
    update: Callable[..., None]  # takes `completed=` or `advance=`, and `label=` and `heading=`
    print_above: Callable[[str], None] | None  # None if nothing is displayed


@contextmanager
def showing_progress(
    *columns: Column,
    total: float | None = None,
    heading: str = "",
    label: str = "",
    wanted: bool = True,
) -> Iterator[ProgressDisplay]:
    """Some lines of heading, and below them a row of these columns."""
    if not (wanted and sys.stderr.isatty()):
        yield ProgressDisplay(lambda **_: None, None)
        return
    from rich import progress  # slow to import
    from rich.console import Console, RenderableType
    from rich.text import Text

    class WithHeading(progress.Progress):
        def get_renderables(self) -> Iterator[RenderableType]:
            yield from (Text(t.fields["heading"]) for t in self.tasks if t.fields["heading"])
            if columns:
                yield from super().get_renderables()

    kinds = {
        "label": progress.TextColumn("{task.fields[label]}"),
        "bar": progress.BarColumn(),
        "count": progress.MofNCompleteColumn(),
        "elapsed": progress.TimeElapsedColumn(),
        "remaining": progress.TimeRemainingColumn(),
    }
    console = Console(stderr=True)
    display = WithHeading(
        *(kinds[column] for column in columns),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = display.add_task("", total=total, heading=heading, label=label)
    with display:
        yield ProgressDisplay(
            partial(display.update, task), partial(console.out, end="", highlight=False)
        )
