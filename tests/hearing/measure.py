"""How well statements are read: `python -m tests.hearing.measure FILE...`.

A file has labelled lines (docs/hearing-labels.md), or is LLMafia's `days.jsonl`. Only what
`igroteka hear` prints is scored, so that any reader with that output can be compared.
"""

import json
import shlex
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import typer

from bot.cli.hear import Typed, as_json, understood
from bot.hearing import MAX_LENGTH, hear, labels, network
from bot.hearing.meaning import decide
from bot.hearing.training import corpus

LLMAFIA_TUNING = 715
"""LLMafia's lines up to this one, which are whole games, were used for tuning."""


def examples(file):
    found = (
        list(corpus.llmafia(file))[LLMAFIA_TUNING:]
        if file.suffix == ".jsonl"
        else labels.read(file)
    )
    return [example for example in found if len(example.text) <= MAX_LENGTH]


def typed(example):
    speaker = example.speaker or "_"
    language = "en" if example.text.isascii() else "ru"
    players = [*example.players, speaker]
    return {"language": language, "players": players, "speaker": speaker, "text": example.text}


def printed(example, meaning):
    """Returns what `igroteka hear` would print for this reading of the line."""
    return as_json(meaning.resolved(len(example.players)), example.players)


def moves(answer):
    opinions = {(kind, name) for kind in ("accuse", "vouch") for name in answer[kind]}
    return opinions | ({("claim", answer["claim"])} if answer["claim"] else set())


def score(lines, answers):
    """Returns the counts, and the lines that were misread. A mark with a `~` counts as meant."""
    count, misread = Counter(lines=len(lines)), []
    for example, answer in zip(lines, answers, strict=True):
        made, meant = moves(answer), moves(printed(example, decide(example.labels).likely))
        count["wrong"] += bool(made - meant)
        for name, each in ("made", made), ("meant", meant), ("right", made & meant):
            count[name] += sum(kind == "accuse" for kind, _ in each)
        if made != meant:
            misread.append(f"{example.source} {example.text}: {sorted(made)}, not {sorted(meant)}")
    return count, misread


def report(name, count):
    def share(part, whole):
        return f"{count[part] / max(1, count[whole]):.1%} ({count[part]}/{count[whole]})"

    print(
        f"{name}: wrong moves {share('wrong', 'lines')}; accusations right"
        f" {share('right', 'made')}, found {share('right', 'meant')}"
    )


def report_reading(lines):
    """Prints how often the likeliest intent is the labelled one, and the CPU time for a line."""
    right, times = 0, []
    for line in lines:
        began = time.process_time()
        heard = hear(line.text, [*line.players, line.speaker], len(line.players))
        times.append((time.process_time() - began) * 1000)
        right += heard.guesses[:1] == tuple(line.labels.intents)
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"  intents right {right / len(lines):.0%}; CPU a line: mean"
        f" {statistics.mean(times):.1f} ms, p99 {p99:.1f}, most {max(times):.1f}"
    )


def answers_of(command, lines):
    rows = "".join(json.dumps(typed(example)) + "\n" for example in lines)
    done = subprocess.run(
        shlex.split(command), input=rows, stdout=subprocess.PIPE, text=True, check=True
    )
    return list(map(json.loads, done.stdout.splitlines()))


def main(
    files: list[Path],
    model: Path = network.MODEL,
    command: str = typer.Option("", help="Another reader, such as 'old/bin/igroteka hear -'."),
    misread: bool = False,
):
    with patch.object(network, "MODEL", model):
        for file in files:
            lines = examples(file)
            if command:
                answers = answers_of(command, lines)
            else:
                answers = [understood(Typed(**typed(example))) for example in lines]
            count, wrong = score(lines, answers)
            report(file.name, count)
            if not command:
                report_reading(lines)
            if misread:
                print(*wrong, sep="\n")


if __name__ == "__main__":
    typer.run(main)
