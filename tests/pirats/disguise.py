"""Changes the hidden parts of a Pirats state, for the contract suite's secrecy tests."""

from msgspec.structs import replace

from engine.pirats.pieces import counted, spread


def disguise(state, viewer, rng):
    """Returns a state that looks the same to this viewer, with everything hidden shuffled."""
    hidden = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    pool = [*state.deck, *(card for pile in (*hidden, state.buried) for card in spread(pile))]
    rng.shuffle(pool)

    def again(pile):
        return counted(pool.pop() for _ in range(sum(pile)))

    hands = tuple(hand if seat == viewer else again(hand) for seat, hand in enumerate(state.hands))
    buried = again(state.buried)
    return replace(
        state, hands=hands, buried=buried, deck=tuple(pool), supply=state.supply[::-1], seed=0
    )
