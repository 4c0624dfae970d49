"""The state of a hunt, and its checkpoint."""

from __future__ import annotations

from attrs import Factory, evolve, frozen

from boggle.errors import note
from boggle.formats.files import StrPath
from boggle.optimize import checkpoint
from boggle.optimize.annealing import Problem, Run
from boggle.optimize.boards import Scored
from boggle.optimize.checkpoint import Checkpoint, Mismatch, Record
from boggle.optimize.workers import fingerprint
from boggle.wordlist import Wordlist


@frozen
class Standings:
    """Runs 0 to `started - 1` are finished, except those in `unfinished`."""

    seed: int
    started: int = 0
    unfinished: frozenset[int] = frozenset()
    best: Scored = Factory(dict)  # best first
    reached: int = 0  # how many of the finished runs have the first board's score

    @property
    def finished(self) -> int:
        return self.started - len(self.unfinished)

    def starting(self, number: int) -> Standings:
        started = max(self.started, number + 1)
        return evolve(self, started=started, unfinished=self.unfinished | {number})

    def after(self, run: Run, problem: Problem) -> Standings:
        """The standings, with what a run has come to."""
        goal = problem.goal
        best = goal.ranked({**self.best, **run.best}, problem.keep)
        top = goal.top_score(best)
        reached = self.reached if top == goal.top_score(self.best) else 0
        if run.step < problem.steps(run.number):
            return evolve(self, best=best, reached=reached)
        if run.best and run.top == top:
            reached += 1
        return evolve(self, best=best, reached=reached, unfinished=self.unfinished - {run.number})


def hunt_file(path: StrPath, problem: Problem, wordlist: Wordlist) -> Checkpoint:
    demands = problem.demands
    settings = checkpoint.settings_of(problem.goal) | {
        "dice": list(map(list, demands.rules.dice)) if demands.rollable else None,
        "fix": list(demands.fixed) if len(demands.free) < len(demands.fixed) else None,
        "include": "".join(demands.word) or None,
    }
    return Checkpoint(path, checkpoint.HUNT, fingerprint(wordlist), settings)


def save(file: Checkpoint, standings: Standings) -> None:
    file.save(
        {
            "seed": standings.seed,
            "started": standings.started,
            "unfinished": sorted(standings.unfinished),
            "reached": standings.reached,
            "best": checkpoint.boards_as_json(standings.best),
        }
    )


def load(file: Checkpoint, problem: Problem, wordlist: Wordlist, seed: int | None) -> Standings:
    def read(record: Record) -> tuple[Standings, bool]:
        from boggle.formats.earlier_lists import earlier_fingerprints

        list_changed = record["wordlist"] != file.fingerprint
        if list_changed and record["wordlist"] not in earlier_fingerprints(wordlist):
            raise Mismatch("a different word list")
        if seed not in (None, record["seed"]):
            raise Mismatch(f"`seed={record['seed']}`")
        standings = Standings(
            record["seed"],
            record["started"],
            frozenset(record["unfinished"]),
            checkpoint.boards_from_json(record["best"]),
            record.get("reached", 0),
        )
        return standings, list_changed

    standings, list_changed = file.load(read)
    if not list_changed:
        return standings
    note("the built-in list has gained words, so the checkpoint's boards were scored again")
    totals_of = problem.goal.totals_in(wordlist)
    best = problem.goal.ranked({tiles: totals_of(tiles) for tiles in standings.best})
    return evolve(standings, best=best, reached=0)
