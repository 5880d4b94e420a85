"""The clock, and helper processes."""

import os
import signal
import time

import pytest

from bot.playground.standin import Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.runtime.pool import Helper, Pool
from bot.telegram.api import Api


def test_a_step_of_the_machines_clock_is_ignored(monkeypatch):
    clock, true = Clock(), time.time
    monkeypatch.setattr(time, "time", lambda: true() - 3600)
    assert clock.now() == pytest.approx(true(), abs=1)


@pytest.mark.parametrize("skew", [-3600, 120])
async def test_the_clock_is_set_by_telegrams_answers(monkeypatch, skew):
    async with Telegram(Clock()) as telegram:
        monkeypatch.setattr(time, "time", lambda true=time.time: true() + skew)
        config = Config.isolated(bot_token=telegram.token, telegram_api_url=telegram.url)
        async with Api(config, clock := Clock()).bot:
            assert clock.now() == pytest.approx(telegram.clock.now(), abs=2)


def test_an_answer_that_was_slow_to_come_does_not_set_the_clock_back():
    clock = Clock()
    before = clock.now()
    clock.set_by(int(before) - 20, within=25)
    assert clock.now() >= before


async def test_a_helper_that_stalls_or_dies_is_replaced():
    pool = Pool(1, niceness=0, limit=0.3)
    async with pool.turn() as helper:
        os.kill(stalled := await helper.run(os.getpid), signal.SIGSTOP)
        with pytest.raises(TimeoutError):
            await helper.run(os.getpid)
        with pytest.raises(ProcessLookupError):
            os.kill(stalled, 0)

        os.kill(await helper.run(os.getpid), signal.SIGKILL)
        with pytest.raises(ValueError, match="invalid literal"):
            await helper.run(int, "x")
    await pool.close()


async def test_a_helper_has_a_lower_priority_and_its_own_process_group():
    helper = Helper(niceness=5, limit=5)
    try:
        assert await helper.run(os.nice, 0) == min(os.nice(0) + 5, 19)
        assert await helper.run(os.getsid, 0) == os.getsid(0)
        assert await helper.run(os.getpgrp) != os.getpgrp()
    finally:
        await helper.close()
