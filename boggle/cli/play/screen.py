"""`boggle play` on a terminal: prompt_toolkit runs the keys and the clock."""

from __future__ import annotations

import asyncio
import os
import time
from contextlib import suppress
from math import inf

from attrs import define, evolve
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth
from rich.console import Console

from boggle.cli.output import with_flags
from boggle.cli.play import views
from boggle.cli.play.dealer import Dealer
from boggle.cli.play.session import Session
from boggle.cli.play.views import Scene
from boggle.cli.replies import Reply
from boggle.errors import BoggleError
from boggle.game.clock import RoundClock

_TICK = 0.1  # seconds


def play_on_screen(session: Session, dealer: Dealer, seconds: int) -> None:
    console = Console(highlight=False)
    views.check_fit(session, console)
    game = _Game(dealer, seconds, _opening(session, seconds), Buffer())
    application = _application(game)

    async def keep_time() -> None:
        while True:
            await asyncio.sleep(_TICK)
            game.check_clock()

    def start() -> None:
        application.create_background_task(keep_time())

    with suppress(EOFError, KeyboardInterrupt):
        application.run(pre_run=start)
    game.end_round()
    console.print(views.results(game.scene, console), soft_wrap=True)


def _opening(session: Session, seconds: int) -> Scene:
    return Scene(session, RoundClock(seconds or inf, time.monotonic()))


@define
class _Game:
    """What the keys act on. Only its scene, and the line being typed, ever change."""

    dealer: Dealer
    seconds: int
    scene: Scene
    line: Buffer

    def is_live(self) -> bool:
        return not (self.scene.is_over or self.scene.clock.is_paused)

    def enter(self, typed: str) -> None:
        self.check_clock()
        if self.is_live():
            session, replies = self.scene.session.answer(typed)
            self.scene = evolve(
                self.scene, session=session, replies=(*self.scene.replies, *replies)
            )

    def check_clock(self) -> None:
        if self.scene.clock.left(time.monotonic()) == 0:
            self.end_round("Time is up.")

    def toggle_pause(self) -> None:
        self.scene = evolve(self.scene, clock=self.scene.clock.toggled(time.monotonic()))

    def end_round(self, ending: str = "") -> None:
        if not self.scene.is_over:
            session = self.scene.session.finish()
            saved = tuple(self.dealer.saved(session))
            self.scene = Scene(session, self.scene.clock, saved, is_over=True, ending=ending)

    def play_again(self) -> None:
        self.line.reset()
        try:
            self.scene = _opening(self.dealer.rolled(after=self.scene.session), self.seconds)
        except BoggleError as error:
            failure = Reply(with_flags(str(error)), "bad")
            self.scene = evolve(self.scene, replies=(*self.scene.replies, failure))


def _application(game: _Game) -> Application[None]:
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
            console.print(views.view(game.scene, time.monotonic(), console))
        return ANSI(capture.get().rstrip("\n"))

    prompt = Window(BufferControl(game.line, [BeforeInput("> ")]), height=1)
    view = Window(FormattedTextControl(draw), dont_extend_height=True)
    rows = HSplit([view, ConditionalContainer(prompt, Condition(game.is_live)), Window()])
    application: Application[None] = Application(
        Layout(rows, prompt),
        key_bindings=_keys(game),
        full_screen=True,
        refresh_interval=2 * _TICK,
        color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
    )
    return application


def _keys(game: _Game) -> KeyBindings:
    """Once a round is over, no key that a word is typed with does anything. A player who types on
    after the time is up thus neither misses the results nor types into the shell."""
    keys = KeyBindings()
    live = Condition(game.is_live)
    over = Condition(lambda: game.scene.is_over)

    @keys.add("<any>", filter=~live)
    def ignore(event: KeyPressEvent) -> None:
        pass

    @keys.add("enter", filter=live)
    @keys.add(" ", filter=live)
    def submit(event: KeyPressEvent) -> None:
        game.enter(game.line.text)
        game.line.reset()
        if game.scene.session.match.is_over and not game.scene.is_over:  # by a full stop
            leave(event)

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        if game.is_live():
            game.line.insert_text(event.data)
            if any(map(str.isspace, event.data)):
                submit(event)

    @keys.add("?", filter=live)
    def hint(event: KeyPressEvent) -> None:
        game.enter("?")

    @keys.add("c-p", filter=~over)
    def pause(event: KeyPressEvent) -> None:
        game.toggle_pause()

    @keys.add("c-n")
    def go_on(event: KeyPressEvent) -> None:
        if game.scene.is_over:
            game.play_again()
        else:
            game.end_round()

    @keys.add("escape", filter=over, eager=True)
    @keys.add("c-c")
    @keys.add("c-d")
    @keys.add("<sigint>")
    def leave(event: KeyPressEvent) -> None:
        game.end_round()
        if not event.app.is_done:
            event.app.exit()

    return keys
