"""A game's record. It holds events as well as inputs, so it can be read after a rule changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic

import msgspec
from msgspec import Raw, Struct

from bot.store.codec import Stored, contents, encode, unpack_each
from bot.store.compression import compress_record
from bot.wording.texts import Language
from engine.game import (
    E,
    Game,
    Input,
    Leave,
    M,
    Play,
    Presence,
    Return,
    Setup,
    Step,
    Stop,
    Timeout,
    Told,
)

if TYPE_CHECKING:  # helper processes read records, and the store would double their memory
    from bot.store.transaction import Transaction
    from bot.tables.model.table import Table

RECORD_FORMAT = 1


class Entry(Struct, Stored, Generic[M, E], frozen=True):
    """One step of a game. Its next version is 3, as 2 is the header of a compressed record."""

    at: float
    """Seconds since the table was opened."""
    input: Play[M] | Timeout | Leave | Return | Presence | Stop | None
    """None in the first entry, which is the start of the game."""
    events: tuple[Told[E], ...]


class Record(Struct, frozen=True):
    """The exported file. It holds names but no Telegram ids."""

    format: int
    game: str
    language: Language
    players: tuple[str, ...]
    setup: Setup
    steps: tuple[Raw, ...]


def append(
    tx: "Transaction", table: "Table", action: Input[Any] | None, events: tuple[Told[Any], ...]
) -> None:
    tx.record(table.id, Entry(round(tx.now - table.opened, 1), action, events))
    table.steps += 1


def compress(tx: "Transaction", table: "Table", packed: Sequence[bytes]) -> None:
    """Compresses the record of a game that has ended. One with lost entries is left as it is."""
    if len(packed) >= table.steps:
        tx.replace_record(table.id, compress_record(packed))


def entry_type(game: Game[Any, Any, Any, Any]) -> type[Entry[Any, Any]]:
    return Entry[game.move_type, game.event_type]  # type: ignore[name-defined]


def history(game: Game[Any, Any, Any, Any], packed: Iterable[bytes]) -> list[Told[Any]]:
    """Returns all the events in these entries."""
    return [told for entry in unpack_each(packed, entry_type(game)) for told in entry.events]


def replay_inputs(
    game: Game[Any, Any, Any, Any], setup: Setup, entries: Iterable[Entry[Any, Any]]
) -> Iterator[Step[Any, Any]]:
    """Plays the entries' inputs again, and yields the step that each one gives."""
    state = None
    for entry in entries:
        step = game.start(setup) if entry.input is None else game.apply(state, entry.input)
        state = step.state
        yield step


def states(game: Game[Any, Any, Any, Any], setup: Setup, packed: Iterable[bytes]) -> Iterator[Any]:
    """Replays packed entries, and yields the game's state after each."""
    entries = unpack_each(packed, entry_type(game))
    return (step.state for step in replay_inputs(game, setup, entries))


def export(table: "Table", setup: Setup, packed: Sequence[bytes]) -> bytes:
    """Returns the record as a JSON file with one entry per line."""
    names = tuple(player.name for player in table.players)
    steps = tuple(contents(entry, Entry) for entry in packed)
    record = Record(RECORD_FORMAT, table.game, table.language, names, setup, steps)
    return msgspec.json.format(encode(record), indent=0).replace(b'{"at"', b'\n{"at"') + b"\n"
