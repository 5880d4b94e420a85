"""Invariants that hold in every position of seeded random games."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.screens.pirats import PiratsScreens
from engine.game import PUBLIC, Refusal
from engine.pirats import legality
from engine.pirats.events import Buried, Received
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Pass, Stay, Take
from engine.pirats.pieces import (
    ALL_BONUSES,
    ALL_BOOTY,
    ALL_CARDS,
    Ship,
    Species,
    counted,
)
from tests.pirats.chat import scene
from tests.pirats.disguise import disguise
from tests.pirats.table import GAME, random_game

OPTIONS = ({}, {"crews": "same"}, {"weasel": "narrow"}, {"abilities": "off"})
PILES = [pile for pile in product(range(-1, 4), repeat=3) if 0 <= sum(pile) <= 3]
CONCEIVABLE = [
    DrawDeck(),
    Pass(),
    Stay(),
    *map(DrawMarket, PILES),
    *map(Discard, PILES),
    *map(Take, set(ALL_BOOTY)),
    *(Advance(*where) for where in product(Species, Ship, range(6))),
]

pytestmark = pytest.mark.parametrize("players", [2, 3, 4, 5])


@cache
def steps(players):
    return [step for seed in range(8) for step in random_game(players, seed, OPTIONS[seed % 4])]


def states(players):
    return [step.state for step in steps(players)]


def test_all_54_cards_are_accounted_for(players):
    for state in states(players):
        board = state.board
        piles = [*state.hands, counted(state.deck), state.buried, board.market, board.spent]
        assert min(map(min, piles)) >= 0
        assert tuple(map(sum, zip(*piles, strict=True))) == ALL_CARDS


def test_all_56_tokens_are_accounted_for(players):
    box = Counter(ALL_BOOTY), Counter(ALL_BONUSES)
    for state in states(players):
        board = state.board
        laid = [group for pier in board.piers for group in (pier.near, pier.far) if group]
        groups = [*laid, *state.supply, *board.sunk]
        booty = Counter(token for holder in (*groups, *board.players) for token in holder.booty)
        bonuses = Counter(group.bonus for group in groups if group.bonus is not None)
        bonuses.update(bonus for player in board.players for bonus in player.bonuses)
        assert (booty, bonuses) == box


def test_a_figure_is_in_one_place_and_belongs_to_its_owners_crew(players):
    for state in states(players):
        aboard = [figure for pier in state.board.piers for figure in pier.berths if figure]
        assert len(aboard) == len(set(aboard))
        assert all(figure.species in state.board.players[figure.owner].crew for figure in aboard)


def test_until_the_end_exactly_one_player_has_a_legal_move(players):
    for state in states(players):
        able = [seat for seat in range(players) if GAME.legal_moves(state, seat)]
        assert able == ([] if GAME.outcome(state) else [state.board.ask.seat])


def test_the_moves_accepted_are_the_moves_listed(players):
    def accepted(state, seat, move):
        try:
            return legality.check(state.board, seat, state.hands[seat], move)
        except Refusal:
            return None

    for state in states(players)[::11]:
        if ask := state.board.ask:
            listed = set(GAME.legal_moves(state, ask.seat))
            tried = listed.union(CONCEIVABLE)
            assert {move for move in tried if accepted(state, ask.seat, move)} == listed


def test_no_view_shows_another_hand_the_deck_or_the_supply(players):
    rng = Random(players)
    for state in states(players)[::3]:
        for viewer in (PUBLIC, *range(players)):
            assert GAME.view(disguise(state, viewer, rng), viewer) == GAME.view(state, viewer)


def test_hidden_cards_are_told_to_their_owner_alone(players):
    for step in steps(players):
        for told in step.events:
            secret = isinstance(told.event, Received | Buried)
            assert told.audience == ((told.event.seat,) if secret else PUBLIC)
        assert not any(isinstance(event, Received | Buried) for event in step.state.recent)


def test_the_board_and_its_keyboard_are_the_same_even_to_one_who_sees_a_hand(players):
    screens, public = PiratsScreens(), scene(players)
    for state in states(players)[::11]:
        if ask := state.board.ask:
            shown = screens.panel(public, GAME.view(state, PUBLIC))
            assert screens.panel(public, GAME.view(state, ask.seat)) == shown
