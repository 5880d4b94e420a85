import pickle
import random
from io import BytesIO

import pytest
from PIL import Image

from bot.delivery import drawing_jobs, photos
from bot.runtime.metrics import FAULTS
from bot.runtime.pool import Helper
from bot.selfplay import chances
from tests.chat.club import Club


def faults():
    return sum(s.value for m in FAULTS.collect() for s in m.samples if s.name.endswith("_total"))


async def _in_this_process(helper, *job):
    """Runs a helper's job here, as starting a process is slow. The job is still pickled."""
    function, *args = pickle.loads(pickle.dumps(job))
    return pickle.loads(pickle.dumps(function(*args)))


def _tiny_jpeg(drawer, spec):
    """Stands in for a drawing. The spec is kept as the JPEG's comment, for `club.spec_of`."""
    jpeg = BytesIO()
    Image.new("L", (8, 8)).save(jpeg, "JPEG", comment=spec)
    return jpeg.getvalue()


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def club(any_redis_url, language, request, monkeypatch):
    """Fails a test on a refused API call unless it is `rough`, or on a fault unless `faulty`.

    Pictures are really drawn only in a test that is marked `drawn` or `helpers`.
    """
    # The same deal at every run, and a different one in each test.
    monkeypatch.setattr("secrets.randbits", random.Random(request.node.name).getrandbits)
    ids = random.Random(request.node.nodeid)  # a table's id decides its computers' characters
    monkeypatch.setattr("bot.tables.admission.new_tables.new_id", lambda: ids.randbytes(6).hex())
    random.seed(request.node.name)  # the same pauses before computer players move
    if not request.node.get_closest_marker("helpers"):
        monkeypatch.setattr(Helper, "run", _in_this_process)
        if not request.node.get_closest_marker("drawn"):
            monkeypatch.setattr(drawing_jobs, "draw", _tiny_jpeg)
    # These are real seconds, and a busy machine must not change what is sent.
    monkeypatch.setattr(photos, "URGENT_WAIT", 30)
    monkeypatch.setattr(photos, "LONG_WAIT", 30)
    monkeypatch.setattr(photos, "UPLOAD_LOCK", 30)
    # One game for a deck's chances, so that tests are quick.
    monkeypatch.setattr(chances, "FULL", chances.Effort(1, 1, 0))
    club, before = Club(any_redis_url, language), faults()
    async with club.telegram:
        await club.start()
        yield club
        await club.stop()
    refused = [(call.method, call.description) for call in club.telegram.refused]
    if not request.node.get_closest_marker("rough"):
        assert refused == []
    assert not [call for call in club.telegram.refused if call.status == 429]
    if not request.node.get_closest_marker("faulty"):
        assert faults() == before
