"""`igroteka hear`: prints what the computer players would understand of typed lines."""

import json
from collections.abc import Iterator, Sequence
from typing import IO, Annotated, TypeVar

import msgspec
import typer
from msgspec import Struct

from bot import hearing
from bot.hearing.roles import may_be_claimed
from bot.wording.locales import LANGUAGES

MAX_LINE = 20_000
MAX_PLAYERS = 50
MAX_NAME = 130
FIRST_OFFICER = "judy"
"""The role that "I am the cop" claims here, as there is no deck to say which officer is dealt."""


class BadLine(Exception):
    """An input line is invalid. The message says why."""


class Typed(Struct, kw_only=True):
    """One line of the input file."""

    language: str
    players: list[str]
    speaker: str
    text: str
    reply_to: str | None = None


T = TypeVar("T", bound=Typed)


def hear(
    file: Annotated[
        typer.FileText,
        typer.Argument(
            encoding="utf-8-sig",
            help="JSON lines of language, players, speaker, text and, if any, reply_to. "
            "- is standard input.",
        ),
    ],
) -> None:
    """Show what computer players would understand of typed Mafia talk."""
    try:
        for number, line in lines(file):
            try:
                typer.echo(json.dumps(understood(decode(line, Typed)), ensure_ascii=False))
            except BadLine as fault:
                raise BadLine(f"line {number}: {fault}") from None
    except BadLine as fault:
        typer.echo(str(fault), err=True)
        raise typer.Exit(1) from None


def lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """Yields each non-blank line with its line number."""
    try:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                raise BadLine(f"line {number}: it is longer than {MAX_LINE:,} characters")
            if line.strip():
                yield number, line
    except UnicodeError:
        raise BadLine("this is not UTF-8 text; save it as UTF-8") from None


def decode(line: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.ValidationError as error:
        raise BadLine(str(error)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadLine(f"each line must be one JSON object ({error})") from None


def understood(typed: Typed) -> dict[str, list[str] | str | None]:
    """Returns the accusations, vouches and role claim in the line, as the JSON to print."""
    players, language = typed.players, typed.language.strip().lower()[:2]
    if language not in LANGUAGES:
        raise BadLine(f"language is {typed.language[:20]!r}, and must be {' or '.join(LANGUAGES)}")
    if len(players) > MAX_PLAYERS or any(len(name) > MAX_NAME for name in players):
        raise BadLine(f"players may have {MAX_PLAYERS} names of {MAX_NAME} characters at most")
    if len(set(players)) < len(players):
        raise BadLine("two players have the same name")
    if len(typed.text) > hearing.MAX_LENGTH:
        raise BadLine(f"text is longer than {hearing.MAX_LENGTH} characters")
    speaker = _seat(players, typed.speaker, "speaker")
    reply_to = _seat(players, typed.reply_to, "reply_to") if typed.reply_to else None
    heard = hearing.hear(typed.text, players, speaker)
    # In a reply, "he" is the player replied to, unless the line names somebody else.
    they = reply_to if set(heard.named) <= {reply_to} else None
    return as_json(heard.sure.resolved(speaker, you=reply_to, they=they), players)


def as_json(meant: hearing.Meaning, players: Sequence[str]) -> dict[str, list[str] | str | None]:
    claim = FIRST_OFFICER if meant.claim == hearing.OFFICER else meant.claim
    return {
        "accuse": [name for seat, name in enumerate(players) if seat in meant.accuse],
        "vouch": [name for seat, name in enumerate(players) if seat in meant.vouch],
        "claim": claim if may_be_claimed(claim) else None,
    }


def _seat(players: list[str], name: str, field: str) -> int:
    if name in players:
        return players.index(name)
    folded = [player.strip().casefold() for player in players]
    if folded.count(name.strip().casefold()) != 1:
        raise BadLine(f"{field} is {name[:40]!r}, who is not among the players")
    return folded.index(name.strip().casefold())
