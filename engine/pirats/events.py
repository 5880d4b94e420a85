"""The game's events. All are public except `Received` and `Buried`. Their tags are stored."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.game import PUBLIC, Audience, Seat, Told
from engine.pirats.pieces import (
    Berth,
    Booty,
    Cards,
    Colour,
    Figure,
    Group,
    Ship,
    Species,
)


class Ending(StrEnum):
    SCORED = auto()
    DESERTED = auto()
    STOPPED = auto()


class _Event(Struct, frozen=True, array_like=True, omit_defaults=True):
    pass


class Joined(_Event, frozen=True, tag="crew"):
    """A player was dealt their figures. These events come in turn order."""

    seat: Seat
    crew: tuple[Species, ...]


class Laid(_Event, frozen=True, tag="laid"):
    ship: Ship
    group: Group


class Refilled(_Event, frozen=True, tag="refill"):
    """These cards were added to the market."""

    cards: Cards


class Reshuffled(_Event, frozen=True, tag="shuffle"):
    pass


class DrewDeck(_Event, frozen=True, tag="deck"):
    seat: Seat
    count: int


class Received(_Event, frozen=True, tag="got"):
    """The cards that a player was dealt or drew from the deck, for that player only."""

    seat: Seat
    cards: Cards


class DrewMarket(_Event, frozen=True, tag="market"):
    seat: Seat
    cards: Cards


class Discarded(_Event, frozen=True, tag="discard"):
    seat: Seat
    count: int


class Buried(_Event, frozen=True, tag="buried"):
    """The cards that a player discarded, for that player only."""

    seat: Seat
    cards: Cards


class Advanced(_Event, frozen=True, tag="go"):
    figure: Figure
    ship: Ship
    berth: Berth
    cost: int
    tolls: tuple[Seat, ...] = ()
    """The owners of the raccoons jumped, who got a card each."""


class Flipped(_Event, frozen=True, tag="flip"):
    """A snail turned up a card of another ship, and so stays where it is."""

    seat: Seat
    card: Ship


class Slid(_Event, frozen=True, tag="slide"):
    """A snail turned up a card of its ship and moved one berth forward."""

    seat: Seat
    ship: Ship
    berth: Berth
    swapped: Figure | None = None


class Passed(_Event, frozen=True, tag="pass"):
    figure: Figure


class Sailed(_Event, frozen=True, tag="sail"):
    ship: Ship
    captain: Seat | None = None
    bonus: Colour | None = None
    """The bonus that the captain took."""


class Took(_Event, frozen=True, tag="took"):
    figure: Figure
    booty: Booty


class Stayed(_Event, frozen=True, tag="stay"):
    figure: Figure


class MissedOut(_Event, frozen=True, tag="none"):
    """No booty was left for this figure, which is now on this berth."""

    figure: Figure
    berth: Berth


class FinaleBegan(_Event, frozen=True, tag="finale"):
    exhausted: Ship | None = None
    """The ship whose treasure ran out, or None if the game ends because players only drew cards."""


class TimedOut(_Event, frozen=True, tag="late"):
    seat: Seat


class WentAway(_Event, frozen=True, tag="away"):
    seat: Seat


class Returned(_Event, frozen=True, tag="back"):
    seat: Seat


class Delegated(_Event, frozen=True, tag="delegate"):
    seat: Seat
    on: bool


class Ended(_Event, frozen=True, tag="end"):
    ending: Ending


Event: TypeAlias = (
    Joined
    | Laid
    | Refilled
    | Reshuffled
    | DrewDeck
    | Received
    | DrewMarket
    | Discarded
    | Buried
    | Advanced
    | Flipped
    | Slid
    | Passed
    | Sailed
    | Took
    | Stayed
    | MissedOut
    | FinaleBegan
    | TimedOut
    | WentAway
    | Returned
    | Delegated
    | Ended
)


class Log(list[Told[Event]]):
    """Collects the events of the current step."""

    def tell(self, event: Event, audience: Audience = PUBLIC) -> None:
        self.append(Told(event, audience))
