import time
from itertools import count

import pytest


@pytest.fixture(autouse=True)
def time_to_spare(monkeypatch):
    """Which board a seed gives does not depend on the clock, and so neither should these tests."""
    monkeypatch.setattr("boggle.generate.hill_climb._SECONDS", 120)


@pytest.fixture
def short_of_time(monkeypatch):
    """On this clock a search runs out of time after 500 looks at it."""
    monkeypatch.setattr(time, "monotonic", count(step=120 / 500).__next__)
