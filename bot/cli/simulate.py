"""`igroteka simulate`: parses and validates the arguments, runs the games and prints a report."""

import gc
import json
import os
from collections.abc import Collection, Iterable
from typing import Annotated, NoReturn

import typer
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from bot.cli.simulation_report import as_json, as_table
from bot.games import GAMES
from bot.screens.decks import DECK, OWN, Decks
from bot.selfplay.playing import Plan
from bot.selfplay.simulation import play_all, tally, teams_of
from bot.wording.locales import BASE
from bot.wording.texts import texts
from engine.agents import Level
from engine.game import Refusal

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
        typer.Option(
            metavar="KEY=VALUE",
            help="A setting, such as deck=city or deck=judy,owl,bandit. May be repeated.",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Processes to play in.", show_default="one a core")
    ] = None,
    json_output: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Let computer players play each other, and print who wins how often."""
    rules = GAMES[_one_of("game", game, GAMES)].game
    levels = tuple(_level(name) for name in agents.split(","))
    decks, options = GAMES[game].decks, _options(option or [], game)
    deck = options.get(DECK, "")
    if players is None:
        usual = decks.usual_players(deck) if decks and deck else rules.usual_players
        players = len(levels) if len(levels) >= rules.min_players else usual
    if workers is None:
        workers = os.cpu_count() or 1

    if not rules.min_players <= players <= rules.max_players:
        _fail(f"{game} takes {rules.min_players} to {rules.max_players} players, not {players}")
    if decks and deck and players not in (sizes := decks.sizes(deck)):
        _fail(f"the deck {deck} takes {sizes[0]} to {sizes[-1]} players, not {players}")
    if len(levels) not in (1, players):
        _fail(f"--agents needs one level or {players}, one a seat, not {len(levels)}")
    for flag, count in (("--games", games), ("--workers", workers)):
        if count < 1:
            _fail(f"{flag} must be at least 1, not {count}")

    seated = levels * (players // len(levels))
    plan = Plan(game, games, seed, seated, options=options)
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
    gc.freeze()  # so that the garbage collector does not search the loaded modules during play
    try:
        results = tally(played)
    finally:
        gc.unfreeze()
    if json_output:
        typer.echo(json.dumps(as_json(plan, results), indent=2))
    else:
        Console().print(as_table(plan, results))


def _options(items: Iterable[str], game: str) -> dict[str, str]:
    offered, decks, options = GAMES[game].game.options, GAMES[game].decks, {}
    for key, value in _pairs("--option", "KEY=VALUE", items):
        key = _one_of("option", key.lower(), offered)
        if decks and key == DECK:
            options[key] = _deck(decks, value)
        else:
            options[key] = _one_of(f"{key} setting", value.lower(), offered[key])
    return options


def _deck(decks: Decks, text: str) -> str:
    usage = f"Give one of {', '.join(decks.named)}, or role ids joined by commas"
    try:
        deck = decks.read(text)
    except Refusal as refused:
        _fail(f"this deck cannot be played. {decks.refusal(texts(BASE), refused)} {usage}")
    if deck == OWN:
        _fail(f"only a chat has an own deck. {usage}")
    return deck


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
