"""Counts how often computers repeat themselves in ten solo games: python -m tests.mafia.repeats

The arguments are the number of such runs, the person's lines a day, the deck, and the first seed.
"""

import re
import sys
from collections import Counter
from random import Random

from msgspec.structs import replace

from bot.screens import cast
from bot.screens.mafia.storyteller import MafiaStoryteller
from bot.screens.mafia.talk import computer_speech
from bot.screens.speech_log import GAMES
from bot.screens.story import Story
from bot.wording.texts import LANGUAGES, texts
from engine.agents import Level, next_move
from engine.game import PUBLIC, Play, Setup, Timeout, visible
from engine.mafia import talk
from engine.mafia.computer import choose
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Topic, Vouch
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME

PERSON = 0
QUESTIONS = (Topic.TRUST, Topic.OTHERS, Topic.NIGHT, Topic.VOTE, Topic.ROLE, Topic.MUSING)


def persons_line(state, rng, a_day):
    """Returns a statement, a question or small talk, at about 4 to 4 to 2, or None to listen."""
    lines = state.today.lines
    if state.stage is not Stage.DISCUSSION or PERSON not in state.in_game:
        return None
    if sum(said.seat == PERSON for said in lines) >= a_day:
        return None
    one, other = rng.choices(state.in_game[1:], k=2)
    asked = rng.choice([one, None])
    statements = [Accuse(one), Accuse(one), Accuse(one), Vouch(one), Defend()]
    statements += [Claim(role) for role in rng.choices(talk.claimable(state) or [Role.CITIZEN])]
    questions = [Ask(asked), Ask(asked, other), Ask(asked, topic=rng.choice(QUESTIONS))]
    opinions = [said for said in lines if said.seat != PERSON and isinstance(said.line, Accuse)]
    questions += [Ask(said.seat, said.line.target, Topic.WHY) for said in opinions[-1:]]
    anything = [Ask(asked, topic=topic) for topic in Topic]
    line = rng.choice(rng.choices([statements, questions, anything], [4, 4, 2])[0])
    return line if talk.bare(line) in GAME.legal_moves(state, PERSON) else Ask()


def days(story, characters, rng, a_day, options):
    """Plays a game as the bot does. Yields the story and the view at the end of each discussion.

    The person speaks whenever the computers have finished, and never votes.
    """
    seats = tuple(characters)
    step = GAME.start(Setup(len(seats) + 1, rng.getrandbits(63), seats, options, GAME.edition))
    history, levels = list(step.events), dict.fromkeys(seats, Level.HARD)
    tempers = {seat: cast.TEMPERS[character] for seat, character in characters.items()}
    story = replace(story, speech=replace(story.speech, characters=characters))
    while not (state := step.state).ending:
        action = next_move(GAME, choose, levels, state, history, rng, tempers=tempers)
        if not action and (line := persons_line(state, rng, a_day)):
            action = Play(PERSON, line)
        step = GAME.apply(state, action or Timeout(True))
        history += step.events
        if any(isinstance(told.event, Said) for told in step.events):
            view, events = GAME.view(step.state, PUBLIC), visible(step.events, PUBLIC)
            story = MafiaStoryteller().advance(story, view, events)
        if state.stage is Stage.DISCUSSION and step.state.stage is not Stage.DISCUSSION:
            yield story, GAME.view(state, PUBLIC)


def ten_games(seed, a_day=6, deck="box", players=8):
    """Returns how often each computer's line came, by language. Every name is "N"."""
    rng, story = Random(seed), Story(seed)
    heard = {language: Counter() for language in LANGUAGES}
    for _ in range(GAMES):
        characters = dict(enumerate(rng.sample(list(cast.TEMPERS), players - 1), start=1))
        told = story
        for told, view in days(story, characters, rng, a_day, {"deck": deck}):
            for language, lines in heard.items():
                scene = scene_for("N" * players, PUBLIC, language, story=told)
                lines.update(computer_speech.of_the_day(scene, view).values())
        story = told.sequel()
    return heard


def sentences(lines, language):
    """Returns how often each sentence came in these lines, with claimed roles masked too."""
    t = texts(language)
    roles = sorted((t.plain(f"mafia-role-{role}") for role in Role), key=len, reverse=True)
    masked = (re.sub(f"({'|'.join(roles)})(?![?])", "R", line) for line in lines.elements())
    return Counter(
        sentence for line in masked for sentence in re.split(r"(?<=[.!?…)]) (?![a-zа-я])", line)
    )


def main(runs="10", a_day="6", deck="box", first="0"):
    for seed in range(int(first), int(first) + int(runs)):
        for language, lines in ten_games(seed, int(a_day), deck).items():
            said = sentences(lines, language)
            print(
                f"Seed {seed}, {language}: {lines.total()} lines, the commonest"
                f" {max(lines.values())} times; {said.total()} sentences, {len(said)} different,"
                f" the commonest {max(said.values())} times",
                *(f"\n  {count} times: {text}" for text, count in said.items() if count > 3),
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
