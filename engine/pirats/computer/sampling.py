"""Samples the hidden cards and tokens at random, consistently with all that a player has seen."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import Struct

from engine.game import Seat
from engine.pirats.events import (
    Advanced,
    Buried,
    Discarded,
    DrewMarket,
    Event,
    Laid,
    Reshuffled,
)
from engine.pirats.pieces import (
    ALL_BONUSES,
    ALL_BOOTY,
    ALL_CARDS,
    GROUP_SIZE,
    NO_CARDS,
    Booty,
    Cards,
    Colour,
    Group,
    Ship,
    counted,
    minus,
    plus,
    spread,
    suited,
)
from engine.pirats.state import State
from engine.pirats.view import View


class HiddenPieces(Struct, frozen=True):
    """What a player knows of the hidden piles, and the pieces whose place they do not know."""

    view: View
    hands: tuple[Cards, ...]
    """The cards that each player is known to hold."""
    buried: Cards
    """The viewer's own face-down discards."""
    cards: list[Ship]
    booty: list[Booty]
    bonuses: list[Colour]


def hidden_pieces(view: View, seat: Seat, hand: Cards, events: Iterable[Event]) -> HiddenPieces:
    """Works out from the events what the seat knows about the hidden cards and tokens."""
    hands, buried = [NO_CARDS] * len(view.hand_sizes), NO_CARDS
    booty, bonuses = Counter(ALL_BOOTY), Counter(ALL_BONUSES)
    for event in events:
        match event:
            case DrewMarket():
                hands[event.seat] = plus(hands[event.seat], event.cards)
            case Advanced(figure, ship, _, cost, tolls):
                paid = suited(ship, min(cost + len(tolls), hands[figure.owner][ship]))
                hands[figure.owner] = minus(hands[figure.owner], paid)
                for owner in tolls:
                    hands[owner] = plus(hands[owner], suited(ship, 1))
            case Discarded():
                # The discards are face down, so any of the known cards may be among them.
                fish, cats, birds = (max(0, held - event.count) for held in hands[event.seat])
                hands[event.seat] = fish, cats, birds
            case Buried():
                buried = plus(buried, event.cards)
            case Reshuffled():
                buried = NO_CARDS
            case Laid(_, group):
                booty.subtract(group.booty)
                if group.bonus is not None:
                    bonuses[group.bonus] -= 1
    hands[seat] = hand
    cards = ALL_CARDS
    for placed in (*hands, buried, view.board.market, view.board.spent):
        cards = minus(cards, placed)
    return HiddenPieces(
        view, tuple(hands), buried, spread(cards), [*booty.elements()], [*bonuses.elements()]
    )


def sample_state(hidden: HiddenPieces, rng: Random) -> State:
    """Returns a random state that is consistent with what the player knows."""
    view = hidden.view
    cards = rng.sample(hidden.cards, len(hidden.cards))
    booty = rng.sample(hidden.booty, len(hidden.booty))

    def filled(known: Cards, size: int) -> Cards:
        return plus(known, counted(cards.pop() for _ in range(size - sum(known))))

    hands = tuple(map(filled, hidden.hands, view.hand_sizes))
    buried = filled(hidden.buried, view.buried_size)
    supply = tuple(
        Group(tuple(booty.pop() for _ in range(GROUP_SIZE)), bonus)
        for bonus in rng.sample(hidden.bonuses, view.supply_size)
    )
    return State(view.board, hands, tuple(cards), supply, rng.getrandbits(63), buried)
