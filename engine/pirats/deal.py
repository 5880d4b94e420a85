"""Deals a new game: turn order, crews, treasure and hands."""

from collections.abc import Mapping
from random import Random

from engine.game import Setup
from engine.pirats import cards
from engine.pirats.events import Joined, Laid, Log, Received
from engine.pirats.pieces import (
    ALL_BONUSES,
    ALL_BOOTY,
    ALL_CARDS,
    BERTHS,
    CREW_SIZE,
    GROUP_SIZE,
    NO_CARDS,
    SHIPS,
    Group,
    Species,
    counted,
    spread,
)
from engine.pirats.state import Attendance, Board, Pier, Player, State

OPTIONS = {"crews": ("own", "same"), "abilities": ("on", "off"), "weasel": ("printed", "narrow")}
OPENING_HANDS = (3, 3, 4, 4, 4)


def has_printed_weasel(options: Mapping[str, str], edition: int) -> bool:
    """Whether the weasel's second action may move any figure, as in the printed rules.

    That is the default from edition 3. In earlier editions it was the option `by_the_book`.
    """
    if edition >= 3:
        return options.get("weasel") != "narrow"
    return options.get("by_the_book") == "on"


def deal(setup: Setup, log: Log) -> State:
    rng = Random(setup.seed)
    seats = range(setup.players)
    order = tuple(rng.sample(seats, setup.players))
    crews = [_crew(rng) for _ in seats]
    if setup.options.get("crews") == "same":
        crews = [crews[0]] * setup.players
    for seat in order:
        log.tell(Joined(seat, crews[seat]))

    supply, piers = _treasure(rng), []
    for ship in SHIPS:
        near, far = supply.pop(), supply.pop()
        piers.append(Pier((None,) * len(BERTHS), near, far))
        log.tell(Laid(ship, near))
        log.tell(Laid(ship, far))

    deck = spread(ALL_CARDS)
    rng.shuffle(deck)
    hands = [NO_CARDS] * setup.players
    for seat, size in zip(order, OPENING_HANDS, strict=False):
        hands[seat] = counted(deck.pop() for _ in range(size))
        log.tell(Received(seat, hands[seat]), (seat,))

    board = Board(
        order=order,
        players=tuple(Player(crew) for crew in crews),
        piers=tuple(piers),
        market=NO_CARDS,
        abilities=setup.options.get("abilities") != "off",
        by_the_book=has_printed_weasel(setup.options, setup.edition),
    )
    humans = tuple(seat for seat in seats if seat not in setup.computers)
    state = State(
        board=board,
        hands=tuple(hands),
        deck=tuple(deck),
        supply=tuple(supply),
        seed=rng.getrandbits(63),
        attendance=Attendance(humans, waits=setup.edition >= 2),
    )
    return cards.refill_market(state, log)


def _crew(rng: Random) -> tuple[Species, ...]:
    drawn = rng.sample(list(Species), CREW_SIZE)
    return tuple(species for species in Species if species in drawn)


def _treasure(rng: Random) -> list[Group]:
    booty, bonuses = list(ALL_BOOTY), list(ALL_BONUSES)
    rng.shuffle(booty)
    rng.shuffle(bonuses)
    return [
        Group(tuple(sorted(booty.pop() for _ in range(GROUP_SIZE))), bonus) for bonus in bonuses
    ]
