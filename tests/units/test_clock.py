"""`SteadyClock` runs evenly while Telegram's clock steps."""

import time
from types import SimpleNamespace

import pytest

from bot.runtime.clock import Clock, SteadyClock
from bot.store.keys import DAY

START = 1_800_000_000


@pytest.fixture
def machine(monkeypatch):
    machine = SimpleNamespace(wall=START + 0.5, uptime=0)
    readings = SimpleNamespace(time=lambda: machine.wall, monotonic=lambda: machine.uptime)
    monkeypatch.setattr("bot.runtime.clock.time", readings)
    return machine


def started():
    clock = SteadyClock(Clock())
    clock.set_by(START, within=0)
    return clock


@pytest.mark.parametrize("steps", [(-5,), (-3600, 0), (-DAY,), (DAY, 0), (3600, -3600, 0)])
def test_it_runs_on_evenly_through_steps_of_telegrams_clock(machine, steps):
    clock = started()
    for step in steps:
        machine.wall, machine.uptime = machine.wall + 10, machine.uptime + 10
        clock.set_by(START + machine.uptime + step, within=0)
        assert (clock.now(), clock.lead) == (machine.wall, -step)


@pytest.mark.parametrize("error", [-DAY, DAY])
def test_it_starts_from_telegrams_time_whatever_the_machine_says(machine, error):
    machine.wall += error
    clock = SteadyClock(Clock())
    assert clock.now() == machine.wall
    clock.set_by(START, within=0)
    assert (clock.now(), clock.lead) == (START + 0.5, 0)


def test_it_counts_the_time_for_which_the_machine_was_asleep(machine):
    clock = started()
    machine.wall += DAY
    clock.set_by(START + DAY, within=0)
    assert (clock.now(), clock.lead) == (machine.wall, 0)


def test_it_catches_up_with_a_later_time_and_never_with_an_earlier():
    clock = SteadyClock(Clock())
    assert not clock.catch_up(time.time() - 3600) and clock.lead == 0
    assert clock.catch_up(time.time() + 3600) and clock.lead == 3600
