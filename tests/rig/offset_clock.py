"""Installed as a bot's `sitecustomize`: offsets `time.time` by the number in the file `step`."""

import time
from pathlib import Path

_true, _step = time.time, Path(__file__).with_name("step")
time.time = lambda: _true() + float(_step.read_text())
