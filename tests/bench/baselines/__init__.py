"""The baseline: an aiogram bot that only answers taps, run in aiogram's virtual environment."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from tests.conformance.aiogram_env import PYTHON
from tests.rig.processes import Process, reserve_port

HERE = Path(__file__).parent
VARIANTS = ("stock", "tuned")
"""The tuned baseline has the bot's optimisations: uvloop, msgspec and rarer garbage collection."""


class Baseline(Process):
    def __init__(self, variant, folder, port, telegram):
        settings = [telegram.token, telegram.url, str(port), telegram.updates.webhook.secret]
        super().__init__([PYTHON, HERE / "with_aiogram.py", *settings, variant], folder, env={})
        self.port, self.url = port, f"http://127.0.0.1:{port}/webhook"

    async def answers(self):
        with suppress(OSError):
            _, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.close()
            return True
        return False


@asynccontextmanager
async def running(variant, rig):
    with ExitStack() as stack:
        baseline = Baseline(variant, rig.folder / variant, reserve_port(stack), rig.telegram)
        stack.callback(baseline.kill)
        baseline.start()
        await baseline.serving()
        yield baseline
