"""What `boggle play` shows on a terminal, drawn with rich."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, inf

from attrs import frozen
from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from boggle.board import Position
from boggle.cli.play.session import Session
from boggle.cli.replies import Reply, instructions
from boggle.errors import BoggleError
from boggle.game.clock import RoundClock
from boggle.letters.tiles import HOLE
from boggle.letters.writing import padded, width
from boggle.messages.phrases import counted

_STYLES = {"good": "green", "bad": "red", "hint": "cyan", "heading": "bold", "plain": ""}
_AROUND_BOARD = 7  # lines: the status, the command, two of help, two replies and the prompt
_MOST_REPLIES = 8  # lines
_HURRY = 10  # seconds


@frozen
class Scene:
    session: Session
    clock: RoundClock
    replies: tuple[Reply, ...] = ()
    is_over: bool = False  # the results are showing
    ending: str = ""


def check_fit(session: Session, console: Console) -> None:
    height, columns = session.round.board.size
    across = (_room(_faces(session)) + 1) * columns - 1
    if height + _AROUND_BOARD > console.height or across > console.width:
        raise BoggleError(f"a {height}x{columns} board does not fit this terminal")


def view(scene: Scene, now: float, console: Console) -> RenderableType:
    """Everything above the prompt."""
    if scene.is_over:  # the keys come first, where no long summary can push them off the screen
        return Group(_line("Ctrl-N plays again. Esc leaves.", "bold"), "", results(scene, console))
    status = _status(scene, now)
    if scene.clock.is_paused:  # with no board, or a pause would be time to think
        return Group(status, "", _line("Paused. Ctrl-P goes on.", "bold"))
    command = Text(scene.session.command, "dim").wrap(console, console.width)
    if len(command) > 2:  # the results have it; a part of it would give a friend another round
        return Group(status, "", _in_play(scene, console, 0))
    return Group(status, *command, _in_play(scene, console, len(command) - 1))


def results(scene: Scene, console: Console) -> Text:
    session = scene.session
    ending = [Reply(scene.ending, "bad")] if scene.ending else []
    replies = [*ending, *session.summary(console.width - 1), *scene.replies]
    return Text("\n").join([Text(f"{session.grid}\n"), *_styled(replies)])


def _in_play(scene: Scene, console: Console, lines_lost: int) -> RenderableType:
    """The board, the words found, help and replies. Its height is fixed, so that nothing jumps."""
    played = scene.session.round
    board, height, across = _board(scene.session, console)
    room = console.width - across - 3
    found = Text(" ".join(reversed(played.found)), "green").wrap(console, max(room, 1))
    top = Table.grid(padding=(0, 3))
    top.add_row(board, Text("\n").join(found[:height]) if room > 10 else "")
    spare = console.height - height - _AROUND_BOARD - lines_lost
    shown = max(1, min(_MOST_REPLIES, 2 + spare))
    lines = [Text(" ")] * shown
    for reply in _styled(scene.replies[-shown:]):
        lines += reply.wrap(console, console.width)
    keys = "Ctrl-P pauses. Ctrl-N ends the round and offers a new one."
    return Group(top, _line(instructions(played), "dim"), _line(keys, "dim"), *lines[-shown:])


def _status(scene: Scene, now: float) -> Text:
    played = scene.session.round
    status = _line("")
    if scene.clock.seconds == inf:
        status.append("Untimed")
    else:
        left = ceil(scene.clock.left(now))
        status.append(f"Time {left // 60}:{left % 60:02}", "bold red" if left <= _HURRY else "bold")
    status.append(f"   Score {played.points:,}", "bold")
    status.append(f"   {len(played.found):,} of {counted(len(played.answers), 'word')}")
    status.append(f"   {scene.session.origin}", "dim")
    return status


def _board(session: Session, console: Console) -> tuple[RenderableType, int, int]:
    """The board, with its height and width: in boxes, if the terminal has the room."""
    played = session.round
    rows, columns = played.board.size
    faces = _faces(session)
    room = _room(faces)
    lit = played.answers[played.found[-1]].path if played.found else ()

    def cell(square: Position) -> Text:
        shown = faces[square[0]][square[1]]
        text = padded("·" if shown == HOLE else shown, room)
        if square not in lit:
            return Text(text, "bold")
        return Text(text, "bold reverse green" if square == lit[0] else "bold reverse yellow")

    cells = [[cell((r, c)) for c in range(columns)] for r in range(rows)]
    height = 2 * rows + 1
    across = (room + 3) * columns + 1
    if height + _AROUND_BOARD > console.height or across > console.width:
        grid = Text("\n").join(Text(" ").join(row) for row in cells)
        return grid, rows, (room + 1) * columns
    table = Table(box=box.ROUNDED, show_header=False, show_lines=True, border_style="blue")
    for _ in range(columns):
        table.add_column(width=room)
    for row in cells:
        table.add_row(*row)
    return table, height, across


def _faces(session: Session) -> list[list[str]]:
    """Each square as the plain grid shows it, bonus and all. No face has a space in it."""
    return [row.split() for row in session.grid.split("\n")]


def _room(faces: list[list[str]]) -> int:
    return max(2, *(width(face) for row in faces for face in row))


def _line(text: str, style: str = "") -> Text:
    return Text(text, style, no_wrap=True, overflow="ellipsis")


def _styled(replies: Iterable[Reply]) -> list[Text]:
    return [Text(reply.text, _STYLES[reply.tone]) for reply in replies]
