"""The result of a check, and how it is printed."""

from dataclasses import dataclass
from enum import StrEnum

import typer

from bot.runtime.logs import redact

TIMEOUT = 5.0
"""Seconds that a check waits for an answer."""


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


OK, WARNING, FAULT = Level.OK, Level.WARNING, Level.FAULT
COLOURS = {OK: "green", WARNING: "yellow", FAULT: "red"}


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    subject: str
    text: str
    remedy: str = ""


def show(finding: Finding, secrets: list[str]) -> None:
    level = typer.style(f"{finding.level:8}", fg=COLOURS[finding.level])
    remedy = f"\n{'':21}{finding.remedy}" if finding.remedy else ""
    typer.echo(f"{level}{finding.subject:13}{redact(finding.text + remedy, secrets)}")
