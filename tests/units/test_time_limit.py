"""The time limit that all updates share."""

import asyncio

import pytest

from bot.runtime.time_limit import TimeLimit


async def stuck(limit):
    with limit:
        await asyncio.Event().wait()


async def test_every_late_block_times_out_in_turn():
    limit = TimeLimit(0.02)
    for _ in range(2):
        first = asyncio.create_task(stuck(limit))
        await asyncio.sleep(0.01)
        began = asyncio.get_running_loop().time()
        with pytest.raises(TimeoutError):
            await stuck(limit)
        assert asyncio.get_running_loop().time() - began >= 0.019
        assert isinstance(first.exception(), TimeoutError)
    assert asyncio.current_task().cancelling() == 0


async def test_a_task_that_has_left_its_block_is_not_cancelled():
    limit = TimeLimit(0.01)
    with limit:
        pass
    assert await asyncio.sleep(0.03, "undisturbed") == "undisturbed"


async def test_a_cancellation_from_outside_is_not_a_timeout():
    task = asyncio.create_task(stuck(TimeLimit(60)))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()
