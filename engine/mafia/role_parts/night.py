"""What an ability can read and change while a night is resolved."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine.game import Seat
from engine.mafia.role_parts.side import Side


class Effect(StrEnum):
    """The results of a night's action that the engine itself knows.

    An ability may use any other string too. The recap shows it as the text `mafia-deed-EFFECT`.
    """

    DONE = "done"
    ARREST = "arrest"  # the target is arrested, for as long as the actor is in the game
    FOILED = "foiled"  # the actor was expelled or arrested before their turn
    MOOT = "moot"  # the target had been expelled already
    # Why the den expelled nobody:
    SPARED = "spared"  # it agreed not to
    SPLIT = "split"  # its picks differed
    ABSENT = "absent"  # no criminal made a pick


class Guard(NamedTuple):
    """Something that stops attempts to expel one player tonight."""

    effect: str
    """Recorded as the result of each attempt that it stops."""
    instead: Seat | None = None
    """The attempt goes on to this player. The guard then works once, and not if they are gone."""
    once: bool = False
    """It stops only one attempt."""
    credit: Seat | None = None
    """Who earns the "guardian" achievement if it stops one."""
    only_den: bool = False
    """It lets all attempts through but the den's."""
    then: Callable[[], None] | None = None
    """Called when it stops an attempt."""


class Night(Protocol):
    """The night as the earlier turns have left it. A change affects later turns only.

    `resolution.Resolution` implements this.
    """

    def is_gone(self, seat: Seat) -> bool:
        """Whether the player is out of the game, or has been expelled tonight."""

    def is_arrested(self, seat: Seat) -> bool: ...

    def side(self, seat: Seat) -> Side:
        """Returns the side that the player appears to be on, which a disguise changes."""

    def visitors(self, seat: Seat) -> list[Seat]:
        """Returns those who acted on the player in earlier turns. One criminal acts for the den."""

    def has_happened(self, effect: str, seat: Seat) -> bool:
        """Whether an action on the player has had this result on an earlier night."""

    def expel(self, seat: Seat) -> str:
        """Tries to expel the player, and returns the result: done, moot or a guard's effect."""

    def guard(self, seat: Seat, guard: Guard) -> None:
        """Guards the player. An attempt meets their guards in the order that they were set."""

    def cancel(self, seat: Seat, effect: str) -> None:
        """Cancels the player's pick in the den, and gives their own action this result."""

    def disguise(self, seat: Seat, role: str) -> None:
        """Makes the player appear to have the role with this module name."""

    def turn(self, seat: Seat, role: str) -> None:
        """Gives the player the role with this module name at dawn, if they are still in then."""

    def share_checks(self, seat: Seat) -> None:
        """Tells the player at dawn what the player whom they know (`Card.knows`) has checked."""

    def show_role(self, seat: Seat, of: Seat) -> None:
        """Tells the player at dawn which role another appears to have."""

    def show_same_side(self, seat: Seat, one: Seat, other: Seat) -> None:
        """Tells the player at dawn whether two others appear to be on the same side."""

    def tell(self, seat: Seat, text: str, *about: Seat, subject: Seat | None = None) -> None:
        """Tells the player the text `mafia-learned-TEXT` at dawn.

        Its variables are `$names` and `$count`, both from `about`, `$name` from `subject`, and
        `$night`. The player's view holds all of them, so pass nothing that they must not know.
        """
