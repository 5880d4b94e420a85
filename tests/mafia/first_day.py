"""Measures the first day and night of a lone person who talks: python -m tests.mafia.first_day

The arguments are the number of games and the first seed. Odd seeds use the `city` deck.
"""

import sys
from collections import Counter
from random import Random

from bot.screens import cast
from engine.agents import Level, next_move
from engine.game import Play, Setup, Timeout
from engine.mafia import events as e
from engine.mafia import talk
from engine.mafia.computer import choose
from engine.mafia.moves import Accuse, Ask, Claim, Line, Nominate, Pick, Vote, Vouch
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from tests.mafia.scripted_person import PERSON
from tests.mafia.town import GAME

COMPUTERS = tuple(range(1, 8))


def plan(rng):
    """Returns a suspect, and the day's moves: a question, one accusation and a good word."""
    suspect, friend, asked = rng.sample(COMPUTERS, 3)
    moves = [Ask(asked, PERSON, typed=True), Accuse(suspect, typed=True), Vouch(friend, typed=True)]
    return suspect, moves + [Nominate(suspect)] * (rng.random() < 0.5)


def persons_move(state, suspect, moves, rng):
    legal = GAME.legal_moves(state, PERSON)
    while moves and state.stage is Stage.DISCUSSION:
        move = moves.pop(0)
        if (talk.bare(move) if isinstance(move, Line) else move) in legal:
            return move
    if votes := [move for move in legal if isinstance(move, Vote)]:
        return Vote(suspect) if Vote(suspect) in votes else rng.choice(votes)
    picks = (Pick(picked.target) for picked in state.tonight.picks[:1])
    return next((pick for pick in picks if pick in legal), None)


def first_round(seed):
    """Plays until the second day, the person moving whenever the computers have finished."""
    rng, options = Random(seed), {"deck": "city" if seed % 2 else "box"}
    tempers = dict(zip(COMPUTERS, rng.sample([*cast.TEMPERS.values()], 7), strict=True))
    levels, (suspect, moves) = dict.fromkeys(COMPUTERS, Level.HARD), plan(rng)
    step = GAME.start(Setup(8, seed, COMPUTERS, options, GAME.edition))
    history = list(step.events)
    while (state := step.state).day == 1 and not state.ending:
        action = next_move(GAME, choose, levels, state, history, rng, tempers)
        if not action and (move := persons_move(state, suspect, moves, rng)):
            action = Play(PERSON, move)
        step = GAME.apply(state, action or Timeout(True))
        history += step.events
    return suspect, [told.event for told in history]


def figures(suspect, events):
    said = [event for event in events if isinstance(event, e.Said) and event.seat != PERSON]
    ballots = (event for event in events if isinstance(event, e.Voted))
    votes = {each.seat: each.ballot.target for each in ballots if isinstance(each.ballot, Vote)}
    outs = {event.seat: event.exit for event in events if isinstance(event, e.Out)}
    opinions = {
        (each.seat, each.line.target): type(each.line)
        for each in said
        if isinstance(each.line, Accuse | Vouch)
    }
    claimants = {each.seat for each in said if isinstance(each.line, Claim)}
    charges = [each.line for each in said if isinstance(each.line, Accuse)]
    return {
        "The person is out before day 2": PERSON in outs,
        "Votes against the leading candidate": max(Counter(votes.values()).values(), default=0),
        "The person's suspect is voted out": outs.get(suspect) is Exit.VOTE,
        "Nobody is voted out": Exit.VOTE not in outs.values(),
        "Roles claimed by computers": len(claimants),
        "Votes against a player whom the voter last vouched for": sum(
            opinions.get(vote) is Vouch for vote in votes.items()
        ),
        "Computers' lines": len(said),
        "Computers' accusations": len(charges),
        "Those with a fact": sum(bool(charge.ground) for charge in charges),
    }


def main(games=200, first=0):
    totals = Counter()
    for seed in range(first, first + games):
        totals.update(figures(*first_round(seed)))
    for name, total in totals.items():
        print(f"{name}: {total / games:.3f} a game")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
