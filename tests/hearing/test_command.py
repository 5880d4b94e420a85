"""`igroteka hear`, and the command that measures it."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.hearing import labels
from tests.hearing import measure

LINE = {"language": "ru", "players": ["Аня", "Катя", "Игорь"], "speaker": "Аня", "text": "привет"}


def line(**changes):
    return json.dumps(LINE | changes, ensure_ascii=False)


def hear(*lines):
    return CliRunner().invoke(app, ["hear", "-"], input="\n".join(lines))


def test_each_line_gets_one_answer(tmp_path):
    lines = line(text="я шериф, катя маф"), "", line(text="верю", reply_to="игорь"), line()
    file = tmp_path / "talk.jsonl"
    file.write_text("\r\n".join(lines), "utf-8-sig")
    for result in hear(*lines), CliRunner().invoke(app, ["hear", str(file)]):
        assert result.exit_code == 0
        assert [json.loads(answer) for answer in result.stdout.splitlines()] == [
            {"accuse": ["Катя"], "vouch": [], "claim": "judy"},
            {"accuse": [], "vouch": ["Игорь"], "claim": None},
            {"accuse": [], "vouch": [], "claim": None},
        ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("катя маф", "one JSON object"),
        ("[" * 5000, "got `array`"),
        ('{"text": "катя маф"}', "missing required field"),
        (line(players="Аня, Катя"), "$.players"),
        (line(language="de"), "must be ru or en"),
        (line(speaker="Оля"), "speaker is 'Оля', who is not among"),
        (line(reply_to="Оля"), "reply_to is 'Оля'"),
        (line(players=["Аня", "Аня"]), "the same name"),
        (line(players=list(map(str, range(51)))), "50 names"),
        (line(text="а" * 401), "longer than 400"),
        (line(text="а" * 30_000), "longer than 20,000"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_line_is_named_with_its_cause(bad, cause):
    result = hear(line(), bad)
    assert result.exit_code == 1
    assert len(result.stdout.splitlines()) == 1
    assert "line 2: " in result.stderr
    assert cause in result.stderr


def test_a_file_that_is_not_utf8_is_refused(tmp_path):
    file = tmp_path / "talk.jsonl"
    file.write_text(line(), "cp1251")
    result = CliRunner().invoke(app, ["hear", str(file)])
    assert result.exit_code == 1
    assert "not UTF-8" in result.stderr


@pytest.mark.parametrize("text", ["я мафия", "я Ник Уайлд", "я павлин", "может, аня мафия"])
def test_what_cannot_be_a_move_is_not_printed(text):
    assert json.loads(hear(line(text=text)).stdout) == {"accuse": [], "vouch": [], "claim": None}


def test_the_measure_counts_wrong_and_missed_accusations():
    players = ("Катя", "Игорь")
    lines = [labels.Example("", players, labels.parse("-Катя", players), "")] * 3
    answers = [{"accuse": each, "vouch": [], "claim": None} for each in (["Катя"], ["Игорь"], [])]
    count, misread = measure.score(lines, answers)
    assert count == {"lines": 3, "wrong": 1, "made": 2, "meant": 3, "right": 1}
    assert len(misread) == 2
