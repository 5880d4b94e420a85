"""The house rule that shows the expelled every role, and each night's moves."""

from engine.game import Seat
from engine.mafia.events import StepBuilder, Unveiled
from engine.mafia.state import State


def seats(state: State) -> tuple[Seat, ...]:
    """Returns the expelled who see all: those who can no longer affect the game.

    A player who left or was idle does not, or leaving would be a way to look at the roles.
    """
    if not state.house.see_all or state.ending:
        return ()
    busy = (state.today.parting, *state.today.speakers)
    expelled = (seat for seat, p in enumerate(state.players) if p.out and not p.out.forfeits)
    return tuple([seat for seat in expelled if seat not in busy])


def admit(before: State, after: State, step: StepBuilder) -> None:
    """Tells those who see all after this step, and did not before it."""
    for seat in seats(after):
        if seat not in seats(before):
            step.tell(Unveiled(seat), seat)
