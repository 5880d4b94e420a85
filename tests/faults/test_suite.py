import shutil
from pathlib import Path

import pytest

import igroteka
from igroteka.bot.store.connection import server_program
from tests.conftest import need
from tests.faults.plan import SHORT
from tests.faults.sabotage import SABOTAGE
from tests.faults.suite import run_suite


async def test_every_promise_is_kept_in_a_short_storm():
    run = await run_suite(SHORT, seed=1, redis=need(server_program(), "redis-server"))
    assert run.breaches == {}
    assert run.figures["kill -9"] == SHORT.kills
    for witnessed in ("moves acknowledged", "updates delivered twice", "secret lines shown"):
        assert run.figures[witnessed]


@pytest.mark.parametrize("part", SABOTAGE)
def test_sabotage_still_fits_the_commit(part, tmp_path):
    store = shutil.copytree(Path(igroteka.__file__).parent / "bot/store", tmp_path / "bot/store")
    sound = (store / "lua/commit.lua").read_text()
    SABOTAGE[part](tmp_path)
    assert (store / "lua/commit.lua").read_text() != sound
