"""Gives the listener a line by its labels, so that no test here depends on the trained network."""

from random import Random

from msgspec.structs import replace

from bot.hearing import Intent
from bot.hearing import labels as labelled
from bot.hearing.meaning import decide
from bot.screens.listener import Place, Typed
from bot.screens.mafia.talk import computer_speech
from bot.screens.mafia.typed import listener
from engine.agents import Level, next_move
from engine.game import Play
from engine.mafia.computer import choose
from engine.mafia.moves import Accuse, Ask, Line
from engine.mafia.state import Stage
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME, day_with

MOOSE, BADGER, ANN, BOB, TIGER, PANDA = 0, 1, 2, 3, 4, 5
NAMES = {
    "ru": ["🤖 Лось", "🤖 Барсук", "Аня", "Боря", "🤖 Тигр", "🤖 Панда", "🤖 Зебра"],
    "en": ["🤖 Moose", "🤖 Badger", "Ann", "Bob", "🤖 Tiger", "🤖 Panda", "🤖 Zebra"],
}


def town(computers="judy bandit cal dan eve", **house):
    """Moose is Judy, and Badger the bandit."""
    return day_with("judy bandit", computers=computers, **house)


def after_moose_accused(seat):
    t = town()
    t.ann.plays(Ask(MOOSE))
    t.judy.plays(Accuse(seat, answers=0))
    return t


def second_day(**house):
    t = town(**house)
    t.votes_out(t.eve)
    return t.until(Stage.DISCUSSION)


def names(t, language="en"):
    return [*NAMES[language], *(f"N{seat}" for seat in range(7, len(t.names)))][: len(t.names)]


def reading(t, labels, doubtful=False):
    """With `doubtful`, the intent is only likely. It may also give several intents' scores."""
    scores = labelled.parse(labels, [name.removeprefix("🤖 ") for name in names(t)])
    if doubtful:
        likely = dict.fromkeys(scores.intents, 0.45) if doubtful is True else doubtful
        scores = scores._replace(intents={Intent(name): p for name, p in likely.items()})
    return decide(scores)


def response(
    t, labels, seat=ANN, place=Place.ALONE, language="en", doubtful=False, paused=False, **context
):
    scene = scene_for(names(t, language), seat, language, place is Place.ALONE, paused=paused)
    typed, heard = Typed("", place, **context), reading(t, labels, doubtful)
    return listener.respond(scene, GAME.view(t.state, seat), typed, heard)


def meant(t, labels, **context):
    """Returns the first move of each statement, without the flag that every typed line has."""
    moves = (ways[0] for ways in response(t, labels, **context).moves)
    return [replace(m, typed=False) if isinstance(m, Line) else m for m in moves]


def confirm(t, asked, choice=0, seat=ANN, language="en"):
    """Taps a button under the response's question back."""
    scene = scene_for(names(t, language), seat, language, solo=True)
    view, meaning = GAME.view(t.state, seat), asked.question.choices[choice].meaning
    return listener.MafiaListener().confirmed(scene, view, Place.ALONE, meaning)


def answer(t, line, language="en"):
    """Returns the computer players' next move, and its text."""
    t.ann.plays(line)
    levels = {seat: Level.HARD for seat in t.state.in_game if seat not in (ANN, BOB)}
    play = next_move(GAME, choose, levels, t.state, t.history, Random(1))
    t.apply(play)
    spoken = computer_speech.of_the_day(scene_for(NAMES[language], ANN, language), t.view)
    return Play(play.seat, replace(play.move, answers=None)), spoken[len(t.view.lines) - 1]
