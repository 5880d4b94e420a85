"""Percentiles, and the report that shows each figure beside its target."""

import math
from typing import NamedTuple

VERDICTS = {True: "met", False: "MISSED", None: ""}
WIDTHS = (46, 40, 24)


class Row(NamedTuple):
    name: str
    figure: str
    target: str = ""
    met: bool | None = None


def percentile(values, percent):
    """Returns the nearest-rank percentile. With no values it is NaN, which meets no target."""
    ranked = sorted(values)
    return ranked[max(math.ceil(len(ranked) * percent / 100), 1) - 1] if ranked else math.nan


def delays(name, values, percent, limit=None, unit="s"):
    """Returns a row for a percentile of the values. Its target is to stay under `limit`, if any."""
    found, rank = percentile(values, percent), "worst" if percent == 100 else f"p{percent}"
    figure = f"{found:.2f} {unit} (median {percentile(values, 50):.2f}, n={len(values)})"
    target = (f"under {limit} {unit}", found < limit) if limit else ()
    return Row(f"{name}, {rank}", figure, *target)


def table(sections):
    """Formats each section's rows under its heading."""
    return "\n\n".join(
        "\n".join([heading, *map(_line, rows)]) for heading, rows in sections.items()
    )


def _line(row):
    cells = (cell.ljust(width) for cell, width in zip(row[:3], WIDTHS, strict=True))
    return "  ".join(["", *cells, VERDICTS[row.met]]).rstrip()
