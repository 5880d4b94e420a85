"""Run the fault suite and print its figures. The exit status is 1 if a promise was broken."""

import argparse
import asyncio
import sys

from bot.store.redis_process import server_program
from tests.faults.mutations import MUTATIONS
from tests.faults.plan import LONG, SHORT
from tests.faults.suite import CHECKS, run_suite

CASES_SHOWN = 5


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="the form that the tests run")
    parser.add_argument("--redis", default=server_program(), help="the server program to use")
    parser.add_argument("--break", dest="mutation", choices=MUTATIONS, help="a part of the commit")
    options = parser.parse_args()
    if not options.redis:
        parser.error("there is no redis-server or valkey-server on PATH")

    plan, patch = SHORT if options.short else LONG, MUTATIONS.get(options.mutation)
    print(f"Seed {options.seed}. This takes {plan.limit} s at most.\n", flush=True)
    run = asyncio.run(run_suite(plan, options.seed, redis=options.redis, patch=patch))
    for name, figure in run.figures.items():
        print(f"{figure:>8}  {name}")
    print()
    for promise in CHECKS | run.failures:
        cases = run.failures.get(promise, ())
        print(f"{'BROKEN' if cases else 'kept':>8}  {promise}", f"({len(cases)})" if cases else "")
        for case in cases[:CASES_SHOWN]:
            print(f"{'':10}- {case}")
    return bool(run.failures)


sys.exit(main())
