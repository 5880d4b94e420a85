"""Run the real bot, Redis and the stand-in on loopback, and print each figure beside its target."""

import argparse
import asyncio
import sys
import time
import traceback

import uvloop

from tests.bench import crowd, engine, latency, machine, open_games, pace, picture, soak, tap_cpu
from tests.bench.figures import Row, table

MEASURES = {
    module.__name__.rpartition(".")[2]: module
    for module in (tap_cpu, latency, pace, crowd, open_games, engine, picture, soak)
}
SIDE_BY_SIDE = ["pace", "crowd"]
"""Both mostly wait, each with a bot and a Redis of its own."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    names = {"action": "append", "choices": MEASURES, "metavar": "NAME"}
    parser.add_argument("--only", **names, help=f"run one of: {', '.join(MEASURES)}")
    parser.add_argument("--skip", **names, default=[], help="leave one out")
    parser.add_argument("--quick", action="store_true", help="a short run, to see that all works")
    options = parser.parse_args()
    if sys.platform != "linux" or not machine.REDIS:
        parser.error("it needs Linux, and redis-server or valkey-server on PATH")

    chosen = [name for name in MEASURES if name in (options.only or MEASURES)]
    chosen = [name for name in chosen if name not in options.skip]
    print(machine.describe(), flush=True)
    if options.quick:
        print("A quick run: its figures are no evidence.")
    sections = {}
    while chosen:
        together = SIDE_BY_SIDE if chosen[:2] == SIDE_BY_SIDE else chosen[:1]
        chosen = chosen[len(together) :]
        measured = uvloop.run(_run_all(together, options.quick))
        print(f"\n{table(measured)}", flush=True)
        sections |= measured
    verdicts = [row.met for rows in sections.values() for row in rows]
    print(f"\n{verdicts.count(True)} met, {verdicts.count(False)} missed")
    return int(False in verdicts)


async def _run_all(names, quick):
    return dict(await asyncio.gather(*(_run(name, quick) for name in names)))


async def _run(name, quick):
    """One measure that breaks does not cost the others their run."""
    module, began = MEASURES[name], time.monotonic()
    try:
        rows = await module.measure(quick)
    except Exception as error:
        traceback.print_exc()
        rows = [Row("the measure itself", type(error).__name__, "runs", False)]
    return f"{name} ({time.monotonic() - began:.0f} s): {module.__doc__.splitlines()[0]}", rows


if __name__ == "__main__":
    sys.exit(main())
