import pytest

from bot.store.redis_process import server_program
from tests.conftest import need
from tests.faults.mutations import MUTATIONS
from tests.faults.plan import MINIMAL, SHORT
from tests.faults.suite import run_suite

pytestmark = pytest.mark.long


async def test_every_check_passes_in_a_short_run():
    run = await run_suite(SHORT, seed=1, redis=need(server_program(), "redis-server"))
    assert run.failures == {}
    assert run.figures["kill -9"] == SHORT.kills


@pytest.mark.parametrize("part", MUTATIONS)
async def test_the_suite_notices_a_commit_that_lacks_a_check(part):
    program = need(server_program(), "redis-server")
    run = await run_suite(MINIMAL, seed=1, redis=program, patch=MUTATIONS[part])
    assert run.failures.get("every acknowledged move is in its record exactly once")
