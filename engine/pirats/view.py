"""What a viewer may know: the board, the sizes of the hidden piles, and their own hand."""

from msgspec import Struct

from engine.game import PUBLIC, Seat, Viewer
from engine.pirats import scoring
from engine.pirats.events import Event
from engine.pirats.pieces import Cards
from engine.pirats.state import Attendance, Board, State


class View(Struct, frozen=True):
    viewer: Viewer
    hand: Cards | None
    board: Board
    attendance: Attendance
    hand_sizes: tuple[int, ...]
    deck_size: int
    buried_size: int
    supply_size: int
    """The number of treasures left in the supply."""
    recent: tuple[Event, ...]

    @property
    def winners(self) -> list[Seat]:
        """The seats that the outcome counts as winners. Empty until the game has been scored."""
        return scoring.winners(self.board, self.attendance.away)


def view_of(state: State, viewer: Viewer) -> View:
    return View(
        viewer=viewer,
        hand=None if viewer is PUBLIC else state.hands[viewer],
        board=state.board,
        attendance=state.attendance,
        hand_sizes=tuple(sum(hand) for hand in state.hands),
        deck_size=len(state.deck),
        buried_size=sum(state.buried),
        supply_size=len(state.supply),
        recent=state.recent,
    )
