"""The labelled lines: the project's own, and those of the LLMafia data set."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from bot.hearing import labels
from bot.hearing.labels import Example
from bot.wording import locales
from bot.wording.locales import LANGUAGES

REQUIRED = "required.txt"
"""The lines that the tests require to be read right. Each counts several times in training."""
REQUIRED_REPEATS = 4
LLMAFIA_LABELS = Path(__file__).with_name("llmafia-labels.txt")


def own_files() -> dict[str, list[Path]]:
    """Returns the files of example lines, for each language that has any."""
    found = {code: locales.paths(code, "hearing/lines/*.txt") for code in LANGUAGES}
    return {code: files for code, files in found.items() if files}


def own() -> list[Example]:
    files = (file for each in own_files().values() for file in each)
    repeats = {file: REQUIRED_REPEATS if file.name == REQUIRED else 1 for file in files}
    return [line for file, count in repeats.items() for line in list(labels.read(file)) * count]


def llmafia(path: Path) -> Iterator[Example]:
    """Yields the set's lines with our labels. `path` is its `days.jsonl`, or the folder of that.

    Raises `ValueError` if its lines are not those that were labelled.
    """
    file = path / "days.jsonl" if path.is_dir() else path
    try:
        days = [json.loads(row) for row in file.read_text("utf-8-sig").splitlines() if row.strip()]
        lines = [(day["players"], speaker, text) for day in days for speaker, text in day["lines"]]
    except (ValueError, LookupError, TypeError):
        raise ValueError(
            f"{file}: each line must be a day's `players` and `lines`, in JSON"
        ) from None
    rows = LLMAFIA_LABELS.read_text("utf-8").splitlines()
    by_number = dict(row.split(" ", 1) for row in rows if not row.startswith("#"))
    if sha256(json.dumps(lines).encode()).hexdigest() != by_number["sha256"]:
        raise ValueError(
            f"{file}: these are not the LLMafia lines that {LLMAFIA_LABELS.name} labels"
        )
    for number, (players, speaker, text) in enumerate(lines, 1):
        others = tuple(name for name in players if name != speaker)
        scores = labels.parse(by_number[str(number)], others)
        yield Example(text, others, scores, f"{file}:{number}", speaker)
