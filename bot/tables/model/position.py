"""Read-only questions about a running table's game state."""

from typing import Any

from bot.store.codec import decode
from bot.tables.model.table import Running
from engine.game import Phase, Seat, Standing, Viewer, Voice


class Position:
    """A running table with its game state decoded."""

    def __init__(self, table: Running, state: Any = None) -> None:
        self.table = table
        self.game = table.registered.game
        self.screens = table.registered.screens
        self.state = decode(table.state, self.game.state_type) if state is None else state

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
        humans = self.table.humans
        playing = Standing.PLAYING in map(self.standing, humans)
        return not playing and Standing.AWAY in map(self.standing, humans)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    def standing(self, seat: Seat) -> Standing:
        return self.game.standing(self.state, seat)

    def voice(self, viewer: Viewer) -> Voice:
        return self.game.voice(self.state, viewer)


def people_awaited(table: Running, phase: Phase) -> list[Seat]:
    humans = table.humans
    return [seat for seat in phase.awaited if seat in humans and seat not in phase.computers]
