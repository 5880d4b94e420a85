"""How well typed talk is heard: `python -m tests.hearing.measure FILE [--misses]`.

A line of the file is one of:

- a line for `igroteka hear`, with the right `accuse`, `vouch` and `claim` beside the text;
- a day of `players`, `lines` (pairs of speaker and text) and `votes` (who then voted for whom).
"""

import json
import re
import resource
import statistics
import time
from collections import Counter
from pathlib import Path

import msgspec
import typer

from bot.cli.hear import Typed, understood
from bot.hearing import MAX_LENGTH

KINDS = ("accuse", "vouch", "claim")


def heard(row):
    return understood(msgspec.convert(row, Typed))


def score(rows):
    """Returns, for each kind, how many were heard, labelled and both; and the wrong lines."""
    counts, misses = {kind: Counter() for kind in KINDS}, []
    for row in rows:
        found = heard(row)
        for kind in KINDS:
            ours, real = _as_set(found[kind]), _as_set(row[kind])
            counts[kind].update(heard=len(ours), real=len(real), both=len(ours & real))
            misses += [f"{kind} {name}? {row['text']}" for name in ours - real]
            misses += [f"{kind} {name} missed: {row['text']}" for name in real - ours]
    return counts, misses


def foretold(days):
    """Counts how often a vote matched the voter's last accusation, and their last typed name."""
    counts = Counter()
    for day in days:
        for voter, vote in day["votes"].items():
            rows = [row for row in _rows(day) if row["speaker"] == voter]
            accused = [name for row in rows for name in heard(row)["accuse"]]
            others = {name.lower(): name for name in day["players"] if name != voter}
            words = (word for row in rows for word in re.findall(r"\w+", row["text"].lower()))
            named = [others[word] for word in words if word in others]
            counts.update(spoke=bool(rows), accused=bool(accused), named=bool(named))
            counts.update(by_accusation=accused[-1:] == [vote], by_name=named[-1:] == [vote])
            counts.update(by_name_of_accusers=bool(accused) and named[-1:] == [vote])
    return counts


def main(file: Path, misses: bool = False):
    records = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    days = [record for record in records if "votes" in record]
    labelled = [record for record in records if "votes" not in record]
    print(_cost(labelled + [row for day in days for row in _rows(day)]))
    if labelled:
        counts, wrong = score(labelled)
        for kind, count in counts.items():
            precision, recall = (_share(count["both"], count[of]) for of in ("heard", "real"))
            print(f"{kind}: precision {precision}, recall {recall}")
        if misses:
            print(*wrong, sep="\n")
    if days:
        count = foretold(days)
        print(f"Of {count['spoke']} voters who spoke, the vote matched:")
        print(" the last accusation heard,", _share(count["by_accusation"], count["accused"]))
        print(" their last name typed,", _share(count["by_name_of_accusers"], count["accused"]))
        print(" anyone's last name typed,", _share(count["by_name"], count["named"]))


def _cost(rows):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    times = []
    for row in [rows[0], *rows]:
        began = time.process_time()
        heard(row)
        times.append((time.process_time() - began) * 1000)
    grown = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
    loading, *times = times
    mean = statistics.mean(times)
    return (
        f"{len(rows)} lines. CPU a line: mean {mean:.2f} ms, most {max(times):.2f}"
        f" ms. Loading the words: {loading:.0f} ms. Peak memory grew by {grown:.1f} MB."
    )


def _rows(day):
    table = {"language": day.get("language", "en"), "players": day["players"]}
    audible = ((speaker, text) for speaker, text in day["lines"] if len(text) <= MAX_LENGTH)
    return [table | {"speaker": speaker, "text": text} for speaker, text in audible]


def _as_set(value):
    return set(value) if isinstance(value, list) else {value} - {None}


def _share(part, whole):
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "none"


if __name__ == "__main__":
    typer.run(main)
