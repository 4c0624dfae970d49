import sys
from types import SimpleNamespace

import pytest

from boggle.harness import watchdog
from boggle.harness.watchdog import TimeLimit, Watchdog

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs an alarm signal")


@pytest.fixture
def tick(monkeypatch):
    """Ring a watchdog's alarm, after the process has used some processor time or has slept."""
    process = SimpleNamespace(used=0.0, ru_nvcsw=0)
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(process_time=lambda: process.used))
    monkeypatch.setattr("resource.getrusage", lambda _: process)
    monkeypatch.setattr("resource.setrlimit", lambda *_: None)

    def tick(dog, used=0.0, slept=False):
        process.used += used
        process.ru_nvcsw += slept
        dog._tick()

    return tick


@pytest.mark.parametrize("each_tick", [{"used": 0.05}, {"slept": True}])
def test_a_call_is_charged_for_working_and_for_sleeping(tick, each_tick):
    dog = Watchdog(1)
    with dog:
        for _ in range(19):
            tick(dog, **each_tick)
        with pytest.raises(TimeLimit):
            for _ in range(2):
                tick(dog, **each_tick)


def test_waiting_for_a_core_and_the_time_between_calls_cost_nothing(tick):
    dog = Watchdog(1)
    tick(dog, used=10)
    with dog:
        for _ in range(100):
            tick(dog)
    assert not dog.has_fired
