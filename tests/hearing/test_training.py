"""The labelled lines, and what training makes of them. Training itself needs PyTorch."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from bot.hearing import Intent, features, labels
from bot.hearing.meaning import Mark, Pronoun
from bot.hearing.training import corpus, samples
from engine.mafia.roles import Role

MEASURED = sorted(Path(__file__).parent.glob("*/*.txt"))


def test_every_line_is_well_formed_and_every_intent_has_examples_in_each_language():
    for files in corpus.own_files().values():
        lines = [line.labels for file in files for line in labels.read(file)]
        assert {intent for line in lines for intent in line.intents} == set(Intent)
        words = {target for line in lines for _, target in line.marks if isinstance(target, str)}
        assert words <= {*Role, *Pronoun, "officer"}


def test_the_guide_lists_every_intent():
    guide = (Path(__file__).parents[2] / "docs/hearing-labels.md").read_text("utf-8")
    assert set(Intent) - set(re.findall(r"`([a-z-]+)`", guide)) == {Intent.STATEMENT}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("hi Bob", "an arrow"),
        ("hi Bob → greet", "'greet' is not"),
        ("hi Bob → hello bye", "one intent"),
        ("vote Tom → -Tom", "Tom is not among"),
    ],
)
def test_a_malformed_line_is_named_with_its_cause(tmp_path, row, cause):
    file = tmp_path / "lines.txt"
    file.write_text(f"players: Bob\r\n\r\n{row}\r\n", "utf-8-sig")
    with pytest.raises(ValueError, match=f"lines.txt:3: .*{cause}"):
        list(labels.read(file))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("hello", "in JSON"),
        (json.dumps({"players": ["Ann"], "lines": [["Ann", "hi"]]}), "not the LLMafia lines"),
    ],
)
def test_labels_are_never_put_on_other_lines_than_their_own(tmp_path, content, cause):
    (tmp_path / "days.jsonl").write_text(content)
    with pytest.raises(ValueError, match=cause):
        list(corpus.llmafia(tmp_path))


def test_the_network_is_not_told_a_name():
    def told(name):
        line = labels.Example(f"vote {name} out", (name,), labels.parse(f"-{name}", [name]), "")
        [sample] = samples.tagged([line])
        return [(features.features(word), features.pretrained(word)) for word in sample.words]

    assert told("Bob") == told("Moose")


def test_a_varied_line_keeps_a_word_for_each_of_its_marks():
    tagged = samples.tagged([line for file in MEASURED[::4] for line in labels.read(file)])
    complete = list(filter(samples.is_complete, tagged))
    varied = list(samples.varied(complete, Random(1)))
    assert len(varied) > len(complete) and all(map(samples.is_complete, varied))
    assert any((Mark.ACCUSE, 0) in sample.labels.marks for sample in varied)
