"""The state of a hunt, and its checkpoint."""

from __future__ import annotations

from attrs import Factory, evolve, frozen

from boggle.errors import note
from boggle.optimize import checkpoint
from boggle.optimize.boards import ScoredBoards
from boggle.optimize.checkpoint import Checkpoint, CheckpointData, Mismatch
from boggle.optimize.hunt.annealing import AnnealingRun, HuntProblem
from boggle.optimize.workers import fingerprint
from boggle.textfiles import StrPath
from boggle.wordlist import Wordlist


@frozen
class HuntState:
    """Runs 0 to `started - 1` are finished, except those in `unfinished`."""

    seed: int
    started: int = 0
    unfinished: frozenset[int] = frozenset()
    best: ScoredBoards = Factory(dict)  # best first
    reached: int = 0  # how many of the finished runs have the first board's score

    @property
    def finished(self) -> int:
        return self.started - len(self.unfinished)

    def starting(self, number: int) -> HuntState:
        started = max(self.started, number + 1)
        return evolve(self, started=started, unfinished=self.unfinished | {number})

    def after(self, run: AnnealingRun, problem: HuntProblem) -> HuntState:
        """The state, with a run's latest results."""
        goal = problem.goal
        best = goal.ranked({**self.best, **run.best}, problem.keep)
        top = goal.top_score(best)
        reached = self.reached if top == goal.top_score(self.best) else 0
        if run.step < problem.steps(run.number):
            return evolve(self, best=best, reached=reached)
        if run.best and run.top == top:
            reached += 1
        return evolve(self, best=best, reached=reached, unfinished=self.unfinished - {run.number})


def hunt_file(path: StrPath, problem: HuntProblem, wordlist: Wordlist) -> Checkpoint:
    constraints = problem.constraints
    settings = checkpoint.settings_of(problem.goal) | {
        "dice": list(map(list, constraints.rules.dice)) if constraints.rollable else None,
        "fix": list(constraints.fixed) if len(constraints.free) < len(constraints.fixed) else None,
        "include": "".join(constraints.word) or None,
    }
    return Checkpoint(path, checkpoint.HUNT, fingerprint(wordlist), settings)


def save(file: Checkpoint, state: HuntState) -> None:
    file.save(
        {
            "seed": state.seed,
            "started": state.started,
            "unfinished": sorted(state.unfinished),
            "reached": state.reached,
            "best": checkpoint.boards_as_json(state.best),
        }
    )


def load(file: Checkpoint, problem: HuntProblem, wordlist: Wordlist, seed: int | None) -> HuntState:
    def read(record: CheckpointData) -> tuple[HuntState, bool]:
        from boggle.optimize.hunt.earlier_lists import earlier_fingerprints

        list_changed = record["wordlist"] != file.fingerprint
        if list_changed and record["wordlist"] not in earlier_fingerprints(wordlist):
            raise Mismatch("a different word list")
        if seed not in (None, record["seed"]):
            raise Mismatch(f"`seed={record['seed']}`")
        state = HuntState(
            record["seed"],
            record["started"],
            frozenset(record["unfinished"]),
            checkpoint.boards_from_json(record["best"]),
            record.get("reached", 0),
        )
        return state, list_changed

    state, list_changed = file.load(read)
    if not list_changed:
        return state
    note("the built-in list has gained words, so the checkpoint's boards were scored again")
    totals_of = problem.goal.totals_in(wordlist)
    best = problem.goal.ranked({tiles: totals_of(tiles) for tiles in state.best})
    return evolve(state, best=best, reached=0)
