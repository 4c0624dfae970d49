from types import SimpleNamespace

import pytest

from boggle.harness import watchdog
from boggle.harness.watchdog import Watchdog


@pytest.fixture
def is_interrupted(monkeypatch):
    """Whether a watchdog ends a call within some ticks, in each of which the call uses so much."""
    process = SimpleNamespace(used=0.0, interrupts=[])
    monkeypatch.setattr(watchdog, "process_time", lambda: process.used)
    monkeypatch.setattr(watchdog, "thread_time", lambda: 0.0)
    monkeypatch.setattr(watchdog, "_interrupt_main_thread", lambda: process.interrupts.append(1))

    def is_interrupted(dog, ticks, used):
        for _ in range(ticks):
            process.used += used
            dog._tick()
        return bool(process.interrupts)

    return is_interrupted


@pytest.mark.parametrize("used", [0.05, 0], ids=["working", "sleeping"])
def test_a_call_is_charged_for_working_and_for_sleeping(is_interrupted, used):
    dog = Watchdog(1)
    with dog:
        assert not is_interrupted(dog, 19, used)
        assert is_interrupted(dog, 2, used)


def test_waiting_for_a_core_and_the_time_between_calls_cost_nothing(is_interrupted):
    dog = Watchdog(1)
    assert not is_interrupted(dog, 100, used=10)
    with dog:
        assert not is_interrupted(dog, 390, used=0.0025)  # a twentieth of a core
