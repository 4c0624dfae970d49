"""`boggle play` on a terminal: prompt_toolkit runs the keys and the clock, and rich draws."""

from __future__ import annotations

import asyncio
import os
import sys
import time
from contextlib import suppress
from math import ceil

from attrs import define, field
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth
from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from boggle.board import GridBoard
from boggle.cli import layout
from boggle.cli.replies import Reply, instructions
from boggle.cli.seat import Seat
from boggle.errors import BoggleError, counted
from boggle.letters.tiles import HOLE, face
from boggle.letters.writing import width

_STYLES = {"good": "green", "bad": "red", "hint": "cyan", "heading": "bold", "plain": ""}
_AROUND_BOARD = 7  # lines: the status, the help, the prompt, two gaps and two replies
_HURRY = 10  # seconds


@define
class _State:
    seat: Seat
    deadline: float | None
    replies: list[Reply] = field(factory=list)

    def enter(self, typed: str) -> None:
        if self.seat.match.is_over:  # keys that came in one read with the full stop
            return
        self.seat, replies = self.seat.answer(typed)
        self.replies += replies


def play_on_screen(seat: Seat, seconds: int) -> None:
    console, board = Console(highlight=False), seat.round.board
    if board.size[0] + _AROUND_BOARD > console.height or _grid_width(board) > console.width:
        raise BoggleError("a {}x{} board does not fit this terminal".format(*board.size))
    state = _State(seat, time.monotonic() + seconds if seconds else None)
    application = _application(state)

    async def count_down() -> None:
        await asyncio.sleep(seconds)
        _end(application, "Time is up.")

    def start() -> None:
        if seconds:
            application.create_background_task(count_down())

    ending = ""
    with suppress(EOFError, KeyboardInterrupt):
        ending = application.run(pre_run=start)
    console.print(Text(f"{layout.grid(board)}\n"))
    if ending:
        console.print(Text(ending, _STYLES["bad"]))
    for reply in state.seat.summary(console.width - 1):
        console.print(Text(reply.text, _STYLES[reply.tone]))
    if ending:
        _discard_typing(application)


def _end(application: Application[str], ending: str) -> None:
    if not application.is_done:
        application.exit(result=ending)


def _discard_typing(application: Application[str]) -> None:
    """Swallow the end of the word that the bell cut short, or the shell would run it."""
    with suppress(KeyboardInterrupt), application.input.raw_mode():
        time.sleep(1)
        application.input.read_keys()
        if sys.platform != "win32":
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _application(state: _State) -> Application[str]:
    keys, line = KeyBindings(), Buffer()

    def submit() -> None:
        state.enter(line.text)
        line.reset()
        if state.seat.match.is_over:
            _end(application, "")

    @keys.add("enter")
    @keys.add(" ")
    def enter(event: KeyPressEvent) -> None:
        submit()

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        line.insert_text(event.data)
        if any(map(str.isspace, event.data)):
            submit()

    @keys.add("?")
    def hint(event: KeyPressEvent) -> None:
        state.enter("?")

    @keys.add("c-c")
    @keys.add("c-d")
    @keys.add("<sigint>")
    def give_up(event: KeyPressEvent) -> None:
        _end(event.app, "")

    def draw() -> ANSI:
        size = application.output.get_size()
        console = Console(
            width=size.columns,
            height=size.rows,
            force_terminal=True,
            color_system="standard",
            highlight=False,
        )
        with console.capture() as capture:
            console.print(_view(state, console))
        return ANSI(capture.get().rstrip("\n"))

    prompt = Window(BufferControl(line, [BeforeInput("> ")]), height=1)
    view = Window(FormattedTextControl(draw), dont_extend_height=True)
    application: Application[str] = Application(
        Layout(HSplit([view, prompt, Window()]), prompt),
        key_bindings=keys,
        full_screen=True,
        refresh_interval=0.2,
        color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
    )
    return application


def _view(state: _State, console: Console) -> RenderableType:
    """Everything above the prompt. Its height never changes, so nothing jumps."""
    seat = state.seat
    board, height, across = _board(seat.round.board, console)
    top = Table.grid(padding=(0, 3))
    room = console.width - across - 3
    found = Text(" ".join(reversed(seat.round.found)), "green").wrap(console, max(room, 1))
    top.add_row(board, Text("\n").join(found[:height]) if room > 10 else "")
    lines = [
        line
        for reply in state.replies[-9:]
        for line in Text(reply.text, _STYLES[reply.tone]).wrap(console, console.width)
    ]
    shown = max(1, min(6, console.height - height - _AROUND_BOARD + 2))
    help_ = Text(instructions(seat.round), "dim", no_wrap=True, overflow="ellipsis")
    return Group(_status(state), "", top, help_, "", *([Text(" ")] * shown + lines)[-shown:])


def _status(state: _State) -> Text:
    seat, status = state.seat, Text(no_wrap=True, overflow="ellipsis")
    if state.deadline is None:
        status.append("Untimed")
    else:
        left = max(0, ceil(state.deadline - time.monotonic()))
        status.append(f"Time {left // 60}:{left % 60:02}", "bold red" if left <= _HURRY else "bold")
    status.append(f"   Score {seat.round.points:,}", "bold")
    status.append(f"   {len(seat.round.found):,} of {counted(len(seat.round.answers), 'word')}")
    status.append(f"   {seat.origin}", "dim")
    return status


def _grid_width(board: GridBoard) -> int:
    return max(map(width, layout.grid(board).split("\n")))


def _board(board: GridBoard, console: Console) -> tuple[RenderableType, int, int]:
    """The board, with its height and width: in boxes, if the terminal has the room."""
    rows, columns = board.size
    room = max(2, *(width(face(tile)) for row in board.rows for tile in row))
    height, across = 2 * rows + 1, (room + 3) * columns + 1
    if height + _AROUND_BOARD > console.height or across > console.width:
        return Text(layout.grid(board), "bold"), rows, _grid_width(board)
    table = Table(box=box.ROUNDED, show_header=False, show_lines=True, border_style="blue")
    for _ in range(columns):
        table.add_column(width=room, style="bold")
    for row in board.rows:
        table.add_row(*("·" if tile == HOLE else face(tile) for tile in row))
    return table, height, across
