"""Games of computer players with one scripted person among them."""

from random import Random

from engine.agents import Level, next_move
from engine.game import Play, Setup, Timeout
from engine.mafia.computer import choose
from engine.mafia.events import Said
from engine.mafia.moves import Line, Nominate, Retract
from engine.mafia.state import Stage
from tests.mafia.town import GAME

PERSON = 0


def silent(state, rng):
    return None


def chatty(state, rng):
    """Says a line of a random kind, or nominates, and then waits for a reply."""
    if state.today.lines and state.today.lines[-1].seat == PERSON:
        return None
    moves = [m for m in GAME.legal_moves(state, PERSON) if isinstance(m, Line | Nominate)]
    if state.stage is not Stage.DISCUSSION or not moves or rng.random() < 0.7:
        return None
    kinds = [kind for kind in dict.fromkeys(map(type, moves)) if kind is not Retract]
    if not kinds:
        return None
    kind = Retract if Retract() in moves and rng.random() < 0.05 else rng.choice(kinds)
    return rng.choice([move for move in moves if isinstance(move, kind)])


def game_with(person, seed, players=8, level=Level.HARD, options=None):
    """Yields (state, history, input) for each input. Computers move as they do in a live game."""
    rng, computers = Random(seed), tuple(range(1, players))
    step = GAME.start(Setup(players, seed, computers, options or {}, GAME.edition))
    history, levels = list(step.events), dict.fromkeys(computers, level)
    while not (state := step.state).ending:
        move = person(state, rng)
        action = Play(PERSON, move) if move else None
        action = action or next_move(GAME, choose, levels, state, history, rng) or Timeout(True)
        yield state, history, action
        step = GAME.apply(state, action)
        history = [*history, *step.events]


def exchanges(game):
    """Yields each of the person's lines with the computers' next move if it is a reply, or None."""
    waiting = None
    for state, _, action in game:
        line = action.move if isinstance(action, Play) and isinstance(action.move, Line) else None
        if waiting:
            replies = line and line.answers == len(state.today.lines) - 1
            yield waiting, Said(action.seat, line) if replies else None
        spoke = line and action.seat == PERSON and not isinstance(line, Retract)
        waiting = Said(PERSON, line) if spoke else None
