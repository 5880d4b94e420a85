"""Formats the results of self-play as a table or as JSON."""

from typing import Any

from rich import box
from rich.table import Table

from bot.selfplay.playing import AGENT, Plan
from bot.selfplay.simulation import SIDES, Rate, Tally


def as_table(plan: Plan, tally: Tally) -> Table:
    levels = ", ".join(tally.rates[AGENT])
    table = Table(
        title=f"{plan.game}: {plan.players} players ({levels}), seed {plan.seed}",
        caption=f"Games: {plan.games}. Won by nobody: {tally.draws}.",
        box=box.ROUNDED,
    )
    table.add_column("By", style="dim")
    table.add_column("Who", style="bold")
    for heading in ("Wins", "Out of", "Win rate", "95% interval"):
        table.add_column(heading, justify="right")

    for trait, rates in tally.rates.items():
        if len(rates) == 1:
            continue  # nothing to compare
        unit = "game" if trait in SIDES else "seat"
        for row, (value, rate) in enumerate(rates.items()):
            low, high = rate.interval
            table.add_row(
                "" if row else trait,
                value,
                str(rate.wins),
                f"{rate.chances} {unit}{'s' * (rate.chances != 1)}",
                f"{rate.share:.1%}",
                f"{low:.1%} – {high:.1%}",
            )
        table.add_section()
    return table


def as_json(plan: Plan, tally: Tally) -> dict[str, Any]:
    report: dict[str, Any] = {
        "game": plan.game,
        "players": plan.players,
        "seed": plan.seed,
        "options": plan.options,
        "games": plan.games,
        "draws": tally.draws,
    }
    for trait, rates in tally.rates.items():
        report[f"wins_by_{trait}"] = {value: rate.wins for value, rate in rates.items()}
    report["rates"] = {
        trait: {value: _rate_json(rate) for value, rate in rates.items()}
        for trait, rates in tally.rates.items()
    }
    return report


def _rate_json(rate: Rate) -> dict[str, float]:
    low, high = rate.interval
    return {
        "wins": rate.wins,
        "out_of": rate.chances,
        "rate": round(rate.share, 4),
        "low": round(low, 4),
        "high": round(high, 4),
    }
