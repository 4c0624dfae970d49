"""Keeping rude words off one board while it is made.

A planted word may force a rude one, as CLASS does. That one is forgiven, but is bent so that it
does not read in a straight line. If the planted words leave no room for such care, whatever their
own squares spell is forgiven too, as long as nothing but a forced word reads in a straight line.
"""

from __future__ import annotations

from collections.abc import Iterator

from attrs import define

from boggle.engine.solver import Solver
from boggle.errors import note, quoted
from boggle.family.paths import offending, straight_lines, traced
from boggle.generate.bargaining import Layout
from boggle.generate.planting import Planter
from boggle.generate.trays import Tray, changed
from boggle.letters.chance import pick
from boggle.letters.tiles import HOLE, Size
from boggle.random_gen import RandomProtocol

_PATIENCE = 12_000  # steps of the planter's without a layout, before it settles for less
_OBJECTION = 10  # the steps that a layout which is turned down counts as


@define
class Censor:
    rude: Solver
    size: Size
    forced: dict[str, list[str]]  # each rude word that lies inside planted words, and their names
    _waited: int = 0
    _second_best: Layout | None = None

    def layouts(self, planter: Planter, gen: RandomProtocol) -> Iterator[Layout | None]:
        """The planter's layouts, with no rude word but the forced ones for as long as may be."""
        for layout in planter.layouts(gen, self._objection):
            self._waited = 0 if layout else self._waited + 1
            if self._second_best and self._waited > _PATIENCE:
                yield self._second_best
                self._second_best = None
            else:
                yield layout

    def _objection(self, layout: Layout) -> list[int]:
        """The planted squares that spell what they must not."""
        tiles = self._tiles(layout)
        paths = offending(self.rude, tiles, self.size, self.forced)
        if paths:
            self._waited += _OBJECTION
            others = self._forgiven(layout) - self.forced.keys()
            if not any(any(straight_lines(word, tiles, self.size)) for word in others):
                self._second_best = layout
        return [square for path in paths for square in path]

    def flaws(self, tray: Tray) -> list[list[int]]:
        """The loose squares of each rude path that has any."""
        paths = offending(self.rude, tray.tiles, self.size, self._forgiven(tray.planted))
        loose = ([square for square in path if square not in tray.planted] for path in paths)
        return [squares for squares in loose if squares]

    def mended(self, tray: Tray, gen: RandomProtocol) -> Tray | None:
        """The tray with one die changed on each rude path; None if there is no such path."""
        flaws = self.flaws(tray)
        return changed(tray, [pick(flaw, gen) for flaw in flaws], gen) if flaws else None

    def note_what_stays(self, tray: Tray) -> None:
        """A note never says the rude word itself."""
        for word in sorted(set().union(*self.forced.values())):
            note(
                f"{quoted(word)} has a rude word inside it, forwards or backwards, which can "
                "therefore be traced; no other reads in a straight line"
            )
        if self._forgiven(tray.planted) - self.forced.keys():
            note(
                "the planted words lie so close that a rude word can be traced among them, "
                "though not in a straight line; a larger `size=` gives them room"
            )

    def _forgiven(self, layout: Layout) -> set[str]:
        return set(traced(self.rude, self._tiles(layout), self.size)) if layout else set()

    def _tiles(self, layout: Layout) -> list[str]:
        return [layout.get(square, HOLE) for square in range(self.size[0] * self.size[1])]


def censor_for(planter: Planter, rude: Solver) -> Censor:
    """A word laid out in one row spells just what it forces, forwards or backwards."""
    forced: dict[str, list[str]] = {}
    for tiles, name in zip(planter.words, planter.names, strict=True):
        for inside in traced(rude, tiles, (1, len(tiles))):
            forced.setdefault(inside, []).append(name)
    return Censor(rude, planter.size, forced)
