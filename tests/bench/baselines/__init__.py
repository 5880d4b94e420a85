"""Stock bots that only answer a tap, which takes each of them an API call.

They run in a virtual environment of their own, as aiogram needs an older pydantic than we pin.
"""

import asyncio
import subprocess
import sys
import tomllib
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from tests.rig.processes import Process, reserve_port

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
VENV = ROOT / "build" / "baselines"
PYTHON = VENV / "bin" / "python"
SCRIPTS = {"python-telegram-bot": "with_ptb.py", "aiogram": "with_aiogram.py"}


def install():
    """Gives what is installed: the `bench` extra."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins, stamp = project["optional-dependencies"]["bench"], VENV / "pins"
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text().split() == pins):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
        quietly = ["--quiet", "--disable-pip-version-check"]
        subprocess.run([PYTHON, "-m", "pip", "install", *quietly, *pins], check=True)
        stamp.write_text("\n".join(pins))
    return pins


class Baseline(Process):
    def __init__(self, script, folder, port, telegram):
        settings = [telegram.token, telegram.url, str(port), telegram.updates.webhook.secret]
        super().__init__([PYTHON, HERE / script, *settings], folder, env={})
        self.port, self.url = port, f"http://127.0.0.1:{port}/webhook"

    async def answers(self):
        with suppress(OSError):
            _, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.close()
            return True
        return False


@asynccontextmanager
async def running(name, rig):
    with ExitStack() as stack:
        baseline = Baseline(SCRIPTS[name], rig.folder / name, reserve_port(stack), rig.telegram)
        stack.callback(baseline.kill)
        baseline.start()
        await baseline.serving()
        yield baseline
