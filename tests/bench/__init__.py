"""The benchmarks: `python -m tests.bench`. They read /proc, so they need Linux.

Each benchmark is a module with `async def measure(quick)`, which returns rows of the report.
"""
