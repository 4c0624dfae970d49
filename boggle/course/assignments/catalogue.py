"""The assignments, by name."""

from __future__ import annotations

from collections.abc import Mapping

from boggle.course.assignments.berkeley.assignment import ASSIGNMENT as BERKELEY
from boggle.course.assignments.cmu.assignment import ASSIGNMENT as CMU
from boggle.course.runtime.problems import Assignment

ASSIGNMENTS: Mapping[str, Assignment] = {one.name: one for one in (CMU, BERKELEY)}
