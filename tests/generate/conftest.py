import pytest

from boggle import native


@pytest.fixture(autouse=True)
def enough_work(monkeypatch):
    """Without the compiled search, fewer boards are tried. These tests need as many as with it."""
    if not native.COMPILED:
        monkeypatch.setattr("boggle.generate.budget._LIMIT", 10**9)


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr("boggle.generate.budget._LIMIT", 100_000)
