import json

import pytest
import typer
from msgspec.structs import replace
from typer.testing import CliRunner

from bot.cli.simulate import simulate
from bot.selfplay.playing import Plan, SeatOutcome, play_one
from bot.selfplay.simulation import Rate, rules_of, tally
from engine.agents import Level

APP = typer.Typer()
APP.command()(simulate)


def run(arguments):
    return CliRunner().invoke(APP, ["--workers", "1", *arguments.split()])


def report(arguments):
    result = run(f"{arguments} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_pirats_json_counts_wins_by_agent():
    data = report("pirats --players 2 --games 6 --seed 1 --agents easy,random")
    assert data["games"] == 6
    assert data["wins_by_agent"]["easy"] > data["wins_by_agent"]["random"]
    assert "wins_by_team" not in data


def test_mafia_json_accounts_for_every_game():
    data = report("mafia --players 7 --games 10 --seed 1")
    assert set(data["wins_by_team"]) == {"town", "criminals"}
    assert sum(data["wins_by_team"].values()) + data["draws"] == data["games"] == 10


def test_results_depend_on_the_seed_and_not_on_the_workers():
    command = "pirats --games 4 --seed"
    assert report(f"{command} 1") == report(f"{command} 1 --workers 2")
    assert report(f"{command} 1")["rates"] != report(f"{command} 2")["rates"]


def test_levels_can_go_with_teams():
    data = report("mafia --games 6 --teams town=hard,criminals=random")
    teams = data["wins_by_team"]
    assert data["wins_by_agent"] == {"hard": teams["town"], "random": teams["criminals"]}


def test_options_reach_the_game():
    roles = report("mafia --players 5 --games 4 --option officer=bogo")["wins_by_role"]
    assert set(roles) & {"judy", "bogo", "clawhauser", "mchorn"} == {"bogo"}


def test_a_deck_may_be_named():
    data = report("mafia --games 1 --agents random --option deck=City")
    assert data["options"] == {"deck": "city"} and data["players"] >= 7


def test_a_deck_may_list_roles_and_its_sides_may_have_levels():
    command = "mafia --workers 1 --games 2 --agents random --teams tiger=easy --json --option"
    arguments = [*command.split(), "deck=Judy, owl ,TIGER,bandit,bandit"]
    data = json.loads(CliRunner().invoke(APP, arguments).stdout)
    assert set(data["wins_by_role"]) == {"judy", "owl", "tiger", "bandit", "citizen"}
    assert set(data["wins_by_team"]) == {"town", "criminals", "tiger"}
    assert data["wins_by_agent"]["easy"] == data["wins_by_team"]["tiger"]


def test_the_table_grows_to_suit_the_deck():
    assert report("mafia --games 1 --agents random --option deck=5bandit")["players"] > 10


def test_a_game_that_only_the_peacock_won_is_a_draw():
    plan = Plan("mafia", 1, 0, (Level.RANDOM,) * 5, options={"deck": "bandit,peacock"})
    played = play_one(rules_of(plan), plan, 0)
    seats = [replace(seat, won=seat.traits["team"] == ("peacock",)) for seat in played]
    results = tally([seats])
    assert results.draws == results.rates["team"]["peacock"].wins == 1


def test_the_agents_named_set_the_number_of_players():
    assert report("pirats --games 1 --agents easy,easy,random,random")["players"] == 4


def test_table_shows_rates_with_intervals():
    output = run("mafia --players 5 --games 3").stdout
    assert all(text in output for text in ("mafia: 5 players", "criminals", "95% interval"))


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("chess", "choose from mafia, pirats"),
        ("mafia --players 4", "mafia takes 5 to 24 players, not 4"),
        ("pirats --games 0", "--games must be at least 1"),
        ("pirats --workers 0", "--workers must be at least 1"),
        ("pirats --agents easy,wise", "choose from random, easy, hard"),
        ("pirats --players 3 --agents easy,hard", "one level or 3"),
        ("pirats --teams town=hard", "pirats has no teams"),
        ("mafia --teams foxes=hard", "choose from criminals, town"),
        ("mafia --teams town", "--teams takes TEAM=LEVEL"),
        ("mafia --option officer", "--option takes KEY=VALUE"),
        ("mafia --option colour=red", "unknown option 'colour'"),
        ("mafia --option officer=yax", "choose from random, judy"),
        ("mafia --option deck=judy,dragon", "no role called “dragon”"),
        ("mafia --option deck=judy,yax", "The town has no enemy"),
        ("mafia --option deck=cadet,bandit", "Cadet needs an officer"),
        ("mafia --option deck=own", "Give one of box, classic, city, chaos"),
        ("mafia --option deck=city --players 6", "takes 7 to 24 players, not 6"),
        ("mafia --option deck=classic --teams tiger=hard", "choose from criminals, town"),
    ],
)
def test_a_bad_argument_is_explained(arguments, problem):
    result = run(arguments)
    assert result.exit_code == 2
    assert problem in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(
    ("rate", "interval"),
    [(Rate(50, 100), (0.4038, 0.5962)), (Rate(0, 10), (0, 0.2775)), (Rate(10, 10), (0.7225, 1))],
)
def test_intervals_are_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


def test_a_team_counts_once_a_game_and_a_role_once_a_seat():
    def citizen(won):
        return SeatOutcome({"team": ("town",), "role": ("citizen",)}, won)

    results = tally([[citizen(True)] * 3, [citizen(False)] * 3])
    assert results.rates == {"team": {"town": Rate(1, 2)}, "role": {"citizen": Rate(3, 6)}}
    assert results.draws == 1
