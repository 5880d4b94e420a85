"""`igroteka simulate`: parses and validates the arguments, runs the games and prints a report."""

import json
import os
from collections.abc import Collection, Iterable
from typing import Annotated, NoReturn

import typer
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from bot.cli.simulation import Plan, play_all, tally, teams_of
from bot.cli.simulation_report import as_json, as_table
from bot.games import GAMES
from engine.agents import Level

LEVELS = [level.value for level in Level]


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    players: Annotated[
        int | None,
        typer.Option(help="Seats at the table.", show_default="one an agent, or the usual number"),
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    agents: Annotated[
        str,
        typer.Option(
            metavar="LEVEL,...",
            help=f"One level a seat, or one for all: {', '.join(LEVELS)}. Seats rotate each game.",
        ),
    ] = Level.EASY.value,
    teams: Annotated[
        str | None,
        typer.Option(metavar="TEAM=LEVEL,...", help="Levels by team, whichever seats it is dealt."),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A setting of the game. May be repeated."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Processes to play in.", show_default="one a core")
    ] = None,
    json_output: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Let computer players play each other, and print who wins how often."""
    rules = GAMES[_one_of("game", game, GAMES)].game
    levels = tuple(_level(name) for name in agents.split(","))
    if players is None:
        players = len(levels) if len(levels) >= rules.min_players else rules.usual_players
    if workers is None:
        workers = os.cpu_count() or 1

    if not rules.min_players <= players <= rules.max_players:
        _fail(f"{game} takes {rules.min_players} to {rules.max_players} players, not {players}")
    if len(levels) not in (1, players):
        _fail(f"--agents needs one level or {players}, one a seat, not {len(levels)}")
    for flag, count in (("--games", games), ("--workers", workers)):
        if count < 1:
            _fail(f"{flag} must be at least 1, not {count}")

    seated = levels * (players // len(levels))
    plan = Plan(game, games, seed, seated, options=_options(option or [], game))
    if teams is not None:
        plan = replace(plan, teams=_team_levels(teams, plan))

    stderr = Console(stderr=True)
    played = track(
        play_all(plan, min(workers, games)),
        "Playing",
        total=games,
        console=stderr,
        transient=True,
        disable=not stderr.is_terminal,
    )
    results = tally(played)
    if json_output:
        typer.echo(json.dumps(as_json(plan, results), indent=2))
    else:
        Console().print(as_table(plan, results))


def _options(items: Iterable[str], game: str) -> dict[str, str]:
    offered = GAMES[game].game.options
    return {
        _one_of("option", key, offered): _one_of(f"{key} setting", value, offered[key])
        for key, value in _pairs("--option", "KEY=VALUE", items)
    }


def _team_levels(text: str, plan: Plan) -> dict[str, Level]:
    dealt = sorted(teams_of(plan))
    if not dealt:
        _fail(f"{plan.game} has no teams; use --agents")
    pairs = _pairs("--teams", "TEAM=LEVEL", text.split(","))
    return {_one_of("team", team, dealt): _level(name) for team, name in pairs}


def _pairs(flag: str, form: str, items: Iterable[str]) -> Iterable[tuple[str, str]]:
    for item in items:
        key, sign, value = item.partition("=")
        if not sign:
            _fail(f"{flag} takes {form}, not {item!r}")
        yield key.strip(), value.strip()


def _level(name: str) -> Level:
    return Level(_one_of("level", name.strip(), LEVELS))


def _one_of(kind: str, name: str, choices: Collection[str]) -> str:
    if name not in choices:
        _fail(f"unknown {kind} {name!r}; choose from {', '.join(choices)}")
    return name


def _fail(problem: str) -> NoReturn:
    typer.echo(f"Error: {problem}.", err=True)
    raise typer.Exit(2)
