import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli import replay
from bot.cli.commands import app
from bot.games import GAMES

SAMPLES = {g: (Path(__file__).parent / f"formats/1/{g}-record.json").read_bytes() for g in GAMES}
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def run(tmp_path):
    def run(content):
        (tmp_path / "game.json").write_bytes(content)
        return CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")])

    return run


def altered(**changes):
    return json.dumps(json.loads(SAMPLES["mafia"]) | changes).encode()


@every_game
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_told_move_by_move(run, game, encoding):
    told = run(SAMPLES[game].decode().replace("\n", "\r\n").encode(encoding))
    assert told.exit_code == 0 and told.stdout.count("Аня") > 3


STEPS = json.loads(SAMPLES["mafia"])["steps"]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "empty"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b"[1, 2]", "not a game record"),
        (
            SAMPLES["mafia"][:900].decode(errors="ignore").encode(),
            "damaged: Input data was truncated",
        ),
        (altered(format=0), "no format 0"),
        (altered(format=2), "needs a newer Igroteka"),
        (altered(game="chess"), "no game called 'chess'"),
        (altered(players=["Ann"]), "names 1 players for a table of 12"),
        (altered(steps=[]), "no steps"),
        (altered(steps=[*STEPS[:3], {"at": 1}]), "step 4 is damaged"),
        (altered(steps=STEPS[:5]), "stops before the end"),
        (altered(steps=[STEPS[0], *STEPS[40:]]), "step 2 is not what today's rules give"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_gets_a_message_naming_the_fault(run, content, fault):
    told = run(content)
    assert told.exit_code == 1 and fault in told.stderr and told.stderr.count("\n") == 1


@pytest.mark.parametrize("steps", [STEPS * 3, [*STEPS[:5], *STEPS], [*STEPS, STEPS[-1]]])
def test_a_record_that_begins_again_or_goes_on_after_its_end_is_not_passed(run, steps):
    told = run(altered(steps=steps))
    assert told.exit_code == 1 and "altered" in told.stderr


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: SAMPLES["mafia"] + b" " * 9 * 1024 * 1024, "over 8 MB"),
        (lambda: altered(steps=[STEPS[0], *[0] * replay.MAX_STEPS]), "over 20,000 steps"),
        (lambda: altered(pad=json.loads("[" * 40 + "]" * 40)), "over 32 levels"),
        (lambda: b'{"format": ' + b"[" * 1_000_000, "over 32 levels"),
        (lambda: altered(steps=STEPS * 30), "altered"),
        (lambda: altered(steps=[STEPS[0] | {"events": STEPS[0]["events"] * 999}]), "altered"),
    ],
    ids=["size", "steps", "depth", "brackets", "repeated steps", "repeated events"],
)
def test_a_padded_record_is_refused_without_being_told(run, make, fault):
    told = run(make())
    assert told.exit_code == 1 and fault in told.stderr and not told.stdout


def test_brackets_in_a_name_are_not_nesting(run):
    assert run(altered(players=['"\\' + "[" * 60] * 12)).exit_code == 0


def test_a_whole_number_may_be_written_with_a_point_or_in_quotes(run):
    for version in (1.0, "1"):
        assert run(altered(format=version)).stdout == run(SAMPLES["mafia"]).stdout


def test_a_missing_file_is_named():
    told = CliRunner().invoke(app, ["replay", "nowhere.json"])
    assert told.exit_code == 1 and "nowhere.json: cannot be read" in told.stderr


def test_a_name_cannot_control_the_terminal(run):
    assert "\x1b" not in run(altered(players=["\x1b[2J"] * 12)).stdout


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@every_game
@settings(max_examples=150, deadline=None, database=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(-3, 99) | st.sampled_from([None, "", [], {}, 1e308]))
def test_any_one_altered_value_is_told_or_named_as_damage(game, where, value):
    record = json.loads(SAMPLES[game])
    del record["steps"][60:]
    paths = list(places(record))[1:]
    *parents, last = paths[where % len(paths)]
    reduce(getitem, parents, record)[last] = value
    try:
        parsed = replay.read(json.dumps(record).encode())
        said = "\n".join([*replay.tell(*parsed), replay.check(*parsed)])
    except replay.Damaged as damage:
        said = str(damage)
    assert said
