"""Plays evenings of five games, and collects what the mayor says.

`python -m tests.mafia.evenings` prints how often he repeats himself. With `ru 10`, it prints one
evening at a table of ten instead.
"""

import re
import sys
from itertools import product
from random import Random

from bot.screens.mafia import mayor_lines
from bot.screens.mafia.storyteller import EVENING, MafiaStoryteller
from bot.screens.story import Story
from engine.game import PUBLIC, Play, Setup, Timeout, visible
from engine.mafia.moves import Act, Nominate, Pick, Vote
from engine.mafia.state import AT_NIGHT, VOTING, Stage
from tests.chat.club import NAMES
from tests.mafia.playing import scene_for, shown
from tests.mafia.town import GAME

STORYTELLER = MafiaStoryteller()
EVENINGS = 12
TABLES = ({}, {"hidden_roles": "on"}, {"deck": "city"})


def brisk_game(players, seed, **options):
    """Yields the steps of a game among people who have some flair, and mostly vote together."""
    rng = Random(seed)
    yield (step := GAME.start(Setup(players, seed, (), options, GAME.edition)))
    while not GAME.outcome(state := step.state):
        flair = [1 + state.role(seat).side.hostile for seat in state.in_game]
        suspects = rng.choices(state.in_game, flair, k=2)
        if state.stage in VOTING:
            suspects = rng.sample(state.today.candidates, len(state.today.candidates))
        victim = rng.choice([s for s in state.in_game if s not in state.den] or suspects)
        for seat in rng.sample(state.in_game, len(state.in_game)):
            if step.state.stage is state.stage:
                moves = GAME.legal_moves(step.state, seat)
                for move in _wanted(state, moves, suspects, victim, rng):
                    if move in GAME.legal_moves(step.state, seat):
                        yield (step := GAME.apply(step.state, Play(seat, move)))
        if step.state.stage is state.stage:
            yield (step := GAME.apply(step.state, Timeout(excused=True)))


def _wanted(state, moves, suspects, victim, rng):
    if state.stage in AT_NIGHT:
        acts = [move for move in moves if isinstance(move, Act)]
        return [Pick(victim), *rng.sample(acts, bool(acts))]
    suspect = suspects[-1 if rng.random() < 0.3 else 0]
    if state.stage in VOTING:
        return [Vote(suspect)]
    return [Nominate(suspect)] if state.stage is Stage.DISCUSSION else []


def advanced(story, step):
    """Returns the story after a step, as the bot would have it."""
    events = visible(step.events, PUBLIC)
    if not any(isinstance(event, STORYTELLER.occasions) for event in events):
        return story
    return STORYTELLER.advance(story, GAME.view(step.state, PUBLIC), events)


def told(story, steps, language="en"):
    """Returns a game's lines, with one name for every player, and the story as the game left it."""
    lines = []
    for step in steps:
        before, story = story, advanced(story, step)
        for kind, cues in story.cues.items():
            if cues != before.cues.get(kind):
                scene = scene_for(["X"] * 24, language=language, story=story)
                lines += mayor_lines.chosen(scene, kind)
    return lines, story


def evening(players, seed, language="en", **options):
    """Returns the lines of each game of an evening."""
    story, games = Story(seed), []
    for number in range(EVENING):
        steps = brisk_game(players, seed * EVENING + number, **options)
        lines, story = told(story.sequel(), steps, language)
        games.append(lines)
    return games


def _measure():
    for options, players in product(TABLES, (5, 10, 24)):
        evenings = [evening(players, seed, **options) for seed in range(EVENINGS)]
        in_game = sum(len(game) - len({*game}) for games in evenings for game in games)
        heard = [[line for game in games for line in game] for games in evenings]
        total, again = sum(map(len, heard)), sum(len(each) - len({*each}) for each in heard)
        print(
            f"{players} players {options}: {total / EVENINGS:.0f} lines an evening, of which"
            f" {again / EVENINGS:.1f} ({again / total:.1%}) are from an earlier game;"
            f" {in_game} repeats within a game"
        )


def _read(language, players):
    story, names = Story(players), (NAMES[language].split() * 2)[:players]
    for number in range(EVENING):
        story, before = story.sequel(), None
        for step in brisk_game(players, number):
            story, last = advanced(story, step), story
            scene = scene_for(names, language=language, story=story)
            for kind, message in shown(scene, before, step) if story is not last else ():
                if kind == "notice" or kind.startswith("nigh"):
                    print(re.sub("<.*?>", "", message.text), end="\n\n")
            before = step.state


if __name__ == "__main__":
    _read(sys.argv[1], int(sys.argv[2])) if sys.argv[1:] else _measure()
