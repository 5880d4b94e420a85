"""The benchmark: `python -m tests.bench`. It reads /proc, so it needs Linux.

Each measure is a module with `async def measure(quick)`, which gives rows of the table.
"""
