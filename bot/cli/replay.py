"""`igroteka replay`: prints an exported game move by move, and checks it against the rules."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from msgspec import Struct

from bot.games import GAMES
from bot.screens.scene import Scene
from bot.tables.model.record import RECORD_FORMAT, Entry, Record, entry_type, replay_inputs
from bot.wording.texts import texts
from engine.game import PUBLIC, Refusal

# A game of Mafia for 24 has about 600 steps and 800 events in 0.1 MB, nested 9 levels deep.
MAX_MB = 8
MAX_STEPS = 20_000
MAX_DEPTH = 32
MAX_UNCHECKED_EVENTS = 5_000
"""A record that the rules do not reproduce is still printed, up to this many events."""
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_DEPTH_CHANGE = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


class Damaged(Exception):
    """The record is invalid. The message says why."""


class _Versioned(Struct):
    format: int


def replay(
    file: Annotated[Path, typer.Argument(help="A record that the bot sent after a game.")],
) -> None:
    """Print the course of an exported game."""
    try:
        record, entries = read(_content(file))
        warning = check(record, entries)
        if warning and sum(len(entry.events) for entry in entries) > MAX_UNCHECKED_EVENTS:
            raise Damaged(warning)
        story = list(tell(record, entries))
    except Damaged as damage:
        typer.echo(f"{file}: {damage}", err=True)
        raise typer.Exit(1) from None
    typer.echo("\n".join(map(_printable, story)))
    if warning:
        typer.echo(f"{file}: {warning}", err=True)
        raise typer.Exit(1)


def read(content: bytes) -> tuple[Record, list[Entry[Any, Any]]]:
    """Parses and validates an exported record. Raises `Damaged` if it is invalid."""
    if not content.strip():
        raise Damaged("the file is empty")
    if _is_too_deep(content):
        raise Damaged(f"this is not a game record: it is nested over {MAX_DEPTH} levels deep")
    begins_well = content.lstrip(b"{ \r\n\t").startswith(b'"format"')
    fault = "the record is damaged" if begins_well else "this is not a game record"
    version = _decode(content, _Versioned, fault).format
    if version < 1:
        raise Damaged(f"there is no format {version}")
    if version > RECORD_FORMAT:
        raise Damaged(f"its format is {version}, which needs a newer Igroteka")
    record = _decode(content, Record, "the record is damaged")
    if record.game not in GAMES:
        raise Damaged(f"there is no game called {record.game[:40]!r}")
    game, players = GAMES[record.game].game, record.setup.players
    if len(record.players) != players or not game.min_players <= players <= game.max_players:
        raise Damaged(f"it names {len(record.players)} players for a table of {players}")
    if not record.steps:
        raise Damaged("it has no steps")
    if len(record.steps) > MAX_STEPS:
        raise Damaged(f"it has over {MAX_STEPS:,} steps, which is too many for a game")
    kind = entry_type(game)
    steps = enumerate(record.steps, 1)
    return record, [_decode(raw, kind, f"step {number} is damaged") for number, raw in steps]


def tell(record: Record, entries: list[Entry[Any, Any]]) -> Iterator[str]:
    """Yields the game's story line by line.

    It uses the recorded events, so it is accurate even if a rule has changed since.
    """
    t, screens = texts(record.language), GAMES[record.game].screens
    nobody = (None,) * len(record.players)
    scene = Scene(t, PUBLIC, record.players, nobody, record.setup.options)
    yield f"{t.plain(f'{record.game}-title')}: {', '.join(record.players)}"
    for number, entry in enumerate(entries, 1):
        try:
            minutes, seconds = divmod(int(entry.at - entries[0].at), 60)
            lines = [screens.retell(scene, told.event) for told in entry.events]
        except (LookupError, ValueError, ArithmeticError):
            raise Damaged(f"step {number} speaks of something that is not in the game") from None
        yield from (f"{minutes:3}:{seconds:02}  {line}" for line in lines if line)


def check(record: Record, entries: list[Entry[Any, Any]]) -> str | None:
    """Replays the inputs. Returns a warning if they do not give the recorded game, else None."""
    game, state = GAMES[record.game].game, None
    steps = replay_inputs(game, record.setup, entries)
    for number, entry in enumerate(entries, 1):
        if number > 1 and (entry.input is None or game.outcome(state)):
            return f"step {number} comes where no step can: the file was altered"
        try:
            step = next(steps)
        except (Refusal, LookupError, ValueError, AttributeError):
            step = None
        if step is None or step.events != entry.events:
            return (
                f"step {number} is not what today's rules give: "
                "the file was altered, or a rule has been corrected since"
            )
        state = step.state
    return None if game.outcome(state) else "the record stops before the end of the game"


def _content(file: Path) -> bytes:
    """Returns the file as UTF-8, even if an editor saved it with a byte order mark or as UTF-16."""
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_MB * 1024 * 1024)
            if stream.read(1):
                raise Damaged(f"the file is over {MAX_MB} MB, too large to be a game record")
        utf16 = content[:2] in (b"\xff\xfe", b"\xfe\xff")
        return content.decode("utf-16" if utf16 else "utf-8-sig").encode()
    except OSError as error:
        raise Damaged(f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise Damaged("this is not a game record: it is not UTF-8 text") from None


def _is_too_deep(content: bytes) -> bool:
    tokens = _STRING_OR_BRACKET.finditer(content)
    depths = accumulate(_DEPTH_CHANGE.get(token[0], 0) for token in tokens)
    return any(depth > MAX_DEPTH for depth in depths)


def _decode(content: bytes | msgspec.Raw, kind: Any, fault: str) -> Any:
    try:
        # Some JSON tools write 1 as 1.0 or "1".
        return msgspec.json.decode(content, type=kind, strict=False)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(f"{fault}: {_printable(str(error))[:200]}") from None


def _printable(line: str) -> str:
    """Replaces control characters: a record is untrusted, and must not control the terminal."""
    return "".join("�" if unicodedata.category(char) == "Cc" else char for char in line)
