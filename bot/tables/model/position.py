"""Read-only questions about a running table's game state."""

from typing import Any

from msgspec import Raw

from bot.runtime.recent import Recent
from bot.store.codec import decode, encode
from bot.store.reader import CACHED_TABLES
from bot.tables.model.table import Running
from engine.game import Phase, Seat, Standing, Viewer, Voice

_states = Recent[str, tuple[Raw, Any]](CACHED_TABLES)
"""By table: the state that was encoded last, as JSON and as an object, which is immutable."""


class Position:
    """A running table with its game state decoded."""

    def __init__(self, table: Running, state: Any = None) -> None:
        self.table = table
        registered = table.registered
        self.game, self.screens = registered.game, registered.screens
        self.state = _decoded_state(table) if state is None else state

    @property
    def over(self) -> bool:
        return self.game.outcome(self.state) is not None

    @property
    def phase(self) -> Phase:
        return self.game.phase(self.state)

    @property
    def awaited(self) -> list[Seat]:
        """The seats of the people whose move it is."""
        return people_awaited(self.table, self.phase)

    @property
    def people_playing(self) -> list[Seat]:
        """The seats of the people who are neither out nor away."""
        return [seat for seat in self.table.humans if self.standing(seat) is Standing.PLAYING]

    @property
    def deserted(self) -> bool:
        """Everyone who could still play has left their seat to the computer."""
        for seat, player in enumerate(self.table.players):
            if player.user and self.standing(seat) is Standing.PLAYING:
                return False
        return Standing.AWAY in map(self.standing, self.table.humans)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    def standing(self, seat: Seat) -> Standing:
        return self.game.standing(self.state, seat)

    def voice(self, viewer: Viewer) -> Voice:
        return self.game.voice(self.state, viewer)


def set_state(table: Running, state: Any) -> None:
    """Encodes the state into the table, and keeps the object for the table's next `Position`."""
    table.state = Raw(encode(state))
    _states.put(table.id, (table.state, state))


def _decoded_state(table: Running) -> Any:
    """Reuses the last state if it is still the table's, with all that the engine cached on it."""
    encoded, state = _states.get(table.id, (None, None))
    if encoded == table.state:
        return state
    return decode(table.state, table.registered.game.state_type)


def people_awaited(table: Running, phase: Phase) -> list[Seat]:
    humans = table.humans
    return [seat for seat in phase.awaited if seat in humans and seat not in phase.computers]
