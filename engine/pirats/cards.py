"""The deck, the market and the hands."""

from random import Random

from msgspec.structs import replace

from engine.game import Seat
from engine.pirats.events import (
    Buried,
    Discarded,
    DrewDeck,
    DrewMarket,
    Log,
    Received,
    Refilled,
    Reshuffled,
)
from engine.pirats.pieces import (
    DRAW_SIZE,
    MARKET_SIZE,
    NO_CARDS,
    Cards,
    Ship,
    counted,
    minus,
    plus,
    put,
    spread,
)
from engine.pirats.state import State, with_board


def give(state: State, seat: Seat, cards: Cards) -> State:
    return replace(state, hands=put(state.hands, seat, plus(state.hands[seat], cards)))


def remove(state: State, seat: Seat, cards: Cards) -> State:
    return replace(state, hands=put(state.hands, seat, minus(state.hands[seat], cards)))


def spend(state: State, cards: Cards) -> State:
    """Adds the cards to the face-up discards."""
    return with_board(state, spent=plus(state.board.spent, cards))


def take_from_deck(state: State, count: int, log: Log) -> tuple[State, tuple[Ship, ...]]:
    """Takes up to `count` cards from the deck, reshuffling the discards if it is short."""
    if len(state.deck) < count:
        state = _reshuffle(state, log)
    return replace(state, deck=state.deck[count:]), state.deck[:count]


def _reshuffle(state: State, log: Log) -> State:
    discards = spread(plus(state.board.spent, state.buried))
    if not discards:
        return state
    rng = Random(state.seed)
    rng.shuffle(discards)
    log.tell(Reshuffled())
    state = replace(state, deck=(*state.deck, *discards), buried=NO_CARDS, seed=rng.getrandbits(63))
    return with_board(state, spent=NO_CARDS)


def draw_deck(state: State, seat: Seat, log: Log) -> State:
    state, drawn = take_from_deck(state, DRAW_SIZE, log)
    cards = counted(drawn)
    log.tell(DrewDeck(seat, len(drawn)))
    log.tell(Received(seat, cards), (seat,))
    return give(state, seat, cards)


def draw_market(state: State, seat: Seat, cards: Cards, log: Log) -> State:
    log.tell(DrewMarket(seat, cards))
    state = with_board(give(state, seat, cards), market=minus(state.board.market, cards))
    return refill_market(state, log)


def refill_market(state: State, log: Log) -> State:
    if missing := MARKET_SIZE - sum(state.board.market):
        state, drawn = take_from_deck(state, missing, log)
        if drawn:
            cards = counted(drawn)
            log.tell(Refilled(cards))
            state = with_board(state, market=plus(state.board.market, cards))
    return state


def discard(state: State, seat: Seat, cards: Cards, log: Log) -> State:
    """Discards face down, because the discarded cards would hint at those that were kept."""
    log.tell(Discarded(seat, sum(cards)))
    log.tell(Buried(seat, cards), (seat,))
    return replace(remove(state, seat, cards), buried=plus(state.buried, cards))
