"""The hard player: a Monte Carlo search over random samples of the hidden cards and tokens.

A rollout makes a candidate move, lets the easy player play every seat for a few turns, and
evaluates the result. All candidates use the same samples, so that luck cancels out. The worse half
of the candidates is dropped after each round, so that most of the budget goes to the best ones.
"""

from math import ceil, log2
from random import Random

from engine.agents import Knowledge
from engine.game import Seat
from engine.pirats import turns
from engine.pirats.computer.evaluation import expected_scores
from engine.pirats.computer.heuristic import ranked
from engine.pirats.computer.sampling import hidden_pieces, sample_state
from engine.pirats.events import Event, Log
from engine.pirats.legality import legal_moves
from engine.pirats.moves import Move
from engine.pirats.pieces import Cards
from engine.pirats.state import State
from engine.pirats.view import View

BUDGET = 4000
"""Moves simulated for one decision. A limit in moves, not seconds, keeps games repeatable."""
CANDIDATES = 8
HORIZON = 8
"""The length of a rollout, in turns."""


def best_move(knowledge: Knowledge[View, Move, Event], hand: Cards, rng: Random) -> Move:
    view, seat = knowledge.view, knowledge.seat
    hidden = hidden_pieces(view, seat, hand, knowledge.events)
    moves = ranked(view.board, hand, view.supply_size, knowledge.legal)[:CANDIDATES]
    leads = dict.fromkeys(moves, 0.0)
    rounds = ceil(log2(len(moves)))
    for _ in range(rounds):
        played = 0
        while played < BUDGET / rounds:
            state = sample_state(hidden, rng)
            for move in moves:
                end, length = _rollout(state, move)
                leads[move] += _lead(end, seat)
                played += length
        moves = sorted(moves, key=leads.__getitem__, reverse=True)[: ceil(len(moves) / 2)]
    return moves[0]


def _rollout(state: State, move: Move) -> tuple[State, int]:
    """Plays `move`, then easy moves to the horizon. Returns the state and the count of moves."""
    horizon, log, length = state.board.turn + HORIZON, Log(), 0
    while (ask := state.board.ask) is not None and state.board.turn < horizon:
        if length:
            hand = state.hands[ask.seat]
            legal = legal_moves(state.board, ask.seat, hand)
            move = ranked(state.board, hand, len(state.supply), legal)[0]
        state = turns.play(state, ask, move, log)
        length += 1
    return state, length


def _lead(state: State, seat: Seat) -> float:
    """Returns the seat's expected lead, averaged over the best rival and the mean rival."""
    others = expected_scores(state)
    mine = others.pop(seat)
    return mine - (max(others) + sum(others) / len(others)) / 2
