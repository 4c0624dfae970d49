"""The state of a hunt, and its checkpoint."""

from __future__ import annotations

from itertools import chain

from attrs import Factory, evolve, frozen

from boggle.messages.notes import note
from boggle.optimize import checkpoint
from boggle.optimize.boards import ScoredBoards
from boggle.optimize.checkpoint import Checkpoint, CheckpointData, Mismatch
from boggle.optimize.hunt.annealing import AnnealingRun, HuntProblem
from boggle.optimize.workers import fingerprint
from boggle.textfiles.files import StrPath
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
    goal = problem.goal

    def read(record: CheckpointData) -> tuple[HuntState, bool]:
        from boggle.optimize.earlier_lists import before_accented_words, before_added_rude_words

        list_changed = record["wordlist"] != file.fingerprint
        earlier = chain(
            before_accented_words(wordlist), before_added_rude_words(wordlist, goal.family_safe)
        )
        if list_changed and record["wordlist"] not in earlier:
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
    if not (list_changed or goal.family_safe):
        return state
    best = goal.scored_again(state.best, wordlist)
    if best == state.best:
        return state
    note(checkpoint.SCORED_AGAIN)
    return evolve(state, best=best, reached=0)
