"""Games a second in `igroteka simulate`, side by side with an earlier release."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figures import Row

ROOT = Path(__file__).parents[2]
RELEASE = "48cf3d9"
TARGET = 3
COMMAND = "simulate mafia --players 12 --agents hard --workers 1"
NAME = f"Speed, against {RELEASE}"


async def measure(quick):
    rounds, games = (1, 20) if quick else (4, 150)
    target = f"at least {TARGET} times"
    if not (archive := _archive()):
        return [Row(NAME, f"no {RELEASE} here: git fetch --unshallow", target, False)]

    with TemporaryDirectory() as folder:
        release, bytecode = Path(folder, "release"), Path(folder, "bytecode")
        _unpack(archive, release)
        seconds = {release: [], ROOT: []}
        for tree in seconds:
            _cpu_seconds(tree, bytecode, games=1, seed=0)  # compiles its modules
        for seed in range(rounds):
            for tree in (release, ROOT) if seed % 2 else (ROOT, release):
                # A run of one game measures the start-up, which is subtracted for both alike.
                start_up = _cpu_seconds(tree, bytecode, 1, seed)
                seconds[tree].append(_cpu_seconds(tree, bytecode, 1 + games, seed) - start_up)

    before, now = seconds[release], seconds[ROOT]
    ratio, by_round = sum(before) / sum(now), [a / b for a, b in zip(before, now, strict=True)]
    spread = f"rounds {min(by_round):.1f} to {max(by_round):.1f}"
    return [
        Row(f"Release {RELEASE}", f"{rounds * games / sum(before):.1f} games a CPU second"),
        Row("This version", f"{rounds * games / sum(now):.1f} games a CPU second"),
        Row(NAME, f"{ratio:.2f} times ({spread})", target, ratio >= TARGET),
    ]


def _archive():
    """Returns the release as a tar file, or nothing if this clone does not have it."""
    return subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True).stdout


def _unpack(archive, folder):
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)


def _cpu_seconds(tree, bytecode, games, seed):
    """Runs the command on the code in this folder, and returns the CPU time that it took."""
    arguments = [*COMMAND.split(), "--games", str(games), "--seed", str(seed)]
    env = os.environ | {
        "PYTHONPATH": str(tree),
        "PYTHONPYCACHEPREFIX": str(bytecode),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    began = _children_cpu()
    command = [sys.executable, "-m", "igroteka", *arguments]
    subprocess.run(command, cwd=tree, env=env, check=True, stdout=subprocess.DEVNULL)
    return _children_cpu() - began


def _children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
