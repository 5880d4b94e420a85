"""Run the real bot, Redis and the stand-in on loopback, and print each figure beside its target."""

import argparse
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import uvloop

from tests.bench import machine
from tests.bench.figures import Row, table

USUAL = [
    ["tap_cpu"],
    ["latency"],
    ["crowd", "idle"],
    ["rooms", "pace", "venues"],
    ["picture_delay"],
    ["open_games"],
    ["finished_games"],
    ["backup"],
    ["boards"],
    ["memory"],
    ["engine"],
    ["self_play"],
    ["picture"],
]
"""The benchmarks in one list mostly wait, so they run in parallel, each with its own bot."""
ON_REQUEST = [["evening"], ["soak"]]
"""Run only when named: they are long."""


def main():
    every = [name for batch in USUAL + ON_REQUEST for name in batch]
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    names = {"action": "append", "choices": every, "metavar": "NAME"}
    parser.add_argument("--only", **names, help=f"run one of: {', '.join(every)}")
    parser.add_argument("--skip", **names, default=[], help="leave one out")
    parser.add_argument("--quick", action="store_true", help="a short run, to see that all works")
    options = parser.parse_args()
    if sys.platform != "linux" or not machine.REDIS:
        parser.error("it needs Linux, and redis-server or valkey-server on PATH")

    wanted = set(options.only or (name for batch in USUAL for name in batch)) - set(options.skip)
    print(machine.describe(), flush=True)
    if options.quick:
        print("A quick run: its figures are no evidence.")
    verdicts = []
    for batch in USUAL + ON_REQUEST:
        if chosen := [name for name in batch if name in wanted]:
            with ProcessPoolExecutor(len(chosen)) as processes:
                sections = dict(processes.map(_run, chosen, [options.quick] * len(chosen)))
            print(f"\n{table(sections)}", flush=True)
            verdicts += [row.met for rows in sections.values() for row in rows]
    print(f"\n{verdicts.count(True)} met, {verdicts.count(False)} missed")
    return int(False in verdicts)


def _run(name, quick):
    """Runs one benchmark. An error becomes a failed row, so the other benchmarks still run."""
    module, began = import_module(f"tests.bench.{name}"), time.monotonic()
    try:
        rows = uvloop.run(module.measure(quick))
    except Exception as error:
        traceback.print_exc()
        rows = [Row("the measure itself", type(error).__name__, "runs", False)]
    return f"{name} ({time.monotonic() - began:.0f} s): {module.__doc__.splitlines()[0]}", rows


if __name__ == "__main__":
    sys.exit(main())
