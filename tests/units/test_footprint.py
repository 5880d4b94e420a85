"""What a new process loads. `make bench ARGS=memory` measures the result."""

import subprocess
import sys

import pytest

PRELOADED = """
import sys
from bot.cli.preload import preload
from bot.hearing import hear
from bot.wording import time_zones
from bot.wording.texts import LANGUAGES, texts

preload()
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
hear("я шериф, а Саша мафия", ["Саша", "Ким"], 1)
time_zones.find("Berlin")
for language in LANGUAGES:
    texts(language).plain("profile-card-games", count=2)
"""


def output(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_after_preloading_a_typed_line_a_time_zone_and_a_text_open_no_file():
    assert output(PRELOADED) == []


@pytest.mark.parametrize("jobs", ["bot.tables.play.computer_worker", "bot.selfplay.playing"])
def test_a_helper_that_only_plays_loads_no_screens(jobs):
    assert "bot.screens" not in output(f"import sys, {jobs}; print(*sys.modules)")
