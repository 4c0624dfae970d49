import pytest


@pytest.fixture(autouse=True)
def time_to_spare(monkeypatch):
    """Which board a seed gives does not depend on the clock, and so neither should these tests."""
    monkeypatch.setattr("boggle.generate.hill_climb._SECONDS", 120)
