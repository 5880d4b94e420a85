"""Games of computer players with one scripted person among them."""

from random import Random

from engine.agents import NO_TEMPERS, Level, next_move
from engine.game import Play, Setup, Timeout
from engine.mafia import talk
from engine.mafia.computer import choose
from engine.mafia.events import Said
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Nominate,
    Report,
    ReportPair,
    Retract,
    Topic,
    Vouch,
)
from engine.mafia.state import Stage
from tests.mafia.town import GAME

PERSON = 0
QUESTIONS = (
    Topic.TRUST,
    Topic.OTHERS,
    Topic.NIGHT,
    Topic.VOTE,
    Topic.ROLE,
    Topic.QUIET,
    Topic.STUCK,
)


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


def inquisitive(state, rng):
    """Claims, reports, accuses, and questions whoever spoke last, up to eight times a day."""
    lines = state.today.lines
    own = [said.line for said in lines if said.seat == PERSON]
    if state.stage is not Stage.DISCUSSION or PERSON not in state.in_game or len(own) >= 8:
        return None
    if (lines and lines[-1].seat == PERSON) or rng.random() < 0.6:
        return None
    legal, others = GAME.legal_moves(state, PERSON), state.in_game[1:]
    them, asked = rng.choice(others), lines[-1].seat if lines else rng.choice(others)
    moves = [Accuse(them), Accuse(asked), Vouch(them), Nominate(them), Defend(), Ask(), Ask(asked)]
    moves += [Ask(asked, them), Ask(None, them), Ask(asked, PERSON)]
    moves += [Ask(asked, topic=topic) for topic in QUESTIONS]
    if lines and isinstance(last := lines[-1].line, Accuse | Vouch):
        moves += [Ask(asked, last.target, Topic.WHY)] * 2
    if not state.players[PERSON].claim:
        moves.append(rng.choice([move for move in legal if isinstance(move, Claim)] or moves))
    findings = [move for move in legal if isinstance(move, Report | ReportPair)]
    if findings and not any(isinstance(line, Report | ReportPair) for line in own):
        moves += [rng.choice(findings)] * 10
    move = rng.choice(moves)
    return move if (talk.bare(move) if isinstance(move, Line) else move) in legal else None


def game_with(person, seed, players=8, level=Level.HARD, options=None, tempers=NO_TEMPERS):
    """Yields (state, history, input) for each input. Computers move as they do in a live game."""
    rng, computers = Random(seed), tuple(range(1, players))
    step = GAME.start(Setup(players, seed, computers, options or {}, GAME.edition))
    history, levels = list(step.events), dict.fromkeys(computers, level)
    while not (state := step.state).ending:
        move = person(state, rng)
        action = Play(PERSON, move) if move else None
        action = action or next_move(GAME, choose, levels, state, history, rng, tempers)
        action = action or Timeout(True)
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
